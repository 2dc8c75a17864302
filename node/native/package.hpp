// What the shared half of an addon and a package's own half give each other.
#pragma once

#include <exception>
#include <span>
#include <vector>

#include <native/block.hpp>
#include <native/value.hpp>
#include <seedlot/core/detail/cheap_map.hpp>

namespace seedlot::node {

using seedlot::detail::cheap_map;

/// A function of the addon. It may throw, and returns an empty value for undefined.
struct function {
  const char* name;
  Napi::Value (*run)(const call&);
};
using functions = std::vector<function>;

functions draw_functions();
functions law_functions();
functions sampling_functions();

/// The words of a JavaScript source, as an engine: those left in its block, then its origin's.
class source_words {
 public:
  using result_type = std::uint64_t;

  explicit source_words(const value& source) : words_(source) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }

  result_type operator()();
  void fill(std::span<std::uint64_t> out);
  friend std::size_t fill_fused(source_words& source, const cheap_map& map, std::size_t count,
                                void* out);

 private:
  block words_;
};

// Each package defines the rest.

functions package_functions();

/// Whether the words are secrets, to be wiped as they are handed out.
extern const bool is_live;

/// Takes words from the engine that continues where the block's words end.
void fetch_words(const block& words, std::span<std::uint64_t> out);
/// `fill_fused` on that engine.
std::size_t fetch_fused(const block& words, const cheap_map& map, std::size_t count, void* out);

/// The `code` of the JavaScript error, or null.
const char* error_code(const std::exception& failure) noexcept;

}  // namespace seedlot::node
