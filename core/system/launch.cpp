#include "core/system/launch.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include <unistd.h>
#include <fstream>
#include "core/value.hpp"

namespace riskbench {
namespace {

// A variable's value, if it is a number above 0.
std::optional<int> count_in(const char* variable) {
  const char* text = std::getenv(variable);
  const double value = text != nullptr ? parse_number(text).value_or(0) : 0;
  return value >= 1 && value <= 1e9 ? std::optional(static_cast<int>(value)) : std::nullopt;
}

// A command that is typed into the shell of `srun --pty` inherits that task's variables, but is no
// task. The tasks of a further srun inherit SLURM_PTY_PORT too, but have no terminal.
bool was_typed_in_a_task() {
  const auto task = count_in("SLURM_TASK_PID");
  return std::getenv("SLURM_PTY_PORT") != nullptr &&
         (!task || (*task != getpid() && std::ifstream("/dev/tty")));
}

}  // namespace

// mpirun comes first, because within a job it starts its helpers with srun, and its ranks inherit
// their variables. A batch script has SLURM_NTASKS, but only srun sets SLURM_STEP_NUM_TASKS.
Launch this_launch() {
  const auto read = [](const char* task, int tasks, int here, MpiInterface mpi) {
    return Launch{count_in(task).value_or(0) % tasks, tasks, here, 1, mpi};
  };
  if (const auto ranks = count_in("OMPI_COMM_WORLD_SIZE")) {
    return read("OMPI_COMM_WORLD_RANK", *ranks, count_in("OMPI_COMM_WORLD_LOCAL_SIZE").value_or(1),
                MpiInterface::kPmix);
  }
  const auto pmi_ranks = count_in("PMI_SIZE");
  const auto tasks = count_in("SLURM_STEP_NUM_TASKS");
  if (const auto here = count_in("MPI_LOCALNRANKS"); pmi_ranks && (here || !tasks))
    return read("PMI_RANK", *pmi_ranks, here.value_or(1), MpiInterface::kPmi);
  if (!tasks || was_typed_in_a_task()) return {};

  const char* listed = std::getenv("SLURM_GTIDS");  // the tasks on this node, as in "0,1"
  const auto here = static_cast<int>(
      std::ranges::count(std::string_view(listed != nullptr ? listed : ""), ',') + 1);
  Launch launch = read("SLURM_PROCID", *tasks, here, MpiInterface::kNone);
  if (pmi_ranks) launch.mpi = MpiInterface::kPmi;
  if (std::getenv("PMIX_RANK") != nullptr) launch.mpi = MpiInterface::kPmix;
  launch.cores = count_in("SLURM_CPUS_PER_TASK")
                     .value_or(std::max(count_in("SLURM_CPUS_ON_NODE").value_or(1) / here, 1));
  return launch;
}

// Those of Slurm, Grid Engine, PBS, Torque and LSF.
std::optional<double> allotted_cores() {
  for (const char* variable :
       {"SLURM_CPUS_ON_NODE", "NSLOTS", "NCPUS", "PBS_NUM_PPN", "LSB_DJOB_NUMPROC"}) {
    if (const auto cores = count_in(variable)) return cores;
  }
  return std::nullopt;
}

// Both are in MiB, and 0 asks for all that the node has.
std::optional<double> slurm_memory() {
  constexpr double kMebibyte = 1 << 20;
  const auto cpus = count_in("SLURM_CPUS_ON_NODE");
  if (!cpus) return std::nullopt;
  if (const auto whole = count_in("SLURM_MEM_PER_NODE")) return *whole * kMebibyte;
  const auto each = count_in("SLURM_MEM_PER_CPU");
  if (!each) return std::nullopt;
  return *each * kMebibyte * std::max<double>(*cpus, this_launch().tasks_here);
}

}  // namespace riskbench
