// The kinds of inputs and of targets, by name. Studies, `list`, `check problem` and the manual all
// loop over it, so whatever is added is offered, described and tested.
//
// There is one for the whole process. It is apart from the Registry, which estimators are handed.
#pragma once

#include <map>

#include "core/lists.hpp"
#include "problems/problem.hpp"

namespace riskbench {

class Catalogue {
 public:
  // A piece declares its options by reading them, and returns what draws it for each replicate.
  // It is given the problem, whose d and law are known by then, to refuse what makes no sense.
  template <class Maker>
  using Reader = std::function<Maker(Options&, Problem&)>;

  template <class Maker>
  struct Piece {
    std::string summary;
    std::string fingerprint;
    Reader<Maker> read;
    Law law = Law::kOther;  // for inputs
  };

  // The pieces of one kind.
  template <class Maker>
  struct Shelf {
    std::string key;  // of [problem], that chooses among them
    std::map<std::string, Piece<Maker>> pieces;

    std::vector<std::string> names() const { return keys_of(pieces); }
    const Piece<Maker>& at(const std::string& name) const {
      if (!pieces.contains(name)) throw OptionError(key, unknown_name(key, name, names()));
      return pieces.at(name);
    }
  };

  // A piece replaces any of the same name, so yours survives a later release that takes the name.
  // Name a `law` only if the inputs follow it exactly: every target's closed forms then apply.
  void add_inputs(const std::string& name, const std::string& summary, Reader<InputsMaker> read,
                  Law law = Law::kOther) {
    inputs_.pieces[lower_case(name)] = {summary, fingerprint_, std::move(read), law};
  }
  void add_target(const std::string& name, const std::string& summary, Reader<TargetMaker> read) {
    targets_.pieces[lower_case(name)] = {summary, fingerprint_, std::move(read)};
  }
  // These also give way to one that was added before. Built-in pieces newer than release 0.2 come
  // so.
  void offer_inputs(const std::string& name, const std::string& summary, Reader<InputsMaker> read,
                    Law law = Law::kOther) {
    if (!inputs_.pieces.contains(name)) add_inputs(name, summary, std::move(read), law);
  }
  void offer_target(const std::string& name, const std::string& summary, Reader<TargetMaker> read) {
    if (!targets_.pieces.contains(name)) add_target(name, summary, std::move(read));
  }

  // Names the code behind whatever is added next, as Registry::set_fingerprint does.
  void set_fingerprint(std::string fingerprint) { fingerprint_ = std::move(fingerprint); }

  const Shelf<InputsMaker>& inputs() const { return inputs_; }
  const Shelf<TargetMaker>& targets() const { return targets_; }

 private:
  Shelf<InputsMaker> inputs_{"inputs"};
  Shelf<TargetMaker> targets_{"target"};
  std::string fingerprint_;
};

// It starts with all that ships with riskbench. The build writes this function: it calls each
// `void register_*(Catalogue&)` that is defined under problems/.
Catalogue& catalogue();

}  // namespace riskbench
