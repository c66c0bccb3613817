#include "problems/families/ridge_sum.hpp"

#include <cmath>

#include "theory/population.hpp"
#include "theory/radial.hpp"

namespace riskbench {
namespace {

// tanh's power at degree l falls like exp(-π √(2l)), which is rounding error by here.
constexpr Index kRidgeDegrees = 56;

// Masses that are rounding error become 0, and those at the end go.
Array without_rounding(const Array& mass) {
  const Array clean = (mass > 1e-15 * mass.sum()).select(mass, 0);
  Index kept = clean.size();
  while (kept > 1 && clean(kept - 1) == 0) --kept;
  return clean.head(kept);
}

// Σ_j a_j h(<w_j, x>/|w_j|), for the h with these eigenvalues.
ZonalSum along(const ReluNetwork& terms, const Array& eigenvalues) {
  return {terms.w.rowwise().normalized(), terms.a * eigenvalues.matrix().transpose()};
}

}  // namespace

TargetFunction ridge_sum(const Profile& g, const ReluNetwork& terms) {
  return [=](const Matrix& x) {
    Array values = Array::Zero(x.rows());
    for (Index j = 0; j < terms.width(); ++j)
      values += terms.a(j) * g(x * terms.w.row(j).transpose());
    return Vector(values);
  };
}

// E (network - f)² = |network|² - 2 <network, f> + |f|²
ClosedForms zonal_forms(const Lazy<ZonalSum>& series) {
  const Lazy<Array> mass(
      [series] { return without_rounding(overlap_by_degree(*series, *series)); });
  const auto risk = [=](const ReluNetwork& network) {
    const double overlap = overlap_by_degree(as_zonal(network, series->degrees()), *series).sum();
    return std::abs(inner_product(network, network) - 2 * overlap + mass->sum());
  };
  return {risk, [mass] { return Power{*mass}; }};
}

ClosedForms sphere_ridge_forms(const Profile& g, const ReluNetwork& terms) {
  return zonal_forms(Lazy<ZonalSum>([=] {
    const Profile profile = [&](const Array& t) { return g(std::sqrt(real(terms.d())) * t); };
    return along(terms, eigenvalues(profile, terms.d(), kRidgeDegrees));
  }));
}

// At the radius r, f is a zonal sum with the eigenvalues g_l(r), and a network is r times its value
// on the sphere. So p_l and the overlap are those on the sphere, with √E g_l² and E r g_l for g_l.
ClosedForms gaussian_ridge_forms(const Profile& g, const ReluNetwork& terms) {
  const Lazy<RidgeExpansion> expansion(
      [g, d = terms.d()] { return expand_ridge(g, d, kRidgeDegrees); });
  const Lazy<Power> power([=] {
    const ZonalSum sizes = along(terms, expansion->mean_square.sqrt());
    const Array mass = without_rounding(overlap_by_degree(sizes, sizes));
    const Array own = expansion->mean_square * harmonic_counts(terms.d(), kRidgeDegrees);
    // The radial functions are g's alone, so that they agree between replicates.
    const Index degrees = without_rounding(own).size();
    Power made{.mass = Array::Zero(degrees), .radial = expansion->radial.leftCols(degrees)};
    made.mass.head(std::min(degrees, mass.size())) = mass.head(std::min(degrees, mass.size()));
    return made;
  });
  const auto risk = [=](const ReluNetwork& network) {
    const double overlap =
        overlap_by_degree(as_zonal(network, kRidgeDegrees), along(terms, expansion->with_radius))
            .sum();
    return std::abs(real(terms.d()) * inner_product(network, network) - 2 * overlap +
                    power->total());
  };
  return {risk, [power] { return *power; }};
}

}  // namespace riskbench
