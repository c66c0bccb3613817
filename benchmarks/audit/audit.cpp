#include "benchmarks/audit/audit.hpp"

#include "benchmarks/audit/claims.hpp"
#include "benchmarks/io/version.hpp"
#include "core/lapack.hpp"
#include "core/lists.hpp"
#include "core/parallel.hpp"
#include "core/system/machine.hpp"
#include "theory/spurious.hpp"

namespace riskbench {
namespace {

void add_spurious_shares(const AuditOptions& options, Document& document) {
  Table table{{"m", "runs", "share", "ci_low", "ci_high"}};
  Curve curve{"measured, with 95% intervals", Stroke::kMeasured, 0};
  set_threads(available_cores());
  for (Index m = 6; m <= 20; ++m) {
    Replicates spurious;
    for (Index run = 0; run < options.spurious_runs; ++run) spurious[run] = 0;
    for_blocks(options.spurious_runs, 1, [&](Index run, Index) {
      Random random = Random(options.seed).stream(fmt::format("spurious m={} run={}", m, run));
      spurious.at(run) = ends_in_spurious_minimum(m, random) ? 1 : 0;
    });
    const Estimate share = share_estimate(spurious);
    table.rows.push_back(
        {real(m), real(options.spurious_runs), share.value, share.low, share.high});
    curve.dots.push_back({real(m), share});
  }
  const std::string caption =
      "Safran and Shamir's experiment: the share of runs of gradient descent on the population "
      "loss that end in a spurious minimum.";
  document.exhibits.push_back({"spurious", "Why Phase I is needed", caption, table});
  document.figures.emplace_back(Figure{"spurious", caption})
      .add({"", {"d = m", false}, {"share of runs", false}, {curve}});
}

}  // namespace

Contents audit_contents() { return {{"audit", "spurious"}, {}, {"spurious"}}; }

Document audit(const Registry& registry, const AuditOptions& options) {
  std::vector<Claim> claims = audit_rates(registry, options.seed, options.epsilon);
  std::ranges::move(audit_formulas(Random(options.seed)), std::back_inserter(claims));

  Table table{{"place", "claim", "measurement", "verdict"}};
  std::vector<std::string> differing;
  int agreeing = 0;
  for (const Claim& claim : claims) {
    const std::string verdict = !claim.agrees   ? "Untested. " + claim.comment
                                : *claim.agrees ? "Agrees."
                                                : "Differs. " + claim.comment;
    table.rows.push_back({claim.place, claim.claim, claim.measurement, verdict});
    if (claim.agrees == false) differing.push_back(claim.place);
    agreeing += claim.agrees == true ? 1 : 0;
  }
  Document document{
      .title = "audit",
      .findings = {fmt::format("Of {} claims in Akiyama and Suzuki (arXiv 2205.14818), our "
                               "measurements agree with {} and differ from {}: {}.",
                               claims.size(), agreeing, differing.size(), joined(differing, "; "))},
      .notes = {"A numerical finding is not a proof, and we may have misread the paper."},
      .exhibits = {{"audit", "The claims", "Each is measured afresh on every run.", table}},
      .command = fmt::format("riskbench audit --seed {} --epsilon {} --spurious {}", options.seed,
                             options.epsilon, options.spurious_runs),
      .run = describe_build()};
  if (options.spurious_runs > 0) add_spurious_shares(options, document);
  document.exhibits[0].has_long_text = true;
  return document;
}

}  // namespace riskbench
