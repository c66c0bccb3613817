#include "problems/problem.hpp"

#include "core/parts.hpp"
#include "problems/catalogue.hpp"

namespace riskbench {

Problem::Problem(Options& options, const TeacherReader& read_teacher)
    : read_teacher_file(read_teacher) {
  const Catalogue& pieces = catalogue();
  target =
      options.choice("target", "network", pieces.targets().names(), "the function to be learnt");
  inputs = options.choice("inputs", "sphere", pieces.inputs().names(), "the distribution of x");
  d = options.count("d", 10, Range::counts(1, 10'000), "the input dimension");
  if (const std::string size = options.text("noise", "", ""); parse_number(size)) {
    throw OptionError(
        "noise",
        fmt::format("noise names a distribution; for its size, write noise_sd = {}", size));
  }
  noise = options.choice("noise", "uniform", {"uniform", "rademacher", "gaussian", "student-t"},
                         "the noise's distribution");
  noise_sd =
      options.number("noise_sd", 0.1, Range::between(0, 1e6), "the noise's standard deviation v");
  if (noise == "student-t") {
    noise_df = options.number("noise_df", noise_df, {.low = 2, .excludes_low = true},
                              "its degrees of freedom; at 2 or fewer it has no standard deviation");
  }
  make_target = pieces.targets().at(target).read(options, *this);
  make_inputs = pieces.inputs().at(inputs).read(options, *this);
  read_teacher_file = {};
}

Law Problem::law() const { return catalogue().inputs().at(inputs).law; }

std::vector<std::string> Problem::departures() const {
  std::vector<std::string> found;
  if (!realisable) found.emplace_back("the target is not just a ReLU teacher");
  if (teacher_departures) append(found, teacher_departures());
  if (law() != Law::kSphere) found.emplace_back("the inputs are not on the sphere");
  if (!label_noise().is_bounded()) found.emplace_back("the noise is unbounded");
  return found;
}

std::string Problem::fingerprint() const {
  return joint_fingerprint(catalogue().inputs().at(inputs).fingerprint,
                           catalogue().targets().at(target).fingerprint);
}

}  // namespace riskbench
