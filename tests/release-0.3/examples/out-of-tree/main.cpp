// The whole riskbench command line, with one more estimator, kernel and problem.

#include "benchmarks/cli/cli.hpp"
#include "problems/catalogue.hpp"

namespace riskbench {
void register_spectral_cutoff(Registry& registry);
void register_polynomial(Registry& registry);
void register_product(Catalogue& catalogue);
}  // namespace riskbench

int main(int argc, char** argv) {
  riskbench::Registry registry = riskbench::builtin_registry();
  riskbench::register_spectral_cutoff(registry);
  riskbench::register_polynomial(registry);
  riskbench::register_product(riskbench::catalogue());
  return riskbench::run_command_line(argc, argv, registry);
}
