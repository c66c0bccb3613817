// Parts of one sort, such as kernels or metrics, by name. The build finds the files that add them.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "core/error.hpp"

namespace riskbench {

// The fingerprint of two pieces of code. An empty one stands for the whole program.
inline std::string joint_fingerprint(const std::string& a, const std::string& b) {
  return a.empty() || b.empty() ? "" : a + b;
}

// What every collection of parts shares. A part replaces any of the same name, so a user's survives
// a later release that takes the name.
class PartOwner {
 public:
  // Names the code behind whatever is added next. Stored results are reused only while it stays the
  // same. Where it is empty, the whole program counts as that code. Where it has a '?', the code
  // could not be identified, and its results are never reused.
  //
  // The build passes `in_tree`. Its files come in no meaningful order, so none may replace another.
  void set_fingerprint(std::string fingerprint, bool in_tree = false) {
    fingerprint_ = std::move(fingerprint);
    in_tree_ = in_tree;
  }

 protected:
  template <class Entry>
  void put(std::map<std::string, Entry>& entries, const std::string& name, Entry entry) const {
    if (in_tree_ && entries.contains(name))
      throw InputError("two files of the source tree add '{}': rename yours", name);
    entry.fingerprint = fingerprint_;
    entries.insert_or_assign(name, std::move(entry));
  }

 private:
  std::string fingerprint_;
  bool in_tree_ = false;
};

template <class Part>
class Parts : public PartOwner {
 public:
  struct Added : Part {
    std::string fingerprint;
  };

  void add(const std::string& name, Part part) { put(all_, name, {std::move(part)}); }
  const std::map<std::string, Added>& all() const { return all_; }

 private:
  std::map<std::string, Added> all_;
};

}  // namespace riskbench
