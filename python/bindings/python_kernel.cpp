// Kernels and filters written in Python, as a registry holds them. See riskbench/_kernels.py.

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

void add_python_filter(Registry& registry, const nb::object& description) {
  const Shared held = share(description);
  const Declared declared(description);
  const auto qualification = nb::cast<std::optional<double>>(description.attr("qualification"));
  registry.set_fingerprint(declared.fingerprint);
  registry.add_filter(declared.name, declared.summary, [=](Options& options) {
    const auto call = [held, values = declared.read(options).first](const Array& u) {
      return in_python([&] { return nb::cast<Array>(held->attr("share")(Array(u), values)); });
    };
    return Filter{call, qualification};
  });
}

}  // namespace riskbench::python
