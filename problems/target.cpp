#include "problems/target.hpp"

#include "core/error.hpp"

namespace riskbench {
namespace {

std::map<std::string, TargetFunction>& target_functions() {
  static std::map<std::string, TargetFunction> functions;
  return functions;
}

}  // namespace

void add_target_function(const std::string& name, TargetFunction function) {
  target_functions()[name] = std::move(function);
}

bool has_target_function(const std::string& name) { return target_functions().contains(name); }

Target function_target(const std::string& name) {
  const auto function = [name](const Matrix& x) {
    if (!has_target_function(name))
      throw InputError("this program has no target function '{}'", name);
    return target_functions().at(name)(x);
  };
  return {.function = function, .redrawn = false};
}

}  // namespace riskbench
