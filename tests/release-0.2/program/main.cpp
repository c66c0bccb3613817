// A program written against release 0.2. With no arguments it checks what it gets from the library,
// in an empty folder. With any, it is the command line, with an estimator and a problem of its own.

#include <cmath>
#include <source_location>

#include "benchmarks/audit/audit.hpp"
#include "benchmarks/audit/claims.hpp"
#include "benchmarks/check/conformance.hpp"
#include "benchmarks/check/problem_conformance.hpp"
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
#include "benchmarks/harness/plot.hpp"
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
#include "core/dot_kernel.hpp"
#include "core/error.hpp"
#include "core/harmonics.hpp"
#include "core/lapack.hpp"
#include "core/matrix.hpp"
#include "core/network.hpp"
#include "core/options.hpp"
#include "core/parallel.hpp"
#include "core/progress.hpp"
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
#include "estimators/student/mlp.hpp"
#include "estimators/student/optimiser.hpp"
#include "estimators/student/recipe.hpp"
#include "estimators/student/selection.hpp"
#include "estimators/student/training_set.hpp"
#include "estimators/tuning.hpp"
#include "problems/catalogue.hpp"
#include "problems/data_set.hpp"
#include "problems/inputs.hpp"
#include "problems/problem.hpp"
#include "problems/replicate.hpp"
#include "problems/target.hpp"
#include "theory/empirical.hpp"
#include "theory/hypercube.hpp"
#include "theory/learning_curve.hpp"
#include "theory/modes.hpp"
#include "theory/population.hpp"
#include "theory/power.hpp"
#include "theory/problem.hpp"
#include "theory/radial.hpp"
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

// Least squares, reported as a run of one step.
class Slope final : public Estimator {
 public:
  explicit Slope(Options& options)
      : neurons_(options.tunable("neurons", Range::counts(1), "unused", Told::kTeacherWidth)) {}

  Traits traits() const override { return {.iterative = true}; }
  Cost cost(Index, Index) const override { return {1e3, 1e-3, 0, 0}; }
  Predictor restore(const Sample&, const Values&, const Parameters& learnt) const override {
    return [w = learnt.at("slope")](const Matrix& x) -> Matrix { return x * w; };
  }

 private:
  Fit train(const Sample& sample, Context& context) const override {
    const Matrix w = least_squares(sample.x, sample.y);
    Fit fit{.chosen = {{"neurons", neurons_.value_or(0)}},
            .features = w.transpose(),
            .parameters = {{"slope", w}, {"metric", w * w.transpose()}}};
    fit.predictor = restore(sample, fit.chosen, fit.parameters);
    if (context.observer) context.observer({0, 1, 0, 1.0, {}, fit.predictor, fit.features});
    context.warnings.emplace_back("it is only a plane");
    return fit;
  }

  Tunable neurons_;
};

Registry own_registry() {
  Registry registry = builtin_registry();
  registry.set_fingerprint("version 1");
  registry.add<Slope>("slope", "least squares");
  // Names that a later release might like for itself.
  for (const char* name : {"spectral", "index", "total-variation"})
    registry.add<Slope>(name, "the user's own");
  for (const char* name : {"linear", "dot-power", "matern"}) {
    registry.add_kernel(name, "the user's own", [](Options&) {
      return Kernel{.block = [](const Matrix& x, const Matrix& z, const Kernel::Grids&) -> Matrix {
        return x * z.transpose();
      }};
    });
  }
  catalogue().set_fingerprint("version 1");
  catalogue().add_target("linear", "<w, x>, for a unit w", [](Options&, Problem&) {
    return [](const Problem& problem, const Inputs&, Random random) {
      const Matrix w = random.on_sphere(1, problem.d);
      Target target{[w](const Matrix& x) -> Vector { return x * w.transpose(); }};
      target.subspace = w;
      target.closed_forms[Law::kSphere].power = [d = real(problem.d)] {
        return Power{Eigen::Array2d(0, 1 / d)};
      };
      return target;
    };
  });
  catalogue().add_inputs("cube", "uniform on [-1, 1]^d", [](Options&, Problem&) {
    return [](const Problem& problem, Random) {
      return Inputs{[d = problem.d](Index n, Random random) {
        Matrix x(n, d);
        for (double& value : x.reshaped<Eigen::RowMajor>()) value = 2 * random.uniform() - 1;
        return x;
      }};
    };
  });
  return registry;
}

