// A program written against release 0.1. With no arguments it checks what it gets from the library,
// in an empty folder. With any, it is the command line, with estimators and a target of its own.

#include <cmath>
#include <source_location>

#include "benchmarks/audit/audit.hpp"
#include "benchmarks/audit/claims.hpp"
#include "benchmarks/check/conformance.hpp"
#include "benchmarks/cli/cli.hpp"
#include "benchmarks/cli/commands.hpp"
#include "benchmarks/cli/listing.hpp"
#include "benchmarks/harness/agenda.hpp"
#include "benchmarks/harness/cell.hpp"
#include "benchmarks/harness/cluster.hpp"
#include "benchmarks/harness/export.hpp"
#include "benchmarks/harness/json.hpp"
#include "benchmarks/harness/measure.hpp"
#include "benchmarks/harness/merge.hpp"
#include "benchmarks/harness/plan.hpp"
#include "benchmarks/harness/planner.hpp"
#include "benchmarks/harness/platform.hpp"
#include "benchmarks/harness/process.hpp"
#include "benchmarks/harness/progress.hpp"
#include "benchmarks/harness/runner.hpp"
#include "benchmarks/harness/statistics.hpp"
#include "benchmarks/harness/store.hpp"
#include "benchmarks/harness/study.hpp"
#include "benchmarks/harness/version.hpp"
#include "benchmarks/harness/workers.hpp"
#include "benchmarks/io/csv.hpp"
#include "benchmarks/io/data_files.hpp"
#include "benchmarks/io/files.hpp"
#include "benchmarks/io/limits.hpp"
#include "benchmarks/io/table.hpp"
#include "benchmarks/report/analysis.hpp"
#include "benchmarks/report/document.hpp"
#include "benchmarks/report/figure.hpp"
#include "benchmarks/report/finding.hpp"
#include "benchmarks/report/gnuplot.hpp"
#include "benchmarks/report/reference.hpp"
#include "benchmarks/report/report.hpp"
#include "benchmarks/report/risk_figure.hpp"
#include "benchmarks/report/side_figures.hpp"
#include "benchmarks/report/tables.hpp"
#include "benchmarks/report/trace.hpp"
#include "benchmarks/timing/timing.hpp"
#include "core/error.hpp"
#include "core/harmonics.hpp"
#include "core/lapack.hpp"
#include "core/matrix.hpp"
#include "core/network.hpp"
#include "core/options.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "core/simd.hpp"
#include "core/tiles.hpp"
#include "core/value.hpp"
#include "estimators/estimator.hpp"
#include "estimators/kernel.hpp"
#include "estimators/linear/best_linear.hpp"
#include "estimators/linear/distances.hpp"
#include "estimators/linear/feature_ridge.hpp"
#include "estimators/linear/local_smoother.hpp"
#include "estimators/linear/ridge.hpp"
#include "estimators/linear_estimator.hpp"
#include "estimators/registry.hpp"
#include "estimators/student/descent.hpp"
#include "estimators/student/even_landscape.hpp"
#include "estimators/student/gradient.hpp"
#include "estimators/student/langevin.hpp"
#include "estimators/student/optimiser.hpp"
#include "estimators/student/recipe.hpp"
#include "estimators/student/selection.hpp"
#include "estimators/student/training_set.hpp"
#include "estimators/tuning.hpp"
#include "theory/learning_curve.hpp"
#include "theory/population.hpp"
#include "theory/problem.hpp"
#include "theory/recovery.hpp"
#include "theory/spectrum.hpp"
#include "theory/spurious.hpp"
#include "theory/target.hpp"
#include "theory/zonal.hpp"

#if !__has_include("core/exp-inl.hpp")  // Highway loops alone can include it
#error "core/exp-inl.hpp is not installed"
#endif

using namespace riskbench;

