#include "benchmarks/harness/agenda.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "benchmarks/harness/detail/floor_plan.hpp"
#include "benchmarks/harness/detail/pool_spectrum.hpp"
#include "benchmarks/io/limits.hpp"
#include "benchmarks/io/table.hpp"

namespace riskbench {
namespace {

// The fit, and all around it: the data, the test points and the copies of them that a prediction
// takes, the copies of the teacher, and the pairing of its neurons with the fit's.
Cost cell_cost(const Cost& fit, Index n, const Problem& problem) {
  constexpr double kWorkerBytes = 40e6;
  const Index d = problem.d;
  const double data = real(n + 2 * Replicate::kTestBlock) * real(d + 2);
  const double queries = 4 * Replicate::kTestBlock + real(std::min<Index>(n, 8192));
  const double networks = 64 * real((problem.m + fit.neurons) * d);
  const double pairing = 40 * real(problem.m * fit.neurons);
  // A data set is held whole, and while it is read, so is its text.
  const double file = problem.data ? real(problem.data->rows) * real(32 * (d + 1) + 16) +
                                         24 * real(problem.data->test_rows * d)
                                   : 0;
  return {fit.bytes + 8 * data + file + networks + pairing + kWorkerBytes,
          fit.seconds + 1e-8 * data + queries * fit.seconds_per_query};
}

Cost fit_cost(const Series& series, const Estimator& estimator, Index n, Index d) {
  try {
    estimator.check_size(n);
  } catch (const InputError& error) {
    throw InputError("'{}': {}", series.label, error.what());
  }
  return estimator.cost(n, d);
}

}  // namespace

std::string Shard::text() const { return fmt::format("{}/{}", index, count); }

Shard Shard::parse(const std::string& text) {
  const std::size_t slash = text.find('/');
  const double index = parse_number(text.substr(0, slash)).value_or(0);
  const double count =
      slash == std::string::npos ? 0 : parse_number(text.substr(slash + 1)).value_or(0);
  if (!Range::counts(1, limits::kCells).contains(count) ||
      !Range::counts(1, count).contains(index)) {
    throw InputError("--shard {}: must be I/N, with I from 1 to N", text);
  }
  return {static_cast<Index>(index), static_cast<Index>(count)};
}

Agenda make_agenda(const Plan& plan, const std::vector<SeriesResults>& stored,
                   const Registry& registry, Shard shard, bool retry) {
  struct Planned {
    Batch batch;
    std::string key;
    Index replicates;
    bool is_fit;  // these come first, so that the floor does not change their shards
  };
  std::vector<Planned> planned;
  for (std::size_t s = 0; s < plan.series.size(); ++s) {
    const Series& series = plan.series[s];
    const bool floor = is_floor(series.setup);
    const Configured configured =
        floor ? Configured{nullptr, Options()} : configure(series.setup, registry);
    const Problem problem = series.setup.problem.build();
    for (const Size& size : series.sizes) {
      const Cost own = is_spectrum(series.setup) ? spectrum_cost(series.setup, registry, size.n)
                       : floor                   ? floor_cell_cost(series, problem, size.n)
                               : fit_cost(series, *configured.estimator, size.n, problem.d);
      planned.push_back(
          {{s, size.n, cell_cost(own, size.n, problem)}, series.key(), size.replicates, !floor});
    }
  }
  // The order owes nothing to the study file's, so the shards do not either.
  std::ranges::sort(planned, std::greater(), [](const Planned& p) {
    return std::tie(p.is_fit, p.batch.cost.seconds, p.key, p.batch.n, p.replicates);
  });

  Agenda agenda;
  Index dealt = 0;
  std::set<std::pair<std::string, Index>> seen;
  for (auto& [batch, key, replicates, is_fit] : planned) {
    if (!seen.emplace(key, batch.n).second) continue;
    const SeriesResults& results = stored[batch.series];
    batch.dealt = dealt;
    for (Index replicate = 0; replicate < replicates; ++replicate) {
      if (dealt++ % shard.count != shard.index - 1) continue;
      ++(is_fit ? agenda.cells : agenda.floor_cells);
      const auto found = results.find({batch.n, replicate});
      if (found != results.end() && (found->second.ok() || !retry)) {
        ++(is_fit ? agenda.done : agenda.floor_done);
      } else {
        batch.replicates.push_back(replicate);
        agenda.seconds += batch.cost.seconds;
      }
    }
    if (!batch.replicates.empty()) agenda.batches.push_back(std::move(batch));
  }
  return agenda;
}

void check_fits(const Plan& plan, const Agenda& agenda, double memory, int sharing) {
  std::string available = bytes_text(memory) + " is available";
  if (sharing > 1) available += fmt::format(" to each of the {} tasks on this node", sharing);
  for (const Batch& batch : agenda.batches) {
    if (real(batch.n) > limits::kFittedN) {
      throw InputError("n = {} is over the limit of {} for a fit; `riskbench theory` goes further",
                       batch.n, limits::kFittedN);
    }
    if (batch.cost.bytes <= memory) continue;
    const Series& series = plan.series[batch.series];
    if (is_spectrum(series.setup)) {
      throw InputError("{} needs about {} of memory, and {}. Lower pool", series.label,
                       bytes_text(batch.cost.bytes), available);
    }
    if (is_floor(series.setup)) {
      throw InputError(
          "the measured floor at n = {} needs about {} of memory, and {}. Lower "
          "measured_floor",
          batch.n, bytes_text(batch.cost.bytes), available);
    }
    throw InputError("'{}' at n = {} needs about {} of memory, and {}. Give it a max_n{}",
                     series.label, batch.n, bytes_text(batch.cost.bytes), available,
                     series.linear && series.rank == 0 ? ", or use nystrom, which needs less" : "");
  }
}

double peak_bytes(const Agenda& agenda, std::size_t workers, double memory) {
  std::vector<double> sizes;
  for (const Batch& batch : agenda.batches) {
    sizes.insert(sizes.end(), std::min(workers, batch.replicates.size()), batch.cost.bytes);
  }
  std::ranges::sort(sizes, std::greater());
  double total = 0;
  for (const double bytes : sizes) {
    if (workers == 0 || total + bytes > memory) continue;
    total += bytes;
    --workers;
  }
  return total;
}

}  // namespace riskbench
