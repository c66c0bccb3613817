// Estimators, kernels and filters by name. The harness, the conformance suite and the timings all
// iterate over a registry, so whatever is added to one is tested, timed and plotted.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/parts.hpp"
#include "estimators/estimator.hpp"

namespace riskbench {

// An estimator with its options read.
struct Configured {
  std::unique_ptr<const Estimator> estimator;
  Options options;
  std::string fingerprint;  // of the code behind it
};

class Registry : public PartOwner {
 public:
  using Factory = std::function<std::unique_ptr<Estimator>(Options&, const Registry&)>;
  using KernelFactory = std::function<Kernel(Options&)>;
  using FilterFactory = std::function<Filter(Options&)>;

  // E is built from (Options&), or from (Options&, const Registry&) if it wants a kernel.
  template <std::derived_from<Estimator> E>
  void add(const std::string& name, const std::string& summary) {
    add(name, summary, [](Options& options, [[maybe_unused]] const Registry& registry) {
      if constexpr (std::constructible_from<E, Options&>) {
        return std::make_unique<E>(options);
      } else {
        return std::make_unique<E>(options, registry);
      }
    });
  }
  void add(const std::string& name, const std::string& summary, Factory factory);
  void add_kernel(const std::string& name, const std::string& summary, KernelFactory factory);
  void add_filter(const std::string& name, const std::string& summary, FilterFactory factory);

  // Throws OptionError on an unknown name, an unknown option or a bad value.
  Configured make(const std::string& name, const Values& given = {},
                  const Values& defaults = {}) const;
  // The same, but passes over options that the estimator does not have.
  Configured make_unchecked(const std::string& name, const Values& given,
                            const Values& defaults) const;
  // "gamma goes with kernel = ...", if only some of the estimator's variants have it; or else
  // empty.
  std::string variants_that_take(const std::string& name, const std::string& option) const;
  // Declares the option `kernel`, and that kernel's own options.
  Kernel kernel(Options& options) const;
  // Declares that kernel's own options alone. `bias` is the default of that option, if it has it.
  Kernel named_kernel(const std::string& name, Options& options, Tunable bias) const;
  // Declares the option `filter`, and that filter's own options.
  Filter filter(Options& options) const;

  std::vector<std::string> names() const;
  std::vector<std::string> kernel_names() const;
  std::vector<std::string> filter_names() const;
  const std::string& filter_summary(const std::string& name) const {
    return filters_.at(name).summary;
  }
  const std::string& summary(const std::string& name) const;
  const std::string& kernel_summary(const std::string& name) const;
  const std::string& kernel_fingerprint(const std::string& name) const {
    return kernels_.at(name).fingerprint;
  }

 private:
  template <class F>
  struct Entry {
    std::string summary;
    F factory;
    std::string fingerprint;
  };
  const Entry<Factory>& find(const std::string& name) const;

  std::map<std::string, Entry<Factory>> estimators_;
  std::map<std::string, Entry<KernelFactory>> kernels_;
  std::map<std::string, Entry<FilterFactory>> filters_;
};

// All that ships with riskbench. The build writes this function: it calls each
// `void register_*(Registry&)` that is defined under estimators/.
Registry builtin_registry();

// Of the code behind every result, whatever the estimator: the data and the scoring.
std::string_view shared_fingerprint();

}  // namespace riskbench
