// Copying a live journal, and making a copy fit to deal from.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/journal/receipt.hpp>

namespace seedlot::journal {

/// Writes an SQLite journal, as it is at one moment, to a new file that only its owner can read.
/// Dealers carry on meanwhile. The copy can be read and verified, but a dealer refuses it until it
/// has been through `restore`. Returns its head, once it is on the disk.
///
/// Throws std::invalid_argument if `copy` exists or the journal is in PostgreSQL, and `store_error`
/// if reading or writing fails, which leaves no file.
receipt backup(std::string_view address, const std::string& copy);

struct restoration {
  /// The newest entry that the copy held. What was dealt after it is not on record here.
  receipt last_kept{};
  receipt head{};
  /// The rounds that were open. They may have been settled and paid after the copy was made.
  std::vector<std::string> cancelled{};
  std::int64_t retired_seeds = 0;
};

/// Makes a copy of a journal, from `backup` or any other tool, fit to deal from. Players may have
/// seen its secrets since it was made, so this cancels every open round and reveals every active
/// server seed, all in one transaction. Never run it on the journal that is in use.
///
/// Throws `conflict`, and changes nothing, if the copy is not whole or its chain is broken.
restoration restore(std::string_view address);

}  // namespace seedlot::journal
