#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>

namespace riskbench {

void for_blocks(Index count, Index block, const std::function<void(Index, Index)>& body) {
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic) if (count > block)
  for (Index first = 0; first < count; first += block) {
    if (failed) continue;
    try {
      body(first, std::min(block, count - first));
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace riskbench
