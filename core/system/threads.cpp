#include "core/system/threads.hpp"

#include <cblas.h>
#include <dlfcn.h>
#include <omp.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <mutex>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/lapack.hpp"
#include "core/parallel.hpp"
#include "core/value.hpp"

namespace riskbench {
namespace {

// One of the functions that OpenBLAS's headers leave out, or null. Its builds for Linux export
// them, and those for macOS do not.
template <class Function>
Function* private_blas_function(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
}

// OpenBLAS lowers OpenMP's count to its own cap at each call, so a larger one is remembered here.
thread_local int threads_asked = 0;

// OpenBLAS cuts a product into a part for each thread that it asked for, and the parts wait for one
// another. If OpenMP starts fewer threads, they wait for ever. So promise only what OpenMP will
// give.
int threads_guaranteed(int threads) noexcept {
  omp_set_dynamic(0);
  if (omp_get_max_active_levels() < 1) omp_set_max_active_levels(1);
  threads = std::min(threads, omp_get_thread_limit());
  omp_set_num_threads(threads);
  return threads;
}

// For a program that calls BLAS before it calls set_threads.
[[maybe_unused]] const int kThreadsAtStart = threads_guaranteed(omp_get_max_threads());

// The most threads that the loaded OpenBLAS was built for: 64 in Debian, 128 in conda-forge.
int most_blas_threads() {
  static const int kMost = [] {
    constexpr std::string_view kKey = "MAX_THREADS=";
    const std::string build = blas_description();
    const std::size_t key = build.find(kKey);
    return key == std::string::npos ? 1 : std::stoi(build.substr(key + kKey.size()));
  }();
  return kMost;
}

bool is_limited(int resource) {
  rlimit limit{};
  return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

constexpr std::size_t kBufferBytes = std::size_t{RISKBENCH_BLAS_BUFFER_MIB + 1} << 20;

bool can_map(int buffers) {
  if (buffers == 0) return true;
  void* trial =
      mmap(nullptr, kBufferBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (trial == MAP_FAILED) return false;
  const bool the_rest_too = can_map(buffers - 1);
  munmap(trial, kBufferBytes);
  return the_rest_too;
}

// OpenBLAS maps a buffer for each of its threads and for each thread that calls it. If the mapping
// fails, it tries again for ever. It never unmaps one, so under a limit they are all mapped now.
void reserve_blas_buffers(int threads) {
  if (!is_limited(RLIMIT_AS) && !is_limited(RLIMIT_DATA)) return;
  const auto allocate = private_blas_function<void*(int)>("blas_memory_alloc");
  const auto release = private_blas_function<void(void*)>("blas_memory_free");
  if (allocate == nullptr || release == nullptr) return;
  static std::mutex mutex;
  static int mapped = openblas_get_num_threads();
  const std::scoped_lock lock(mutex);
  threads = std::min(threads, most_blas_threads());
  if (2 * threads <= mapped) return;
  const std::size_t bytes = (2 * threads - mapped) * kBufferBytes;
  if (!can_map(2 * threads - mapped)) {
    throw Error(
        "OpenBLAS needs {} MiB more address space for {} thread{} than `ulimit -v` or `ulimit -d` "
        "leaves. Raise the limit{}",
        bytes >> 20, threads, threads > 1 ? "s" : "", threads > 1 ? ", or use fewer threads" : "");
  }
  openblas_set_num_threads(threads);
  std::vector<void*> buffers(threads);
  for (void*& buffer : buffers) buffer = allocate(0);
  for (void* buffer : buffers) release(buffer);
  mapped = 2 * threads;
}

}  // namespace

void set_threads(int threads) {
  threads = threads_guaranteed(threads);
  reserve_blas_buffers(threads);
  openblas_set_num_threads(threads);
  omp_set_num_threads(threads_asked = threads);
}

int thread_count() {
  const int now = omp_get_max_threads();
  return now == most_blas_threads() ? std::max(now, threads_asked) : now;
}

// OpenBLAS has a table of twice as many buffers as its cap, and ends the program soon after that
// overflows. So a wider loop has it give up those of its own threads, which it takes again when it
// next needs them.
int threads_that_may_call_blas() {
  const int threads = thread_count();
  if (threads <= most_blas_threads() || omp_in_parallel() != 0) return threads;
  static const auto shut_down = private_blas_function<int()>("blas_thread_shutdown_");
  if (shut_down == nullptr) return most_blas_threads();
  shut_down();
  return std::min(threads, 2 * most_blas_threads());
}

}  // namespace riskbench
