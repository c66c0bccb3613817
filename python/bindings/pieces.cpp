// Targets and inputs written in Python, as the catalogue holds them. See riskbench/_pieces.py.

#include "problems/catalogue.hpp"
#include "python/bindings/bindings.hpp"

namespace riskbench::python {
namespace {

// What a riskbench._pieces.Piece says of itself.
struct PythonPiece {
  // The object is never let go, because the catalogue outlives the interpreter.
  explicit PythonPiece(const nb::object& piece)
      : object(piece.inc_ref()),
        name(nb::cast<std::string>(piece.attr("name"))),
        summary(nb::cast<std::string>(piece.attr("summary"))),
        defaults(nb::cast<Values>(piece.attr("defaults"))) {
    catalogue().set_fingerprint(nb::cast<std::string>(piece.attr("fingerprint")));
  }

  Values read(Options& options) const {
    Values values;
    for (const auto& [key, fallback] : defaults)
      values[key] =
          read_like(options, lower_case(key), fallback, "a parameter of the Python function");
    return values;
  }

  nb::handle object;
  std::string name;
  std::string summary;
  Values defaults;
};

void add_python_target(const nb::object& object) {
  const PythonPiece piece(object);
  catalogue().add_target(piece.name, piece.summary, [piece](Options& options, Problem&) {
    return [held = piece.object, values = piece.read(options)](
               const Problem& problem, const Inputs&, const Random& random) {
      const Shared function = in_python(
          [&] { return share(held.attr("draw_target")(values, random.seed(), problem.d)); });
      return Target{[function](const Matrix& x) {
        return in_python([&] { return nb::cast<Vector>((*function)(Matrix(x))); });
      }};
    };
  });
}

void add_python_inputs(const nb::object& object) {
  const PythonPiece piece(object);
  catalogue().add_inputs(piece.name, piece.summary, [piece](Options& options, Problem&) {
    return
        [held = piece.object, values = piece.read(options)](const Problem& problem, const Random&) {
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
