// Any bytes give a finite table or an InputError.

#include <cstdlib>

#include "benchmarks/input/data_files.hpp"
#include "benchmarks/input/data_table.hpp"
#include "core/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace riskbench;
  try {
    if (size % 5 < 2) {
      Options options({{"response", size % 5 == 0 ? Value(2.0) : Value(std::string("y"))},
                       {"missing", std::string("drop")}});
      const Sample rows = read_data({data, size}, "fuzz.csv", Reading(options)).rows;
      if (rows.x.size() == 0 || !rows.x.allFinite() || !rows.y.allFinite()) std::abort();
      return 0;
    }
    if (size % 5 == 2) {  // the first half is the data, and the second the test file
      Options options({{"response", 2.0},
                       {"groups", std::string(size % 2 == 0 ? "3" : "")},
                       {"score", std::string(size % 3 == 0 ? "mse" : "error")},
                       {"test_data", std::string("test.csv")}});
      const DataTable both = read_data({data, size / 2}, "fuzz.csv", Reading(options), kInfinity,
                                       {data + size / 2, size - size / 2});
      if (both.test.d() != both.rows.d() || !both.test.x.allFinite()) std::abort();
      return 0;
    }
    const NumberTable table = parse_csv({data, size}, "fuzz.csv");
    const bool named = table.names.empty() || std::ssize(table.names) == table.values.cols();
    if (table.values.size() == 0 || !table.values.allFinite() || !named) std::abort();
    if (size % 2 == 0) to_network(table);
    Options options({{"response", std::string(size % 3 == 0 ? "y" : "")}});
    const Dataset both = read_for_prediction({data, size}, {data, size}, Reading(options));
    if (both.queries.cols() != both.sample.d()) std::abort();
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
