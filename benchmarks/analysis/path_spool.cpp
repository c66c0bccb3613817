#include "benchmarks/analysis/path_spool.hpp"

#include <cmath>

#include "core/lists.hpp"

namespace riskbench {
namespace {

std::streamsize bytes_in(const std::vector<double>& column) {
  return std::ssize(column) * std::streamsize{sizeof(double)};
}

}  // namespace

PathSpool::PathSpool()
    : file_(folder_.path() / "paths",
            std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary) {}

void PathSpool::add(Index replicate, const PathColumns& path) {
  for (const auto& [name, column] : path.values) add_once(names_, name);
  const std::vector<double> none(path.size(), NAN);
  for (const std::string& name : names_) {
    const std::vector<double>& column = path.values.contains(name) ? path.values.at(name) : none;
    file_.write(reinterpret_cast<const char*>(column.data()), bytes_in(column));
  }
  paths_.push_back({replicate, path.size(), names_.size()});
}

void PathSpool::for_each(const std::function<void(Index, const PathColumns&)>& visit) {
  file_.seekg(0);
  PathColumns path;
  for (const auto& [replicate, steps, columns] : paths_) {
    for (std::size_t c = 0; c < columns; ++c) {
      std::vector<double>& column = path.values[names_[c]];
      column.resize(steps);
      file_.read(reinterpret_cast<char*>(column.data()), bytes_in(column));
    }
    if (!file_)
      throw Error("cannot keep the paths in {}: is its disk full?", folder_.path().string());
    visit(replicate, path);
  }
}

void PathSpool::clear() {
  file_.seekp(0);
  names_.clear();
  paths_.clear();
}

}  // namespace riskbench