void use_core() {
  Options options({{"powers", std::string("1, 2")}, {"width", std::string("search")}});
  const Array powers = options.numbers("powers", "0", Range::at_least(0), "");
  expect(powers.sum() == 3 && options.declarations()[0].list);
  expect(options.tunable_or("search", "width", Range::counts(1), "", Told::kNothing).first);
  expect(options.variant("kind", "a", {"a"}, "", [](const std::string&) { return "code"; }) == "a");
  expect(options.chosen_code().at(0) == "code");
  Index pairs = 0;
  set_threads(1);
  for_block_pairs(4, 2, [&](Index, Index, Index, Index) { ++pairs; });
  expect(pairs == 3 && thread_count() == 1);
  const ProgressScope progress([](const std::string&) {});
  ProgressScope::report("nothing");
  expect(available_cores() >= default_threads() && available_memory() > current_memory());
}

void use_theory() {
  const DotKernel dot{[](const ArrayRef&, const ConstArrayRef&, double) {}};
  expect(near(hypercube_spectrum(dot, 5).mass(1), 5));
  expect(mode_counts(Law::kHypercube, 5, 3)(2) == 10 && !symmetries(Law::kSphere).empty());
  Options options({{"target", std::string("single-index")}, {"inputs", std::string("gaussian")}});
  const Replicate replicate(Problem(options), 1, 0);
  const Power power = replicate.power();
  expect(near(power.total(), 1, 1e-6) && power.radial.rows() == radial_grid(10).size());
  const Power plane{Eigen::Array2d(0, 1), 0, 0, {}, Law::kHypercube, 5};
  expect(LearningCurve(kernel_modes(dot, false, plane), 0.1).at_ridge(10, 1e12) > 0.99);
  expect(own_modes(power).power.size() > 0 && replicate.inputs().law == Law::kGaussian);
  expect(near(subspace_found(replicate.target().subspace, replicate.target().subspace).value_or(0),
              1));
  const Sample pool = replicate.sample(200);
  const Modes modes = empirical_modes(pool.x * pool.x.transpose(), pool.x.col(0), false);
  expect(predicted_test_error(modes, 50, 1e-6) < 1e-3);

  const DataSet set{[=] { return std::make_shared<const Sample>(pool); }, 200, 50};
  const Split split = Replicate(Problem(set, 10), 1, 0).split(20);
  expect(split.held_out.n() == 50 && std::abs(split.training.y.mean()) < 1e-12);
  for (const Values& keys : problems_to_check({"linear"}, {{"inputs", std::string("sphere")}})) {
    for (const Verdict& verdict : check_problem(keys))
      expect(verdict.outcome != Verdict::Outcome::kFailed);
  }
}

void use_estimators(const Registry& registry) {
  const Sample sample = Replicate(ProblemSpec{{{"d", 3.0}}}.build(), 1, 0).sample(40);
  Options options({{"kernel", std::string("rbf")}, {"gamma", 0.5}});
  Kernel kernel = registry.kernel(options);
  const Matrix gram = KernelBasis(kernel, sample.x).cross(sample.x);
  expect(KernelBasis(kernel, sample.x).apply(sample.y).isApprox(gram * sample.y, 1e-9));
  expect(KernelBasis(kernel, sample.x).apply_single(sample.y).isApprox(gram * sample.y, 1e-4));
  const Operator inverse = [&](const Matrix& v) {
    return Cholesky(gram + Matrix::Identity(40, 40)).solve(v);
  };
  expect(RidgeSystem(inverse, false).solve(sample.y).alpha.isApprox(inverse(sample.y)));
  // A copy of a kernel may be given another formula.
  kernel.formula = kernel.slope;
  expect(KernelBasis(kernel, sample.x).apply(sample.y).isApprox(-0.5 * gram * sample.y, 1e-9));
  expect(registry.summary("index") == "the user's own");
  expect(registry.kernel_summary("linear") == "the user's own");

  // The gradient of (relu(w x) - y)²/2 at w = 1, x = 2 and y = 0.
  const Tiles<double> point(Eigen::RowVector2d(2, 0));
  Backprop<double> backprop;
  backprop.loss(point, all_tiles(1), Layer<double>::relu({Vector::Ones(1), Matrix::Ones(1, 1)}));
  expect(backprop.pull()(0, 0) == 4);
}

