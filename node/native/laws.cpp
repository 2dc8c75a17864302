// The catalog's distributions, drawn singly, ahead of a source's position, or into typed arrays.

#include <algorithm>
#include <optional>

#include <native/package.hpp>
#include <seedlot/core/catalog.hpp>
#include <seedlot/core/discrete_distribution.hpp>
#include <seedlot/core/uniform_int_distribution.hpp>

namespace seedlot::node {
namespace {

using real_law = any_distribution<double>;
using whole_law = any_distribution<std::int64_t>;

struct law {
  catalog::distribution any;
  /// Set for "int", which fills narrow arrays directly.
  std::optional<uniform_int_distribution<std::int64_t>> range = {};
};

catalog::argument argument_of(const value& given, const catalog::entry& entry,
                              const catalog::parameter& wanted) {
  if (wanted.fallback && !given.given()) {
    if (wanted.type == catalog::kind::real) return *wanted.fallback;
    return static_cast<std::int64_t>(*wanted.fallback);
  }
  try {
    if (wanted.type == catalog::kind::real) return given.number(wanted.name);
    if (wanted.type == catalog::kind::integer) return given.integer(wanted.name);
    if (given.Type() != napi_object) throw type_error(std::string(wanted.name) + " must be a list");
    const auto list = given.array(wanted.name, napi_float64_array).as<double>();
    return std::vector<double>(list.begin(), list.end());
  } catch (const type_error& failure) {
    throw type_error(failure.what() + ("; the form is: " + entry.usage()));
  }
}

/// From the arguments (..., entry, parameters...).
law law_of(const call& given, std::size_t first) {
  const std::size_t index = given[first].count("the distribution");
  if (index >= catalog::entries().size()) throw type_error("there is no such distribution");
  const catalog::entry& entry = catalog::entries()[index];
  if (entry.name == "discrete" && given[first + 1].Type() == napi_object) {
    if (const typed_array weights = given[first + 1].array("WEIGHT");
        weights.type == napi_biguint64_array) {
      return {catalog::erase(discrete_distribution<std::int64_t>{weights.as<std::uint64_t>()})};
    }
  }
  thread_local catalog::arguments all;  // kept for its capacity
  all.values.clear();
  for (const catalog::parameter& wanted : entry.parameters) {
    all.values.push_back(argument_of(given[++first], entry, wanted));
  }
  law made{entry.build(all)};
  if (entry.name == "int") made.range.emplace(all.integer(0), all.integer(1));
  return made;
}

std::size_t width_of(const law& chosen) {
  return std::visit([](const auto& any) { return any.values_per_draw(); }, chosen.any);
}

Napi::Value catalog_entries(const call& given) {
  const auto describe = [&](const catalog::parameter& each) {
    return record{given.env}
        .set("name", each.name)
        .set("list", each.type == catalog::kind::reals)
        .set("optional", each.fallback.has_value())
        .done();
  };
  return list_of(given.env, catalog::entries(), [&](const catalog::entry& entry) {
    return record{given.env}
        .set("name", entry.name)
        .set("usage", entry.usage())
        .set("summary", entry.summary)
        .set("parameters", list_of(given.env, entry.parameters, describe))
        .set("vector", width_of({entry.make(entry.example)}) > 1)
        .done();
  });
}

/// makeLaw(entry, parameters...)
Napi::Value make_law(const call& given) {
  return to_js(given.env, std::make_shared<law>(law_of(given, 0)));
}

/// changeLaw(law, entry, parameters...), which leaves no garbage.
Napi::Value change_law(const call& given) {
  given[0].object<law>() = law_of(given, 1);
  return {};
}

Napi::Value law_width(const call& given) {
  return to_js(given.env, static_cast<std::int64_t>(width_of(given[0].object<law>())));
}

Napi::Value draw_from(const call& given, const law& chosen) {
  if (width_of(chosen) != 1) throw type_error("draw: a draw is a vector; call drawVector or fill");
  source_words source{given[0]};
  const auto draw = [&]<class Value>(const any_distribution<Value>& any) {
    Value one = 0;
    any.draw(source, &one);
    return static_cast<double>(one);
  };
  return to_js(given.env, std::visit(draw, chosen.any));
}

/// draw(source, law)
Napi::Value draw_one(const call& given) { return draw_from(given, given[1].object<law>()); }

/// drawOnce(source, entry, parameters...)
Napi::Value draw_once(const call& given) { return draw_from(given, law_of(given, 1)); }

/// Whole-number draws as the elements of another kind of array.
template <class Element>
struct converted {
  using value_type = Element;

