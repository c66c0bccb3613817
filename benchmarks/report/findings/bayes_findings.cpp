#include "benchmarks/report/findings/bayes_findings.hpp"

#include <algorithm>
#include <array>

#include "benchmarks/analysis/bayes_floor.hpp"
#include "benchmarks/report/findings/claims.hpp"
#include "benchmarks/report/tables/tables.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

using Gaps = std::map<Index, BayesGap>;

std::string sizes_where(const BayesFloor& floor,
                        const std::function<bool(const BayesPoint&)>& test) {
  std::vector<std::string> sizes;
  for (const auto& [n, point] : floor.points) {
    if (test(point)) sizes.push_back(std::to_string(n));
  }
  return joined(sizes);
}

std::string trend_sentences(const BayesFloor& floor) {
  using enum BayesPoint::Trend;
  std::vector<std::string> sentences;
  const auto add = [&](BayesPoint::Trend trend, std::string_view words) {
    const std::string sizes = sizes_where(floor, [&](const BayesPoint& at) {
      return at.trend == trend && at.floor.value > 0 && !at.is_stuck();
    });
    if (!sizes.empty()) sentences.push_back(fmt::format(fmt::runtime(words), sizes));
  };
  add(kSettled, "The Bayes floor had stopped rising at n = {}.");
  add(kRising,
      "The Bayes floor was still rising at n = {}, so the best possible risk is higher there, and "
      "these gaps are too wide: "
      "raise bayes_steps.");
  add(kUnclear,
      "At n = {}, the study cannot tell whether the Bayes floor had stopped rising: raise "
      "bayes_steps or bayes_replicates.");
  if (const std::string sizes = sizes_where(floor, &BayesPoint::is_stuck); !sizes.empty()) {
    sentences.push_back(fmt::format(
        "The Bayes floor's chains had not mixed at n = {}: targets that fit the labels as well lie "
        "much further off than they went. So the best possible risk may be far higher there.",
        sizes));
  }
  if (const std::string sizes =
          sizes_where(floor, [](const BayesPoint& at) { return at.floor.value == 0; });
      !sizes.empty()) {
    sentences.push_back(
        fmt::format("The Bayes floor is 0 at n = {}: no chain left the true target. The labels may "
                    "single that out, as they do a parity, though no quick method need find it.",
                    sizes));
  }
  if (floor.holds_some_fixed)
    sentences.emplace_back(
        "Some of the target's randomness could not be recorded, and was held at its true value, "
        "which lowers that floor.");
  return joined(sentences, " ");
}

std::string lowest_sentence(const Plan& plan, const Gaps& gaps) {
  std::vector<std::string> parts;
  for (const auto& [n, gap] : gaps) {
    if (gap.lowest && gap.of_lowest)
      parts.push_back(fmt::format("at n = {}, “{}” is {}", n, plan.series[*gap.lowest].label,
                                  over_bound(*gap.of_lowest)));
  }
  return parts.empty()
             ? ""
             : "The Bayes floor is a lower bound on the best possible risk. By that bound, the "
               "estimator with the lowest mean compares with the best as follows: " +
                   joined(parts, "; ") + '.';
}

// The bound is under the Bayes risk. So a small gap between the floors limits what a non-linear
// method can gain, but a large one does not show that any can.
std::string floor_gap_sentence(const BayesFloor& floor, const Gaps& gaps) {
  const auto from = size_where_floors_differ(gaps);
  std::optional<Index> last;  // at which both floors are known
  std::vector<std::string> limited;
  double most = 1;
  bool settled = true;
  for (const auto& [n, gap] : gaps) {
    if (!gap.of_linear_floor) continue;
    last = n;
    if (from && n >= *from) {
      settled &= floor.points.at(n).trend == BayesPoint::Trend::kSettled;
    } else if (gap.most_gain) {
      limited.push_back(std::to_string(n));
      most = std::max(most, *gap.most_gain);
    }
  }
  if (!last) return "";
  std::string text =
      from ? fmt::format("The two floors differ {}from n = {}, by a factor of over {}{}.",
                         *from == gaps.begin()->first ? "at every size, " : "", *from,
                         kFloorsDifferRatio,
                         settled ? "" : ", though longer chains might bring them closer")
           : fmt::format("Up to n = {}, the two floors are not shown to differ by a factor of {}.",
                         *last, kFloorsDifferRatio);
  if (!limited.empty())
    text += fmt::format(
        " At n = {}, no method gains more than a factor of {} on the best kernel, by the top of "
        "the interval.",
        joined(limited), rounded(most));
  return text;
}

void add_rows(const Plan& plan, std::size_t problem, const BayesFloor& floor, const Gaps& gaps,
              StudyTable& table) {
  for (const auto& [n, point] : floor.points) {
    std::vector<Field> fields = {real(n)};
    const auto ratio = [](const std::optional<Comparison>& comparison) {
      return comparison ? std::optional(comparison->ratio.estimate) : std::nullopt;
    };
    static const BayesGap kNone;
    const BayesGap& gap = gaps.contains(n) ? gaps.at(n) : kNone;
    add_estimate(fields, point.floor);
    fields.emplace_back(real(point.steps));
    fields.emplace_back(std::string(
        std::array{"stopped", "rising", "unclear"}.at(static_cast<std::size_t>(point.trend))));
    add_estimate(fields, point.rise);
    add_estimate(fields, ratio(gap.of_linear_floor));
    fields.push_back(gap.lowest ? plan.series[*gap.lowest].label : Field());
    add_estimate(fields, ratio(gap.of_lowest));
    add_estimate(fields, point.reach);
    table.add(problem, fields);
  }
}

}  // namespace

void add_bayes_findings(const Analysis& analysis, Document& document) {
  const Plan& plan = analysis.plan();
  StudyTable table(
      plan, {"n", "floor", "ci_low", "ci_high", "steps", "trend", "rise", "rise_low", "rise_high",
             "linear_ratio", "linear_low", "linear_high", "lowest", "lowest_ratio", "lowest_low",
             "lowest_high", "reach", "reach_low", "reach_high"});
  std::vector<std::string> notes;
  for (std::size_t p = 0; p < plan.problems.size(); ++p) {
    const BayesFloor floor(analysis.record, p);
    const Gaps gaps = bayes_gaps(analysis, p, floor);
    add_rows(plan, p, floor, gaps, table);
    const std::string where = plan.describe(p);
    for (const std::string& note :
         {lowest_sentence(plan, gaps), floor_gap_sentence(floor, gaps), trend_sentences(floor)}) {
      if (!note.empty())
        notes.push_back(where.empty() ? note : fmt::format("For {}. {}", where, note));
    }
  }
  if (table.table.rows.empty()) return;
  notes.emplace_back(
      "The Bayes floor is a bound on every estimator's mean risk over the same targets as the "
      "linear floor. It holds even for one that is given the link, the noise and how the target is "
      "drawn, so a learner that has only the sample may be unable to reach it.");
  document.notes.insert(document.notes.begin(), notes.begin(), notes.end());
  document.exhibits.push_back(
      {"bayes", "The Bayes floor",
       "With 95% intervals. rise is its ratio to the bound at a quarter of the steps. linear_ratio "
       "is the linear floor's bound over it, and lowest_ratio the lowest mean risk over it. reach "
       "is near 1 if the chains went as far as the other targets that fit the labels.",
       std::move(table.table)});
}

}  // namespace riskbench
