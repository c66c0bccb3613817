// The memory, as far as POSIX tells of it.
#include <sys/resource.h>
#include <unistd.h>

#include "core/matrix.hpp"
#include "core/system/host.hpp"
#include "core/system/machine.hpp"

namespace riskbench {

// What other programs hold is not known, so a quarter is left for them.
double memory_granted(const fs::path& /*root*/) {
  return 0.75 * static_cast<double>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
}

double memory_mapped() { return 0; }

double current_memory() {
#ifdef __APPLE__
  constexpr double kUnit = 1;
#else
  constexpr double kUnit = 1024;
#endif
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return kUnit * static_cast<double>(usage.ru_maxrss);
}

// The peak that getrusage gives cannot be reset, so it might be that of an earlier cell.
double peak_memory() { return kInfinity; }

void reset_peak_memory() {}

void release_free_memory() {}

void ask_for_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace riskbench
