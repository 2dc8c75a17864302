// The only code that links MPI. It is a library of its own, which join_mpi loads when a run needs
// it. So other commands start sooner, and work on a machine without MPI.

#include <mpi.h>

#include <exception>
#include <limits>
#include <stdexcept>

#include <seedlot/runner/cluster.hpp>

namespace seedlot::runner {
namespace {

// MPI's default handler ends the job on an error, but a program may have set another.
void check_mpi(int status) {
  if (status == MPI_SUCCESS) return;
  throw std::runtime_error("an MPI call failed with error " + std::to_string(status));
}

class mpi_cluster final : public cluster {
 public:
  mpi_cluster(bool initialise, unsigned long launched) : owns_mpi_(initialise) {
    if (initialise) {
      int provided = 0;
      check_mpi(MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided));
      if (provided < MPI_THREAD_FUNNELED) {
        throw std::runtime_error("this MPI allows no threads; use one with MPI_THREAD_FUNNELED");
      }
    }
    check_mpi(MPI_Comm_rank(MPI_COMM_WORLD, &rank_));
    check_mpi(MPI_Comm_size(MPI_COMM_WORLD, &size_));
    if (size_ == 1 && launched > 1) {
      throw std::invalid_argument(
          "the launcher started at least " + std::to_string(launched) +
          " ranks but MPI sees one, so each would play all the rounds; use the launcher of the MPI "
          "that seedlot was built with, or give srun its --mpi option");
    }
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
    check_mpi(
        MPI_Allgather(&length, 1, MPI_UINT64_T, lengths.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD));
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
    check_mpi(MPI_Allgatherv(message.data(), static_cast<int>(length), MPI_BYTE, all.data(),
                             counts.data(), starts.data(), MPI_BYTE, MPI_COMM_WORLD));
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

}  // namespace

/// A new cluster, given the least number of ranks that a launcher is known to have started.
extern "C" cluster* seedlot_new_mpi_cluster(unsigned long launched) {
  int initialised = 0;  // Stays true after MPI_Finalize.
  int finalised = 0;
  MPI_Initialized(&initialised);
  MPI_Finalized(&finalised);
  if (finalised != 0) {
    throw std::logic_error("MPI has ended and cannot start again; keep one cluster for all runs");
  }
  return new mpi_cluster{initialised == 0, launched};
}

}  // namespace seedlot::runner
