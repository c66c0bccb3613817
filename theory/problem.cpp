#include "theory/problem.hpp"

#include <cmath>

#include "core/lapack.hpp"

namespace riskbench {

Problem::Problem(Options& options, const TeacherReader& read_teacher)
    : teacher(
          options.choice("teacher", "orthogonal",
                         {"orthogonal", "identity", "conditioned", "random", "file", "function"},
                         "how the teacher's weights W are made")) {
  if (teacher == "file") {
    const std::string file = options.text("file", "", "a CSV file with the header a, w1, ..., wd");
    if (file.empty() || !read_teacher) {
      throw OptionError("teacher", "teacher = \"file\" needs file = \"NAME.csv\"");
    }
    given = read_teacher(file);
  }
  d = options.count("d", given ? given->d() : 10, Range::counts(2, 10'000), "the input dimension");
  m = options.count("m", given ? given->width() : d, Range::counts(1, 10'000),
                    "the teacher's width; by default, d");
  if (given && (d != given->d() || m != given->width())) {
    throw OptionError(
        d != given->d() ? "d" : "m",
        fmt::format("d = {} and m = {}, but the teacher file has {} neurons in {} dimensions", d, m,
                    given->width(), given->d()));
  }
  if (!given && m > d && teacher != "random" && teacher != "function") {
    throw OptionError(
        "m",
        fmt::format("m = {}: must be at most d = {} for the {} teacher; a random one may be wider",
                    m, d, teacher));
  }
  if (teacher == "function") {
    function = options.text(
        "function", "",
        "the name of a target that the program supplies, as riskbench.run does in Python");
  } else {
    activation = options.choice("activation", "relu", {"relu", "abs", "tanh", "erf"},
                                "the teacher's activation");
    perturbation = options.number(
        "perturbation", 0, Range::between(0, 1e6),
        "the norm ε of a random polynomial, of degrees 2 to 4, that is added to the teacher");
  }
  if (teacher != "function" && (!given || given->a.size() == 0)) {
    positive = options.count("positive", (m + 1) / 2, Range::counts(0, real(m)),
                             "how many a_j are +1; by default half, rounded up");
  }
  if (teacher == "conditioned") {
    condition = options.number("condition", 3, Range::at_least(1), "W's condition number");
  }
  inputs = options.choice("inputs", "sphere", {"sphere", "gaussian"},
                          "uniform on the unit sphere, or standard normal");
  noise = options.choice("noise", "uniform", {"uniform", "rademacher", "gaussian"},
                         "the noise's distribution");
  noise_sd =
      options.number("noise_sd", 0.1, Range::between(0, 1e6), "the noise's standard deviation v");
}

bool Problem::identifiable() const {
  if (!given) return true;
  Matrix axes = given->w.transpose();
  if ((given->a.array() == 0).any() || axes.colwise().norm().minCoeff() == 0) return false;
  axes.colwise().normalize();
  for (Index j = 1; j < axes.cols(); ++j) {
    if ((axes.leftCols(j).transpose() * axes.col(j)).cwiseAbs().maxCoeff() > 1 - 1e-10)
      return false;
  }
  return true;
}

std::vector<std::string> Problem::departures() const {
  std::vector<std::string> found;
  if (!realisable()) found.emplace_back("the target is not just a ReLU teacher");
  if (teacher == "random") found.emplace_back("W may have a singular value above 1");
  if (inputs != "sphere") found.emplace_back("the inputs are not on the sphere");
  if (noise == "gaussian" && noise_sd > 0) found.emplace_back("the noise is unbounded");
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

Replicate::Replicate(Problem problem, std::uint64_t seed, Index index)
    : problem_(std::move(problem)),
      random_(Random(seed).stream(
          fmt::format("d={} m={} replicate={}", problem_.d, problem_.m, index))),
      neurons_(draw_teacher()),
      target_(problem_.teacher == "function"
                  ? function_target(problem_.function)
                  : network_target(neurons_, problem_.activation,
                                   problem_.perturbation / std::sqrt(problem_.input_norm2()),
                                   random_.stream("perturbation"))) {}

ReluNetwork Replicate::draw_teacher() const {
  if (problem_.teacher == "function") return {};
  const Index m = problem_.m;
  ReluNetwork teacher{Vector::Constant(m, -1), Matrix::Identity(m, problem_.d)};
  teacher.a.head(problem_.positive).setOnes();
  Random random = random_.stream("teacher");
  if (problem_.given) {
    teacher.w = problem_.given->w;
    if (problem_.given->a.size() > 0) teacher.a = problem_.given->a;
  } else if (problem_.teacher == "random") {
    teacher.w = random.on_sphere(m, problem_.d);
  } else if (problem_.teacher != "identity") {
    teacher.w = random.orthonormal_rows(m, problem_.d);
  }
  if (problem_.teacher == "conditioned" && m > 1) {
    const Vector singular_values = Vector::LinSpaced(m, 1, 1 / problem_.condition);
    teacher.w = random.orthonormal_rows(m, m) * singular_values.asDiagonal() * teacher.w;
  }
  return teacher;
}

Matrix Replicate::draw_inputs(Index n, Random random) const {
  return problem_.inputs == "sphere" ? random.on_sphere(n, problem_.d)
                                     : random.normal(n, problem_.d);
}

std::string Replicate::spectrum_obstacle() const {
  if (!target_.spectrum) return "the target's spectrum is not known";
  return closed_forms_hold() ? "" : "off the sphere, the target does not scale with |x|";
}

Sample Replicate::sample(Index n) const {
  Sample sample{draw_inputs(n, random_.stream("inputs")), {}};
  sample.y = target_.function(sample.x);
  Random random = random_.stream("noise");
  const bool uniform = problem_.noise == "uniform";
  const bool normal = problem_.noise == "gaussian";
  for (double& label : sample.y) {
    if (uniform) {
      label += problem_.noise_sd * std::sqrt(3.0) * (2 * random.uniform() - 1);
    } else {
      label += problem_.noise_sd * (normal ? random.normal() : random.sign());
    }
  }
  return sample;
}

Matrix Replicate::test_inputs(Index block) const {
  return draw_inputs(kTestBlock, random_.stream(fmt::format("test {}", block)));
}

}  // namespace riskbench
