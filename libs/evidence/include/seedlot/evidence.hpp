// The folder of samples, reports and checksums that a test lab asks for.
#pragma once

#include <seedlot/core/detail/standard.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/report/document.hpp>

namespace seedlot::evidence {

struct request {
  /// New or empty.
  std::string folder{};
  std::vector<std::string> games{};
  /// Each is LO..HI, or LO..HIxK for K selections.
  std::vector<std::string> draws_with_replacement{};
  std::vector<std::string> draws_without_replacement{};
  std::vector<std::string> binaries{};
  /// The two programs. Each is looked for beside the running one and on the PATH, unless given.
  std::string seedlot{};
  std::string live{};
  std::string scheme = "chacha20";
  std::uint64_t bytes = 12'500'000;
  std::uint64_t draws = 1'000'000;
  std::uint64_t rounds = 100'000'000;
  std::uint64_t seed = 1;
};

/// From best to worst.
enum class outcome {
  pass,
  inconclusive,  ///< Nothing was found wrong, but the check could have missed a large fault.
  fail,
  error,  ///< A step could not be completed.
};

[[nodiscard]] std::string_view name_of(outcome result);

struct item {
  std::string name;
  outcome result = outcome::error;
  std::string detail{};
  /// The file to read first.
  std::string file{};
};

struct checksum {
  std::string file;
  std::string sha256;
};

struct record {
  report::fact_list facts;
  std::vector<item> items;
  std::vector<std::string> commands;
  std::vector<checksum> inputs;
  /// The names of the folder's files, apart from its index.
  std::vector<std::string> files;

  [[nodiscard]] outcome worst() const;
};

/// Fills the folder. Each step is a run of one of the programs, so that a lab can repeat it, and is
/// run once whatever the earlier ones found. Throws before anything is written if a file cannot be
/// read, or a game, a draw or a size is not valid.
[[nodiscard]] record gather(const request& asked);

/// The folder's index and summary. It refers to `gathered`, which must outlive it.
[[nodiscard]] report::document report_of(const record& gathered);

}  // namespace seedlot::evidence
