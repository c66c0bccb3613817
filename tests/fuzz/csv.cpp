// Any bytes give a finite table or an InputError.

#include <cstdlib>

#include "benchmarks/io/data_files.hpp"
#include "core/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace riskbench;
  try {
    const NumberTable table = parse_csv({data, size}, "fuzz.csv");
    const bool named = table.names.empty() || std::ssize(table.names) == table.values.cols();
    if (table.values.size() == 0 || !table.values.allFinite() || !named) std::abort();
    if (size % 2 == 0) to_network(table);
    to_dataset(table, table, size % 3 == 0 ? "y" : "");
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
