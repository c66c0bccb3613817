// Usage: riskbench-emulated COMMAND... -- ARGUMENT...
//
// The program, for an emulator. Unless the kernel has been told of it, an emulated program cannot
// start itself as a worker. So COMMAND starts each: the emulator, and then the real program.
#include <algorithm>

#include "benchmarks/cli/cli.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto dashes = std::ranges::find(words, "--");
  if (dashes == words.end()) return 2;
  std::vector<std::string> worker(words.begin(), dashes);
  worker.emplace_back("worker");
  return riskbench::run_command_line({dashes + 1, words.end()}, riskbench::builtin_registry(),
                                     worker);
}
