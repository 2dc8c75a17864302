// The one list of an entry's fields, from which the schema, the queries and the exports follow.
#pragma once

#include <cstddef>
#include <string_view>

#include <seedlot/journal/entry.hpp>

namespace seedlot::journal::detail {

enum class field_type {
  integer,
  text,    ///< checked to be UTF-8
  opaque,  ///< the user's bytes, often text
  binary,  ///< hashes and keys
};

inline constexpr std::size_t field_count = 21;

/// Calls `visit(name, type, member)` for each field, in the order of the table's columns.
template <class Entry, class Visit>
void for_each_field(Entry& record, Visit visit) {
  visit("sequence", field_type::integer, record.sequence);
  visit("time", field_type::integer, record.time);
  visit("kind", field_type::text, record.kind);
  visit("id", field_type::text, record.id);
  visit("step", field_type::integer, record.step);
  visit("stake", field_type::integer, record.stake);
  visit("win", field_type::integer, record.win);
  visit("game", field_type::text, record.game);
  visit("version", field_type::binary, record.version);
  visit("scheme", field_type::text, record.scheme);
  visit("seal", field_type::binary, record.seal);
  visit("nonce", field_type::integer, record.nonce);
  visit("draws", field_type::integer, record.draws);
  visit("player", field_type::text, record.player);
  visit("material", field_type::binary, record.material);
  visit("client_seed", field_type::opaque, record.client_seed);
  visit("input", field_type::opaque, record.input);
  visit("outcome", field_type::opaque, record.outcome);
  visit("reason", field_type::opaque, record.reason);
  visit("payload_digest", field_type::binary, record.payload_digest);
  visit("hash", field_type::binary, record.hash);
}

inline std::string_view bytes_of(std::string_view member) { return member; }
inline std::string_view bytes_of(entry_kind member) { return name_of(member); }
inline std::string_view bytes_of(const secure::digest& member) { return member.bytes(); }

[[nodiscard]] std::string field_names(std::string_view separator);

/// Whether the payload has its digest, and the entry its hash.
[[nodiscard]] bool matches_its_hash(const entry& record, const secure::digest& previous);

/// The kind with that stored name, or `unknown`.
entry_kind kind_named(std::string_view name) noexcept;

}  // namespace seedlot::journal::detail
