// The simulation engines, whose states live in their sources' blocks.

#include <algorithm>

#include <seedlot/sim/engines.hpp>
#include <seedlot/sim/saved_state.hpp>
#include <sim/native/sim.hpp>

namespace seedlot::node {
namespace {

using stored_state = decltype(block::states::after);

/// A block's origin counts `rng` as 0, and then the entries of `sim::engine_names`.
template <class Use>
void with_engine_type(std::uint32_t origin, const Use& use) {
  switch (origin) {
    case 0:
      return use(sim::rng{});
    case 1:
      return use(sim::xoshiro256ss{});
    case 2:
      return use(sim::xoshiro256pp{});
    case 3:
      return use(sim::splitmix64{});
    case 4:
      return use(sim::pcg32{});
    case 5:
      return use(sim::pcg64{});
    case 6:
      return use(sim::mulberry32{});
    default:
      throw type_error("there is no such engine");
  }
}
constexpr std::uint32_t engine_count = sim::engine_names.size() + 1;

template <class Engine>
void store(const Engine& source, stored_state& into) {
  const auto state = source.state();
  std::copy(state.begin(), state.end(), into.begin());
}

template <class Engine>
Engine load(const stored_state& from) {
  typename Engine::state_type state{};
  std::copy_n(from.begin(), state.size(), state.begin());
  const auto loaded = Engine::from_state(state);
  if (!loaded) throw type_error("the source is damaged");
  return *loaded;
}

/// Leaves the block empty, with the engine as its origin.
template <class Engine>
void place(const Engine& source, const block& words) {
  words.open_run(block::first_run, 0);
  store(source, words.state().after);
}

/// Makes the engine's next `count` words the block's run at that place.
template <class Engine>
void draw_run(Engine engine, const block& words, std::size_t start, std::size_t count) {
  words.open_run(start, count);
  store(engine, words.state().before);
  fill_words(engine, words.left());
  store(engine, words.state().after);
}

/// Fills a new block, so that a source's first draws need no further call.
template <class Engine>
void begin(const Engine& source, const block& words) {
  draw_run(source, words, block::first_run, words.onward().size());
  words.head().fetched = words.left().size();
}

/// Calls `use` with the engine at the source's exact position, and keeps what that makes of it.
/// `unused_half` says that the last word gave only the first of a 32-bit engine's two outputs.
template <class Use>
void at_position(const value& source, bool unused_half, const Use& use) {
  const block words{source};
  with_engine_type(words.head().origin, [&]<class Engine>(Engine engine) {
    if (words.left().empty() && !unused_half) {
      engine = load<Engine>(words.state().after);
    } else {
      engine = load<Engine>(words.state().before);
      const std::uint64_t outputs = words.taken() * (8 / sizeof(typename Engine::result_type));
      engine.discard(outputs - (unused_half ? 1 : 0));
    }
    use(engine);
    words.head().fetched -= words.left().size();
    place(engine, words);
  });
}

Napi::Value engine_list(const call& given) {
  std::vector<Napi::Value> engines;
  for (std::uint32_t origin = 0; origin < engine_count; ++origin) {
    with_engine_type(origin, [&]<class Engine>(const Engine&) {
      engines.push_back(record{given.env}
                            .set("name", Engine::name)
                            .set("narrow", sizeof(typename Engine::result_type) == 4)
                            .done());
    });
  }
  return list_of(given.env, engines, [](Napi::Value each) { return each; });
}

Napi::Value canonical_name(const call& given) {
  return to_js(given.env, sim::engine_name(given[0].text("the engine")));
}

/// seed(source, seed, stream)
Napi::Value seed_engine(const call& given) {
  const block words{given[0]};
  const std::uint64_t seed = given[1].word("the seed");
  with_engine_type(words.head().origin, [&]<class Engine>(const Engine&) {
    if (!given[2].given()) return begin(Engine{seed}, words);
    if constexpr (std::is_constructible_v<Engine, std::uint64_t, std::uint64_t>) {
      begin(Engine{seed, given[2].word("the stream")}, words);
    } else {
      throw std::invalid_argument("only pcg32 and pcg64 take a stream");
    }
  });
  return {};
}

/// From the arguments (seed, label or index).
std::uint64_t child_seed_in(const call& given) {
  const std::uint64_t seed = given[0].word("the seed");
  const value key = given[1];
  const napi_valuetype type = key.Type();
  if (type == napi_string) return sim::rng{seed}.child_seed(key.text("the label"));
  std::uint64_t index = 0;
  bool fits = false;
  if (type == napi_bigint) index = key.As<Napi::BigInt>().Uint64Value(&fits);
  if (!fits) index = static_cast<std::uint64_t>(key.integer("a child's index, if not a label,"));
  return sim::rng::child_seed_of(seed, index);
}

Napi::Value child_seed(const call& given) { return to_js(given.env, child_seed_in(given)); }

/// split(seed, label or index, the child's source). Returns the child's seed.
Napi::Value split_engine(const call& given) {
  const std::uint64_t seed = child_seed_in(given);
  const block words{given[2]};
  with_engine_type(words.head().origin, [&]<class Engine>(const Engine&) {
    begin(sim::from_child_seed<Engine>(seed), words);
  });
  return to_js(given.env, seed);
}

Napi::Value entropy_seed(const call& given) { return to_js(given.env, sim::rng::entropy_seed()); }

Napi::Value drop_half(const call& given) {
  at_position(given[0], true, [](const auto&) {});
  return {};
}

Napi::Value save_engine(const call& given) {
  std::string text;
  at_position(given[0], false, [&](const auto& engine) { text = sim::save(engine); });
  return to_js(given.env, text);
}

/// restore(source, text). Returns the seed, if the engine remembers one.
Napi::Value restore_engine(const call& given) {
  const block words{given[0]};
  const std::string text = given[1].text("the saved state");
  Napi::Value seed;
  with_engine_type(words.head().origin, [&]<class Engine>(const Engine&) {
    const auto restored = sim::restore<Engine>(text);
    place(restored, words);
    if constexpr (std::is_same_v<Engine, sim::rng>) seed = to_js(given.env, restored.seed());
  });
  return seed;
}

Napi::Value discard_outputs(const call& given) {
  const std::uint64_t outputs = given[1].word("discard: the count");
  at_position(given[0], false, [&](auto& engine) { engine.discard(outputs); });
  return {};
}

/// jump(source, long)
Napi::Value jump_engine(const call& given) {
  const bool far = given[1].flag("long");
  at_position(given[0], false, [&](auto& engine) {
    if constexpr (requires { engine.jump(); }) {
      far ? engine.long_jump() : engine.jump();
    } else {
      throw std::invalid_argument("only the xoshiro engines jump; call discard or split");
    }
  });
  return {};
}

/// openRounds(source, plan, rounds done, rounds, place, words each): a run for each round, one
/// after another from that place.
Napi::Value open_rounds(const call& given) {
  const runner::plan plan = plan_of(given[1]);
  const std::uint64_t first = plan.first + given[2].word("the rounds done");
  const std::size_t rounds = given[3].count("the rounds");
  const std::size_t start = given[4].count("the place");
  const std::size_t each = given[5].count("the words");
  const block words{given[0]};
  with_engine_type(words.head().origin, [&]<class Engine>(const Engine&) {
    for (std::size_t i = 0; i < rounds; ++i) {
      draw_run(runner::round_engine<Engine>(plan, first + i), words,
               start + i * (block::state_words + each), each);
    }
  });
  return {};
}

}  // namespace

void fetch_words(const block& words, std::span<std::uint64_t> out) {
  with_engine_type(words.head().origin, [&]<class Engine>(Engine engine) {
    engine = load<Engine>(words.state().after);
    fill_words(engine, out);
    store(engine, words.state().after);
  });
}

std::size_t fetch_fused(const block& words, const cheap_map& map, std::size_t count, void* out) {
  std::size_t taken = 0;
  with_engine_type(words.head().origin, [&]<class Engine>(Engine engine) {
    engine = load<Engine>(words.state().after);
    taken = fill_fused(engine, map, count, out);
    store(engine, words.state().after);
  });
  return taken;
}

functions engine_functions() {
  return {
      {"engines", engine_list},     {"engineName", canonical_name}, {"seed", seed_engine},
      {"childSeed", child_seed},    {"entropySeed", entropy_seed},  {"dropHalf", drop_half},
      {"save", save_engine},        {"restore", restore_engine},    {"jump", jump_engine},
      {"discard", discard_outputs}, {"split", split_engine},        {"openRounds", open_rounds}};
}

}  // namespace seedlot::node
