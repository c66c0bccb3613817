// The ways in which work ends early.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace riskbench {

// An error whose message is written with fmt's syntax.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// The user gave something that cannot be used. The message names the place, the value and the rule.
class InputError : public Error {
  using Error::Error;
};

// Valid input on which a computation broke down: a singular matrix, a run that diverged.
class NumericalError : public Error {
  using Error::Error;
};

// A stop was requested.
class Stopped : public Error {
 public:
  Stopped() : Error("stopped on request") {}
};

// "unknown kernel 'nkt'; did you mean 'ntk'? (known: ...)". It suggests only a name that is near.
std::string unknown_name(std::string_view kind, std::string_view name,
                         const std::vector<std::string>& known);

}  // namespace riskbench
