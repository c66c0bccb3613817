// What the files of the extension module share.
#pragma once

#include <nanobind/eigen/dense.h>
#include <nanobind/nanobind.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "estimators/registry.hpp"

namespace riskbench::python {

namespace nb = nanobind;

void bind_estimators(nb::module_& module);
void bind_studies(nb::module_& module);
void bind_theory(nb::module_& module);

// `description` is a riskbench._contestants.Description.
void add_python_estimator(Registry& registry, const std::string& name,
                          const nb::object& description);

}  // namespace riskbench::python