namespace {

int failures = 0;

void expect(bool holds, std::source_location place = std::source_location::current()) {
  if (holds) return;
  fmt::print(stderr, "line {} does not hold\n", place.line());
  ++failures;
}

bool near(double got, double expected, double tolerance = 1e-9) {
  return std::abs(got - expected) <= tolerance * std::abs(expected);
}

// Predicts the mean label, shrunk by a factor that is tuned.
struct Shrunk final : LinearEstimator {
  Tunable factor;

  explicit Shrunk(Options& options)
      : factor(options.tunable("factor", Range::positive(), "multiplies the mean")) {}

  std::vector<Knob> knobs(const Matrix&) const override {
    return {Knob::geometric("factor", factor, 1, 0.25, 4, 2)};
  }

  Smoother prepare(const Matrix&, const Setting& setting, Context&) const override {
    return [by = setting.at("factor")](const Matrix& labels) -> Predictor {
      return [level = Matrix(by * labels.colwise().mean())](const Matrix& queries) -> Matrix {
        return level.replicate(queries.rows(), 1);
      };
    };
  }
};

// A network of zeros, of whatever width it is given.
class Idle final : public Estimator {
 public:
  explicit Idle(Options& options) : width_(options.tunable("width", Range::counts(1), "neurons")) {}

  Traits traits() const override { return {false, false, false, false, true, 0, std::nullopt}; }
  Cost cost(Index, Index) const override { return {1e3, 1e-3, 0}; }
  void check_size(Index) const override {}

 private:
  Fit train(const Sample& sample, Context& context) const override {
    context.check_stop();
    const auto width = static_cast<Index>(width_.value_or(1));
    const ReluNetwork network{Vector::Zero(width), Matrix::Ones(width, sample.d())};
    return {network, {}, network, {{"width", real(width)}}, {"it learnt nothing"}};
  }

