#include "benchmarks/harness/plan.hpp"

#include <algorithm>
#include <random>

#include "benchmarks/harness/platform.hpp"
#include "benchmarks/io/files.hpp"

namespace riskbench {

std::string Series::key() const {
  return fmt::format("seed={} | {} | {} {} | fit_threads={} | {}", setup.seed,
                     to_text(setup.problem.options), setup.estimator, to_text(setup.options),
                     setup.fit_threads, setup.fingerprint);
}

std::string Plan::describe(std::size_t problem, const std::string& except) const {
  std::string text;
  const Values& values = problems[problem].resolved;
  for (const std::string& key : problem_keys) {
    if (key == except || !values.contains(key)) continue;
    text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", key, to_text(values.at(key)));
  }
  return text;
}

std::string Plan::metric_words() const {
  if (on_data()) return score();
  std::string words = metric;
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string Plan::program() const {
  std::string command = "riskbench";
  for (const std::string& flag : program_flags) command += ' ' + shell_word(flag);
  return command;
}

std::string fingerprint_of(const Configured& configured) {
  std::string code = configured.fingerprint;
  if (code.empty()) {
    static const std::uint64_t kProgram = stable_hash(read_file(this_program(), UINTMAX_MAX));
    code = std::to_string(kProgram);
  }
  std::string hash = fmt::format("{:016x}", stable_hash(code.append(shared_fingerprint())));
  if (code.find('?') == std::string::npos) return hash;
  std::random_device fresh;
  return fmt::format("{}?{:08x}{:08x}", hash, fresh(), fresh());
}

bool same_code(const std::string& a, const std::string& b) {
  return a.substr(0, a.find('?')) == b.substr(0, b.find('?'));
}

}  // namespace riskbench
