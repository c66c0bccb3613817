// Reads the values in a section of a study, and multiplies out its lists.
#pragma once

#include <utility>

#include "benchmarks/io/limits.hpp"
#include "benchmarks/study/study.hpp"
#include "core/lists.hpp"
#include "core/options.hpp"

namespace riskbench {

// Runs `read`, and adds the key's place to any complaint about an option.
template <class Read>
auto located(const Section& section, const Read& read) {
  try {
    return read();
  } catch (const OptionError& error) {
    throw InputError("{}: {}", section.place_of(error.option()), error.what());
  }
}

// Each throws InputError at a value that is not as it should be.
std::vector<double> numbers(const Section& section, const std::string& key, Range range);
double number(const Section& section, const std::string& key, double fallback, Range range);
void require_single(const Section& section, const std::string& key);
void require_known(const Section& section, std::string_view kind,
                   const std::vector<std::string>& known);

// [problem], with each list of numbers joined into one value if its key takes a list, as `powers`
// does; and likewise each list of a data set's columns.
Section with_lists_joined(Section problem);

// Every combination of the section's values, and the keys that are swept.
struct Sweep {
  std::vector<Values> settings{{}};
  std::vector<std::string> keys;

  Sweep(const Section& section, bool of_estimator) {
    for (const auto& [key, entry] : section.entries) {
      if (of_estimator && is_series_key(key)) continue;
      if (entry.list) keys.push_back(key);
      if (real(settings.size()) * real(entry.values.size()) > limits::kSeries) {
        throw InputError("{}: the sweeps are over the limit of {} series", entry.place,
                         limits::kSeries);
      }
      for (const Values& setting : std::exchange(settings, {})) {
        for (const Value& value : entry.values) settings.emplace_back(setting)[key] = value;
      }
    }
  }

  // read(setting) for each, which gives the options read and what was made from them. In a sweep
  // over kernels or teachers, a key such as gamma applies to those that have it. So a key is
  // unknown only if none has. `advise` may have a better message for it.
  template <class Read>
  auto read_each(const Read& read, const std::string& kind, std::vector<std::string> known,
                 const std::function<std::string(const std::string&)>& advise = {}) const {
    std::vector<decltype(read(Values()))> made;
    for (const Values& setting : settings) {
      for (const Declaration& option : made.emplace_back(read(setting)).first.declarations()) {
        add_once(known, option.name);
      }
    }
    for (const auto& [key, value] : settings[0]) {
      if (contains(known, key)) continue;
      if (const std::string advice = advise ? advise(key) : ""; !advice.empty())
        throw OptionError(key, advice);
      throw UnknownOption(key, unknown_name(kind, key, known));
    }
    return made;
  }
};

}  // namespace riskbench