  Tunable width_;
};

Registry own_registry() {
  Registry registry = builtin_registry();
  registry.set_fingerprint("version 1");
  registry.add<Shrunk>("shrunk", "a multiple of the mean");
  registry.add("idle", "predicts 0",
               [](Options& options, const Registry&) { return std::make_unique<Idle>(options); });
  // Names that a later release might like for itself.
  for (const char* name : {"mlp", "rfm"}) registry.add<Shrunk>(name, "the user's own");
  registry.add_kernel("polynomial", "(1 + <x, z>)²", [](Options&) {
    return Kernel{[](Pairs& pairs) { pairs.values = (1 + pairs.values).square(); }};
  });
  add_target_function("twice", [](const Matrix& x) -> Vector { return 2 * x.col(0); });
  return registry;
}

void use_core() {
  Options options({{"Count", std::string("3")}, {"flag", true}}, {{"size", 2.0}});
  expect(options.count("count", 1, Range::counts(1), "") == 3);
  expect(options.number("size", 5, Range::between(0, 9), "") == 2);
  expect(options.flag("flag", false, "") && options.text("name", "x", "") == "x");
  expect(options.choice("kind", "a", {"a", "b"}, "") == "a");
  options.reject_unknown("option");
  expect(to_text(options.changed()) == "count=3 flag=true");
  expect(options.declarations().size() == options.resolved().size());
  expect(stable_hash("a") == 0xaf63dc4c8601ec8c);

  Random random = Random(1).stream("name");
  const Matrix turn = random.orthonormal_rows(3, 3);
  const Matrix a = turn * Eigen::Vector3d(1, 2, 3).asDiagonal() * turn.transpose();
  const auto [values, vectors] = eigensystem(a);
  expect(near(values(2), 3) && near(vectors.col(0).norm(), 1));
  expect(Cholesky(a).solve(a).isIdentity(1e-12) && least_squares(a, a).isIdentity(1e-12));
  expect(harmonic_counts(3, 4)(3) == 7);
  Array zeros = Array::Zero(9);
  simd::exp(zeros);
  for_blocks(9, 2, [&](Index first, Index size) { zeros.segment(first, size) *= 2; });
  expect(zeros.sum() == 18 && Tiles<float>(a).count() == 1);
}

void use_theory() {
  Options options({{"d", 4.0}, {"m", 3.0}});
  Problem problem(options);
  expect(problem.teacher == "orthogonal" && problem.activation == "relu" && !problem.given);
  expect(problem.realisable() && problem.rotated() && problem.departures().empty());
  expect(near(problem.parametric_limit(12), 0.01) && problem.input_norm2() == 1);

  const Replicate replicate(problem, 1, 0);
  const Target& target = replicate.target();
  const ReluNetwork& teacher = replicate.neurons();
  const ReluNetwork zero{Vector::Zero(1), Matrix::Ones(1, 4)};
  const Spectrum power = target.spectrum();
  expect(replicate.closed_forms_hold() && replicate.spectrum_obstacle().empty());
  expect(target.homogeneous && target.teacher.has_value());
  expect(near(target.network_risk(zero), power.total()));
  expect(near(excess_risk(zero, teacher), inner_product(teacher, teacher)));
  expect(near(power_spectrum(teacher).mass(1), 3.0 / 16));
  expect(near(overlap_by_degree(as_zonal(teacher, 2), as_zonal(teacher, 2))(1), 3.0 / 16));
  expect(risk_gradient(teacher, teacher).norm() < 1e-9 && risk_hessian(zero, teacher).rows() == 4);
  expect(compare_neurons(teacher, teacher).recovered);
  expect(replicate.test_inputs(0).rows() == Replicate::kTestBlock);

  const Spectrum linear = kernel_spectrum([](const Array& t) -> Array { return t; }, 4);
  expect(near(linear.per_mode()(1), 0.25) && near(relu_eigenvalues(4, 2)(1), 0.125));
  const LearningCurve curve(linear, power, 0.1);
  expect(near(curve.at_ridge(1e6, 1).value_or(0), power.total() - power.mass(1), 1e-4));
  expect(curve.at_best_ridge(100) <= curve.at_ridge(100, 1));
  expect(LinearFloor(power, 0.1)(100) < curve.at_ridge(100, 0.1));
  expect(near(rank_limit(power, 0), power.total()));
  const Sample sample = replicate.sample(50);
  expect(mean_posterior_variance(Oracle{power, 0.1}, sample.x, replicate.test_inputs(0)) > 0);

  // A problem's fields can be assigned.
  problem.inputs = "gaussian";
  problem.activation = "tanh";
  problem.noise_sd = 0;
  const Replicate other(problem, 1, 0);
  const Sample drawn = other.sample(5);
  const Matrix hidden = (drawn.x * teacher.w.transpose()).array().tanh();
  expect(drawn.y.isApprox(hidden * teacher.a) && problem.input_norm2() == 4);
  expect(drawn.x.row(0).normalized().isApprox(sample.x.row(0)) && !problem.realisable());
  expect(!other.closed_forms_hold());
  expect(network_target(teacher, "abs", 0, Random(1)).function(sample.x).size() == 50);
  expect(has_target_function("twice"));
  expect(function_target("twice").function(sample.x) == 2 * sample.x.col(0));
}

void use_estimators(const Registry& registry) {
  const Sample sample = Replicate(ProblemSpec{{{"d", 3.0}}}.build(), 1, 0).sample(30);
  Context context{Random(1), {}, {}, std::nullopt};
  const Configured made =
      registry.make("krr", {{"kernel", std::string("polynomial")}, {"ridge", 0.5}});
  const Fit fit = made.estimator->fit(sample, context);
  const Matrix gram = (1 + (sample.x * sample.x.transpose()).array()).square();
  const Vector direct = gram * Cholesky(gram + 0.5 * Matrix::Identity(30, 30)).solve(sample.y);
  expect(fit.predict(sample.x).isApprox(direct, 1e-9));
  expect(fit.smoother(2 * sample.y)(sample.x).isApprox(2 * direct, 1e-9));
  expect(with_tuned_values(made.options, fit).size() == 2);

  Options options({{"kernel", std::string("polynomial")}});
  const Kernel kernel = registry.kernel(options);
  const KernelBasis basis(kernel, sample.x);
  expect(basis.cross(sample.x).isApprox(gram) && kernel.on_sphere(Array::Ones(1))(0) == 4);
  expect(basis.combine(RidgeSystem(basis, 0.5, false).coefficients(sample.y), sample.x)
             .isApprox(direct, 1e-9));
  expect(ridge_smoother(kernel, sample.x, 0.5, false)(sample.y)(sample.x).isApprox(direct, 1e-9));
  expect(registry.summary("mlp") == "the user's own");
  for (const Verdict& verdict : check_estimator(registry, "shrunk"))
    expect(verdict.outcome == Verdict::Outcome::kPassed);
  expect(variants_to_check(registry, "krr").size() == registry.kernel_names().size());
}

void use_harness(const Registry& registry) {
  Study study = parse_study(R"(n = [8, 16]
    [problem]
    d = 4
    m = 3
    [[estimator]]
    name = "idle"
    [[estimator]]
    name = "krr"
    ridge = 1)",
                            "own.toml");
  study.set("replicates=2");
  const Plan plan = make_plan(study, registry);
  const Series& idle = plan.series.at(0);
  expect(idle.key() == "seed=1 | d=4 m=3 | idle  | fit_threads=1 | " + idle.setup.fingerprint);
  expect(fingerprint_of(configure(idle.setup, registry)) == idle.setup.fingerprint);
  expect(from_json_text<Plan>(to_json_text(plan)).series.size() == 2);
  expect(to_text(study_defaults(idle.setup.problem.build())) == "width=3");

