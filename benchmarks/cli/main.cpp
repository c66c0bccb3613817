#include "benchmarks/cli/cli.hpp"
#include "core/system/address_space.hpp"

int main(int argc, char** argv) {
  return riskbench::run_command_line(argc, argv, riskbench::builtin_registry());
}
