// A single-index model: the target depends on x through one random direction alone.

#include "problems/catalogue.hpp"
#include "problems/families/index_model.hpp"

namespace riskbench {

void register_single_index(Catalogue& catalogue) {
  catalogue.add_target(
      "single-index", "g(z), where z is <w, x> scaled to variance 1",
      [](Options& options, Problem& problem) { return read_index_model(options, problem, 1); });
}

}  // namespace riskbench
