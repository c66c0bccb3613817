// Parts of one sort, such as metrics, by name. The build finds the files that add them.
#pragma once

#include <map>
#include <string>
#include <utility>

namespace riskbench {

// The fingerprint of two pieces of code. An empty one stands for the whole program.
inline std::string joint_fingerprint(const std::string& a, const std::string& b) {
  return a.empty() || b.empty() ? "" : a + b;
}

template <class Part>
class Parts {
 public:
  struct Added : Part {
    std::string fingerprint;
  };

  // A part replaces any of the same name, so yours survives a later release that takes the name.
  void add(const std::string& name, Part part) { all_[name] = {std::move(part), fingerprint_}; }
  // Names the code behind whatever is added next, as Registry::set_fingerprint does.
  void set_fingerprint(std::string fingerprint) { fingerprint_ = std::move(fingerprint); }
  const std::map<std::string, Added>& all() const { return all_; }

 private:
  std::map<std::string, Added> all_;
  std::string fingerprint_;
};

}  // namespace riskbench
