#include "estimators/networks/trainer.hpp"

namespace riskbench {

Trainer::Trainer(Options& options, const std::string& rate_help)
    : rule{options.choice("optimizer", "adam", {"adam", "sgd"}, "the update rule") == "adam",
           options.number("momentum", 0.9, Range::between(0, 0.9999),
                          "SGD's momentum, or Adam's β1")},
      learning_rate(options.tunable("learning_rate", Range::positive(), rate_help)),
      weight_decay(options.tunable("weight_decay", Range::at_least(0),
                                   "the penalty is half this times ‖θ‖²")),
      batch(options.count("batch", 128, Range::counts(1), "points in a step")),
      cosine(options.choice("schedule", "cosine", {"cosine", "constant"},
                            "how the learning rate falls") == "cosine") {}

bool Trainer::run(Index n, Index points, Random& random, const Context& context,
                  const std::function<bool(const std::vector<Index>&, double)>& step,
                  const std::function<void(Index, Index)>& report) const {
  const Index size = std::min(batch, n);
  const Index steps = (points + size - 1) / size;
  std::vector<Index> rows;
  std::vector<Index> unseen;  // in this pass
  for (Index taken = 0;; ++taken) {
    context.check_stop();
    report(taken, steps);
    if (taken == steps) return true;
    rows.resize(std::min(size, points - taken * size));
    for (Index& row : rows) {
      if (unseen.empty()) unseen = random.permutation(n);
      row = unseen.back();
      unseen.pop_back();
    }
    if (!step(rows, cosine ? (1 + std::cos(kPi * real(taken) / real(steps))) / 2 : 1)) return false;
  }
}

}  // namespace riskbench
