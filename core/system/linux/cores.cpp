// The cores that Linux grants, by the affinity mask and the control groups, and what they are.
#include <dlfcn.h>
#include <fmt/format.h>
#include <link.h>
#include <sched.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/system/host.hpp"
#include "core/system/linux/proc.hpp"
#include "core/system/threads.hpp"

namespace riskbench {
namespace {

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

// The CPUs that this process had before any binding. Python's packages bring runtimes of their own,
// and only the first to load has seen every CPU.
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

}  // namespace

double cores_granted(const fs::path& root) {
  using proc::limit_in;
  const cpu_set_t allowed = allowed_cpus();
  double cores = CPU_COUNT(&allowed);
  for (const fs::path& group : proc::control_groups(root, "cpu")) {
    // A quota and a period that are both missing give NaN, which fmin passes over.
    cores = std::fmin(cores, limit_in(group / "cpu.max") / limit_in(group / "cpu.max", 1));
    cores = std::fmin(cores,
                      limit_in(group / "cpu.cfs_quota_us") / limit_in(group / "cpu.cfs_period_us"));
  }
  return cores;
}

// An Arm CPU has no name there, but numbers for its maker and its design.
std::string processor_name(const fs::path& root) {
  const auto field = [&](std::string_view key) { return proc::field(root / "proc/cpuinfo", key); };
  if (field("CPU part").empty()) return field("model name");
  return fmt::format("Arm, implementer {}, part {}", field("CPU implementer"), field("CPU part"));
}

void on_every_core(const std::function<void()>& start) {
  cpu_set_t before{};
  sched_getaffinity(0, sizeof before, &before);
  const cpu_set_t all = allowed_cpus();
  sched_setaffinity(0, sizeof all, &all);
  start();
  sched_setaffinity(0, sizeof before, &before);
}

}  // namespace riskbench
