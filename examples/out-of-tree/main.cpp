// The whole riskbench command line, with one more estimator and one more kernel.

#include "benchmarks/cli/cli.hpp"

namespace riskbench {
void register_spectral_cutoff(Registry& registry);
void register_polynomial(Registry& registry);
}  // namespace riskbench

int main(int argc, char** argv) {
  riskbench::Registry registry = riskbench::builtin_registry();
  riskbench::register_spectral_cutoff(registry);
  riskbench::register_polynomial(registry);
  return riskbench::run_command_line(argc, argv, registry);
}
