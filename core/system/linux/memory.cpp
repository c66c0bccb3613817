// The memory that Linux grants, by /proc and the control groups, and what this process holds.
#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <memory>

#include "core/matrix.hpp"
#include "core/system/host.hpp"
#include "core/system/linux/proc.hpp"
#include "core/system/machine.hpp"
#include "core/value.hpp"

namespace riskbench {
namespace {

double kilobyte_field(const fs::path& file, std::string_view key) {
  const std::string text = proc::field(file, key);
  return 1024 * parse_number(text.substr(0, text.find(' '))).value_or(kInfinity);
}

// What a control group uses, less its cache of files, which the kernel gives up when asked.
double memory_held(const fs::path& group) {
  const double used = std::min(proc::limit_in(group / "memory.current"),
                               proc::limit_in(group / "memory.usage_in_bytes"));
  if (used == kInfinity) return 0;
  std::map<std::string, double> counts;
  std::ifstream stat(group / "memory.stat");
  for (std::string name; stat >> name;) stat >> counts[name];
  const std::string whole = counts.contains("total_active_file") ? "total_" : "";
  return std::max(used - counts[whole + "active_file"] - counts[whole + "inactive_file"], 0.0);
}

}  // namespace

double memory_granted(const fs::path& root) {
  double bytes = kilobyte_field(root / "proc/meminfo", "MemAvailable");
  for (const fs::path& group : proc::control_groups(root, "memory")) {
    const double limit =
        std::min({proc::limit_in(group / "memory.max"), proc::limit_in(group / "memory.high"),
                  proc::limit_in(group / "memory.limit_in_bytes")});
    bytes = std::min(bytes, limit - memory_held(group));
  }
  return bytes;
}

double memory_mapped() { return kilobyte_field("/proc/self/status", "VmSize"); }

double current_memory() { return kilobyte_field("/proc/self/status", "VmRSS"); }

double peak_memory() { return kilobyte_field("/proc/self/status", "VmHWM"); }

void reset_peak_memory() { std::ofstream("/proc/self/clear_refs") << "5"; }

void release_free_memory() { malloc_trim(0); }

void ask_for_huge_pages(void* start, std::size_t bytes) {
  constexpr std::size_t kHugePage = 2 << 20;
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr)
    madvise(start, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
}

}  // namespace riskbench
