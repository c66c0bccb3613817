// Shares each GPU's memory among the workers that use it.
#pragma once

#include "benchmarks/run/agenda.hpp"
#include "benchmarks/run/workers.hpp"

namespace riskbench {

class GpuRoom {
 public:
  // It looks for GPUs only if a batch needs one, and then throws InputError if there is none.
  // `tasks_here` processes like this one divide each GPU's memory.
  GpuRoom(const std::deque<Batch>& batches, const Workers& workers, int tasks_here);

  // Throws InputError, with the remedy, if a cell fits on no GPU.
  void require_room(const Plan& plan, const std::deque<Batch>& batches) const;

  // A cell that needs no GPU fits anywhere, and takes nothing.
  bool fits(std::size_t slot, const Cost& cost) const;
  void take(std::size_t slot, const Cost& cost);
  void give_back(std::size_t slot, const Cost& cost);

  // For a dry run: the GPUs' time, which more workers do not shorten, and a line on their memory.
  double least_seconds(const std::deque<Batch>& batches) const;
  std::string account(const std::deque<Batch>& batches) const;

 private:
  const Gpu& roomiest() const;

  std::map<std::string, Gpu> left_;           // by id, with the bytes that cells may still take
  std::map<std::size_t, std::string> users_;  // the slots that may use a GPU, and its id
  int tasks_here_;
};

}  // namespace riskbench
