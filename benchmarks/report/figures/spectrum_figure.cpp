#include "benchmarks/report/figures/spectrum_figure.hpp"

#include <algorithm>
#include <set>

#include "benchmarks/measure/references/spectrum_cells.hpp"
#include "benchmarks/report/figures/risk_figure.hpp"
#include "benchmarks/report/figures/series_style.hpp"
#include "benchmarks/report/key_labels.hpp"
#include "benchmarks/report/tables/tables.hpp"
#include "theory/empirical.hpp"

namespace riskbench {
namespace {

// That of the first pool, at the γ that is predicted to be best at the largest n within its reach.
std::optional<Modes> shown_spectrum(const SeriesResults& cells, Index largest_n) {
  if (cells.empty() || !cells.begin()->second.ok()) return std::nullopt;
  const double n = real(std::min(largest_n, cells.begin()->first.first / 2));
  return std::ranges::min(stored_spectra(cells.begin()->second), {}, [&](const Modes& modes) {
    return predicted_test_error(modes, n, std::nullopt).value_or(kInfinity);
  });
}

}  // namespace

void add_spectra(const Analysis& analysis, Document& document) {
  const Plan& plan = analysis.plan();
  if (!plan.on_data()) return;
  StudyTable table(plan, {"label", "rank", "eigenvalue", "cumulative_power"});
  Figure figure{
      "spectrum",
      "Each kernel's eigenvalues on a pool of rows, and the share of the response's power "
      "in its first k eigenvectors. Kernel ridge learns up to about n of them, so it does "
      "well where that share rises early. A tuned γ is shown at its predicted best."};
  const std::vector<int> styles = series_styles(plan);
  for (std::size_t p = 0; p < plan.problems.size(); ++p) {
    Panel values{problem_title(plan, p), {"rank k"}, {"eigenvalue"}};
    Panel powers{problem_title(plan, p), {"rank k"}, {"cumulative power", false}};
    std::set<std::size_t> drawn;
    for (const std::size_t s : analysis.series_of(p)) {
      const auto& form = analysis.summaries[s].traits.ridge_form;
      const auto f =
          form ? find_spectrum(plan, plan.series[s], *form, plan.problems[p].sizes.back().n)
               : std::nullopt;
      if (!f || !drawn.insert(*f).second) continue;
      const auto modes =
          shown_spectrum(analysis.record.floors[*f], plan.problems[p].sizes.back().n);
      if (!modes) continue;
      for (Panel* panel : {&values, &powers})
        panel->curves.push_back(
            curve_of(plan.series[s], plan.series[s].label, Stroke::kLine, styles[s]));
      double rank = 0;
      double share = 0;
      for (Index g = 0; g < modes->mu.size(); ++g) {
        rank += modes->counts(g);
        share += modes->power(g) / std::max(modes->power.sum(), 1e-300);
        table.add(plan.series[s], {rank, modes->mu(g), share});
        if (modes->mu(g) > 1e-13 * modes->mu(0))
          values.curves.back().dots.push_back({rank, {modes->mu(g)}});
        powers.curves.back().dots.push_back({rank, {share}});
      }
    }
    figure.add(std::move(values));
    figure.add(std::move(powers));
  }
  document.figures.insert(document.figures.begin() + 1, std::move(figure));
  document.exhibits.push_back({.name = "spectrum", .table = std::move(table.table)});
}

}  // namespace riskbench
