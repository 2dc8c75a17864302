// Checks each line of tests/vectors/digests.txt, which describes its own format. With --print it
// writes the file again with the digests that this build gives.

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cstdio>
#include <fstream>
#include <numeric>
#include <set>
#include <sstream>

#include <seedlot/core/catalog.hpp>
#include <seedlot/sim.hpp>

namespace seedlot {
namespace {

using word_list = std::vector<std::uint64_t>;

/// CRC-32 as in zlib, of the words with their low bytes first.
std::uint32_t crc32_of(const word_list& words) {
  static const auto table = [] {
    std::array<std::uint32_t, 256> remainders{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      std::uint32_t r = byte;
      for (int bit = 0; bit < 8; ++bit) r = r >> 1 ^ ((r & 1) != 0 ? 0xedb88320 : 0);
      remainders[byte] = r;
    }
    return remainders;
  }();
  std::uint32_t crc = ~0U;
  for (const std::uint64_t word : words) {
    for (int shift = 0; shift < 64; shift += 8) crc = crc >> 8 ^ table[(crc ^ word >> shift) & 255];
  }
  return ~crc;
}

template <class Value>
word_list as_words(const std::vector<Value>& values) {
  word_list words;
  for (const Value value : values) {
    if constexpr (std::is_same_v<Value, float>) {
      words.push_back(std::bit_cast<std::uint32_t>(value));
    } else if constexpr (std::is_same_v<Value, double>) {
      words.push_back(std::bit_cast<std::uint64_t>(value));
    } else {
      words.push_back(static_cast<std::uint64_t>(value));
    }
  }
  return words;
}

struct pinned_run {
  explicit pinned_run(const std::string& line) {
    std::istringstream fields{line};
    fields >> std::hex >> digest >> std::dec >> engine >> seed >> draws >> what;
    for (std::string field; fields >> field;) arguments.push_back(field);
  }

  [[nodiscard]] std::uint64_t whole(std::size_t i) const { return std::stoull(arguments.at(i)); }
  [[nodiscard]] float single(std::size_t i) const {
    return std::strtof(arguments.at(i).c_str(), nullptr);
  }
  template <class Number>
  [[nodiscard]] std::vector<Number> list(std::size_t i) const {
    std::vector<Number> numbers;
    std::istringstream items{arguments.at(i)};
    for (std::string item; std::getline(items, item, ',');) {
      if constexpr (std::is_same_v<Number, double>) {
        numbers.push_back(std::strtod(item.c_str(), nullptr));
      } else {
        numbers.push_back(std::stoll(item));
      }
    }
    return numbers;
  }

