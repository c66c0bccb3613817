#include "theory/spectrum.hpp"

#include <algorithm>
#include <boost/math/quadrature/gauss.hpp>
#include <cmath>

#include "core/error.hpp"
#include "theory/population.hpp"
#include "theory/zonal.hpp"

namespace riskbench {
namespace {

void require_sphere(Index d) {
  if (d < 2) throw InputError("d = {}: spectra need d >= 2", d);
}

// Σ weights g(t) = E g(<w, x>). The density of φ is proportional to sin^(d-2) φ.
struct Rule {
  Array t;
  Array weights;
};

// An even number of panels puts t = 0 on a boundary. Each spans under 3 periods of G_l, and a few
// widths 1/√d of the density, which 30 nodes integrate to rounding error.
Rule sphere_rule(Index d, Index degrees) {
  using Gauss = boost::math::quadrature::gauss<double, 30>;
  const Index panels = 2 * (16 + degrees / 12 + static_cast<Index>(std::sqrt(real(d))));
  Array phi(30 * panels);
  Array weights(phi.size());
  for (Index i = 0; i < phi.size(); ++i) {
    const Index panel = i / 30;
    const double offset = Gauss::abscissa()[i % 15] * (i % 30 < 15 ? -0.5 : 0.5);
    phi(i) = kPi * (real(panel) + 0.5 + offset) / real(panels);
    weights(i) = Gauss::weights()[i % 15] * std::pow(std::sin(phi(i)), real(d - 2));
  }
  return {phi.cos(), weights / weights.sum()};
}

// Completes a spectrum from its first masses and its total.
Spectrum with_tail(Index d, Array mass, double total) {
  Spectrum spectrum{d, std::move(mass)};
  spectrum.tail = std::max(total - spectrum.mass.sum(), 0.0);
  // No harmonic left out holds more than the tail's share of the next degree. Nor, if the spectrum
  // goes on falling, does it hold more than those of the last degrees kept.
  const Index kept = spectrum.degrees();
  spectrum.tail_per_mode = spectrum.tail / harmonic_counts(d, kept + 1)(kept);
  if (const double last = spectrum.per_mode().tail(std::min<Index>(kept, 4)).maxCoeff(); last > 0) {
    spectrum.tail_per_mode = std::min(spectrum.tail_per_mode, last);
  }
  return spectrum;
}

}  // namespace

Index degrees_until(Index d, double harmonics, Index most) {
  const Array counts = harmonic_counts(d, most);
  const auto reached = std::ranges::find_if(counts, [&](double n) { return n >= harmonics; });
  return std::min(most, std::max<Index>(reached - counts.begin() + 1, 8));
}

Array eigenvalues(const Profile& k, Index d, Index degrees) {
  require_sphere(d);
  const Rule rule = sphere_rule(d, degrees);
  const Array values = k(rule.t);
  if (values.size() != rule.t.size() || !values.allFinite()) {
    throw InputError("a function of t must give one finite value for each t in [-1, 1]");
  }
  const Array weighted = rule.weights * values;
  Array mu(degrees);
  Gegenbauer g(d, rule.t);
  for (Index l = 0; l < degrees; ++l, g.raise_degree()) mu(l) = (weighted * g.values()).sum();
  return mu;
}

Matrix eigenvalues_of_many(const std::function<Matrix(const Array& t)>& values, Index d,
                           Index degrees) {
  require_sphere(d);
  const Rule rule = sphere_rule(d, degrees);
  Matrix weighted(rule.t.size(), degrees);
  Gegenbauer g(d, rule.t);
  for (Index l = 0; l < degrees; ++l, g.raise_degree()) weighted.col(l) = rule.weights * g.values();
  return values(rule.t).transpose() * weighted;
}

Array relu_eigenvalues(Index d, Index degrees) {
  require_sphere(d);
  Array s = Array::Zero(degrees + 2);
  s(0) = std::exp(std::lgamma(real(d) / 2) - std::lgamma(real(d + 1) / 2)) / (2 * std::sqrt(kPi));
  s(1) = 1 / real(2 * d);
  for (Index l = 0; l < degrees; l += 2) s(l + 2) = -s(l) * real(l - 1) / real(l + d + 1);
  return s.head(degrees);
}

Spectrum kernel_spectrum(const Profile& k, Index d) {
  require_sphere(d);
  const double trace = k(Array::Ones(1))(0);
  const Index most = degrees_until(d, 1e15, 4096);
  // A smooth kernel's eigenvalues fall below rounding error within a few dozen degrees.
  for (Index degrees = std::min<Index>(most, 64);; degrees = std::min(most, 8 * degrees)) {
    const Array counts = harmonic_counts(d, degrees);
    const Array error = 4e-15 * trace * counts.sqrt();
    Array mass = counts * eigenvalues(k, d, degrees);
    if (Index l = 0; (mass + 1e4 * error).minCoeff(&l) < 0) {
      throw InputError(
          "the kernel is not positive semi-definite: its eigenvalue of degree {} is {}", l,
          mass(l) / counts(l));
    }
    mass = (mass > error).select(mass, 0);
    Index kept = degrees;
    while (kept > 1 && mass(kept - 1) == 0) --kept;
    if (degrees == most || kept + 8 < degrees) {
      return with_tail(d, mass.head(kept), std::max(trace, mass.sum() + error(0)));
    }
  }
}

Spectrum power_spectrum(const ReluNetwork& network) {
  const Index d = network.d();
  require_sphere(d);
  const Index pairs = network.width() * network.width();
  const Index degrees = degrees_until(d, 1e17, std::clamp<Index>(20'000'000 / pairs, 256, 32768));
  const ZonalSum series = as_zonal(network, degrees);
  const Array mass = overlap_by_degree(series, series).max(0);
  Spectrum spectrum = with_tail(d, mass, inner_product(network, network));
  // A tail this small is lost in the subtraction. But p_l falls like l⁻⁴, so the tail is a seventh
  // of the mass in the upper half of the degrees.
  if (spectrum.tail < 1e-11 * spectrum.total()) {
    spectrum.tail = mass.tail(degrees / 2).sum() / 7;
    spectrum.tail_per_mode = spectrum.per_mode().tail(4).maxCoeff();
  }
  return spectrum;
}

}  // namespace riskbench
