// The whole command line, for a program of your own:
//
//   int main(int argc, char** argv) {
//     riskbench::Registry registry = riskbench::builtin_registry();
//     registry.add<Mine>("mine", "my estimator");
//     return riskbench::run_command_line(argc, argv, registry);
//   }
#pragma once

#include <string>
#include <vector>

#include "estimators/registry.hpp"

namespace riskbench {

// Returns the exit status: 0 done; 1 done, but some cells or checks failed; 2 bad input, and
// nothing was run; 130 interrupted. Workers are this same program.
int run_command_line(int argc, const char* const* argv, const Registry& registry);

// The same, where `worker_command` starts a program that calls serve_cells with the same registry.
int run_command_line(const std::vector<std::string>& arguments, const Registry& registry,
                     const std::vector<std::string>& worker_command);

}  // namespace riskbench
