// The report on a study's folder, made in one pass over its store.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/report/document.hpp"

namespace riskbench {

// The tables with a row for each cell or step go to temporary files as the store is read. Only what
// the other tables need stays in memory.
class StoredReport {
 public:
  // Gets those rows too, some at a time, with their table's name.
  using RowSink = std::function<void(const std::string& name, const Table& rows)>;

  // `sets` are as for restyle.
  StoredReport(const fs::path& folder, const Registry& registry,
               const std::vector<std::string>& sets, const RowSink& sink = {});

 private:
  ScratchFolder tables_;

 public:
  const Analysis analysis;
  Document document;  // which can be written only while this lasts
};

}  // namespace riskbench
