#include "benchmarks/report/document.hpp"

#include <nlohmann/json.hpp>

#include "benchmarks/harness/json.hpp"
#include "benchmarks/report/gnuplot.hpp"

namespace riskbench {
namespace {

std::string manifest(const Document& document) {
  nlohmann::json all = nlohmann::json::parse(to_json_text(document.run));
  all["command"] = document.command;
  if (!document.plan.empty()) all["study"] = nlohmann::json::parse(document.plan);
  return all.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace

void write_document(const Document& document, const fs::path& folder) {
  make_folder(folder);
  for (const Exhibit& exhibit : document.exhibits) {
    if (exhibit.name.empty()) continue;
    const Table& table = exhibit.table;
    write_file(folder / (exhibit.name + ".csv"), to_csv(table));
    if (exhibit.for_papers && !table.rows.empty()) {
      write_file(folder / (exhibit.name + ".tex"), to_latex(table.select(table.columns)));
    } else if (exhibit.for_papers) {
      fs::remove(folder / (exhibit.name + ".tex"));
    }
  }
  write_file(folder / "manifest.json", manifest(document));
  write_file(folder / "report.html", to_html(document));

  // An older figure must never stand beside newer tables.
  for (const Figure& figure : document.figures) {
    for (const char* extension : {".gp", ".svg", ".pdf", ".png"})
      fs::remove(folder / (figure.name + extension));
  }
  std::string fault;
  for (const Figure& figure : document.figures) {
    try {
      if (!figure.panels.empty()) draw_figure(figure, folder);
    } catch (const Error& error) {
      fault = error.what();
    }
  }
  if (!fault.empty()) {
    fmt::print(
        stderr,
        "warning: figures are missing, because {}. The tables and report.html are complete.\n",
        fault);
  }
}

}  // namespace riskbench
