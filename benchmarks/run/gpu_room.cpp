#include "benchmarks/run/gpu_room.hpp"

#include <algorithm>
#include <cmath>

#include "benchmarks/io/units.hpp"

namespace riskbench {
namespace {

// A worker holds some of a GPU's memory even while it is idle. Two keep the card busy: one can use
// it while the other works on the CPU.
constexpr int kWorkersOnAGpu = 2;
// The rest is left for error in the estimates.
constexpr double kShareOfFreeMemory = 0.9;

double largest_need(const std::deque<Batch>& batches) {
  double largest = 0;
  for (const Batch& batch : batches) largest = std::max(largest, batch.cost.gpu_bytes);
  return largest;
}

}  // namespace

// A second worker joins only if the largest cell would still fit. Bytes are whole, so that what is
// given back restores the budget exactly.
GpuRoom::GpuRoom(const std::deque<Batch>& batches, const Workers& workers, int tasks_here)
    : tasks_here_(tasks_here) {
  const double largest = largest_need(batches);
  if (largest == 0) return;
  std::map<std::string, int> counts;
  for (auto [slot, gpu] : workers.gpus()) {
    gpu.free_bytes = std::floor(kShareOfFreeMemory * gpu.free_bytes / tasks_here);
    double& left = left_.emplace(gpu.id, gpu).first->second.free_bytes;
    int& count = counts[gpu.id];
    if (count == kWorkersOnAGpu || (count > 0 && left - kGpuBytesOfAProcess < largest)) continue;
    ++count;
    left -= kGpuBytesOfAProcess;
    users_[slot] = gpu.id;
  }
}

const Gpu& GpuRoom::roomiest() const {
  return std::ranges::max_element(left_, {}, [](const auto& gpu) { return gpu.second.free_bytes; })
      ->second;
}

void GpuRoom::require_room(const Plan& plan, const std::deque<Batch>& batches) const {
  const SeriesList all = plan.all_series();
  for (const Batch& batch : batches) {
    if (batch.cost.gpu_bytes == 0) continue;
    const std::string sharing =
        tasks_here_ > 1 ? fmt::format(", to each of the {} tasks on this node", tasks_here_) : "";
    require_gpu_memory(fmt::format("'{}' at n = {}", all[batch.series].get().label, batch.n),
                       batch.cost.gpu_bytes, roomiest().name + sharing, roomiest().free_bytes);
  }
}

bool GpuRoom::fits(std::size_t slot, const Cost& cost) const {
  return cost.gpu_bytes == 0 || (users_.contains(slot) && std::floor(cost.gpu_bytes) <=
                                                              left_.at(users_.at(slot)).free_bytes);
}

void GpuRoom::take(std::size_t slot, const Cost& cost) {
  if (cost.gpu_bytes > 0) left_.at(users_.at(slot)).free_bytes -= std::floor(cost.gpu_bytes);
}

void GpuRoom::give_back(std::size_t slot, const Cost& cost) {
  if (cost.gpu_bytes > 0) left_.at(users_.at(slot)).free_bytes += std::floor(cost.gpu_bytes);
}

double GpuRoom::least_seconds(const std::deque<Batch>& batches) const {
  double seconds = 0;
  for (const Batch& batch : batches) {
    if (batch.cost.gpu_bytes > 0)
      seconds += batch.cost.seconds * real(batch.replicates.size()) / real(left_.size());
  }
  return seconds;
}

std::string GpuRoom::account(const std::deque<Batch>& batches) const {
  if (left_.empty()) return "";
  return fmt::format("GPU memory: about {} for the largest cell, of {} available on the {}\n",
                     bytes_text(largest_need(batches)), bytes_text(roomiest().free_bytes),
                     roomiest().name);
}

}  // namespace riskbench
