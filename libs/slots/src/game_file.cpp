#include <seedlot/slots/game_file.hpp>

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "parse_toml.hpp"
#include "reel_files.hpp"
#include "toml_field.hpp"

namespace seedlot::slots {
namespace {

using detail::toml_field;

// Where a game's CSV files are, and which have been named.
struct csv_folder {
  std::filesystem::path path;
  std::vector<std::string>& named;
};

std::size_t saturated_size(std::uint64_t number) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(number, SIZE_MAX));
}

class game_reader {
 public:
  game_reader(toml_field file, const csv_folder* folder)
      : file_(std::move(file)), folder_(folder) {}

  rules read() {
    read_format();
    file_.allow_only({"format", "name", "rows", "bet", "reels", "weights", "pay", "lines", "blanks",
                      "max_win", "pays", "wild", "scatter", "free_spins"});
    check_key_places();
    game_.name = file_.at("name").text();
    game_.rows = saturated_size(file_.at("rows").number());
    game_.bet = file_.at("bet").number();
    if (const auto cap = file_.find("max_win")) game_.max_win = cap->number();
    read_pay();
    read_symbols();
    shape_.reels = game_.lines.empty() ? game_.wild_reel_multipliers.size() : game_.lines[0].size();
    game_.reels = read_reels(file_.at("reels"));
    shape_.reels = game_.reels.size();
    read_weights(file_, game_.reels);
    if (const auto free = file_.find("free_spins")) read_free_spins(*free);
    return std::move(game_);
  }

 private:
  void read_format() const {
    const auto format = file_.find("format");
    if (!format || format->number() == game_format) return;
    format->refuse(fmt::format("this version of seedlot reads format {}, not {}", game_format,
                               format->number()));
  }

  // In TOML, a key that is added at the end of the file belongs to the last table.
  void check_key_places() const {
    for (const toml_field& table : file_.entries()) {
      if (!table.is_table()) continue;
      for (const char* key : {"name", "rows", "bet", "pay", "lines", "blanks", "max_win"}) {
        const auto stray = table.find(key);
        if (!stray || stray->is_table()) continue;
        stray->refuse(
            fmt::format("`{}` belongs to the whole game; move it above the first [table]", key));
      }
    }
  }

  void read_pay() {
    const toml_field pay = file_.at("pay");
    const std::string kind = detail::ascii_lower(pay.text());
    if (kind != "lines" && kind != "ways") {
      pay.refuse(fmt::format(R"(expected "lines" or "ways", not "{}")", pay.text()));
    }
    game_.pay = kind == "lines" ? pay_kind::lines : pay_kind::ways;
    if (game_.pay == pay_kind::ways && !file_.find("lines")) return;
    for (const toml_field& line : file_.at("lines").items()) {
      auto& rows = game_.lines.emplace_back();
      for (const std::uint64_t row : line.numbers()) rows.push_back(saturated_size(row));
    }
  }

  // The wild alone may also have a row in [pays].
  symbol& declare(const toml_field& place, const std::string& name, role given) {
    const auto entry = declared_.try_emplace(name, symbol{name, given});
    symbol& item = entry.first->second;
    if (!entry.second && (item.role != role::paying || given != role::wild)) {
      place.refuse(fmt::format(
          "\"{}\" is declared twice; a symbol is in [pays], in `blanks`, or is the scatter", name));
    }
    if (declared_.size() > max_symbols) {
      place.refuse(fmt::format("a game has at most {} symbols", max_symbols));
    }
    item.role = given;
    return item;
  }

  void read_symbols() {
    if (const auto pays = file_.find("pays")) {
      for (const toml_field& row : pays->entries()) {
        declare(row, row.name(), role::paying).pays = row.counts();
      }
    }
    if (const auto wild = file_.find("wild")) {
      wild->allow_only({"symbol", "multiplier", "reel_multipliers"});
      declare(wild->at("symbol"), wild->at("symbol").text(), role::wild);
      if (const auto factor = wild->find("multiplier")) game_.wild_multiplier = factor->number();
      if (const auto counts = wild->find("reel_multipliers")) {
        game_.wild_reel_multipliers = counts->numbers();
      }
    }
    if (const auto scatter = file_.find("scatter")) {
      scatter->allow_only({"symbol", "pays"});
      symbol& item = declare(scatter->at("symbol"), scatter->at("symbol").text(), role::scatter);
      if (const auto pays = scatter->find("pays")) item.pays = pays->counts();
    }
    if (const auto blanks = file_.find("blanks")) {
      for (const toml_field& blank : blanks->items()) declare(blank, blank.text(), role::blank);
    }
    if (declared_.empty()) file_.refuse("no symbol is declared; add a [pays] table");
    for (const auto& entry : declared_) game_.symbols.push_back(entry.second);
  }

