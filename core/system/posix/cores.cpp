// The cores, as far as POSIX and OpenMP tell of them.
#include <fmt/format.h>
#include <omp.h>
#include <sys/utsname.h>

#include "core/system/host.hpp"

namespace riskbench {

double cores_granted(const fs::path& /*root*/) { return omp_get_num_procs(); }

std::string processor_name(const fs::path& /*root*/) {
  utsname system{};
  uname(&system);
  return fmt::format("{}, under {}", std::string(system.machine), std::string(system.sysname));
}

// POSIX has no way to bind a thread, nor to free one.
void on_every_core(const std::function<void()>& start) { start(); }

}  // namespace riskbench