  [[nodiscard]] std::size_t words_per_draw() const { return whole.words_per_draw(); }
  [[nodiscard]] std::size_t values_per_draw() const { return whole.values_per_draw(); }

  std::size_t map_words(std::span<const std::uint64_t> words, Element* out) const {
    thread_local std::vector<std::int64_t> buffer;
    buffer.resize(std::max(buffer.size(), words.size() / words_per_draw() * values_per_draw()));
    const std::size_t draws = whole.map_words(words, buffer.data());
    const std::span values{buffer.data(), draws * values_per_draw()};
    std::int64_t lost = 0;
    for (const std::int64_t each : values) {
      *out = static_cast<Element>(each);
      if constexpr (std::is_integral_v<Element>) lost |= each ^ *out;
      ++out;
    }
    if (is_live) std::fill(values.begin(), values.end(), 0);
    if (lost != 0) throw std::invalid_argument("fill: a value does not fit; use a wider array");
    return draws;
  }

  whole_law whole;
};

/// mapAhead(source, law, values, most): the values that the source's next words would give, one
/// for each, without taking them. Returns how many, which is 0 if a word would be rejected.
Napi::Value map_ahead(const call& given) {
  const auto left = block{given[0]}.onward();
  const law& chosen = given[1].object<law>();
  const auto values = given[2].array("the values", napi_float64_array).as<double>();
  const std::size_t most = given[3].count("the count");
  const auto words = left.first(std::min({left.size(), values.size(), most}));
  const auto map = [&](const auto& any) {
    if (any.words_per_draw() != 1 || any.values_per_draw() != 1) return false;
    return any.map_words(words, values.data()) == words.size();
  };
  const auto* const real = std::get_if<real_law>(&chosen.any);
  const bool mapped = real ? map(*real) : map(converted<double>{std::get<whole_law>(chosen.any)});
  return to_js(given.env, static_cast<std::uint32_t>(mapped ? words.size() : 0));
}

template <class Element>
void fill_whole(std::span<Element> out, engine_ref source, const law& chosen) {
  if constexpr (std::is_integral_v<Element>) {
    if (const auto& range = chosen.range) {
      if (!std::in_range<Element>(range->a()) || !std::in_range<Element>(range->b())) {
        throw std::invalid_argument("fill: the range does not fit; use a wider array");
      }
      return generate_random(out, source,
                             uniform_int_distribution{static_cast<Element>(range->a()),
                                                      static_cast<Element>(range->b())});
    }
  }
  const auto& whole = std::get<whole_law>(chosen.any);
  const std::size_t draws = out.size() / whole.values_per_draw();
  generate_random(out, source, converted<Element>{whole.for_fill(draws)});
}

void fill_array(const typed_array& out, engine_ref source, const law& chosen) {
  if (const auto* const real = std::get_if<real_law>(&chosen.any)) {
    if (out.type != napi_float64_array) throw type_error("fill: real values need a Float64Array");
    return generate_random(out.as<double>(), source, *real);
  }
  switch (out.type) {
    case napi_bigint64_array:
      return generate_random(out.as<std::int64_t>(), source, std::get<whole_law>(chosen.any));
    case napi_float64_array:
      return fill_whole(out.as<double>(), source, chosen);
    case napi_int32_array:
      return fill_whole(out.as<std::int32_t>(), source, chosen);
    case napi_uint32_array:
      return fill_whole(out.as<std::uint32_t>(), source, chosen);
    case napi_uint16_array:
      return fill_whole(out.as<std::uint16_t>(), source, chosen);
    case napi_uint8_array:
      return fill_whole(out.as<std::uint8_t>(), source, chosen);
    default:
      throw type_error(
          "fill: whole numbers need a Uint8Array, Uint16Array, Uint32Array, Int32Array, "
          "BigInt64Array or Float64Array");
  }
}

/// fill(source, out, law)
Napi::Value fill_with_law(const call& given) {
  const typed_array out = given[1].array("fill: the array");
  const law& chosen = given[2].object<law>();
  source_words source{given[0]};
  fill_array(out, source, chosen);
  return {};
}

}  // namespace

functions law_functions() {
  return {{"catalog", catalog_entries}, {"makeLaw", make_law},  {"changeLaw", change_law},
          {"lawWidth", law_width},      {"draw", draw_one},     {"mapAhead", map_ahead},
          {"drawOnce", draw_once},      {"fill", fill_with_law}};
}

}  // namespace seedlot::node
