// Ranks play in waves of about a quarter of a second. Each takes the next share of ids, as large as
// its speed allows, and then all exchange what they played. So all hold the same tree after every
// wave, and agree on a stop or a failure.
#include "shared_run.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "local_run.hpp"

namespace seedlot::runner::detail {
namespace {

class message_writer {
 public:
  void number(std::uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8) bytes_ += static_cast<char>(value >> shift);
  }
  void text(std::string_view value) {
    number(value.size());
    bytes_ += value;
  }
  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

class message_reader {
 public:
  explicit message_reader(std::string_view bytes) : left_(bytes) {}

  std::uint64_t number() {
    std::uint64_t value = 0;
    int shift = -8;
    for (const char byte : take(8)) {
      value |= std::uint64_t{static_cast<unsigned char>(byte)} << (shift += 8);
    }
    return value;
  }
  std::string_view text() { return take(static_cast<std::size_t>(number())); }
  [[nodiscard]] bool at_end() const { return left_.empty(); }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = left_.substr(0, size);
    left_ = left_.substr(size);
    return taken;
  }

  std::string_view left_;
};

enum wave_end : std::uint64_t { wave_played, wave_stopped, round_failed, rank_failed };

class shared_run {
 public:
  shared_run(const job& work, const plan& rounds, const options& how, merge_tree& tree)
      : job_(work),
        plan_(rounds),
        how_(how),
        tree_(tree),
        local_(work, how.threads),
        leaf_(std::max<std::uint64_t>(work.leaf_rounds(), 1)) {}

  std::uint64_t play() {
    wishes_.assign(check_agreement(), leaf_);
    for (bool going = true; going && played_ < plan_.rounds;) {
      const std::vector<std::uint64_t> edges = share_out();
      const std::size_t rank = how_.cluster->rank();
      const std::string mine = play_share(edges[rank], edges[rank + 1] - edges[rank]);
      going = take_in(how_.cluster->exchange(mine));
      played_ = edges.back();
      if (how_.progress) how_.progress(played_);
    }
    return played_;
  }

 private:
  // Returns the number of ranks.
  std::size_t check_agreement() {
    const std::vector<std::string> all = how_.cluster->exchange(
        fmt::format("{} (seed {}, {} rounds from {}, {} seeding, leaves of {}, {}-endian)",
                    how_.job, plan_.seed, plan_.rounds, plan_.first,
                    plan_.seeding == seeding::direct ? "direct" : "child", job_.leaf_rounds(),
                    std::endian::native == std::endian::little ? "little" : "big"));
    for (std::size_t rank = 1; rank < all.size(); ++rank) {
      if (all[rank] == all[0]) continue;
      throw std::invalid_argument(fmt::format(
          "every rank must play the same rounds of the same game, but rank 0 has {} and "
          "rank {} has {}",
          all[0], rank, all[rank]));
    }
    return all.size();
  }

  // Where each rank's share begins and the last ends, counted from the plan's first round. Every
  // edge inside the plan is the start of a leaf.
  [[nodiscard]] std::vector<std::uint64_t> share_out() const {
    const std::uint64_t wished = std::accumulate(wishes_.begin(), wishes_.end(), std::uint64_t{0});
    constexpr std::uint64_t whole = 1024;
    const std::uint64_t left = plan_.rounds - played_;
    const std::uint64_t scale = left >= wished ? whole : left * whole / wished + 1;
    std::vector<std::uint64_t> edges{played_};
    for (const std::uint64_t wish : wishes_) {
      std::uint64_t share = wish * scale / whole + 1;
      share += (0 - (plan_.first + edges.back() + share)) % leaf_;
      edges.push_back(edges.back() + std::min(share, plan_.rounds - edges.back()));
    }
    return edges;
  }

  // How many rounds this rank asks for next.
  [[nodiscard]] std::uint64_t next_wish(std::uint64_t count, double seconds) const {
    const double growth = std::min(0.25 / std::max(seconds, 1e-9), 16.0);
    const double wish = std::min(static_cast<double>(count) * growth, 0x1p36);
    return std::max(static_cast<std::uint64_t>(wish), leaf_ * local_.threads());
  }

  std::string play_share(std::uint64_t offset, std::uint64_t count) {
    message_writer failure;
    try {
      const auto began = std::chrono::steady_clock::now();
      merge_tree share{job_.leaf_rounds() == 0};
      local_.play(plan_.first + offset, count, share, {});
      const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
      message_writer message;
      message.number(how_.stop != nullptr && *how_.stop ? wave_stopped : wave_played);
      message.number(next_wish(count, took.count()));
      for (const auto& entry : share.nodes()) {
        message.number(entry.second.start);
        message.number(entry.second.size);
        message.text(entry.second.total->save());
      }
      return message.bytes();
    } catch (const round_error& error) {
      own_cause_ = error.cause();
      failure.number(round_failed);
      failure.number(error.id());
      failure.text(error.message());
    } catch (const std::exception& error) {
      failure.number(rank_failed);
      failure.text(error.what());
    }
    return failure.bytes();
  }

  // Returns false if any rank was told to stop. Lower ranks hold lower ids.
  bool take_in(const std::vector<std::string>& messages) {
    bool going = true;
    for (std::size_t rank = 0; rank < messages.size(); ++rank) {
      message_reader message{messages[rank]};
      const std::uint64_t end = message.number();
      if (end == rank_failed) {
        throw std::runtime_error(fmt::format("rank {}: {}", rank, message.text()));
      }
      if (end == round_failed) {
        const std::uint64_t id = message.number();
        throw round_error(id, std::string{message.text()},
                          rank == how_.cluster->rank() ? own_cause_ : nullptr);
      }
      going = going && end == wave_played;
      wishes_[rank] = message.number();
      while (!message.at_end()) {
        tree_.add({message.number(), message.number(), job_.load(message.text())});
      }
    }
    return going;
  }

  const job& job_;
  const plan& plan_;
  const options& how_;
  merge_tree& tree_;
  local_run local_;
  std::uint64_t leaf_;
  std::vector<std::uint64_t> wishes_;
  std::uint64_t played_ = 0;
  std::exception_ptr own_cause_;
};

}  // namespace

std::uint64_t play_on_cluster(const job& work, const plan& rounds, const options& how,
                              merge_tree& tree) {
  if (!work.can_be_sent()) {
    throw std::invalid_argument(
        "this accumulator cannot cross ranks; make it trivially copyable or give it save and load");
  }
  return shared_run{work, rounds, how, tree}.play();
}

}  // namespace seedlot::runner::detail
