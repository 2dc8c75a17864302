#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <seedlot/report/charts.hpp>
#include <seedlot/text/json.hpp>

namespace seedlot::report {

enum class tone { plain, good, bad, muted };
enum class align { left, right };

struct column {
  std::string title{};
  align side = align::left;
};

struct cell {
  std::string text{};
  tone shade = tone::plain;
  /// If not empty, a page shows a small histogram in place of the text.
  std::vector<double> bars{};
  /// The text names a file beside the page, which a page links to.
  bool is_link = false;
};

using row = std::vector<cell>;

struct table {
  /// A heading on a page.
  std::string title{};
  std::vector<column> columns{};
  std::vector<row> rows{};
  /// Folded away on a page, and left out of text.
  bool is_detail = false;
};

/// Names and their values.
using fact_list = std::vector<std::pair<std::string, std::string>>;

struct paragraph {
  std::string text;
  /// A heading above it on a page.
  std::string title{};
};

/// A result that the reader came for. A page shows it first, in a coloured box.
struct banner {
  std::string text;
  tone shade = tone::plain;
};

/// Charts are only ever on a page.
using block = std::variant<fact_list, table, paragraph, banner, histogram, line_plot>;

/// A report, from top to bottom. Every string is text, never markup or an escape code.
struct document {
  struct section {
    block content;
    bool page_only = false;
  };

  void add(block content) { sections.push_back({std::move(content)}); }
  void add_to_page(block content) { sections.push_back({std::move(content), true}); }

  std::string title;
  /// Where the values of facts start, in text.
  std::size_t fact_width = 14;
  std::vector<section> sections{};
  /// Writes the same results, unrounded, as the members of a JSON object.
  std::function<void(text::json_writer&)> write_members = [](text::json_writer& /*json*/) {};
  text::json_layout json_layout = text::json_layout::indented;
};

/// For a terminal.
[[nodiscard]] std::string as_text(const document& shown);
/// One self-contained HTML file: no scripts, and nothing fetched.
[[nodiscard]] std::string as_page(const document& shown);
/// One object and a line end. It is never held whole in memory.
void write_json(text::output& out, const document& shown);

}  // namespace seedlot::report
