// The learning problem: y = f°(x) + noise. By default, f°(x) = Σ_j a_j relu(<w_j, x>).
#pragma once

#include <cstdint>
#include <functional>

#include "core/options.hpp"
#include "core/random.hpp"
#include "theory/target.hpp"

namespace riskbench {

// What a teacher file holds. `a` is empty if the file gives no signs.
using TeacherReader = std::function<ReluNetwork(const std::string& file)>;

struct Problem {
  // Reads the keys of a study's [problem].
  explicit Problem(Options& options, const TeacherReader& read_teacher = {});

  // v² m d / n, the risk of least squares on the teacher's m d weights.
  double parametric_limit(double n) const { return square(noise_sd) * real(m * d) / n; }
  // E |x|²: it multiplies the risks and the spectrum of a homogeneous target.
  double input_norm2() const { return inputs == "gaussian" ? real(d) : 1; }
  // Whether the target is a ReLU network of width m.
  bool realisable() const { return activation == "relu" && perturbation == 0; }
  // Whether the target determines the teacher's m d weights, as the parametric limit assumes. It
  // may not if a neuron is 0, or if two lie along one axis: relu(u) - relu(-u) is just u.
  bool identifiable() const;
  // Whether each replicate's teacher is rotated at random.
  bool rotated() const { return teacher != "identity" && teacher != "file"; }
  // The ways in which this problem lies outside the paper's assumptions.
  std::vector<std::string> departures() const;

  std::string teacher;
  std::optional<ReluNetwork> given;  // from the file
  Index d = 0;
  Index m = 0;
  Index positive = 0;
  double condition = 1;
  std::string activation;  // empty for a function
  double perturbation = 0;
  std::string function;
  std::string inputs;
  std::string noise;
  double noise_sd = 0;
};

// One draw of the problem. Its streams depend on the seed, d, m and the index alone. So a smaller
// sample is the top of a larger one, and problems that differ in another key share their draws.
class Replicate {
 public:
  Replicate(Problem problem, std::uint64_t seed, Index index);

  const Problem& problem() const { return problem_; }
  // The weights behind the target, whatever its activation. Empty for a function.
  const ReluNetwork& neurons() const { return neurons_; }
  const Target& target() const { return target_; }
  // Whether what the target knows of itself on the sphere carries over to the problem's inputs.
  bool closed_forms_hold() const { return problem_.inputs == "sphere" || target_.homogeneous; }
  // Why the target's spectrum cannot serve this problem, or "" if it can.
  std::string spectrum_obstacle() const;
  Sample sample(Index n) const;
  // Fresh points for testing, in blocks of kTestBlock.
  Matrix test_inputs(Index block) const;
  // A stream for other uses, independent of the data.
  Random stream(std::string_view name) const { return random_.stream(name); }

  static constexpr Index kTestBlock = 4096;

 private:
  ReluNetwork draw_teacher() const;
  Matrix draw_inputs(Index n, Random random) const;

  Problem problem_;
  Random random_;
  ReluNetwork neurons_;
  Target target_;
};

}  // namespace riskbench
