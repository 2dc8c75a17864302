// Dangerous operations are absent from the types. This file has only to compile.

#include <concepts>
#include <ostream>
#include <random>

#include <seedlot/secure.hpp>

namespace seedlot::secure {
namespace {

template <class T>
concept printable = requires(std::ostream& out, const T& value) {
  out << value;
};

template <class T>
constexpr bool guards_its_secret =
    !std::copy_constructible<T> && !std::is_copy_assignable_v<T> && !printable<T> &&
    !std::constructible_from<T, std::uint64_t> && !std::constructible_from<T, std::mt19937_64&> &&
    !std::constructible_from<T, engine_ref>;

static_assert(guards_its_secret<generator>);
static_assert(guards_its_secret<round_key>);
static_assert(guards_its_secret<server_seed>);
static_assert(guards_its_secret<live_stream>);
static_assert(guards_its_secret<replayed_stream>);
static_assert(printable<std::mt19937_64>);

static_assert(engine<generator> && engine<live_stream> && engine<replayed_stream>);
static_assert(std::uniform_random_bit_generator<generator>);

static_assert(!std::default_initializable<round_key> && !std::default_initializable<server_seed>);
static_assert(!std::constructible_from<live_stream, replayed_stream>);
static_assert(!std::constructible_from<live_stream, std::unique_ptr<word_source>>);
static_assert(!std::is_assignable_v<round_stream&, replayed_stream>);

template <class Seed>
concept deals_fair = requires(Seed seed) {
  deal_fair(seed, "client", 0);
};
static_assert(deals_fair<server_seed&> && !deals_fair<std::string> && !deals_fair<std::uint64_t>);

template <class Source>
concept rolls_dice = requires(Source source) {
  fair::dice(source);
};
static_assert(rolls_dice<live_stream> && !rolls_dice<std::mt19937_64> && !rolls_dice<engine_ref>);

}  // namespace
}  // namespace seedlot::secure
