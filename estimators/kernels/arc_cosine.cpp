// The kernels of infinitely wide ReLU networks. With t = cos φ between x and z,
//   κ0 = 1 - φ/π,   κ1 = (sin φ + (π - φ) t)/π.
// Start from Σ = Θ = <x, z> + b². With t = Σ(x, z) / √(Σ(x, x) Σ(z, z)), each hidden layer sets
//   Σ <- √(Σ(x, x) Σ(z, z)) κ1(t) + b²,   Θ <- Θ κ0(t) + Σ.
// `arccos1` is Σ and `ntk` is Θ. One layer with no bias gives |x||z| κ1 and |x||z| (t κ0 + κ1).

#include "core/simd.hpp"
#include "estimators/registry.hpp"

namespace riskbench {
namespace {

Kernel arccos0(Options&) {
  Formula formula = [](Pairs& pairs) {
    pairs.to_cosines();
    simd::acos(pairs.values);
    pairs.values = 1 - pairs.values / kPi;
  };
  formula.angular = {.degree = 0};
  return {.formula = formula, .needs_direction = true};
}

Kernel with_layers(Index depth, double bias, bool tangent) {
  const double b2 = square(bias);
  Formula formula = [=](Pairs& pairs) {
    if (b2 > 0) pairs.values += b2;
    Array other = pairs.values;
    ArrayRef sigma = tangent ? ArrayRef(other) : pairs.values;
    ArrayRef theta = tangent ? pairs.values : ArrayRef(other);
    // κ1(1) = 1, so each layer adds just b² to Σ(x, x).
    for (Index layer = 1; layer <= depth; ++layer)
      simd::relu_layer(sigma, theta, pairs.xx, pairs.zz, real(layer) * b2, b2);
  };
  formula.layers = {depth, b2, tangent};
  if (depth == 1) {
    const auto shape = tangent ? FusedKernel::Shape::kTangent : FusedKernel::Shape::kArcCosine;
    formula.fused = {shape, std::sqrt(b2)};
    formula.angular = {.lift = std::sqrt(b2), .constant = b2};
  }
  return {.formula = formula, .homogeneous = b2 == 0};
}

Kernel layered(Options& options, bool tangent) {
  const Index depth = options.count("depth", 1, Range::counts(1, 100), "hidden layers");
  Kernel kernel = with_layers(depth, 0, tangent);
  kernel.with_bias = [=](double bias) { return with_layers(depth, bias, tangent); };
  return kernel;
}

}  // namespace

void register_arc_cosine(Registry& registry) {
  registry.add_kernel("arccos0", "κ0 = 1 - φ/π: random step functions", arccos0);
  registry.add_kernel("arccos1", "‖x‖‖z‖ κ1, κ1 = (sin φ + (π - φ) t)/π: random ReLU features",
                      [](Options& options) { return layered(options, false); });
  registry.add_kernel("ntk", "‖x‖‖z‖ (t κ0 + κ1): the neural tangent kernel",
                      [](Options& options) { return layered(options, true); });
}

}  // namespace riskbench
