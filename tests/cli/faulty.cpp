// The command line, with the examples and with an estimator that goes wrong on request.

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "benchmarks/cli/cli.hpp"
#include "core/parallel.hpp"
#include "problems/catalogue.hpp"

namespace riskbench {

void register_soft_filter(Registry& registry);
void register_spectral_cutoff(Registry& registry);
void register_polynomial(Registry& registry);
void register_product(Catalogue& catalogue);
void register_faulty_problems(Catalogue& catalogue);
void add_own_parts();

namespace {

// Waits until fewer fits have passed than the number in the file $GATE. It adds "held" to $GATE.log
// if it has to wait, and "done" as it passes.
void pass_gate() {
  const char* gate = std::getenv("GATE");
  const std::string log = gate != nullptr ? gate + std::string(".log") : "";
  for (bool held = false; gate != nullptr; usleep(20'000)) {
    const int lock = open(log.c_str(), O_RDONLY);
    flock(lock, LOCK_EX);
    int allowed = 0;
    std::ifstream(gate) >> allowed;
    std::ifstream words(log);
    const bool passes = std::count(std::istream_iterator<std::string>(words), {}, "done") < allowed;
    if (passes || !std::exchange(held, true))
      std::ofstream(log, std::ios::app) << (passes ? "done\n" : "held\n");
    close(lock);
    if (passes) return;
  }
}

// Predicts the mean label, but for its fault.
class Faulty final : public Estimator {
 public:
  explicit Faulty(Options& options)
      : fault_(options.choice(
            "fault", "none",
            {"none", "throw", "nans", "crash", "exit", "hang", "slow", "flaky", "nonlinear",
             "unseeded", "ordered", "duplicates", "batches", "axes", "deaf", "absorbed", "gated"},
            "")),
        from_n_(options.count("from_n", 0, Range::counts(0), "")),
        divisor_(options.number(
            "divisor", 1, options.flag("lenient", false, "") ? Range{} : Range::positive(), "")) {}

  Traits traits() const override { return {.linear = true, .iterative = fault_ == "deaf"}; }

 private:
  Fit train(const Sample& sample, Context&) const override {
    const std::string fault = sample.n() >= from_n_ ? fault_ : "none";
    if (fault == "throw" || (fault == "flaky" && std::getenv("FLAKY") != nullptr))
      throw std::runtime_error("thrown on purpose");
    if (fault == "crash") std::raise(SIGKILL);
    if (fault == "gated") pass_gate();
    if (fault == "exit") _exit(7);
    if (fault == "hang" || fault == "slow") usleep(fault == "hang" ? 100'000'000 : 10'000);
    if (fault == "absorbed" && sample.n() > 60) usleep(2'500'000);

    static double calls = 0;
    Vector weights = Vector::Constant(sample.n(), 1 / real(sample.n()) / divisor_);
    if (fault == "unseeded") weights *= ++calls;
    if (fault == "ordered") weights(0) += 1;
    if (fault == "axes") weights += sample.x.col(0);
    const bool repeats = sample.n() > 20 && sample.x.row(0) == sample.x.row(20);
    if (fault == "nans" || (fault == "duplicates" && repeats)) weights *= NAN;
    const Smoother smoother = [=](const Matrix& labels) -> Predictor {
      const Matrix level =
          weights.transpose() * (fault == "nonlinear" ? Matrix(labels.cwiseAbs()) : labels);
      return [=](const Matrix& queries) -> Matrix {
        return level.replicate(queries.rows(), 1) * (fault == "batches" ? real(queries.rows()) : 1);
      };
    };
    return {.predictor = smoother(sample.y),
            .smoother = smoother,
            .chosen = {{"threads", real(thread_count())}}};
  }

  std::string fault_;
  Index from_n_;
  double divisor_;
};

}  // namespace
}  // namespace riskbench

int main(int argc, char** argv) {
  riskbench::Registry registry = riskbench::builtin_registry();
  riskbench::register_soft_filter(registry);
  riskbench::register_spectral_cutoff(registry);
  riskbench::register_polynomial(registry);
  const char* edition = std::getenv("EDITION");  // stands for an edit to its code
  registry.set_fingerprint(edition != nullptr ? edition : "1");
  registry.add<riskbench::Faulty>("faulty", "goes wrong on request");
  riskbench::register_product(riskbench::catalogue());
  const char* problem_edition = std::getenv("PROBLEM_EDITION");
  riskbench::catalogue().set_fingerprint(problem_edition != nullptr ? problem_edition : "1");
  riskbench::register_faulty_problems(riskbench::catalogue());
  riskbench::add_own_parts();
  return riskbench::run_command_line(argc, argv, registry);
}
