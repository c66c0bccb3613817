#include "core/progress.hpp"

#include <utility>

namespace riskbench {
namespace {

thread_local ProgressScope* scope_of_this_thread = nullptr;

}  // namespace

ProgressScope::ProgressScope(std::function<void(const std::string&)> show,
                             std::chrono::milliseconds interval)
    : show_(std::move(show)),
      interval_(interval),
      next_(std::chrono::steady_clock::now() + 2 * interval),
      outer_(std::exchange(scope_of_this_thread, this)) {}

ProgressScope::~ProgressScope() { scope_of_this_thread = outer_; }

void ProgressScope::report(const std::string& text) {
  ProgressScope* scope = scope_of_this_thread;
  const auto now = std::chrono::steady_clock::now();
  if (scope == nullptr || now < scope->next_) return;
  scope->next_ = now + scope->interval_;
  scope->show_(text);
}

}  // namespace riskbench
