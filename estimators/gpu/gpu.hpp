// Kernel sums on an NVIDIA GPU. Every build has these functions. One without CUDA finds no GPU.
#pragma once

#include <cstdint>
#include <string>

#include "estimators/products.hpp"

namespace riskbench {

enum class Device : std::uint8_t { kCpu, kCuda };

// Declares the option `device`. It does not look for a GPU, so a GPU's results open anywhere.
Device read_device(Options& options);

struct Gpu {
  std::string name;
  std::string id;  // the same in every process that shares the card
  double free_bytes = 0;
};

// What a process holds of a GPU's memory from its first fit until it ends: code and workspace.
constexpr double kGpuBytesOfAProcess = 1e9;

// The first that CUDA_VISIBLE_DEVICES allows. Looking takes none of its memory. Throws InputError,
// with the remedy, if there is none that this build can use.
Gpu find_gpu();
bool has_gpu();

// Throws InputError, with the remedy, unless `what` fits in what is available on that GPU.
void require_gpu_memory(std::string_view what, double bytes, std::string_view gpu,
                        double available);

// These throw InputError for a kernel that TabulatedKernel refuses.
KernelSums kernel_sums_on_gpu(const Kernel& kernel, const Matrix& x);
NystromFactor nystrom_factor_on_gpu(const NystromRequest& request);

// The most GPU memory that both take together, for n points in R^d and a factor of that rank.
double gpu_bytes(Index n, Index d, Index rank);

}  // namespace riskbench
