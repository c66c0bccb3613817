// A target and inputs that break, on request, each promise that `check problem` tests.

#include "problems/catalogue.hpp"

namespace riskbench {
namespace {

// One ReLU neuron, but for its flaw.
Target flawed_target(const std::string& flaw, Index d, Random random) {
  static double draws = 0;
  if (flaw == "unseeded") random = Random(static_cast<std::uint64_t>(++draws));
  const ReluNetwork neuron{Vector::Ones(1), random.on_sphere(1, d)};
  const ClosedForms sound =
      network_target(neuron, "relu", 0, Random(0)).closed_forms.at(Law::kSphere);
  Target target{.function = neuron, .teacher = neuron};
  if (flaw == "batches") {
    target.function = [=](const Matrix& x) -> Vector {
      return neuron(x) * (x.rows() == 1 ? 2 : 1);
    };
  }
  ClosedForms& forms = target.closed_forms[Law::kSphere];
  forms.parameters = flaw == "parameters" ? d + 1 : d;
  forms.network_risk = [=](const ReluNetwork& network) {
    return sound.network_risk({flaw == "cross" ? Vector(-network.a) : network.a, network.w});
  };
  forms.power = [=] {
    Power power = Power::of(sound.power().spectrum().scaled(flaw == "total" ? 1.1 : 1));
    if (flaw == "degrees") std::swap(power.mass(2), power.mass(4));
    return power;
  };
  return target;
}

}  // namespace

void register_faulty_problems(Catalogue& catalogue) {
  catalogue.add_target("flawed", "goes wrong on request", [](Options& options, Problem&) {
    const std::string flaw = options.choice(
        "flaw", "none", {"none", "unseeded", "batches", "cross", "total", "degrees", "parameters"},
        "");
    return [flaw](const Problem& problem, const Inputs&, Random random) {
      return flawed_target(flaw, problem.d, std::move(random));
    };
  });
  const auto read = [](Options& options, Problem&) {
    const std::string slip = options.choice("slip", "none", {"none", "reversed", "radius"}, "");
    return [slip](const Problem& problem, Random) {
      return Inputs{[slip, d = problem.d](Index n, Random random) -> Matrix {
        const Matrix x = random.on_sphere(n, d) * (slip == "radius" ? 1.1 : 1);
        return slip == "reversed" ? Matrix(x.colwise().reverse()) : x;
      }};
    };
  };
  catalogue.add_inputs("slipped", "the sphere, but for its slip", read, Law::kSphere);
}

}  // namespace riskbench
