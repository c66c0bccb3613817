// How the files that nvcc compiles start a kernel.
#pragma once

#include <cuda_runtime.h>

#include <cstdint>

#include "estimators/gpu/cuda/runtime.hpp"

namespace riskbench::cuda {

constexpr int kThreads = 256;  // in every block

// Runs the kernel on a grid of blocks, to its end.
template <class... Parameters, class... Arguments>
void launch(void (*kernel)(Parameters...), std::int64_t across, std::int64_t down,
            Arguments... arguments) {
  cudaLaunchConfig_t shape{};
  shape.gridDim = {static_cast<unsigned>(across), static_cast<unsigned>(down), 1};
  shape.blockDim = {kThreads, 1, 1};
  cudaLaunchKernelEx(&shape, kernel, arguments...);
  finish_launches();
}

// The blocks that give a thread to each of `count` things, and a thread's own number among them.
inline std::int64_t blocks_for(std::int64_t count) { return (count + kThreads - 1) / kThreads; }
__device__ inline std::int64_t thread_number(unsigned block) {
  return std::int64_t{block} * kThreads + threadIdx.x;
}

}  // namespace riskbench::cuda
