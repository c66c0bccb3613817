#include "problems/survey.hpp"

namespace riskbench {

std::vector<Values> pairs_that_accept(const Values& keys, const TeacherReader& read_teacher) {
  const auto candidates = [&](const auto& shelf) {
    return keys.contains(shelf.key) ? std::vector{to_text(keys.at(shelf.key))} : shelf.names();
  };
  std::vector<Values> accepted;
  std::string refusal;
  for (const std::string& target : candidates(catalogue().targets())) {
    for (const std::string& inputs : candidates(catalogue().inputs())) {
      Values pair = keys;
      pair["target"] = target;
      pair["inputs"] = inputs;
      try {
        Options options(pair);
        const Problem problem(options, read_teacher);
        options.reject_unknown("problem key");
        accepted.push_back(pair);
      } catch (const InputError& error) {
        if (refusal.empty()) refusal = error.what();
      }
    }
  }
  if (accepted.empty()) throw InputError("{}", refusal);
  return accepted;
}

Options keys_declared_by(const Values& given) {
  Options options(given);
  try {
    const Problem tried(options);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): planning says what is wrong
  }
  return options;
}

}  // namespace riskbench
