#include "benchmarks/report/findings/contest.hpp"

#include <algorithm>
#include <ranges>

#include "benchmarks/report/findings/claims.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

// The series that have a mean at n, from the lowest up.
std::vector<std::size_t> ranking(const Analysis& analysis, std::size_t problem, Index n) {
  std::vector<std::size_t> order = analysis.series_of(problem);
  std::erase_if(order, [&](std::size_t s) { return analysis.summaries[s].at(n) == nullptr; });
  std::ranges::sort(
      order, {}, [&](std::size_t s) { return std::pair(analysis.summaries[s].at(n)->risk(), s); });
  return order;
}

// Why a network that lost may have been unable to represent the target, or "" if it was able.
std::string misspecification(const Analysis& analysis, std::size_t s) {
  const Series& series = analysis.plan().series[s];
  const ProblemFacts& problem = analysis.facts[series.problem];
  if (series.linear || problem.realisable) return "";
  if (series.homogeneous && analysis.plan().on_data())
    return "has no biases, which real data mostly needs";
  if (series.homogeneous && problem.needs_biases)
    return "has no biases, and no such network can represent this target";
  if (!series.told_width) return "";
  return fmt::format(
      "was held to the teacher's width, m = {}, which may be too narrow for this target",
      problem.m);
}

}  // namespace

// Bonferroni's correction. Any of K estimators might have come first, and each claim takes one tail
// of an interval, which counts as K/2 comparisons. Where a separation of linear from non-linear
// estimators may be claimed too, each of the two claims gets half of the 5% error rate.
Contest::Contest(const Analysis& analysis, std::size_t problem)
    : analysis_(analysis), problem_(problem) {
  const Plan& plan = analysis.plan();
  for (const Size& size : plan.problems[problem].sizes) {
    std::vector<std::size_t> order = ranking(analysis, problem, size.n);
    if (!order.empty() && order.size() >= order_.size())
      std::tie(n_, order_) = std::pair(size.n, order);
  }
  if (order_.empty()) return;
  const auto opposed = [&](std::size_t linear, std::size_t other) {
    return plan.series[linear].linear && analysis.summaries[other].traits.nonlinear;
  };
  const auto other = std::ranges::find_if(
      order_, [&](std::size_t s) { return opposed(s, order_[0]) || opposed(order_[0], s); });
  of_other_kind_ = other != order_.end();
  compared_ = of_other_kind_ ? *other : order_[has_several_series() ? 1 : 0];
  choices_ = analysis.verdicts() * real(plan.problems.size() * order_.size()) /
             (of_other_kind_ && order_.size() > 2 ? 1 : 2);
  for (const std::size_t s : order_ | std::views::drop(1)) {
    if (with_leader(s, n_, choices_).standing != Comparison::Standing::kLower) tied_.push_back(s);
  }
}

bool Contest::has_misspecified_loser() const {
  return std::any_of(order_.begin() + 1, order_.end(),
                     [&](std::size_t s) { return !misspecification(analysis_, s).empty(); });
}

std::vector<std::string> Contest::sentences() const {
  std::vector<std::string> all = {lead(), separation(), floor(), reversal(), exponents()};
  std::erase(all, "");
  return all;
}

std::string Contest::name(std::size_t series) const {
  return "“" + analysis_.plan().series[series].label + "”";
}

std::string Contest::mean_of(std::size_t series) const {
  return stated(column_mean(analysis_.plan().metric, analysis_.summaries[series].at(n_)->scores()));
}

Comparison Contest::with_leader(std::size_t competitor, Index n, double choices) const {
  return compare(analysis_.summaries[order_[0]].at(n)->scores(),
                 analysis_.summaries[competitor].at(n)->scores(), choices);
}

