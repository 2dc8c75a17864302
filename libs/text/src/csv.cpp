#include <seedlot/text/csv.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <istream>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <seedlot/text/utf8.hpp>

namespace seedlot::text {
namespace {

constexpr std::size_t csv_chunk_bytes = 1 << 16;
constexpr std::string_view csv_separators = "\t;|,";

bool ends_line(char c) { return c == '\n' || c == '\r'; }

char likeliest_separator(std::string_view sample) {
  std::array<std::size_t, csv_separators.size()> lines{};
  std::array<bool, csv_separators.size()> in_line{};
  bool quoted = false;
  char previous = '\n';
  for (const char c : sample) {
    if (c == '"') {
      const bool starts_cell = ends_line(previous) || previous == '"' ||
                               csv_separators.find(previous) != std::string_view::npos;
      if (quoted || starts_cell) quoted = !quoted;
    }
    if (c != ' ') previous = c;
    if (quoted) continue;
    if (ends_line(c)) in_line = {};
    for (std::size_t kind = 0; kind < csv_separators.size(); ++kind) {
      if (c == csv_separators[kind] && !std::exchange(in_line[kind], true)) ++lines[kind];
    }
  }
  const auto* const most = std::max_element(lines.begin(), lines.end());
  return *most == 0 ? ',' : csv_separators[most - lines.begin()];
}

/// The cell without the spaces around it. Those from `quoted_start` to `quoted_end` stay.
std::string_view without_spaces(std::string_view cell, const char* quoted_start = nullptr,
                                const char* quoted_end = nullptr) {
  constexpr std::string_view no_break_space = "\xc2\xa0";
  while (cell.data() != quoted_start) {
    const bool narrow = cell.starts_with(' ') || cell.starts_with('\t');
    if (!narrow && !cell.starts_with(no_break_space)) break;
    cell.remove_prefix(narrow ? 1 : no_break_space.size());
  }
  while (cell.data() + cell.size() != quoted_end) {
    const bool narrow = cell.ends_with(' ') || cell.ends_with('\t');
    if (!narrow && !cell.ends_with(no_break_space)) break;
    cell.remove_suffix(narrow ? 1 : no_break_space.size());
  }
  return cell;
}

/// Follows a row's characters and says what each one is. A quote opens only at the start of a cell.
class row_scanner {
 public:
  enum class role { text, quote, separator, row_end };

  explicit row_scanner(char separator) : separator_(separator) {}
  [[nodiscard]] bool in_quotes() const { return place_ == place::quoted; }

  role take(char c) {
    if (place_ == place::quoted) {
      if (c != '"') return role::text;
      place_ = place::after_quote;
      return role::quote;
    }
    if (c == separator_) {
      place_ = place::cell_start;
      return role::separator;
    }
    if (ends_line(c)) return role::row_end;
    if (c == '"' && place_ != place::plain) {
      const bool doubled = std::exchange(place_, place::quoted) == place::after_quote;
      return doubled ? role::text : role::quote;
    }
    if (c != ' ' || place_ != place::cell_start) place_ = place::plain;
    return role::text;
  }

