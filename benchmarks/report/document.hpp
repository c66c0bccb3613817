// What a command has to show, and the folder of files that it becomes.
#pragma once

#include "benchmarks/io/files.hpp"
#include "benchmarks/io/table.hpp"
#include "benchmarks/report/figure.hpp"

namespace riskbench {

struct Exhibit {
  std::string name;     // of its files; empty for the page alone
  std::string heading;  // on the page; empty for the files alone
  std::string explanation;
  Table table;
  bool for_papers = false;  // also as LaTeX
};

struct Document {
  std::string title;
  std::vector<std::string> findings;
  std::vector<std::string> alerts;  // what is missing or failed
  std::vector<std::string> notes;
  std::vector<Figure> figures;
  std::vector<Exhibit> exhibits;
  std::string study;    // the study file's text, if there is one
  std::string command;  // that makes this folder again
  Values run;           // the build and the machine
  std::string plan;     // as JSON, if there is one
};

// Writes the CSV and LaTeX tables, manifest.json, report.html and then the figures. Figures that
// cannot be drawn cost a warning, and nothing else.
void write_document(const Document& document, const fs::path& folder);

// One self-contained file.
std::string to_html(const Document& document);

}  // namespace riskbench
