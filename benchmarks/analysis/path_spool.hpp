// The paths of many replicates, in a temporary file. In memory they would outweigh all else in a
// report.
#pragma once

#include <fstream>

#include "benchmarks/study/cell.hpp"
#include "core/system/scratch_folder.hpp"

namespace riskbench {

class PathSpool {
 public:
  PathSpool();

  void add(Index replicate, const PathColumns& path);
  void for_each(const std::function<void(Index replicate, const PathColumns&)>& visit);
  std::size_t size() const { return paths_.size(); }
  void clear();

 private:
  struct Shape {
    Index replicate;
    std::size_t steps;
    std::size_t columns;  // the first so many of `names_`
  };

  ScratchFolder folder_;
  std::fstream file_;
  std::vector<std::string> names_;
  std::vector<Shape> paths_;
};

}  // namespace riskbench
