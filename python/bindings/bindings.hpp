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

#include "core/lapack.hpp"
#include "core/parallel.hpp"
#include "estimators/registry.hpp"

namespace riskbench::python {

namespace nb = nanobind;

// A Python object that C++ may copy and drop without holding the interpreter's lock.
using Shared = std::shared_ptr<nb::object>;

inline Shared share(nb::object object) {
  return {new nb::object(std::move(object)), [](nb::object* held) {
            const nb::gil_scoped_acquire lock;
            delete held;
          }};
}

// For a call that computes on the caller's thread, whose OpenMP settings may be any.
struct CheckedThreads {
  CheckedThreads() { set_threads(thread_count()); }
};

// A Python exception's text holds its traceback, unless it is one of our own messages.
template <class Call>
auto in_python(const Call& call) {
  const nb::gil_scoped_acquire lock;
  try {
    return call();
  } catch (const nb::python_error& error) {
    if (error.matches(nb::module_::import_("riskbench._core").attr("InputError")))
      throw InputError("{}", nb::str(error.value()).c_str());
    throw Error("{}", trimmed(error.what()));
  }
}

// Declares an option of the same type as its Python default.
inline Value read_like(Options& options, const std::string& key, const Value& fallback,
                       const std::string& help) {
  if (const auto* number = std::get_if<double>(&fallback))
    return options.number(key, *number, {}, help);
  if (const auto* flag = std::get_if<bool>(&fallback)) return options.flag(key, *flag, help);
  const std::string text = options.text(key, to_text(fallback), help);
  return to_text(fallback) == "auto" ? parse_value(text)
                                     : text;  // what replaces it may be a number
}

void bind_estimators(nb::module_& module);
void bind_pieces(nb::module_& module);
void bind_studies(nb::module_& module);
void bind_theory(nb::module_& module);

// `description` is a riskbench._contestants.Description.
void add_python_estimator(Registry& registry, const std::string& name,
                          const nb::object& description);
// `description` is a riskbench._kernels.Kernel.
void add_python_kernel(Registry& registry, const nb::object& description);

}  // namespace riskbench::python
