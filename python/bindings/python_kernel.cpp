// Kernels written in Python, as a registry holds them. See riskbench/_kernels.py.

#include "python/bindings/bindings.hpp"

namespace riskbench::python {

void add_python_kernel(Registry& registry, const nb::object& description) {
  const Shared held = share(description);
  const auto defaults = nb::cast<Values>(description.attr("defaults"));
  const auto grids = nb::cast<Kernel::Grids>(description.attr("grids"));
  const bool equivariant = nb::cast<bool>(description.attr("equivariant"));
  const auto make = [=](Options& options) {
    Kernel kernel{.equivariant = equivariant};
    Values fixed;
    for (const auto& [key, fallback] : defaults) {
      const std::string help = "a parameter of the Python function";
      if (!grids.contains(key)) {
        fixed[key] = read_like(options, key, fallback, help);
        continue;
      }
      const Tunable given = options.tunable(key, {}, help);
      kernel.grids[key] = given ? std::vector{*given} : grids.at(key);
    }
    kernel.block = [held, fixed](const Matrix& x, const Matrix& z, const Kernel::Grids& tuned) {
      Values values = fixed;
      for (const auto& [key, grid] : tuned) values[key] = grid[grid.size() / 2];
      return in_python(
          [&] { return nb::cast<Matrix>(held->attr("block")(Matrix(x), Matrix(z), values)); });
    };
    return kernel;
  };
  registry.set_fingerprint(nb::cast<std::string>(description.attr("fingerprint")));
  registry.add_kernel(nb::cast<std::string>(description.attr("name")),
                      nb::cast<std::string>(description.attr("summary")), make);
}

}  // namespace riskbench::python