  std::uint32_t digest = 0;
  std::string engine;
  std::uint64_t seed = 0;
  std::size_t draws = 0;
  std::string what;
  std::vector<std::string> arguments;
};

template <class Value>
word_list draws_of(const any_distribution<Value>& law, std::size_t draws, engine_ref source,
                   bool bulk) {
  const std::size_t width = law.values_per_draw();
  std::vector<Value> values(draws * width);
  if (bulk) {
    generate_random(values, source, law);
  } else {
    for (std::size_t i = 0; i < draws; ++i) law.draw(source, &values[i * width]);
  }
  return as_words(values);
}

catalog::distribution listed(const pinned_run& run) {
  const catalog::entry& entry = catalog::find(run.what);
  std::vector<catalog::argument> given;
  for (std::size_t i = 0; i < run.arguments.size(); ++i) {
    const catalog::kind type = entry.parameters.at(i).type;
    if (type == catalog::kind::integer) given.emplace_back(run.list<std::int64_t>(i).front());
    if (type == catalog::kind::real) given.emplace_back(run.list<double>(i).front());
    if (type == catalog::kind::reals) given.emplace_back(run.list<double>(i));
  }
  return entry.make(given);
}

/// Weights that span the whole range of doubles, subnormal ones too.
std::vector<double> scattered_weights(std::size_t count, engine_ref source) {
  std::vector<double> weights(count);
  for (double& weight : weights) weight = std::bit_cast<double>(1 + below(source, 0x7feULL << 52));
  return weights;
}

word_list values_of(const pinned_run& run, engine_ref source, bool bulk) {
  const auto draw = [&](const auto& law) {
    using value = detail::mapped_type<std::remove_cvref_t<decltype(law)>>;
    return draws_of(any_distribution<value>{law}, run.draws, source, bulk);
  };
  const std::string& what = run.what;
  if (what == "words") return draw(uniform_int_distribution<std::uint64_t>{});
  if (what == "whole-weights") {
    return draw(discrete_distribution<std::size_t>{run.list<std::int64_t>(0)});
  }
  if (what == "float:uniform") return draw(uniform_real_distribution{run.single(0), run.single(1)});
  if (what == "float:normal") return draw(normal_distribution{run.single(0), run.single(1)});
  if (what == "float:exponential") return draw(exponential_distribution{run.single(0)});
  if (what == "float:pairs") return draw(unit_float_pairs{});
  if (what == "sample") return sample_indices(run.whole(0), run.draws, source);
  if (what == "sample-weighted") {
    return as_words(sample_weighted(scattered_weights(run.draws, source), run.draws, source));
  }
  if (what == "reservoir") {
    reservoir<std::uint64_t> kept{run.whole(0)};
    for (std::uint64_t i = 0; i < run.draws; ++i) kept.offer(i, source);
    return kept.items();
  }
  if (what == "shuffle") {
    word_list items(run.draws);
    std::iota(items.begin(), items.end(), 0);
    shuffle(items, source);
    return items;
  }
  return std::visit(draw, listed(run));
}

std::uint32_t digest_of(const pinned_run& run, bool bulk) {
  return sim::with_engine(run.engine, [&]<class Engine>(std::type_identity<Engine>) {
    Engine source{run.seed};
    word_list words = values_of(run, source, bulk);
    words.push_back(next_word(source));
    return crc32_of(words);
  });
}

/// Prints each way of drawing that misses the digest, and returns how many do.
int count_misses(const std::string& line) {
  const pinned_run run{line};
  int misses = 0;
  const auto check = [&](bool bulk, std::string_view way) {
    const std::uint32_t digest = digest_of(run, bulk);
    if (digest == run.digest) return;
    std::printf("%s gives %08x for: %s\n", std::string(way).c_str(), digest, line.c_str());
    ++misses;
  };
  check(false, "single");
  for (const instruction_set set : available_instruction_sets()) {
    use_instruction_set(set);
    check(true, name_of(set));
  }
  return misses;
}

int count_unpinned(const std::set<std::string, std::less<>>& pinned) {
  std::vector<std::string_view> names{sim::engine_names.begin(), sim::engine_names.end()};
  for (const catalog::entry& entry : catalog::entries()) names.push_back(entry.name);
  std::erase_if(names, [&](std::string_view name) { return pinned.contains(name); });
  for (const auto name : names) std::printf("%s has no digest\n", std::string(name).c_str());
  return static_cast<int>(names.size());
}

bool flushes_to_zero() {
  const volatile double least_normal = DBL_MIN;
  const volatile double half = least_normal / 2;
  return std::bit_cast<std::uint64_t>(double{half}) == 0;
}

}  // namespace
}  // namespace seedlot

int main(int argc, char** argv) {
  using namespace seedlot;
#if defined(EXPECT_FLUSHING)
  if (!flushes_to_zero()) return std::puts("flush-to-zero is off, so this shows nothing"), 1;
#endif
  const bool print = argc == 3 && std::string_view(argv[2]) == "--print";
  std::ifstream file{argc > 1 ? argv[1] : ""};
  std::set<std::string, std::less<>> pinned;
  int runs = 0;
  int faults = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.empty() || line.front() == '#') {
      if (print) std::puts(line.c_str());
    } else if (const pinned_run run{line}; print) {
      std::printf("%08x%s\n", digest_of(run, false), line.substr(line.find(' ')).c_str());
    } else {
      faults += count_misses(line);
      pinned.insert({run.engine, run.what});
      ++runs;
    }
  }
  if (print) return 0;
  faults += count_unpinned(pinned);
  std::printf("%d digests, %d faults: single draws", runs, faults);
  for (const auto set : available_instruction_sets()) std::printf(", %s", name_of(set).data());
  std::puts(flushes_to_zero() ? ", with flush-to-zero" : "");
  return faults == 0 ? 0 : 1;
}
