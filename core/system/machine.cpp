#include "core/system/machine.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <vector>

#include <cerrno>
#include "core/lapack.hpp"
#include "core/system/affinity.hpp"
#include "core/system/launch.hpp"
#include "core/value.hpp"

namespace riskbench {
namespace {

// What follows the colon on the first line that starts with `key`.
std::string field(const fs::path& file, std::string_view key) {
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with(key)) return std::string(trimmed(line.substr(line.find(':') + 1)));
  }
  return "";
}

double kilobyte_field(const fs::path& file, std::string_view key) {
  const std::string text = field(file, key);
  return 1024 * parse_number(text.substr(0, text.find(' '))).value_or(kInfinity);
}

// A word of a control group's file. "max", -1 and a missing file all mean no limit.
double limit_in(const fs::path& file, int position = 0) {
  std::ifstream in(file);
  std::string word;
  for (int i = 0; i <= position; ++i) in >> word;
  const double limit = parse_number(word).value_or(-1);
  return limit > 0 ? limit : kInfinity;
}

// The folders whose limits bind this process: its own control group and those above it, in the
// unified hierarchy and in the controller's own.
std::vector<fs::path> control_groups(const fs::path& root, const std::string& controller) {
  std::vector<fs::path> folders;
  std::ifstream in(root / "proc/self/cgroup");
  for (std::string line; std::getline(in, line);) {
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    const std::string controllers = fmt::format(",{},", line.substr(first + 1, second - first - 1));
    const bool unified = controllers == ",,";
    if (!unified && controllers.find(fmt::format(",{},", controller)) == std::string::npos)
      continue;
    folders.push_back(root / "sys/fs/cgroup" / (unified ? "" : controller));
    for (const fs::path& part : fs::path(line.substr(second + 1)).relative_path()) {
      folders.push_back(folders.back() / part);
    }
  }
  return folders;
}

// What a control group uses, less its cache of files, which the kernel gives up when asked.
double memory_held(const fs::path& group) {
  const double used =
      std::min(limit_in(group / "memory.current"), limit_in(group / "memory.usage_in_bytes"));
  if (used == kInfinity) return 0;
  std::map<std::string, double> counts;
  std::ifstream stat(group / "memory.stat");
  for (std::string name; stat >> name;) stat >> counts[name];
  const std::string whole = counts.contains("total_active_file") ? "total_" : "";
  return std::max(used - counts[whole + "active_file"] - counts[whole + "inactive_file"], 0.0);
}

}  // namespace

std::string this_program() { return "/proc/self/exe"; }

std::string cpu_name() {
  static const std::string kName = field("/proc/cpuinfo", "model name");
  return kName;
}

// On a CPU newer than itself, OpenBLAS falls back to the code for one of these, which have no AVX2.
std::string slow_blas_warning() {
  const std::string flags = field("/proc/cpuinfo", "flags") + ' ';
  if (flags.find(" avx2 ") == std::string::npos) return "";
  const std::string blas = lower_case(blas_description());
  for (const std::string old : {"katmai", "prescott", "core2", "penryn", "dunnington", "nehalem",
                                "opteron", "barcelona", "sandybridge"}) {
    if (blas.find(' ' + old) == std::string::npos) continue;
    return fmt::format(
        "OpenBLAS is using its code for {} CPUs, so ridge is several times slower than it should "
        "be, and times are unfair. Set OPENBLAS_CORETYPE={}",
        old, flags.find(" avx512vl ") != std::string::npos ? "SkylakeX" : "Haswell");
  }
  return "";
}

int available_cores(const fs::path& root) {
  const cpu_set_t allowed = allowed_cpus();
  double cores = std::min<double>(CPU_COUNT(&allowed), allotted_cores().value_or(kInfinity));
  for (const fs::path& group : control_groups(root, "cpu")) {
    // A quota and a period that are both missing give NaN, which fmin passes over.
    cores = std::fmin(cores, limit_in(group / "cpu.max") / limit_in(group / "cpu.max", 1));
    cores = std::fmin(cores,
                      limit_in(group / "cpu.cfs_quota_us") / limit_in(group / "cpu.cfs_period_us"));
  }
  return std::max(1, static_cast<int>(cores));
}

int default_threads() {
  const char* variable = std::getenv("OMP_NUM_THREADS");
  const std::string_view list = variable != nullptr ? variable : "";
  const double asked = parse_number(trimmed(list.substr(0, list.find(',')))).value_or(0);
  return static_cast<int>(std::min<double>(available_cores(), asked >= 1 ? asked : kInfinity));
}

double available_memory(const fs::path& root) {
  double bytes = kilobyte_field(root / "proc/meminfo", "MemAvailable");
  for (const fs::path& group : control_groups(root, "memory")) {
    const double limit = std::min({limit_in(group / "memory.max"), limit_in(group / "memory.high"),
                                   limit_in(group / "memory.limit_in_bytes")});
    bytes = std::min(bytes, limit - memory_held(group));
  }
  if (rlimit cap{}; getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur != RLIM_INFINITY) {
    bytes = std::min(
        bytes, static_cast<double>(cap.rlim_cur) - kilobyte_field("/proc/self/status", "VmSize"));
  }
  return std::clamp(bytes, 0.0, slurm_memory().value_or(kInfinity));
}

double current_memory() { return kilobyte_field("/proc/self/status", "VmRSS"); }

double peak_memory() { return kilobyte_field("/proc/self/status", "VmHWM"); }

void reset_peak_memory() { std::ofstream("/proc/self/clear_refs") << "5"; }

void release_free_memory() { malloc_trim(0); }

bool is_suspended(int process) {
  return field(fmt::format("/proc/{}/status", process), "State").starts_with('T');
}

bool is_running(int process) {
  if (kill(process, 0) != 0 && errno == ESRCH) return false;
  return !field(fmt::format("/proc/{}/status", process), "State").starts_with('Z');
}

void die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

}  // namespace riskbench
