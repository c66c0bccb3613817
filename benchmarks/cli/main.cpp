#include "benchmarks/cli/cli.hpp"

int main(int argc, char** argv) {
  return riskbench::run_command_line(argc, argv, riskbench::builtin_registry());
}
