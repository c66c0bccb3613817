#include "theory/zonal.hpp"

#include <algorithm>

#include "theory/spectrum.hpp"

namespace riskbench {
namespace {

Matrix unit_rows(Matrix rows) {
  for (auto row : rows.rowwise()) row.normalize();
  return rows;
}

// Calls visit(l, G), where G(i, j) = G_l(<a_i, b_j>) for unit rows a_i and b_j.
void by_degree(const Matrix& a, const Matrix& b, Index degrees,
               const std::function<void(Index, const Eigen::Map<const Matrix>&)>& visit) {
  // Degree l magnifies an error near t = ±1 by l², so what is ±1 but for rounding is made exact.
  Matrix cosines = a * b.transpose();
  cosines = (cosines.array().abs() > 1 - 1e-14).select(cosines.cwiseSign(), cosines);
  Gegenbauer g(a.cols(), cosines.reshaped());
  for (Index l = 0; l < degrees; ++l, g.raise_degree())
    visit(l, {g.values().data(), a.rows(), b.rows()});
}

}  // namespace

Vector ZonalSum::operator()(const Matrix& x) const {
  constexpr Index kBlock = 256;
  const Array counts = harmonic_counts(x.cols(), degrees());
  Vector values = Vector::Zero(x.rows());
  for (Index first = 0; first < x.rows(); first += kBlock) {
    const Index rows = std::min(kBlock, x.rows() - first);
    by_degree(unit_rows(x.middleRows(first, rows)), directions, degrees(),
              [&](Index l, const auto& g) {
                values.segment(first, rows).noalias() += counts(l) * g * eigenvalues.col(l);
              });
  }
  return values.cwiseProduct(x.rowwise().norm());
}

ZonalSum as_zonal(const ReluNetwork& network, Index degrees) {
  const Vector sizes = network.a.cwiseProduct(network.w.rowwise().norm());
  return {unit_rows(network.w),
          sizes * relu_eigenvalues(network.d(), degrees).matrix().transpose()};
}

// By blocks of terms, which stay in the cache through all the degrees.
Array overlap_by_degree(const ZonalSum& f, const ZonalSum& g) {
  constexpr Index kBlock = 96;
  Array sums = Array::Zero(std::min(f.degrees(), g.degrees()));
  for (Index i = 0; i < f.directions.rows(); i += kBlock) {
    const Index rows = std::min(kBlock, f.directions.rows() - i);
    for (Index j = 0; j < g.directions.rows(); j += kBlock) {
      const Index columns = std::min(kBlock, g.directions.rows() - j);
      by_degree(f.directions.middleRows(i, rows), g.directions.middleRows(j, columns), sums.size(),
                [&](Index l, const auto& between) {
                  sums(l) += f.eigenvalues.col(l).segment(i, rows).dot(
                      between * g.eigenvalues.col(l).segment(j, columns));
                });
    }
  }
  return harmonic_counts(f.directions.cols(), sums.size()) * sums;
}

}  // namespace riskbench
