// All that riskbench asks of NVIDIA's libraries: a card, its memory, and two calls of cuBLAS.
#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>

namespace riskbench::cuda {

// Any of these functions may throw it.
class Failure : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Card {
  std::string name;
  std::string id;
  double free_bytes;
};
Card find_card();

void* allocate_zeros(std::size_t bytes);
void release(void* memory) noexcept;
void copy(void* to, const void* from, std::size_t bytes);  // in either direction

// Waits for the kernels that were launched, and throws if one failed.
void finish_launches();

// On column-major matrices in the GPU's memory. B is rows x columns, and L and `sum` are square.
void solve_lower_from_right(const double* lower, double* b, int rows, int columns);  // B <- B L⁻ᵀ
void add_lower_gram(const double* b, int rows, int columns, double* sum);            // sum += BᵀB

// An array in the GPU's memory.
template <class T>
class Buffer {
 public:
  explicit Buffer(std::size_t count) : data_(static_cast<T*>(allocate_zeros(count * sizeof(T)))) {}
  Buffer(const T* values, std::size_t count) : Buffer(count) {
    copy(data(), values, count * sizeof(T));
  }

  T* data() const { return data_.get(); }
  void copy_to(T* values, std::size_t count) const { copy(values, data(), count * sizeof(T)); }

 private:
  struct Release {
    void operator()(T* memory) const { release(memory); }
  };
  std::unique_ptr<T, Release> data_;
};

}  // namespace riskbench::cuda
