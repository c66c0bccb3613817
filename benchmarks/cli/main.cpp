#include "benchmarks/cli/cli.hpp"

#ifndef RISKBENCH_POSIX
#include "core/system/linux/address_space.hpp"
#endif

int main(int argc, char** argv) {
  return riskbench::run_command_line(argc, argv, riskbench::builtin_registry());
}
