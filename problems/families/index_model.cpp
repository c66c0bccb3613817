#include "problems/families/index_model.hpp"

#include <cmath>

#include "problems/families/ridge_gradient.hpp"
#include "problems/families/ridge_sum.hpp"

namespace riskbench {
namespace {

// h_k = He_k / √k!, which has variance 1 for a standard normal z: √(k + 1) h_{k+1} = z h_k - √k
// h_{k-1}.
Array hermite(int degree, const Array& z) {
  Array previous = Array::Zero(z.size());
  Array current = Array::Ones(z.size());
  for (int k = 0; k < degree; ++k) {
    previous = (z * current - std::sqrt(k) * previous) / std::sqrt(k + 1);
    previous.swap(current);
  }
  return current;
}

Profile smooth_link(const std::string& link) {
  if (link.starts_with("he"))
    return [degree = link.back() - '0'](const Array& z) { return hermite(degree, z); };
  if (link == "tanh") return [](const Array& z) -> Array { return z.tanh(); };
  if (link == "sin") return [](const Array& z) -> Array { return z.sin(); };
  return [](const Array& z) -> Array { return z.unaryExpr([](double u) { return std::erf(u); }); };
}

Target kinked_model(const std::string& link, const ReluNetwork& terms) {
  Target target = network_target(terms, link, 0, Random(0));
  target.teacher.reset();  // there is no width m, so no recovery to score
  return target;
}

Target smooth_model(const Profile& g, const ReluNetwork& terms, Law law) {
  Target target{.function = ridge_sum(g, terms), .neurons = terms, .subspace = terms.w};
  // The terms were scaled for one law, so the closed forms hold under that one alone.
  if (law == Law::kSphere) target.closed_forms[law] = sphere_ridge_forms(g, terms);
  if (law == Law::kGaussian) target.closed_forms[law] = gaussian_ridge_forms(g, terms);
  return target;
}

}  // namespace

TargetMaker read_index_model(Options& options, Problem& problem, Index directions) {
  const std::string link = options.variant(
      "link", "he2",
      {"he1", "he2", "he3", "he4", "he5", "he6", "relu", "abs", "tanh", "erf", "sin"},
      "the function g; heK is the Hermite polynomial He_K/√K!");
  problem.has_direction = true;
  return [=](const Problem& drawn, const Inputs& inputs, Random random) {
    ReluNetwork terms{
        Vector::Constant(directions, 1 / std::sqrt(real(directions))),
        inputs.aligned(random.orthonormal_rows(directions, drawn.d), random.stream("alignment"))};
    for (auto w : terms.w.rowwise()) w /= std::sqrt(inputs.variance_along(w));
    const bool kinked = link == "relu" || link == "abs";
    Target target =
        kinked ? kinked_model(link, terms) : smooth_model(smooth_link(link), terms, inputs.law);
    if (!inputs.first_direction)
      target.gradient = ridge_gradient(
          kinked ? activation_slope(link) : slope_of(smooth_link(link)), terms, true);
    return target;
  };
}

}  // namespace riskbench
