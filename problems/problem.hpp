// A learning problem, y = f°(x) + noise, as a study's [problem] gives it. It is made of two pieces
// from the catalogue: a kind of inputs and a kind of target. A Replicate draws from it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/options.hpp"
#include "problems/data_set.hpp"
#include "problems/inputs.hpp"
#include "problems/noise.hpp"
#include "problems/target.hpp"

namespace riskbench {

struct Problem;

// Each is called once for a replicate, with a random stream of that replicate's own.
using InputsMaker = std::function<Inputs(const Problem&, Random)>;
using TargetMaker = std::function<Target(const Problem&, const Inputs&, Random)>;

// What a teacher file holds. `a` is empty if the file gives no signs.
using TeacherReader = std::function<ReluNetwork(const std::string& file)>;

struct Problem {
  // Reads the keys of a study's [problem]. Throws OptionError.
  explicit Problem(Options& options, const TeacherReader& read_teacher = {});

  // A data set, with d inputs. It has no pieces, and its Replicate draws only splits.
  Problem(DataSet set, Index dimension) : d(dimension), data(std::move(set)) {}

  Law law() const;
  Noise label_noise() const { return {noise, noise_sd, noise_df}; }
  // Of the code of its two pieces. Empty, as for an estimator, if that is the whole program.
  std::string fingerprint() const;

  // v² m d / n, the risk of least squares on the teacher's m d weights.
  double parametric_limit(double n) const { return square(noise_sd) * real(m * d) / n; }
  // What multiplies the risks and the spectrum that a homogeneous target has on the sphere.
  double input_norm2() const { return law() == Law::kGaussian ? real(d) : 1; }

  // Questions about the teacher, which targets/network.cpp answers.
  bool realisable() const;                      // is the target a ReLU network of width m?
  bool rotated() const;                         // is each replicate's rotated at random?
  std::vector<std::string> departures() const;  // how is it outside the paper's assumptions?

  std::string target;
  std::string inputs;
  Index d = 0;
  std::string noise;
  double noise_sd = 0;
  double noise_df = 3;
  Index m = 0;  // the teacher's width, or 0 if the target has none
  // Whether the target has a first direction, which the inputs may be aligned with. A target that
  // draws it calls Inputs::aligned. One that does not gives it here.
  bool has_direction = false;
  Vector fixed_direction;
  // Set by a piece that this program can describe but not draw: the key at fault, and why.
  std::optional<std::pair<std::string, std::string>> unavailable;

  // The keys of the target `network`. They are empty for any other.
  std::string teacher;
  std::optional<ReluNetwork> given;  // from the file
  Index positive = 0;
  double condition = 1;
  std::string activation;  // empty for a function
  double perturbation = 0;
  std::string function;
  TeacherReader read_teacher_file;  // only while the keys are being read

  std::optional<DataSet> data;

  InputsMaker make_inputs;
  TargetMaker make_target;
};

}  // namespace riskbench