std::string Contest::lead() const {
  const Plan& plan = analysis_.plan();
  const std::size_t first = order_[0];
  const std::string at = fmt::format(
      "At {}n = {},", plan.problems.size() > 1 ? plan.describe(problem_) + " and " : "", n_);
  if (!has_several_series())
    return fmt::format("{} {} has a mean {} of {}.", at, name(first), plan.score(), mean_of(first));
  for (const std::size_t other : tied_) {
    const Comparison found = with_leader(other, n_, choices_);
    if (found.left_open_by_failures)
      return fmt::format("{} no winner can be named between {} and {}: {}.", at, name(first),
                         name(other), why_tied(found));
  }
  if (!tied_.empty()) {
    const std::string others =
        tied_.size() == 1 ? " and " + name(tied_[0])
                          : fmt::format(", {} and {} more", name(tied_[0]), tied_.size() - 1);
    return fmt::format(
        "{} {}{} are tied for the lowest mean {}, as far as the study can tell: {}{}.", at,
        name(first), others, plan.score(), tied_.size() == 1 ? "" : "for the first two, ",
        why_tied(with_leader(tied_[0], n_, choices_)));
  }
  std::string text = fmt::format("{} {} has the lowest mean {}, {}", at, name(first), plan.score(),
                                 mean_of(first));
  if (!of_other_kind_ && misspecification(analysis_, compared_).empty())
    text += ", and is " +
            against_other(with_leader(compared_, n_, choices_), "the next, " + name(compared_));
  return text + '.';
}

// The leader against the nearest of the other kind. If that pair was picked from a tie, it is one
// of at most K²/4, and has half of the 5%.
std::string Contest::separation() const {
  const Plan& plan = analysis_.plan();
  if (const std::string cause = misspecification(analysis_, compared_);
      has_several_series() && !cause.empty()) {
    return fmt::format("{} {}, so its mean {}, {}, is no verdict on the method.", name(compared_),
                       cause, plan.score(), mean_of(compared_));
  }
  if (!of_other_kind_ || contains(tied_, compared_)) return "";
  const double choices = tied_.empty() ? choices_ : choices_ * real(order_.size()) / 2;
  const std::string competitor =
      fmt::format("the closest {}linear estimator, {}", plan.series[compared_].linear ? "" : "non-",
                  name(compared_));
  return fmt::format(
      "{} is {}.",
      tied_.empty() ? "It" : fmt::format("At {}, {}", mean_of(order_[0]), name(order_[0])),
      against_other(with_leader(compared_, n_, choices), competitor));
}

std::string Contest::floor() const {
  const Replicates& risks = analysis_.summaries[order_[0]].at(n_)->scores();
  if (analysis_.plan().series[order_[0]].linear ||
      !analysis_.facts[problem_].floor_shows_separation || risks.size() < 2)
    return "";
  const std::string standing = against_floor(risks, analysis_.linear_floor(problem_), n_, choices_);
  return standing.empty() ? "" : fmt::format("{} is {}.", name(order_[0]), standing);
}

// Reports the largest smaller n at which the leader was behind the series that it is compared with.
// That is looked for only if the leader has no ties, so it adds no false claim where nothing
// differs.
std::string Contest::reversal() const {
  if (!of_other_kind_ || !tied_.empty()) return "";
  const std::vector<Size>& sizes = analysis_.plan().problems[problem_].sizes;
  for (const Size& size : sizes | std::views::reverse) {
    if (size.n >= n_ || analysis_.summaries[order_[0]].at(size.n) == nullptr ||
        analysis_.summaries[compared_].at(size.n) == nullptr)
      continue;
    const Comparison then = with_leader(compared_, size.n, real(sizes.size() - 1) / 2);
    if (then.standing != Comparison::Standing::kHigher) continue;
    return fmt::format("At n = {}, the {} of {} is {}, and it is {}.", size.n,
                       analysis_.plan().score(), name(order_[0]),
                       stated(column_mean(analysis_.plan().metric,
                                          analysis_.summaries[order_[0]].at(size.n)->scores())),
                       against_other(then, name(compared_)));
  }
  return "";
}

std::string Contest::exponents() const {
  std::vector<std::string> parts;
  for (const std::size_t s : has_several_series() ? std::vector{order_[0], compared_} : order_) {
    if (const auto rate = analysis_.summaries[s].stated_rate()) {
      parts.push_back(fmt::format("{} for {} from n = {} to {}", stated_exponent(rate->exponent),
                                  name(s), rate->n_min, rate->n_max));
    }
  }
  if (parts.empty()) return "";
  for (const ReferenceCurve& curve : analysis_.curves(problem_)) {
    if (curve.rate && !floor().empty())
      parts.push_back(fmt::format("{} for the {} {} from n = {} to {}",
                                  stated_exponent(curve.rate->exponent), basis_word(curve.basis),
                                  curve.words, curve.rate->n_min, curve.rate->n_max));
  }
  return fmt::format("The exponent α in {} ∝ 1/nᵅ is {}.", analysis_.plan().score(),
                     joined(parts, ", and "));
}

}  // namespace riskbench
