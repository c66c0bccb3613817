#include "core/network.hpp"

#include <algorithm>

#include "core/parallel.hpp"

namespace riskbench {

Vector ReluNetwork::operator()(const Matrix& x) const {
  const Index block = std::clamp<Index>(500'000 / std::max<Index>(width(), 1), 1, 1024);
  Vector values(x.rows());
  for (Index first = 0; first < x.rows(); first += block) {
    check_stop();
    const Index rows = std::min(block, x.rows() - first);
    Matrix hidden = x.middleRows(first, rows) * w.transpose();
    hidden = hidden.cwiseMax(0);
    values.segment(first, rows) = hidden * a;
  }
  return values;
}

ReluNetwork ReluNetwork::with_unit_signs() const {
  return {a.unaryExpr([](double value) { return value < 0 ? -1.0 : 1.0; }),
          a.cwiseAbs().asDiagonal() * w};
}

}  // namespace riskbench
