#include <cstdlib>
#include <exception>
#include <stdexcept>

#include <seedlot/runner/cluster.hpp>

#ifdef SEEDLOT_WITH_MPI
#include <limits>

#include "mpi_library.hpp"
#endif

namespace seedlot::runner {
namespace {

// How many ranks the launcher started, or "" if it does not say. Open MPI sets the first name, and
// MPICH and its kin the second.
std::string launched_ranks() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    if (const char* value = std::getenv(name)) return value;
  }
  return {};
}

// Launchers that use PMIx, such as Slurm, give only the rank.
bool launched_by_mpi() { return !launched_ranks().empty() || std::getenv("PMIX_RANK") != nullptr; }

#ifdef SEEDLOT_WITH_MPI

// MPI's default handler ends the job on an error, but a program may have set another.
void check_mpi(int status) {
  if (status == MPI_SUCCESS) return;
  throw std::runtime_error("an MPI call failed with error " + std::to_string(status));
}

class mpi_cluster final : public cluster {
 public:
  explicit mpi_cluster(bool initialise) : owns_mpi_(initialise) {
    if (initialise) {
      int provided = 0;
      check_mpi(SEEDLOT_MPI(MPI_Init_thread)(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided));
      if (provided < MPI_THREAD_FUNNELED) {
        throw std::runtime_error("this MPI allows no threads; use one with MPI_THREAD_FUNNELED");
      }
    }
    check_mpi(SEEDLOT_MPI(MPI_Comm_rank)(MPI_COMM_WORLD, &rank_));
    check_mpi(SEEDLOT_MPI(MPI_Comm_size)(MPI_COMM_WORLD, &size_));
    if (size_ == 1 && !launched_ranks().empty() && launched_ranks() != "1") {
      throw std::invalid_argument(
          "the launcher started " + launched_ranks() +
          " ranks but MPI sees one, so each would play all the rounds; use the launcher of the MPI "
          "that seedlot was built with");
    }
  }

  // MPI_Finalize waits for every rank, and a rank that fails alone would wait for ever. If it
  // exits without it, the launcher ends the others.
  ~mpi_cluster() override {
    if (owns_mpi_ && std::uncaught_exceptions() == 0) finalize_();
  }

  [[nodiscard]] std::size_t rank() const override { return static_cast<std::size_t>(rank_); }

  [[nodiscard]] std::vector<std::string> exchange(const std::string& message) override {
    const std::uint64_t length = message.size();
    std::vector<std::uint64_t> lengths(static_cast<std::size_t>(size_));
    check_mpi(SEEDLOT_MPI(MPI_Allgather)(&length, 1, MPI_UINT64_T, lengths.data(), 1, MPI_UINT64_T,
                                         MPI_COMM_WORLD));
    std::vector<int> counts;
    std::vector<int> starts;
    std::uint64_t total = 0;
    for (const std::uint64_t each : lengths) {
      starts.push_back(static_cast<int>(total));
      counts.push_back(static_cast<int>(each));
      total += each;
    }
    if (total > std::numeric_limits<int>::max()) {
      throw std::length_error("the ranks' accumulators together pass MPI's limit of 2 GiB");
    }
    std::string all(static_cast<std::size_t>(total), '\0');
    check_mpi(SEEDLOT_MPI(MPI_Allgatherv)(message.data(), static_cast<int>(length), MPI_BYTE,
                                          all.data(), counts.data(), starts.data(), MPI_BYTE,
                                          MPI_COMM_WORLD));
    std::vector<std::string> messages;
    for (std::size_t index = 0; index < counts.size(); ++index) {
      messages.push_back(all.substr(starts[index], counts[index]));
    }
    return messages;
  }

 private:
  decltype(&MPI_Finalize) finalize_ = SEEDLOT_MPI(MPI_Finalize);
  bool owns_mpi_;
  int rank_ = 0;
  int size_ = 0;
};

#endif

}  // namespace

std::unique_ptr<cluster> join_mpi() {
#ifdef SEEDLOT_WITH_MPI
  if (!launched_by_mpi() && !detail::mpi_is_loaded()) return nullptr;
  int initialised = 0;
  int finalised = 0;
  SEEDLOT_MPI(MPI_Initialized)(&initialised);  // Stays true after MPI_Finalize.
  SEEDLOT_MPI(MPI_Finalized)(&finalised);
  if (initialised == 0 && !launched_by_mpi()) return nullptr;
  if (finalised != 0) {
    throw std::logic_error("MPI has ended and cannot start again; keep one cluster for all runs");
  }
  return std::make_unique<mpi_cluster>(initialised == 0);
#else
  if (!launched_by_mpi() || launched_ranks() == "1") return nullptr;
  throw std::invalid_argument(
      "this build of seedlot has no MPI, so every rank would play all the rounds; run it without "
      "the launcher, or build it again with MPI installed");
#endif
}

}  // namespace seedlot::runner
