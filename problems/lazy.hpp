// A value that is computed when it is first needed, and then shared by all copies. The measured
// floor draws thousands of targets and needs none of their closed forms, so those must wait.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

namespace riskbench {

template <class T>
class Lazy {
 public:
  explicit Lazy(std::function<T()> make) : state_(std::make_shared<State>()) {
    state_->make = std::move(make);
  }

  const T& operator*() const {
    const std::scoped_lock lock(state_->mutex);
    if (!state_->value) state_->value = std::make_unique<T>(state_->make());
    return *state_->value;
  }
  const T* operator->() const { return &**this; }

 private:
  struct State {
    std::function<T()> make;
    std::unique_ptr<T> value;
    std::mutex mutex;
  };
  std::shared_ptr<State> state_;
};

}  // namespace riskbench
