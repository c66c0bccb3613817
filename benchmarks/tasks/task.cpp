#include "benchmarks/tasks/task.hpp"

namespace riskbench {

const Target& Task::target() const {
  static const Target kUnknown;
  return kUnknown;
}

const Sample& Task::held_out() const {
  static const Sample kNone;
  return kNone;
}

}  // namespace riskbench
