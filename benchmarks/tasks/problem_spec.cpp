#include "benchmarks/tasks/problem_spec.hpp"

#include "benchmarks/tasks/data_task.hpp"
#include "benchmarks/tasks/drawn_task.hpp"

namespace riskbench {

std::unique_ptr<const TaskSource> ProblemSpec::source() const {
  return data.rows > 0 ? data_source(*this) : drawn_source(build());
}

Problem ProblemSpec::build() const {
  if (data.rows > 0) throw InputError("a data set has no known target");
  Options reader(options);
  return Problem(reader, [&](const std::string&) {
    ReluNetwork teacher{Vector::Map(signs.data(), std::ssize(signs)),
                        Matrix(weights.size(), weights.at(0).size())};
    for (Index j = 0; j < teacher.width(); ++j)
      teacher.w.row(j) = Vector::Map(weights[j].data(), teacher.d());
    return teacher;
  });
}

}  // namespace riskbench
