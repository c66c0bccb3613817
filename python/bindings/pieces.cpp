// Targets and inputs written in Python, as the catalogue holds them. See riskbench/_pieces.py.

#include "problems/catalogue.hpp"
#include "python/bindings/bindings.hpp"

namespace riskbench::python {
namespace {

// The objects are never let go, because the catalogue outlives the interpreter.
void add_python_target(const nb::object& object) {
  const Declared piece(object);
  const nb::handle held = object.inc_ref();
  catalogue().set_fingerprint(piece.fingerprint);
  catalogue().add_target(piece.name, piece.summary, [piece, held](Options& options, Problem&) {
    return [held, values = piece.read(options).first](const Problem& problem, const Inputs&,
                                                      const Random& random) {
      const Shared function = in_python(
          [&] { return share(held.attr("draw_target")(values, random.seed(), problem.d)); });
      const auto call = [function](const Matrix& x) {
        return in_python([&] { return nb::cast<Vector>((*function)(Matrix(x))); });
      };
      return Target{.function = call, .object = function};
    };
  });
}

void add_python_inputs(const nb::object& object) {
  const Declared piece(object);
  const nb::handle held = object.inc_ref();
  catalogue().set_fingerprint(piece.fingerprint);
  catalogue().add_inputs(piece.name, piece.summary, [piece, held](Options& options, Problem&) {
    return [held, values = piece.read(options).first](const Problem& problem, const Random&) {
      return Inputs{[held, values, d = problem.d](Index n, const Random& random) {
        return in_python([&] {
          return nb::cast<Matrix>(held.attr("draw_inputs")(values, random.seed(), n, d));
        });
      }};
    };
  });
}

}  // namespace

void bind_pieces(nb::module_& module) {
  module.def("add_target", add_python_target);
  module.def("add_inputs", add_python_inputs);
}

}  // namespace riskbench::python
