// Kernels written in Python, as a registry holds them. See riskbench/_kernels.py.

#include "python/bindings/bindings.hpp"

namespace riskbench::python {

void add_python_kernel(Registry& registry, const nb::object& description) {
  const Shared held = share(description);
  const Declared declared(description);
  const bool equivariant = nb::cast<bool>(description.attr("equivariant"));
  const auto make = [=](Options& options) {
    const auto [untuned, grids] = declared.read(options);
    Kernel kernel{.grids = grids, .equivariant = equivariant};
    kernel.block = [held, fixed = untuned](const Matrix& x, const Matrix& z,
                                           const Kernel::Grids& tuned) {
      Values values = fixed;
      for (const auto& [key, grid] : tuned) values[key] = grid[grid.size() / 2];
      return in_python(
          [&] { return nb::cast<Matrix>(held->attr("block")(Matrix(x), Matrix(z), values)); });
    };
    return kernel;
  };
  registry.set_fingerprint(declared.fingerprint);
  registry.add_kernel(declared.name, declared.summary, make);
}

}  // namespace riskbench::python
