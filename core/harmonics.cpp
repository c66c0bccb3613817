#include "core/harmonics.hpp"

#include <utility>

namespace riskbench {

// N_l = C(l + d - 2, l) + C(l + d - 3, l - 1), which builds up with no factorial to overflow.
Array harmonic_counts(Index d, Index degrees) {
  Array counts(degrees);
  double previous = 0;
  double binomial = 1;
  for (Index l = 0; l < degrees; ++l) {
    counts(l) = binomial + previous;
    previous = binomial;
    binomial = binomial * real(l + d - 1) / real(l + 1);
  }
  return counts;
}

Gegenbauer::Gegenbauer(Index d, Array t)
    : d_(d), t_(std::move(t)), previous_(t_.size()), current_(Array::Ones(t_.size())) {}

void Gegenbauer::raise_degree() {
  const Index l = degree_++;
  if (l == 0) {
    previous_ = t_;
  } else {
    const double back = real(l) / real(l + d_ - 2);
    previous_ = (1 + back) * t_ * current_ - back * previous_;
  }
  previous_.swap(current_);
}

}  // namespace riskbench
