#include <seedlot/journal/entry.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "fields.hpp"

namespace seedlot::journal {
namespace {

constexpr std::array<std::string_view, 12> kind_names{
    "round",      "opening",    "decision",    "settlement", "void",       "cancellation",
    "correction", "commitment", "client_seed", "reveal",     "definition", "unknown"};

/// Hashes the documented encoding. Short fields are gathered first, since a call into the hasher
/// costs more than hashing them does.
class field_hasher {
 public:
  // Not defaulted, or `field_hasher{}` would zero the buffer.
  field_hasher() noexcept {}

  field_hasher& raw(std::string_view bytes) {
    if (bytes.size() > gathered_.size() - used_) {
      if (!in_pieces_) in_pieces_.emplace();
      in_pieces_->add({gathered_.data(), used_}).add(bytes);
      used_ = 0;
    } else {
      std::memcpy(gathered_.data() + used_, bytes.data(), bytes.size());
      used_ += bytes.size();
    }
    return *this;
  }

  field_hasher& integer(std::int64_t value) {
    return big_endian<8>(static_cast<std::uint64_t>(value));
  }

  field_hasher& sized(std::string_view bytes) {
    big_endian<4>(bytes.size());
    return bytes.empty() ? *this : raw(bytes);
  }

  secure::digest finish() {
    const std::string_view rest{gathered_.data(), used_};
    return in_pieces_ ? in_pieces_->add(rest).finish() : secure::sha256(rest);
  }

 private:
  template <std::size_t Size>
  field_hasher& big_endian(std::uint64_t value) {
    std::array<char, Size> bytes{};
    for (std::size_t i = 0; i < Size; ++i) {
      bytes[i] = static_cast<char>(value >> (8 * (Size - 1 - i)));
    }
    return raw({bytes.data(), Size});
  }

  std::optional<secure::sha256_hasher> in_pieces_;
  std::array<char, 1024> gathered_;
  std::size_t used_ = 0;
};

}  // namespace

std::string_view name_of(entry_kind kind) noexcept {
  return kind_names[static_cast<std::size_t>(kind)];
}

entry_kind detail::kind_named(std::string_view name) noexcept {
  const auto* found = std::find(kind_names.begin(), kind_names.end() - 1, name);
  return static_cast<entry_kind>(found - kind_names.begin());
}

std::string detail::field_names(std::string_view separator) {
  std::string names;
  const entry blank;
  for_each_field(blank, [&](const char* name, field_type /*type*/, const auto& /*member*/) {
    names.append(names.empty() ? "" : separator).append(name);
  });
  return names;
}

secure::digest first_hash(std::string_view journal_id) {
  return field_hasher{}.sized("seedlot journal").integer(format_version).sized(journal_id).finish();
}

secure::digest payload_digest_of(const entry& record) {
  return field_hasher{}
      .sized(record.player)
      .sized(record.material)
      .sized(record.client_seed)
      .sized(record.input)
      .sized(record.outcome)
      .sized(record.reason)
      .finish();
}

secure::digest hash_of(const entry& record, const secure::digest& previous) {
  return field_hasher{}
      .raw(previous.bytes())
      .integer(record.sequence)
      .integer(record.time)
      .sized(name_of(record.kind))
      .sized(record.id)
      .integer(record.step)
      .integer(record.stake)
      .integer(record.win)
      .sized(record.game)
      .sized(record.version)
      .sized(record.scheme)
      .sized(record.seal)
      .integer(record.nonce)
      .integer(record.draws)
      .raw(record.payload_digest.bytes())
      .finish();
}

bool detail::matches_its_hash(const entry& record, const secure::digest& previous) {
  return record.payload_digest == payload_digest_of(record) &&
         record.hash == hash_of(record, previous);
}

}  // namespace seedlot::journal
