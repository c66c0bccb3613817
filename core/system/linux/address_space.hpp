// As it loads, OpenBLAS maps a buffer for each CPU, and tries for ever if it cannot. That is before
// main. So a program that includes this file checks its limits before any library starts.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace riskbench {

// The bytes that are mapped already. The C++ library has not started yet, so this cannot use it.
inline long mapped_bytes() {
  std::array<char, 32> pages{};
  const int file = open("/proc/self/statm", O_RDONLY);
  const bool known = read(file, pages.data(), pages.size() - 1) > 0;
  close(file);
  return known ? std::strtol(pages.data(), nullptr, 10) * sysconf(_SC_PAGESIZE) : 0;
}

inline void require_address_space(int /*count*/, char** /*arguments*/, char** environment) {
  constexpr std::string_view kThreads = "OMP_NUM_THREADS=";
  long threads = std::min<long>(sysconf(_SC_NPROCESSORS_CONF), RISKBENCH_BLAS_THREADS);
  for (; *environment != nullptr; ++environment) {
    if (!std::string_view(*environment).starts_with(kThreads)) continue;
    const long asked = std::strtol(*environment + kThreads.size(), nullptr, 10);
    if (asked > 0) threads = std::min(threads, asked);
  }
  for (const auto& [flag, resource] : {std::pair('v', RLIMIT_AS), {'d', RLIMIT_DATA}}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) continue;
    const long buffers = (RISKBENCH_BLAS_BUFFER_MIB + 1) * std::max(threads, 2L);
    const long needed = (flag == 'v' ? mapped_bytes() : 0) + ((buffers + 32) << 20);
    if (limit.rlim_cur >= static_cast<rlim_t>(needed)) continue;
    dprintf(STDERR_FILENO,
            "riskbench: needs `ulimit -%c` of %ld or more to start, and it is %lu. OpenBLAS maps "
            "%d MiB for each thread, and OMP_NUM_THREADS=1 needs least\n",
            flag, needed >> 10, limit.rlim_cur >> 10, RISKBENCH_BLAS_BUFFER_MIB);
    _exit(2);
  }
}

[[gnu::used, gnu::section(".preinit_array")]] constexpr auto* kBeforeLibraries =
    require_address_space;

}  // namespace riskbench
