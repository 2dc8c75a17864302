#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include <seedlot/runner/cluster.hpp>

#ifdef SEEDLOT_MPI_PLUGIN
#include <dlfcn.h>
#endif

namespace seedlot::runner {
namespace {

unsigned long count_in(const char* variable) {
  const char* const text = std::getenv(variable);
  return text != nullptr ? std::strtoul(text, nullptr, 10) : 0;
}

/// How many ranks there are up to the one that the variable gives.
unsigned long count_to_rank_in(const char* variable) {
  return std::getenv(variable) != nullptr ? count_in(variable) + 1 : 0;
}

/// The least number of ranks that a launcher has started, or 0 if none started this process.
unsigned long launched_ranks() {
  // Open MPI sets the first. MPICH and its kin set the second, or with -pmi-port only the others.
  const auto by_mpi = std::max({count_in("OMPI_COMM_WORLD_SIZE"), count_in("PMI_SIZE"),
                                count_in("MPI_LOCALNRANKS"), count_to_rank_in("PMI_ID")});
  if (by_mpi != 0) return by_mpi;
  // A batch script is one process, and has SLURM_NTASKS but not this. A lone task needs no MPI.
  const auto tasks = count_in("SLURM_STEP_NUM_TASKS");
  return tasks > 1 ? tasks : count_to_rank_in("PMIX_RANK");
}

#ifdef SEEDLOT_MPI_PLUGIN

bool program_started_mpi() {
  int started = 0;
  const auto ask = reinterpret_cast<int (*)(int*)>(dlsym(RTLD_DEFAULT, "MPI_Initialized"));
  if (ask != nullptr) ask(&started);
  return started != 0;
}

#endif

}  // namespace

std::unique_ptr<cluster> join_mpi() {
  const unsigned long launched = launched_ranks();
#ifdef SEEDLOT_MPI_PLUGIN
  if (launched == 0 && !program_started_mpi()) return nullptr;
  // MPI's own plug-ins need its symbols to be global.
  void* const plugin = dlopen(SEEDLOT_MPI_PLUGIN, RTLD_LAZY | RTLD_GLOBAL);
  void* const make = plugin != nullptr ? dlsym(plugin, "seedlot_new_mpi_cluster") : nullptr;
  if (make == nullptr) {
    throw std::runtime_error(std::string{"cannot load MPI ("} + dlerror() +
                             "); install MPI and " SEEDLOT_MPI_PLUGIN
                             " where the loader looks, or run without the launcher");
  }
  return std::unique_ptr<cluster>{reinterpret_cast<cluster* (*)(unsigned long)>(make)(launched)};
#else
  if (launched <= 1) return nullptr;
  throw std::invalid_argument(
      "this build of seedlot has no MPI, so every rank would play all the rounds; run it without "
      "the launcher, or build it again with MPI installed");
#endif
}

}  // namespace seedlot::runner
