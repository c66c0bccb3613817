#include "benchmarks/analysis/ratio_map.hpp"

namespace riskbench {

std::vector<MapCell> ratio_map(const Analysis& analysis) {
  std::vector<MapCell> cells;
  for (const MapTile& tile : map_tiles(analysis.plan())) {
    const auto has_score = [&](std::size_t s) {
      return analysis.summaries[s].at(tile.n) != nullptr;
    };
    if (has_score(tile.series) && has_score(tile.against)) cells.push_back({tile});
  }
  for (MapCell& cell : cells) {
    const auto scores = [&](std::size_t s) { return analysis.summaries[s].at(cell.n)->scores(); };
    cell.comparison = compare(scores(cell.against), scores(cell.series),
                              analysis.verdicts() * real(cells.size()));
  }
  return cells;
}

}  // namespace riskbench
