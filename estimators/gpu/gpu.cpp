#include "estimators/gpu/gpu.hpp"

#include "estimators/gpu/cuda/gpu_basis.hpp"
#include "estimators/gpu/cuda/gpu_factor.hpp"

namespace riskbench {
namespace {

#ifdef RISKBENCH_CUDA
constexpr bool kBuiltWithCuda = true;
#else
constexpr bool kBuiltWithCuda = false;
#endif

[[noreturn]] void refuse_gpu(std::string_view cause) {
  throw InputError("device = \"cuda\" needs an NVIDIA GPU, but {}. Or set device = \"cpu\"", cause);
}

[[noreturn, maybe_unused]] void refuse_build() {
  refuse_gpu("this riskbench was built without CUDA: build it again with nvcc on the PATH");
}

}  // namespace

Device read_device(Options& options) {
  const std::string name = options.choice("device", "cpu", {"cpu", "cuda"},
                                          "cuda runs conjugate gradients on an NVIDIA GPU");
  return name == "cuda" ? Device::kCuda : Device::kCpu;
}

Gpu find_gpu() {
  if constexpr (kBuiltWithCuda) {
    try {
      const cuda::Card card = cuda::find_card();
      return {card.name, card.id, card.free_bytes};
    } catch (const cuda::Failure& failure) {
      refuse_gpu(failure.what());
    }
  } else {
    refuse_build();
  }
}

bool has_gpu() try {
  find_gpu();
  return true;
} catch (const InputError&) {
  return false;
}

void require_gpu_memory(std::string_view what, double bytes, std::string_view gpu,
                        double available) {
  if (bytes <= available) return;
  throw InputError(
      "{} needs about {:.3g} GB of GPU memory, and {:.3g} GB is available on the {}. Lower n, end "
      "the other programs that use the GPU, or set device = \"cpu\"",
      what, bytes / 1e9, std::max(available, 0.0) / 1e9, gpu);
}

KernelSums kernel_sums_on_gpu([[maybe_unused]] const Kernel& kernel,
                              [[maybe_unused]] const Matrix& x) {
  if constexpr (kBuiltWithCuda) {
    return KernelSums::of(std::make_shared<const cuda::GpuBasis>(kernel, x));
  } else {
    refuse_build();
  }
}

NystromFactor nystrom_factor_on_gpu([[maybe_unused]] const NystromRequest& request) {
  if constexpr (kBuiltWithCuda) {
    return cuda::nystrom_factor(request);
  } else {
    refuse_build();
  }
}

// The points are held for the products, in both precisions, and again for the predictions.
double gpu_bytes(Index n, Index d, Index rank) {
  const double padded = real(n + cuda::kBlock);
  const double points = 20 * (padded + real(cuda::kQueriesTogether)) * real(d + 2);
  const double blocks = padded / cuda::kBlock;
  const double partial_sums =
      16 * std::min(square(blocks), blocks + cuda::kBlocksInALaunch) * cuda::kBlock;
  const double building = 8 * real(rank + cuda::kTile) * real(cuda::kRowsTogether + 2 * rank + d);
  return points + (partial_sums + 16 * padded) * cuda::kMostColumns + building +
         4 * padded * real(rank);
}

}  // namespace riskbench
