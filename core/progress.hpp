// Lets a long fit say what it is doing, with no callback in every signature.
#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace riskbench {

// While this object lives, `show` hears this thread's reports: none in the first two intervals, and
// then at most one in each.
class ProgressScope {
 public:
  explicit ProgressScope(std::function<void(const std::string&)> show,
                         std::chrono::milliseconds interval = std::chrono::seconds(1));
  ProgressScope(const ProgressScope&) = delete;
  ProgressScope& operator=(const ProgressScope&) = delete;
  ~ProgressScope();

  // `text` is one line.
  static void report(const std::string& text);

 private:
  std::function<void(const std::string&)> show_;
  std::chrono::milliseconds interval_;
  std::chrono::steady_clock::time_point next_;
  ProgressScope* outer_;
};

}  // namespace riskbench
