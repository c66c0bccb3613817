#include "benchmarks/io/version.hpp"
#include "core/system/machine.hpp"
#include "python/bindings/bindings.hpp"

NB_MODULE(_core, module) {
  using namespace riskbench;
  namespace nb = nanobind;
  nb::set_leak_warnings(false);  // registries and target functions live until the process ends
  const nb::exception<InputError> input(module, "InputError", PyExc_ValueError);
  const nb::exception<NumericalError> numerical(module, "NumericalError", PyExc_ArithmeticError);
  module.def("describe_build", describe_build);
  module.def("slow_blas_warning", slow_blas_warning);
  module.def("unknown_name",
             [](const std::string& kind, const std::string& name,
                const std::vector<std::string>& known) { return unknown_name(kind, name, known); });
  python::bind_estimators(module);
  python::bind_metrics(module);
  python::bind_pieces(module);
  python::bind_studies(module);
  python::bind_theory(module);
}