  LocalWorkers workers({this_program(), "worker"}, 1);
  const RunOptions options{"out", Shard::parse("1/1"), false, 0, true, {}};
  expect(dry_run(plan, registry, workers, options).starts_with("cells: 8\n"));
  run_plan(plan, registry, workers, options);
  const Analysis analysis(Store("out", Store::Access::kRead).record(), registry);
  const Result& stored = analysis.record.results[0].at({16, 1});
  expect(stored.ok() && to_text(stored.chosen) == "width=3" && stored.metric("risk_se") == 0);

  const Experiment experiment(Cell{idle.setup, 16, 1}, registry);
  const double norm2 = experiment.replicate().target().spectrum().total();
  Fit fit;
  expect(near(measure(experiment, fit).metrics.at("excess_risk"), norm2));
  expect(near(analysis.summaries[0].last()->risk(), norm2) && analysis.cells == 8);
  expect(near(
      export_cell(find_cell(plan, {"idle", 16, 1, {}}), registry, "cell").metrics.at("excess_risk"),
      norm2));
  expect(to_network(read_csv("cell/teacher.csv")).w.isApprox(experiment.replicate().neurons().w));

  const Reference& reference = analysis.references.at(0);
  expect(reference.floor()(16) < analysis.summaries[1].predicted(16));
  expect(near(reference.parametric_limit()(12).value_or(0), 0.01) && reference.problem().m == 3);
  expect(samples_to_reach(reference.parametric_limit(), 0.01) == 12);
  expect(summary_table(analysis).rows.size() == 4 && !risk_figure(analysis).panels.empty());
  expect(!findings(analysis).empty() && near(mean_estimate({{0, 1}, {1, 3}}).value, 2));
  write_document(measured_report(analysis, "out"), "out");
  expect(read_file("out/summary.csv", 1 << 20) == to_csv(summary_table(analysis)));
  expect(merge_stores({"out"}, "merged").empty());
  expect(publish([&] { return theory_report(plan, registry); }, "theory", false) == 0);
  expect(parse_csv("a;b\n1;2,5\n", "text").values(0, 1) == 2.5 && !version().empty());
}

}  // namespace

int main(int argc, char** argv) try {
  const Registry registry = own_registry();
  if (argc > 1) return run_command_line(argc, argv, registry);
  use_core();
  use_theory();
  use_estimators(registry);
  use_harness(registry);
  fmt::print("{} failures\n", failures);
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
