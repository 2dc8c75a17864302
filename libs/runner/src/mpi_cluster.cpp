#include <cstdlib>
#include <exception>
#include <stdexcept>

#include <seedlot/runner/cluster.hpp>

#ifdef SEEDLOT_WITH_MPI
#include <mpi.h>

#include <limits>
#endif

namespace seedlot::runner {
namespace {

// Open MPI sets the first, MPICH and its kin the second, and PMIx launchers such as Slurm the
// third.
bool launched_by_mpi() {
  return std::getenv("OMPI_COMM_WORLD_SIZE") != nullptr || std::getenv("PMI_SIZE") != nullptr ||
         std::getenv("PMIX_RANK") != nullptr;
}

#ifdef SEEDLOT_WITH_MPI

// Errors are left to MPI's default handler, which ends the job with a message.
class mpi_cluster final : public cluster {
 public:
  explicit mpi_cluster(bool initialise) : owns_mpi_(initialise) {
    int provided = 0;
    if (initialise) MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
  }

  // MPI_Finalize waits for every rank, and a rank that fails alone would wait for ever. If it
  // exits without it, the launcher ends the others.
  ~mpi_cluster() override {
    if (owns_mpi_ && std::uncaught_exceptions() == 0) MPI_Finalize();
  }

  [[nodiscard]] std::size_t rank() const override { return static_cast<std::size_t>(rank_); }

  [[nodiscard]] std::vector<std::string> exchange(const std::string& message) override {
    const std::uint64_t length = message.size();
    std::vector<std::uint64_t> lengths(static_cast<std::size_t>(size_));
    MPI_Allgather(&length, 1, MPI_UINT64_T, lengths.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD);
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
    MPI_Allgatherv(message.data(), static_cast<int>(length), MPI_BYTE, all.data(), counts.data(),
                   starts.data(), MPI_BYTE, MPI_COMM_WORLD);
    std::vector<std::string> messages;
    for (std::size_t index = 0; index < counts.size(); ++index) {
      messages.push_back(all.substr(starts[index], counts[index]));
    }
    return messages;
  }

 private:
  bool owns_mpi_;
  int rank_ = 0;
  int size_ = 0;
};

#endif

}  // namespace

std::unique_ptr<cluster> join_mpi() {
#ifdef SEEDLOT_WITH_MPI
  int initialised = 0;
  MPI_Initialized(&initialised);
  if (initialised == 0 && !launched_by_mpi()) return nullptr;
  return std::make_unique<mpi_cluster>(initialised == 0);
#else
  const auto is_one = [](const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && std::string_view{value} == "1";
  };
  if (!launched_by_mpi() || is_one("OMPI_COMM_WORLD_SIZE") || is_one("PMI_SIZE")) return nullptr;
  throw std::invalid_argument(
      "this build of seedlot has no MPI, so every rank would play all the rounds; run it without "
      "the launcher, or build it again with MPI installed");
#endif
}

}  // namespace seedlot::runner