  [[nodiscard]] std::string csv_path(const toml_field& field) const {
    if (folder_ == nullptr)
      field.refuse("this game is not read from a file, so give one list per reel here");
    std::string path = (folder_->path / field.text()).string();
    std::vector<std::string>& named = folder_->named;
    if (std::find(named.begin(), named.end(), path) == named.end()) named.push_back(path);
    return path;
  }

  [[nodiscard]] std::vector<reel> read_reels(const toml_field& field) {
    const detail::symbol_names names{game_.symbols};
    std::vector<reel> reels;
    if (field.is_text()) {
      for (const auto& column : detail::read_reel_file(csv_path(field), names, shape_)) {
        auto& stops = reels.emplace_back().stops;
        for (const std::uint64_t id : column) stops.push_back(static_cast<symbol_id>(id));
      }
      return reels;
    }
    for (const toml_field& strip : field.items()) {
      auto& stops = reels.emplace_back().stops;
      for (const toml_field& stop : strip.items()) {
        const std::optional<symbol_id> id = names.find(stop.text());
        if (!id) stop.refuse(names.unknown(stop.text()));
        stops.push_back(*id);
      }
    }
    if (reels.empty()) field.refuse("the list is empty; give one list of symbols per reel");
    return reels;
  }

  void read_weights(const toml_field& table, std::vector<reel>& reels) const {
    const auto field = table.find("weights");
    if (!field) return;
    detail::reel_columns columns;
    std::string source = "the list";
    if (field->is_text()) {
      source = csv_path(*field);
      std::size_t longest = 0;
      for (const reel& strip : reels) longest = std::max(longest, strip.stops.size());
      columns = detail::read_weight_file(source, {reels.size(), longest, shape_.by_rows});
    } else {
      for (const toml_field& list : field->items()) columns.push_back(list.numbers());
    }
    if (columns.size() != reels.size()) {
      field->refuse(fmt::format("{} has weights for {} reels but the game has {}", source,
                                columns.size(), reels.size()));
    }
    for (std::size_t index = 0; index < reels.size(); ++index) {
      if (columns[index].size() != reels[index].stops.size()) {
        field->refuse(fmt::format("{} has {} weights for reel {}, which has {} stops", source,
                                  columns[index].size(), index + 1, reels[index].stops.size()));
      }
      reels[index].weights = std::move(columns[index]);
    }
  }

  void read_free_spins(const toml_field& table) {
    table.allow_only({"awards", "multiplier", "retrigger", "reels", "weights"});
    free_spin_rules& free = game_.free_spins;
    free.awards = table.at("awards").counts();
    if (const auto factor = table.find("multiplier")) free.multiplier = factor->number();
    if (const auto retrigger = table.find("retrigger")) free.retrigger = retrigger->flag();
    if (const auto reels = table.find("reels")) {
      free.reels = read_reels(*reels);
    } else if (table.find("weights")) {
      free.reels = game_.reels;
    }
    read_weights(table, free.reels);
  }

  toml_field file_;
  const csv_folder* folder_;  // Null if the game may name no files.
  std::map<std::string, symbol> declared_;
  detail::sheet_shape shape_;
  rules game_;
};

game read_game(std::string_view text, const std::string& origin, const csv_folder* folder) {
  const toml::table root = detail::parse_toml(text, origin);
  const toml_field file{root, origin};
  try {
    return game{game_reader{file, folder}.read()};
  } catch (const rule_error& error) {
    throw std::invalid_argument(file.place_of(error.key()) + error.what());
  }
}

}  // namespace

game load_game(const std::string& path, std::vector<std::string>& files_read) {
  files_read.push_back(path);
  const csv_folder folder{std::filesystem::path{path}.parent_path(), files_read};
  return read_game(detail::read_game_part(path), path, &folder);
}

game load_game(const std::string& path) {
  std::vector<std::string> files_read;
  return load_game(path, files_read);
}

game parse_game(std::string_view text, const std::string& origin) {
  return read_game(text, origin, nullptr);
}

}  // namespace seedlot::slots
