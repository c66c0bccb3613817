// The paper's target: a teacher network, f°(x) = Σ_j a_j σ(<w_j, x>), with σ = relu by default.
// This file reads its keys and draws its weights.

#include <cmath>

#include "core/lapack.hpp"
#include "problems/catalogue.hpp"
#include "problems/families/network_function.hpp"
#include "problems/families/ridge_gradient.hpp"

namespace riskbench {
namespace {

void read_teacher_file(Options& options, Problem& problem) {
  const std::string file = options.text("file", "", "a CSV file with the header a, w1, ..., wd");
  if (file.empty() || !problem.read_teacher_file)
    throw OptionError("teacher", "teacher = \"file\" needs file = \"NAME.csv\"");
  const ReluNetwork& given = problem.given.emplace(problem.read_teacher_file(file));
  problem.d = options.count("d", given.d(), Range::counts(1, 10'000), "by default, the file's");
}

void read_width(Options& options, Problem& problem) {
  const auto& given = problem.given;
  const Index d = problem.d;
  const Index m = problem.m =
      options.count("m", given ? given->width() : d, Range::counts(1, 10'000),
                    "the teacher's width; by default, d");
  if (given && (d != given->d() || m != given->width())) {
    throw OptionError(
        d != given->d() ? "d" : "m",
        fmt::format("d = {} and m = {}, but the teacher file has {} neurons in {} dimensions", d, m,
                    given->width(), given->d()));
  }
  if (!given && m > d && problem.teacher != "random" && problem.teacher != "function") {
    throw OptionError(
        "m",
        fmt::format("m = {}: must be at most d = {} for the {} teacher; a random one may be wider",
                    m, d, problem.teacher));
  }
}

void read_function(Options& options, Problem& problem) {
  problem.function = options.text(
      "function", "",
      "the name of a target that the program supplies, as riskbench.run does in Python");
  if (has_target_function(problem.function)) return;
  problem.unavailable.emplace("teacher",
                              "teacher = \"function\" needs a program that supplies it, such as "
                              "riskbench.run(..., target=f) in Python");
}

void read_keys(Options& options, Problem& problem) {
  problem.teacher =
      options.variant("teacher", "orthogonal",
                      {"orthogonal", "identity", "conditioned", "random", "file", "function"},
                      "how the teacher's weights W are made");
  if (problem.teacher == "file") read_teacher_file(options, problem);
  read_width(options, problem);
  if (problem.teacher == "function") return read_function(options, problem);
  problem.activation = options.variant("activation", "relu", {"relu", "abs", "tanh", "erf"},
                                       "the teacher's activation");
  problem.perturbation = options.number(
      "perturbation", 0, Range::between(0, 1e6),
      "the norm ε of a random polynomial, of degrees 2 to 4, that is added to the teacher");
  if (problem.perturbation > 0 && problem.d == 1)
    throw OptionError("perturbation",
                      "a perturbation is a polynomial on the sphere, which needs d >= 2");
  if (!problem.given || problem.given->a.size() == 0) {
    problem.positive =
        options.count("positive", (problem.m + 1) / 2, Range::counts(0, real(problem.m)),
                      "how many a_j are +1; by default half, rounded up");
  }
  if (problem.teacher == "identity") problem.fixed_direction = Vector::Unit(problem.d, 0);
  if (problem.given && !problem.given->w.row(0).isZero(0))
    problem.fixed_direction = problem.given->w.row(0);
  problem.has_direction = problem.rotated() || problem.fixed_direction.size() > 0;
  if (problem.teacher == "conditioned")
    problem.condition = options.number("condition", 3, Range::at_least(1), "W's condition number");
}

ReluNetwork draw_teacher(const Problem& problem, Random random) {
  const Index m = problem.m;
  ReluNetwork teacher{Vector::Constant(m, -1), Matrix::Identity(m, problem.d)};
  teacher.a.head(problem.positive).setOnes();
  if (problem.given) {
    teacher.w = problem.given->w;
    if (problem.given->a.size() > 0) teacher.a = problem.given->a;
  } else if (problem.teacher == "random") {
    teacher.w = random.on_sphere(m, problem.d);
  } else if (problem.teacher != "identity") {
    teacher.w = random.orthonormal_rows(m, problem.d);
  }
  if (problem.teacher == "conditioned" && m > 1) {
    const Vector singular_values = Vector::LinSpaced(m, 1, 1 / problem.condition);
    teacher.w = random.orthonormal_rows(m, m) * singular_values.asDiagonal() * teacher.w;
  }
  return teacher;
}

Target make_network(const Problem& problem, const Inputs& inputs, Random random) {
  if (problem.teacher == "function") return function_target(problem.function);
  ReluNetwork teacher = draw_teacher(problem, random.stream("teacher"));
  if (problem.rotated()) teacher.w = inputs.aligned(teacher.w, random.stream("alignment"));
  Target target = network_target(teacher, problem.activation,
                                 problem.perturbation / std::sqrt(problem.input_norm2()),
                                 random.stream("perturbation"));
  target.redrawn = problem.rotated();
  const bool orthogonal = problem.teacher == "orthogonal";
  if ((orthogonal || problem.teacher == "random") && problem.perturbation == 0 &&
      !inputs.first_direction)
    target.gradient = ridge_gradient(activation_slope(problem.activation), teacher, orthogonal);
  if (problem.realisable()) count_parameters(target, problem.given.has_value());
  return target;
}

}  // namespace

bool Problem::realisable() const { return activation == "relu" && perturbation == 0; }

bool Problem::rotated() const { return teacher != "identity" && teacher != "file"; }

std::vector<std::string> Problem::departures() const {
  std::vector<std::string> found;
  if (!realisable()) found.emplace_back("the target is not just a ReLU teacher");
  if (teacher == "random") found.emplace_back("W may have a singular value above 1");
  if (law() != Law::kSphere) found.emplace_back("the inputs are not on the sphere");
  if (!label_noise().is_bounded()) found.emplace_back("the noise is unbounded");
  if (m > d) found.emplace_back("the teacher has more neurons than dimensions");
  if (given && m <= d) {
    const Vector squares = eigensystem(given->w * given->w.transpose()).values;
    if (squares(0) < 1e-12 || squares(m - 1) > 1 + 1e-9) {
      found.emplace_back("W has a singular value outside (0, 1]");
    }
  }
  if (given && (given->a.array().abs() != 1).any()) found.emplace_back("an a_j is not ±1");
  return found;
}

void register_network(Catalogue& catalogue) {
  catalogue.add_target("network", "a teacher network, Σ a_j relu(<w_j, x>)",
                       [](Options& options, Problem& problem) {
                         read_keys(options, problem);
                         return make_network;
                       });
}

}  // namespace riskbench
