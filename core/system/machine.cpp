#include "core/system/machine.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>

#include "core/lapack.hpp"
#include "core/simd.hpp"
#include "core/system/host.hpp"
#include "core/system/launch.hpp"
#include "core/value.hpp"

namespace riskbench {

std::string cpu_name() {
  static const std::string kName = processor_name("/");
  return kName;
}

// On a CPU newer than itself, OpenBLAS falls back to the code for one of these, which have no AVX2.
std::string slow_blas_warning() {
  const std::string vectors = simd::target();
  if (!vectors.starts_with("AVX")) return "";
  const std::string blas = lower_case(blas_description());
  for (const std::string old : {"katmai", "prescott", "core2", "penryn", "dunnington", "nehalem",
                                "opteron", "barcelona", "sandybridge"}) {
    if (blas.find(' ' + old) == std::string::npos) continue;
    return fmt::format(
        "OpenBLAS is using its code for {} CPUs, so ridge is several times slower than it should "
        "be, and times are unfair. Set OPENBLAS_CORETYPE={}",
        old, vectors == "AVX2" ? "Haswell" : "SkylakeX");
  }
  return "";
}

int available_cores(const fs::path& root) {
  const double cores = std::min<double>(cores_granted(root), allotted_cores().value_or(kInfinity));
  return std::max(1, static_cast<int>(cores));
}

int default_threads() {
  const char* variable = std::getenv("OMP_NUM_THREADS");
  const std::string_view list = variable != nullptr ? variable : "";
  const double asked = parse_number(trimmed(list.substr(0, list.find(',')))).value_or(0);
  return static_cast<int>(std::min<double>(available_cores(), asked >= 1 ? asked : kInfinity));
}

double available_memory(const fs::path& root) {
  double bytes = memory_granted(root);
  if (rlimit cap{}; getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur != RLIM_INFINITY)
    bytes = std::min(bytes, static_cast<double>(cap.rlim_cur) - memory_mapped());
  return std::clamp(bytes, 0.0, slurm_memory().value_or(kInfinity));
}

}  // namespace riskbench
