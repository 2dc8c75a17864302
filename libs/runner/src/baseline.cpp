#include <seedlot/runner/baseline.hpp>

#include <charconv>
#include <system_error>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <seedlot/text/input.hpp>
#include <seedlot/text/json.hpp>
#include <seedlot/text/quoting.hpp>

namespace seedlot::runner {
namespace {

// Every value that is compared, but for the details, as the file names and orders them.
std::vector<std::pair<std::string, std::string>> named_values(const baseline& saved) {
  return {{"game", saved.game},
          {"game_hash", saved.game_hash},
          {"engine", saved.engine},
          {"seeding", saved.plan.seeding == seeding::direct ? "direct" : "child"},
          {"seed", std::to_string(saved.plan.seed)},
          {"first", std::to_string(saved.plan.first)},
          {"rounds", std::to_string(saved.plan.rounds)},
          {"total_bet", saved.total_bet},
          {"total_win", saved.total_win},
          {"hits", saved.hits},
          {"digest", saved.digest}};
}

class baseline_reader {
 public:
  baseline_reader(std::string_view text, const std::string& origin) : origin_(origin) {
    if (text.size() > max_baseline_bytes) refuse("a baseline holds at most 1 MiB");
    try {
      file_ = nlohmann::json::parse(text);
    } catch (const nlohmann::json::exception& error) {
      refuse(fmt::format("not a baseline, which is JSON: {}", error.what()));
    }
    if (!file_.contains("format")) refuse("not a baseline: it has no \"format\"");
    if (number("format") != baseline_format) {
      refuse(fmt::format("this version of seedlot reads baselines of format {}, not {}",
                         baseline_format, number("format")));
    }
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw std::invalid_argument(origin_ + ": " + cause);
  }

  [[nodiscard]] std::string text(const std::string& key) const { return text_in(file_, key); }

  [[nodiscard]] std::string digits(const std::string& key) const {
    std::string value = text(key);
    if (value.empty() || value.size() > 58 ||
        value.find_first_not_of("0123456789") != std::string::npos) {
      refuse(fmt::format(R"("{}" must be a whole number, not "{}")", key, value.substr(0, 80)));
    }
    return value;
  }

  [[nodiscard]] std::uint64_t number(const std::string& key) const {
    const std::string value = digits(key);
    std::uint64_t read = 0;
    if (std::from_chars(value.data(), value.data() + value.size(), read).ec != std::errc{}) {
      refuse(fmt::format("\"{}\" must be below 2^64", key));
    }
    return read;
  }

  [[nodiscard]] std::map<std::string, std::string> details() const {
    std::map<std::string, std::string> named;
    const auto table = file_.find("details");
    if (table == file_.end()) return named;
    if (!table->is_object()) refuse("\"details\" must be an object of names and values");
    for (const auto& entry : table->items()) named[entry.key()] = text_in(*table, entry.key());
    return named;
  }

 private:
  [[nodiscard]] std::string text_in(const nlohmann::json& object, const std::string& key) const {
    const auto value = object.find(key);
    if (value == object.end())
      refuse(fmt::format("\"{}\" is missing; save the baseline again", key));
    if (value->is_number_unsigned()) return std::to_string(value->get<std::uint64_t>());
    if (!value->is_string()) refuse(fmt::format("\"{}\" must be a string or a whole number", key));
    return value->get<std::string>();
  }

  const std::string& origin_;
  nlohmann::json file_;
};

}  // namespace

double baseline::rtp() const { return std::stod(total_win) / std::stod(total_bet); }

baseline make_baseline(std::string game, std::string game_hash, std::string engine_name,
                       const plan& rounds, const statistics& totals) {
  if (totals.rounds() == 0) throw std::invalid_argument("a baseline needs at least one round");
  return {std::move(game),
          std::move(game_hash),
          std::move(engine_name),
          {rounds.seed, totals.rounds(), rounds.first, rounds.seeding},
          totals.total_bet().to_string(),
          totals.total_win().to_string(),
          std::to_string(totals.hits()),
          totals.digest(),
          {}};
}

std::string baseline_text(const baseline& saved) {
  text::json_writer json{text::json_layout::indented};
  json.object([&] {
    json.member("format", baseline_format);
    for (const auto& [name, value] : named_values(saved)) json.member(name, value);
    json.member("rtp", saved.rtp());  // For whoever reads a diff; the totals are what is compared.
    if (saved.details.empty()) return;
    json.key("details").object([&] {
      for (const auto& [name, value] : saved.details) json.member(name, value);
    });
  });
  return std::string{json.end_line().take()};
}

baseline parse_baseline(std::string_view text, const std::string& origin) {
  const baseline_reader file{text, origin};
  const std::string seeded = file.text("seeding");
  if (seeded != "child" && seeded != "direct") {
    file.refuse(fmt::format(R"("seeding" must be "child" or "direct", not "{}")", seeded));
  }
  baseline saved{file.text("game"),
                 file.text("game_hash"),
                 file.text("engine"),
                 {file.number("seed"), file.number("rounds"), file.number("first"),
                  seeded == "direct" ? seeding::direct : seeding::child},
                 file.digits("total_bet"),
                 file.digits("total_win"),
                 file.digits("hits"),
                 file.text("digest"),
                 file.details()};
  if (saved.plan.rounds == 0) file.refuse("\"rounds\" must be at least 1");
  if (std::stod(saved.total_bet) == 0) file.refuse("\"total_bet\" must be at least 1");
  return saved;
}

baseline load_baseline(const std::string& path) {
  return parse_baseline(text::input{path}.read_all(max_baseline_bytes), path);
}

comparison compare(const baseline& saved, const baseline& now) {
  comparison result{{}, saved.rtp(), now.rtp()};
  const auto note = [&](const difference& values) {
    if (values.was != values.now) result.differences.push_back(values);
  };
  const auto old_values = named_values(saved);
  const auto new_values = named_values(now);
  for (std::size_t index = 0; index < old_values.size(); ++index) {
    note({old_values[index].first, old_values[index].second, new_values[index].second});
  }
  std::map<std::string, difference> details;
  for (const auto& detail : saved.details) details[detail.first].was = detail.second;
  for (const auto& detail : now.details) details[detail.first].now = detail.second;
  for (const auto& detail : details) note({detail.first, detail.second.was, detail.second.now});
  return result;
}

std::string comparison::text() const {
  if (matches()) return fmt::format("The run matches the baseline: RTP {:.6f}%.\n", 100 * rtp_now);
  const auto shown = [](const std::string& value) {
    return value.empty() ? "absent" : seedlot::text::printable(value);
  };
  std::string lines = "The run differs from the baseline.\n";
  for (const difference& changed : differences) {
    lines += fmt::format("  {}: was {}, now {}\n", shown(changed.name), shown(changed.was),
                         shown(changed.now));
  }
  if (rtp_now == rtp_was) return lines + fmt::format("RTP stayed at {:.6f}%.\n", 100 * rtp_now);
  return lines + fmt::format("RTP moved from {:.6f}% to {:.6f}%, by {:+.6g} percentage points.\n",
                             100 * rtp_was, 100 * rtp_now, 100 * (rtp_now - rtp_was));
}

}  // namespace seedlot::runner
