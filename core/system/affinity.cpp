#include "core/system/affinity.hpp"

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

#include "core/lists.hpp"

namespace riskbench {
namespace {

constexpr std::array kBindingVariables = {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY",
                                          "KMP_AFFINITY"};

std::vector<std::string> loaded_libraries() {
  std::vector<std::string> paths;
  dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t, void* found) {
        static_cast<std::vector<std::string>*>(found)->emplace_back(library->dlpi_name);
        return 0;
      },
      &paths);
  return paths;
}

// An OpenMP runtime's places are the CPUs that it found before it bound anything.
void add_places(const std::string& path, cpu_set_t& cpus) {
  void* runtime = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  if (runtime == nullptr) return;
  const auto places = reinterpret_cast<int (*)()>(dlsym(runtime, "omp_get_num_places"));
  const auto size = reinterpret_cast<int (*)(int)>(dlsym(runtime, "omp_get_place_num_procs"));
  const auto list = reinterpret_cast<void (*)(int, int*)>(dlsym(runtime, "omp_get_place_proc_ids"));
  for (int place = 0; places != nullptr && place < places(); ++place) {
    std::vector<int> members(size(place));
    list(place, members.data());
    for (const int cpu : members) CPU_SET(cpu, &cpus);
  }
  dlclose(runtime);
}

}  // namespace

// Python's packages bring runtimes of their own, and only the first to load has seen every CPU.
cpu_set_t allowed_cpus() {
  cpu_set_t cpus{};
  sched_getaffinity(0, sizeof cpus, &cpus);
  if (std::ranges::none_of(kBindingVariables,
                           [](const char* name) { return std::getenv(name) != nullptr; }))
    return cpus;
  for (const std::string& path : loaded_libraries()) {
    if (path.find("omp", path.rfind('/')) != std::string::npos) add_places(path, cpus);
  }
  return cpus;
}

UnboundThread::UnboundThread() {
  sched_getaffinity(0, sizeof before_, &before_);
  const cpu_set_t all = allowed_cpus();
  sched_setaffinity(0, sizeof all, &all);
}

UnboundThread::~UnboundThread() { sched_setaffinity(0, sizeof before_, &before_); }

std::vector<std::string> environment_for_children() {
  std::vector<std::string> kept;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name =
        std::string_view(*entry).substr(0, std::string_view(*entry).find('='));
    if (name != "OMP_THREAD_LIMIT" && !contains(kBindingVariables, name)) kept.emplace_back(*entry);
  }
  return kept;
}

}  // namespace riskbench
