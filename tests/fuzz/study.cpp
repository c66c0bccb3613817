// Any bytes give a plan or an InputError. A first line that starts with "#!" is also a --set.

#include "benchmarks/study/planner.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace riskbench;
  static const Registry kRegistry = builtin_registry();
  const std::string text(data, size);
  try {
    Study study = parse_study(text, "fuzz.toml");
    if (text.starts_with("#!")) study.set(text.substr(2, text.find('\n') - 2));
    study.problem.entries.erase("file");  // so that no file of this machine is opened
    make_plan(study, kRegistry);
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
