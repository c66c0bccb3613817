#include "benchmarks/study/cell.hpp"

#include "benchmarks/study/data_source.hpp"
#include "benchmarks/study/prior_knowledge.hpp"

namespace riskbench {

Problem ProblemSpec::build() const {
  if (data.rows > 0) return data_problem(*this);
  Options reader(options);
  return Problem(reader, [&](const std::string&) {
    ReluNetwork teacher{Vector::Map(signs.data(), std::ssize(signs)),
                        Matrix(weights.size(), weights.at(0).size())};
    for (Index j = 0; j < teacher.width(); ++j)
      teacher.w.row(j) = Vector::Map(weights[j].data(), teacher.d());
    return teacher;
  });
}

Configured configure(const Setup& setup, const Registry& registry) {
  Configured made = make_for_study(registry, setup.estimator, setup.options, setup.problem.build());
  made.options.reject_unknown(setup.estimator + " option");
  return made;
}

}  // namespace riskbench