Analysis run(const std::string& text, const Registry& registry, const fs::path& out) {
  const Plan plan = make_plan(parse_study(text, "own.toml"), registry);
  LocalWorkers workers({this_program(), "worker"}, 1);
  run_plan(plan, registry, workers, {.out = out, .quiet = true, .reuse = false, .tasks_here = 1});
  return {Store(out, Store::Access::kRead).record(), registry};
}

void use_a_floor(const Registry& registry) {
  const Analysis analysis = run(R"(n = [16, 32]
    replicates = 2
    [problem]
    target = "linear"
    inputs = "cube"
    d = 2
    [plot]
    title = "Planes"
    [[estimator]]
    name = "slope"
    marker = "square")",
                                registry, "floor");
  const Plan& plan = analysis.plan();
  expect(plan.series.size() == 1 && plan.floors.size() == 1 && plan.metric == kExcessRisk);
  expect(!plan.on_data() && plan.score() == "risk" && plan.metric_words() == "excess risk");
  expect(plan.plot.title == "Planes" && marker_names().at(plan.series[0].look.marker) == "square");
  expect(!plan.series[0].told_width && !plan.series[0].homogeneous);
  expect(analysis.record.results.size() == 1 && analysis.record.floors.at(0).size() == 16);
  expect(from_json_text<Plan>(to_json_text(plan)).floors.at(0).key() == plan.floors[0].key());
  const Store store("floor", Store::Access::kRead);
  expect(store.results(plan).size() == 1 && store.statuses(plan).at(0).size() == 4);
  const Agenda agenda = make_agenda(plan, store.results(plan), registry, {}, false);
  expect(agenda.cells == 4 && agenda.done == 4 && agenda.batches.empty());

  const Estimate floor = analysis.references.at(0).measured_floor().at(32);
  expect(near(floor.value, 0.01 * 2 / 32, 0.3) && floor.low < floor.high);  // about v² d / n
  const TheoryCurve curve = analysis.curves(0).at(0);
  expect(curve.kind == TheoryCurve::Kind::kMeasuredFloor && curve.name == "measured-floor");
  expect(curve.estimate(32).value_or(Estimate{}).value == floor.value);
  const Point& point = *analysis.summaries[0].last();
  expect(point.scores().size() == 2 && point.values("subspace_found").at(0) > 0.99);
  expect(analysis.record.results[0].at({32, 0}).warnings.at(0) == "it is only a plane");

  const Cell cell = find_cell(plan, {"slope", 32, 0, {}});
  expect(near(export_cell(cell, registry, "cell").metrics.at(kExcessRisk), point.scores().at(0)));
  expect(read_csv("cell/metric.csv").names == std::vector<std::string>{"x1", "x2"});
  const Document trace = trace_report(plan, registry);
  expect(trace.exhibits.at(1).table.rows.size() == 2 && trace.alerts.empty());
  require_room(measured_contents(), "floor");
  expect(figures_json(measured_report(analysis, "floor").figures).find("Planes") > 0);
}

void use_a_data_set(const Registry& registry) {
  std::string text = "x,y\n";
  for (int i = 0; i < 60; ++i) text += fmt::format("{},{}\n", i, 3 * i);
  write_file("line.csv", text);
  const Analysis analysis = run(R"(n = [20]
    replicates = 2
    [problem]
    data = "line.csv"
    response = "y"
    [[estimator]]
    name = "krr"
    kernel = "linear"
    ridge = 1e-9)",
                                registry, "data");
  const Plan& plan = analysis.plan();
  expect(plan.on_data() && plan.metric == kTestMse && plan.problems[0].spec.data.rows == 60);
  expect(analysis.summaries[0].last()->risk() < 1e-9 && analysis.summaries[0].spectrum == 0);
  expect(!analysis.record.floors.at(0).begin()->second.arrays.empty());
  const Experiment experiment(Cell{plan.series[0].setup, 20, 0}, registry);
  expect(experiment.held_out().n() == 12 && experiment.score(experiment.fit()).contains(kTestMse));
  expect(experiment.risk_during({.predictor = experiment.fit().predictor}) < 1e-9);
  expect(parse_csv("id;a\n1;2\n2;4\n", "text").places == std::vector<Index>{2});
}

}  // namespace

int main(int argc, char** argv) try {
  const Registry registry = own_registry();
  if (argc > 1) return run_command_line(argc, argv, registry);
  use_core();
  use_theory();
  use_estimators(registry);
  use_a_floor(registry);
  use_a_data_set(registry);
  fmt::print("{} failures\n", failures);
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