 private:
  enum class place { cell_start, plain, quoted, after_quote };
  char separator_;
  place place_ = place::cell_start;
};

}  // namespace

csv_reader::csv_reader(std::istream& input, std::string name)
    : input_(&input), name_(std::move(name)) {
  read_more();
  if (text_.starts_with("\xef\xbb\xbf")) position_ = 3;
  const std::string_view sample = std::string_view(text_).substr(position_);
  if (sample.size() > 5 && sample.starts_with("sep=") && ends_line(sample[5])) {
    separator_ = sample[4];
    position_ += 5;
  } else {
    separator_ = likeliest_separator(sample);
  }
}

std::string csv_reader::where() const { return name_ + ", row " + std::to_string(line_); }

void csv_reader::read_more() {
  text_.erase(0, std::exchange(position_, 0));
  const std::size_t kept = text_.size();
  text_.resize(kept + csv_chunk_bytes);
  input_->read(text_.data() + kept, csv_chunk_bytes);
  if (input_->bad() || (input_->fail() && !input_->eof())) {
    throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
  }
  text_.resize(kept + static_cast<std::size_t>(input_->gcount()));
  at_end_ = input_->eof();
  if (text_.find('\0', kept) != std::string::npos) {
    throw std::invalid_argument(name_ + " is not UTF-8 text; save it as \"CSV UTF-8\"");
  }
}

// Most rows are ASCII, have no quotes, and are in `text_` already, so one pass will do. Returns the
// end of such a row, and npos for any other.
std::size_t csv_reader::split_simple_row() {
  cells_.clear();
  const char* const last = text_.data() + text_.size();
  const char separator = separator_;
  const char* cell = text_.data() + position_;
  for (const char* at = cell; at + 1 < last; ++at) {
    if (*at == '"' || (*at & 0x80) != 0) break;
    if (*at != separator && !ends_line(*at)) continue;
    const bool padded = at != cell && (*cell <= ' ' || at[-1] <= ' ');
    cells_.push_back(padded ? without_spaces({cell, at}) : std::string_view{cell, at});
    if (*at != separator) return static_cast<std::size_t>(at - text_.data());
    cell = at + 1;
  }
  return std::string::npos;
}

// Reads until the whole row and the character after its end are in `text_`.
std::size_t csv_reader::find_row_end() {
  row_scanner scanner{separator_};
  for (std::size_t length = 0;; ++length) {
    if (position_ + length + 1 >= text_.size() && !at_end_) read_more();
    const std::size_t at = position_ + length;
    if (at == text_.size() || length > max_row_bytes) {
      if (scanner.in_quotes()) throw std::invalid_argument(where() + ": a quote is never closed");
      if (at == text_.size()) return at;
      throw std::invalid_argument(where() + ": a row may hold at most 1 MiB");
    }
    if (scanner.take(text_[at]) == row_scanner::role::row_end) return at;
    if (text_[at] == '\n') ++next_line_;
  }
}

// Drops the quotes in place, so that every cell is a view of `text_`.
void csv_reader::split_row(std::size_t end) {
  if (!is_utf8(std::string_view{text_}.substr(position_, end - position_))) {
    throw std::invalid_argument(where() + " is not UTF-8 text; save the file as \"CSV UTF-8\"");
  }
  cells_.clear();
  row_scanner scanner{separator_};
  char* cell = text_.data() + position_;
  char* written = cell;
  const char* quoted_start = nullptr;
  const char* quoted_end = nullptr;
  for (std::size_t at = position_; at < end; ++at) {
    const row_scanner::role role = scanner.take(text_[at]);
    if (role == row_scanner::role::text) {
      *written++ = text_[at];
    } else if (role == row_scanner::role::quote) {
      (quoted_start == nullptr ? quoted_start : quoted_end) = written;
    } else {
      cells_.push_back(without_spaces({cell, written}, quoted_start, quoted_end));
      cell = written;
      quoted_start = quoted_end = nullptr;
    }
  }
  cells_.push_back(without_spaces({cell, written}, quoted_start, quoted_end));
}

bool csv_reader::next() {
  while (position_ < text_.size() || !at_end_) {
    line_ = next_line_++;
    std::size_t end = split_simple_row();
    if (end == std::string::npos) split_row(end = find_row_end());
    const bool two_characters = std::string_view{text_}.substr(end).starts_with("\r\n");
    position_ = std::min(end + (two_characters ? 2 : 1), text_.size());
    if (std::any_of(cells_.begin(), cells_.end(), [](auto cell) { return !cell.empty(); })) {
      return true;
    }
  }
  cells_.clear();
  return false;
}

std::string csv_cell(std::string_view text) {
  const bool formula = text.find_first_of("=+-@\t\r") == 0;
  const bool quoted = text.find_first_of(",;|\"\t\r\n") != std::string_view::npos ||
                      without_spaces(text).size() != text.size();
  std::string cell(quoted ? 1 : 0, '"');
  if (formula) cell += '\'';
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  if (quoted) cell += '"';
  return cell;
}

}  // namespace seedlot::text
