// An emulated GPU: the real kernels, compiled for the CPU, under a runtime whose memory is the
// CPU's.

#include <cuda_runtime.h>
#include <ucontext.h>

#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

#include "core/lapack.hpp"
#include "estimators/gpu/cuda/dense.cu"  // NOLINT(bugprone-suspicious-include)
#include "estimators/gpu/cuda/pairs.cu"  // NOLINT(bugprone-suspicious-include)

namespace {

struct EmulatedThread {
  EmulatedThread() { getcontext(&context); }

  ucontext_t context{};
  std::vector<char> stack = std::vector<char>(1 << 16);
  bool finished = false;
};

ucontext_t scheduler;
std::vector<EmulatedThread> threads(riskbench::cuda::kThreads);
const std::function<void()>* body;

void run_thread() {
  (*body)();
  threads[threadIdx.x].finished = true;
}

void run_block() {
  for (EmulatedThread& thread : threads) {
    thread.context.uc_stack.ss_sp = thread.stack.data();
    thread.context.uc_stack.ss_size = thread.stack.size();
    thread.context.uc_link = &scheduler;
    thread.finished = false;
    makecontext(&thread.context, run_thread, 0);
  }
  for (bool waiting = true; std::exchange(waiting, false);) {
    for (threadIdx.x = 0; threadIdx.x < threads.size(); ++threadIdx.x) {
      if (!threads[threadIdx.x].finished) swapcontext(&scheduler, &threads[threadIdx.x].context);
      waiting |= !threads[threadIdx.x].finished;
    }
  }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __syncthreads() { swapcontext(&threads[threadIdx.x].context, &scheduler); }

void run_grid(const cudaLaunchConfig_t& shape, const std::function<void()>& thread) {
  body = &thread;
  gridDim = shape.gridDim;
  for (blockIdx.y = 0; blockIdx.y < gridDim.y; ++blockIdx.y) {
    for (blockIdx.x = 0; blockIdx.x < gridDim.x; ++blockIdx.x) run_block();
  }
}

namespace riskbench::cuda {

Card find_card() { return {"emulated GPU", "0", 2e9}; }

void* allocate_zeros(std::size_t bytes) { return std::calloc(bytes, 1); }
void release(void* memory) noexcept { std::free(memory); }
void copy(void* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); }
void finish_launches() {}

void solve_lower_from_right(const double* lower, double* b, int rows, int columns) {
  Matrix transposed = Matrix::Map(b, rows, columns).transpose();
  solve_lower(Matrix::Map(lower, columns, columns), transposed);
  Matrix::Map(b, rows, columns) = transposed.transpose();
}

void add_lower_gram(const double* b, int rows, int columns, double* sum) {
  Matrix whole = Matrix::Map(sum, columns, columns);
  add_gram(Matrix::Map(b, rows, columns), whole);
  Matrix::Map(sum, columns, columns) = whole;
}

}  // namespace riskbench::cuda
