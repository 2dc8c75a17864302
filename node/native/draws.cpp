// Words and whole numbers from any source.

#include <algorithm>

#include <native/package.hpp>
#include <seedlot/core/below.hpp>
#include <seedlot/core/generate_random.hpp>
#include <seedlot/core/uniform_real_distribution.hpp>

namespace seedlot::node {
namespace {

/// refill(source, count), once its words are all taken.
Napi::Value refill(const call& given) {
  const block words{given[0]};
  const std::uint32_t count = given[1].count("the count");
  const auto state = words.state().after;
  words.open_run(block::first_run, count);
  words.state() = {.before = state, .after = state};
  const auto room = words.left();
  words.head().end = words.head().next;  // stays empty if the origin throws
  fetch_words(words, room);
  words.head().end += count;
  words.head().fetched += count;
  return {};
}

/// below(source, n), of the same type as n.
Napi::Value draw_below(const call& given) {
  const std::uint64_t n = given[1].word("below: n");
  source_words source{given[0]};
  const std::uint64_t drawn = below(source, n);
  return given[1].Type() == napi_bigint ? to_js(given.env, drawn)
                                        : to_js(given.env, static_cast<std::int64_t>(drawn));
}

/// fillPlain(source, out): raw words, or fractions.
Napi::Value fill_plain(const call& given) {
  const typed_array out = given[1].array("fill: the array");
  if (out.type != napi_biguint64_array && out.type != napi_float64_array) {
    throw type_error(
        "fill: without a distribution the array must be a BigUint64Array or a Float64Array");
  }
  source_words source{given[0]};
  if (out.type == napi_biguint64_array) {
    source.fill(out.as<std::uint64_t>());
  } else {
    generate_random(out.as<double>(), source, uniform_real_distribution<double>{});
  }
  return {};
}

}  // namespace

std::uint64_t source_words::operator()() {
  std::uint64_t word = 0;
  if (words_.left().empty()) {
    fill({&word, 1});
    return word;
  }
  std::uint64_t& next = words_.left().front();
  ++words_.head().next;
  return is_live ? std::exchange(next, 0) : next;
}

void source_words::fill(std::span<std::uint64_t> out) {
  const auto ready = words_.left().first(std::min(words_.left().size(), out.size()));
  std::copy(ready.begin(), ready.end(), out.begin());
  if (is_live) std::fill(ready.begin(), ready.end(), 0);
  words_.head().next += static_cast<std::uint32_t>(ready.size());
  if (ready.size() == out.size()) return;
  fetch_words(words_, out.subspan(ready.size()));
  words_.head().fetched += out.size() - ready.size();
}

std::size_t fill_fused(source_words& source, const cheap_map& map, std::size_t count, void* out) {
  if (!source.words_.left().empty()) return 0;
  const std::size_t taken = fetch_fused(source.words_, map, count, out);
  source.words_.head().fetched += taken;
  return taken;
}

functions draw_functions() {
  return {{"refill", refill}, {"below", draw_below}, {"fillPlain", fill_plain}};
}

}  // namespace seedlot::node
