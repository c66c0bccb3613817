// A multi-index model: the same function of each of several random, orthonormal directions.

#include "problems/catalogue.hpp"
#include "problems/families/index_model.hpp"

namespace riskbench {

void register_multi_index(Catalogue& catalogue) {
  catalogue.add_target("multi-index", "Σ g(z_j) / √k, over k orthonormal directions",
                       [](Options& options, Problem& problem) {
                         const Index directions =
                             options.count("directions", 2, Range::counts(1, real(problem.d)),
                                           "how many, k; at most d");
                         return read_index_model(options, problem, directions);
                       });
}

}  // namespace riskbench
