#include "benchmarks/analysis/reference.hpp"

#include <algorithm>
#include <cmath>

#include "benchmarks/analysis/reference_curves.hpp"
#include "benchmarks/io/limits.hpp"
#include "core/lists.hpp"
#include "problems/ensemble.hpp"
#include "problems/representable.hpp"

namespace riskbench {
namespace {

constexpr Index kMostTeachers = 20;

Problem stand_in(const PlannedProblem& planned) {
  if (planned.spec.data.rows > 0) return planned.spec.build();
  Values shape = planned.resolved;
  std::erase_if(shape, [](const auto& key) { return key.first != "d" && key.first != "noise_sd"; });
  if (shape.contains("d") && shape.at("d") == Value(1.0))
    shape["inputs"] = std::string("gaussian");  // a line has no sphere
  Problem problem = ProblemSpec{shape}.build();
  problem.m = 0;
  problem.activation.clear();
  return problem;
}

}  // namespace

Reference::Reference(const PlannedProblem& planned, std::uint64_t seed)
    : problem_(stand_in(planned)) {
  try {
    examine(planned, seed);
  } catch (const Error& error) {
    powers_.clear();
    notes_.push_back(fmt::format(
        "No theory is drawn, since this program cannot make the problem: {}.", error.what()));
  }
}

void Reference::examine(const PlannedProblem& planned, std::uint64_t seed) {
  problem_ = planned.spec.build();
  if (problem_.data) return;
  if (!planned.fingerprint.empty() && !same_code(planned.fingerprint, problem_.fingerprint()))
    notes_.emplace_back(
        "The problem's code has changed since the run, and the theory is that of today's.");
  const std::vector<std::string> departures = problem_.departures();
  theorems_apply_ = departures.empty() && problem_.noise_sd > 0;
  if (!departures.empty())
    notes_.push_back(fmt::format("Outside the paper's assumptions: {}.", joined(departures, "; ")));

  const Index replicates = std::ranges::max(planned.sizes, {}, &Size::replicates).replicates;
  for (Index index = 0; index < std::min(replicates, kMostTeachers); ++index) {
    const Replicate replicate(problem_, seed, index);
    if (index == 0) {
      for (const auto& [name, curve] : references().all()) {
        if (const std::string note = curve.explain ? curve.explain(replicate) : ""; !note.empty())
          add_note(note);
      }
      filter_exponent_ = replicate.closed_forms().filter_exponent;
      parameters_ = replicate.closed_forms().parameters;
      floor_shows_separation_ =
          replicate.inputs().drawn_part.empty() || !floor_obstacle(replicate).empty();
      needs_biases_ = !problem_.realisable() && riskbench::needs_biases(replicate);
      if (!replicate.closed_forms().network_risk)
        notes_.emplace_back(
            "A network's risk has no closed form here, so every risk is measured by Monte Carlo.");
    }
    if (const std::string obstacle = replicate.spectrum_obstacle(); !obstacle.empty()) {
      notes_.push_back("No predicted floor or curves: " + obstacle + ".");
      powers_.clear();
      return;
    }
    const Power power = replicate.power();
    if (index == 1 && power.mass.size() == powers_[0].mass.size() &&
        power.mass.isApprox(powers_[0].mass, 1e-9))
      break;
    powers_.push_back(power);
  }
}

std::optional<double> samples_to_reach(const RiskCurve& curve, double risk) {
  const auto above = [&](double n) { return curve(n).value_or(kInfinity) > risk; };
  double high = 1;
  for (; above(high); high *= 10) {
    if (high >= limits::kTheoryN) return std::nullopt;
  }
  double low = std::max(high / 10, 1.0);
  while (high > 1.001 * low) {
    const double middle = std::sqrt(low * high);
    (above(middle) ? low : high) = middle;
  }
  return std::round(high);
}

double log_size_at(const std::map<Index, double>& risks, double level) {
  double found = NAN;
  for (auto a = risks.begin(), b = a; a != risks.end() && ++b != risks.end(); ++a) {
    if (b->second > level) found = NAN;
    if (a->second <= level || b->second > level) continue;
    const double share =
        std::log(a->second / level) / std::log(a->second / std::max(b->second, 1e-300));
    found = std::log(real(a->first)) + share * std::log(real(b->first) / real(a->first));
  }
  return found;
}

std::optional<double> local_exponent(const RiskCurve& curve, double n) {
  const double before = curve(n / kSlopeStep).value_or(0);
  const double after = curve(n * kSlopeStep).value_or(0);
  if (before <= 0 || after <= 0) return std::nullopt;
  return std::log(before / after) / (2 * std::log(kSlopeStep));
}

}  // namespace riskbench
