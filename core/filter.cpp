#include "core/filter.hpp"

#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/lapack.hpp"

namespace riskbench {

Filter Filter::ridge() {
  return {.share = [](const Array& u) -> Array { return u / (1 + u); },
          .qualification = 1,
          .is_ridge = true};
}

Array Filter::gain(const Array& u) const {
  Array asked(u.size() + 1);
  asked << u.max(kLeastU).min(kMostU), kLeastU;
  const Array values = share(asked);
  if (values.size() != asked.size())
    throw InputError("a filter must give one value for each u, and {} gave {}", asked.size(),
                     values.size());
  for (Index i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values(i)))
      throw InputError("the filter gives {} at u = {:.3g}, and must be finite", values(i),
                       asked(i));
  }
  if (std::abs(values(u.size())) > 0.05) {
    throw InputError(
        "a filter is the share that is fitted at u = eigenvalue/λ, as u/(1 + u) is for ridge, so "
        "it "
        "must tend to 0 with u; this one gives {:.3g} at u = {}",
        values(u.size()), kLeastU);
  }
  return values.head(u.size()) / u.max(kLeastU);
}

// By least squares, on a grid of u that is finer and wider than that of the w_a. A slight penalty
// keeps the weights small, so that sums over them keep their digits.
RidgeMixture::RidgeMixture(const Filter& filter, int level)
    : per_decade_(8 << level),
      decades_(std::array{2.5, 4.0, 5.0}.at(level)),
      angle_(std::array{2.2, 2.6, 2.85}.at(level)),
      weights_(std::lround(2 * decades_ * per_decade_) + 1) {
  constexpr double kPenalty = 1e-8;
  const Index points = std::lround(16 * 3 * per_decade_) + 1;
  const Array u = (std::log(10) * Array::LinSpaced(points, -8, 8)).exp();
  const ComplexArray w = ridges(1);
  Matrix terms = Matrix::Zero(points + 2 * size(), 2 * size());
  for (Index a = 0; a < size(); ++a) {
    const ComplexArray term = u / (u + w(a));
    terms.col(a).head(points) = term.real();
    terms.col(size() + a).head(points) = -term.imag();
  }
  terms.bottomRows(2 * size()).diagonal().setConstant(kPenalty);
  Vector wanted = Vector::Zero(terms.rows());
  wanted.head(points) = u * filter.gain(u);
  const Vector parts = least_squares(terms, wanted);
  weights_.real() = parts.head(size());
  weights_.imag() = parts.tail(size());
  misfit_ = (terms * parts - wanted).head(points).cwiseAbs().maxCoeff();
}

RidgeMixture RidgeMixture::closest(const Filter& filter) {
  for (int level = 0;; ++level) {
    RidgeMixture mixture(filter, level);
    if (mixture.misfit() < 1e-5 || level + 1 == kLevels) return mixture;
  }
}

double RidgeMixture::step() const { return std::pow(10, 1 / per_decade_); }

ComplexArray RidgeMixture::ridges(double least, Index scales) const {
  ComplexArray all(size() + scales - 1);
  for (Index a = 0; a < all.size(); ++a)
    all(a) = std::polar(least * std::pow(10, real(a) / per_decade_ - decades_), angle_);
  return all;
}

}  // namespace riskbench
