#include "estimators/gpu/cuda/runtime.hpp"

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>

namespace riskbench::cuda {
namespace {

void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // or the next launch would report it again
  if (status == cudaErrorMemoryAllocation)
    throw Failure("the GPU ran out of memory: end the other programs that use it, or lower n");
  throw Failure(fmt::format("CUDA failed: {}", cudaGetErrorString(status)));
}

// Libraries are opened when first needed, so that the program starts on machines that lack them.
void* open_library(const std::string& name, std::string_view remedy) {
  if (void* library = dlopen(name.c_str(), RTLD_NOW)) return library;
  throw Failure(fmt::format("{} cannot be loaded: {}", name, remedy));
}

template <class Function>
Function* function_in(void* library, const char* name) {
  if (void* found = dlsym(library, name)) return reinterpret_cast<Function*>(found);
  throw Failure(fmt::format("NVIDIA's library lacks {}", name));
}

void* cublas_library() {
  static void* const library = open_library(fmt::format("libcublas.so.{}", CUBLAS_VER_MAJOR),
                                            "install cuBLAS, or add its folder to LD_LIBRARY_PATH");
  return library;
}

// Calls one of cuBLAS's functions, with the process's handle before these arguments.
template <class Function, class... Arguments>
void call_cublas(const char* name, Arguments... arguments) {
  const auto require = [](cublasStatus_t status) {
    if (status == CUBLAS_STATUS_ALLOC_FAILED) check(cudaErrorMemoryAllocation);
    if (status != CUBLAS_STATUS_SUCCESS)
      throw Failure(fmt::format("cuBLAS failed, with status {}", static_cast<int>(status)));
  };
  static std::mutex mutex;
  static cublasHandle_t handle = nullptr;
  const std::scoped_lock lock(mutex);
  if (handle == nullptr)
    require(function_in<decltype(cublasCreate_v2)>(cublas_library(), "cublasCreate_v2")(&handle));
  require(function_in<Function>(cublas_library(), name)(handle, arguments...));
}

// CUDA would take half a gigabyte of the card to tell what is free, so this asks the driver's
// management library. That does not tell of a part of a card, which then counts as free.
double free_bytes_of(const char* bus, std::size_t total) {
  static void* const nvml = [] {
    void* library = open_library("libnvidia-ml.so.1", "install the whole of NVIDIA's driver");
    function_in<int()>(library, "nvmlInit_v2")();
    return library;
  }();
  struct Memory {
    unsigned long long total, free, used;
  } memory{};
  void* card = nullptr;
  const bool told =
      function_in<int(const char*, void**)>(nvml, "nvmlDeviceGetHandleByPciBusId_v2")(bus, &card) ==
          0 &&
      function_in<int(void*, Memory*)>(nvml, "nvmlDeviceGetMemoryInfo")(card, &memory) == 0;
  return static_cast<double>(told ? std::min<std::size_t>(memory.free, total) : total);
}

}  // namespace

Card find_card() {
  cudaDeviceProp card{};
  if (const cudaError_t status = cudaGetDeviceProperties(&card, 0); status != cudaSuccess) {
    throw Failure(fmt::format(
        "none was found ({}). Run where nvidia-smi shows one, with a driver for CUDA {} or later",
        cudaGetErrorString(status), CUDART_VERSION / 1000));
  }
  if (10 * card.major + card.minor < RISKBENCH_OLDEST_GPU) {
    throw Failure(fmt::format(
        "the {} is too old for this build: configure it with -DCMAKE_CUDA_ARCHITECTURES={}{}",
        card.name, card.major, card.minor));
  }
  cublas_library();
  std::array<char, 32> bus{};
  check(cudaDeviceGetPCIBusId(bus.data(), bus.size(), 0));
  std::string id;
  for (const char byte : card.uuid.bytes)
    id += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return {card.name, id, free_bytes_of(bus.data(), card.totalGlobalMem)};
}

void* allocate_zeros(std::size_t bytes) {
  void* memory = nullptr;
  check(cudaMalloc(&memory, bytes));
  check(cudaMemset(memory, 0, bytes));
  return memory;
}

void release(void* memory) noexcept { cudaFree(memory); }

void copy(void* to, const void* from, std::size_t bytes) {
  check(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
}

void finish_launches() {
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());
}

void solve_lower_from_right(const double* lower, double* b, int rows, int columns) {
  const double one = 1;
  call_cublas<decltype(cublasDtrsm_v2)>("cublasDtrsm_v2", CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_LOWER,
                                        CUBLAS_OP_T, CUBLAS_DIAG_NON_UNIT, rows, columns, &one,
                                        lower, columns, b, rows);
}

void add_lower_gram(const double* b, int rows, int columns, double* sum) {
  const double one = 1;
  call_cublas<decltype(cublasDsyrk_v2)>("cublasDsyrk_v2", CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_T,
                                        columns, rows, &one, b, rows, &one, sum, columns);
}

}  // namespace riskbench::cuda
