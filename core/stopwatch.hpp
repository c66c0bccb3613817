// The seconds since it was made.
#pragma once

#include <chrono>

namespace riskbench {

struct Stopwatch {
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

}  // namespace riskbench
