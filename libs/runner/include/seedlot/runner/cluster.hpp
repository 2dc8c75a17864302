// Several processes that share one run.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace seedlot::runner {

class cluster {
 public:
  cluster() = default;
  cluster(const cluster&) = delete;
  cluster& operator=(const cluster&) = delete;
  virtual ~cluster() = default;

  [[nodiscard]] virtual std::size_t rank() const = 0;

  /// Every rank calls this with its message, and gets all the messages in the order of the ranks.
  [[nodiscard]] virtual std::vector<std::string> exchange(const std::string& message) = 0;
};

/// All ranks of the MPI job, if this process was started by an MPI launcher or has itself
/// initialised MPI; otherwise null, and MPI is not touched. MPI that this call initialises ends
/// with the returned object. A build without MPI throws if it was launched as one of several ranks.
///
/// MPI starts only once in a process, so keep the cluster for all its runs, and make them on the
/// thread that called this. A program that initialises MPI itself asks for `MPI_THREAD_FUNNELED`.
[[nodiscard]] std::unique_ptr<cluster> join_mpi();

}  // namespace seedlot::runner
