// Words and whole numbers from any source.

#include <algorithm>

#include <native/package.hpp>
#include <seedlot/core/below.hpp>
#include <seedlot/core/generate_random.hpp>
#include <seedlot/core/uniform_real_distribution.hpp>

namespace seedlot::node {
namespace {

/// The rest of a block, then its origin.
class continued_words {
 public:
  using result_type = std::uint64_t;

  continued_words(block& words, engine_ref origin) : words_(words), origin_(origin) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }

  result_type operator()() {
    result_type word = 0;
    fill({&word, 1});
    return word;
  }

  void fill(std::span<std::uint64_t> out) {
    const auto ready = words_.left().first(std::min(words_.left().size(), out.size()));
    std::copy(ready.begin(), ready.end(), out.begin());
    if (is_live) std::fill(ready.begin(), ready.end(), 0);
    words_.head().next += static_cast<std::uint32_t>(ready.size());
    if (ready.size() == out.size()) return;
    origin_.fill(out.subspan(ready.size()));
    words_.head().fetched += out.size() - ready.size();
  }

 private:
  block& words_;
  engine_ref origin_;
};

/// refill(source, count), once its words are all taken.
napi_value refill(const call& given) {
  block words{given[0]};
  const std::uint32_t count = given[1].count("the count");
  with_origin(words, [&](engine_ref origin) {
    const auto state = words.state().after;
    words.open_run(block::first_run, count);
    words.state().before = state;
    const auto room = words.left();
    words.head().end = words.head().next;  // stays empty if the origin throws
    origin.fill(room);
    words.head().end += count;
    words.head().fetched += count;
  });
  return nullptr;
}

/// below(source, n), of the same type as n.
napi_value draw_below(const call& given) {
  const std::uint64_t n = given[1].word("below: n");
  std::uint64_t drawn = 0;
  with_source(given[0], [&](engine_ref source) { drawn = below(source, n); });
  return given[1].type() == napi_bigint ? to_js(given.env, drawn)
                                        : to_js(given.env, static_cast<std::int64_t>(drawn));
}

/// fillPlain(source, out): raw words, or fractions.
napi_value fill_plain(const call& given) {
  const typed_array out = given[1].array("fill: the array");
  if (out.type != napi_biguint64_array && out.type != napi_float64_array) {
    throw type_error(
        "fill: without a distribution the array must be a BigUint64Array or a Float64Array");
  }
  with_source(given[0], [&](engine_ref source) {
    if (out.type == napi_biguint64_array) return source.fill(out.as<std::uint64_t>());
    generate_random(out.as<double>(), source, uniform_real_distribution<double>{});
  });
  return nullptr;
}

}  // namespace

void with_source(const value& source, const std::function<void(engine_ref)>& use) {
  block words{source};
  with_origin(words, [&](engine_ref origin) {
    continued_words all{words, origin};
    use(all);
  });
}

functions draw_functions() {
  return {{"refill", refill}, {"below", draw_below}, {"fillPlain", fill_plain}};
}

}  // namespace seedlot::node
