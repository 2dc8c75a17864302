#pragma once

#include <seedlot/report/charts.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedlot::report {

enum class tone { plain, good, bad, muted };
enum class align { left, right };

struct column {
  std::string title{};
  align side = align::left;
};

/// A table cell: text, or a small histogram when `bars` is not empty.
struct cell {
  std::string text{};
  tone shade = tone::plain;
  std::vector<double> bars{};
};

using row = std::vector<cell>;
using fact = std::pair<std::string, std::string>;

/// A report, built from top to bottom. Every string is text, never markup.
class document {
 public:
  explicit document(std::string_view title);

  void heading(std::string_view text);
  void paragraph(std::string_view text);
  /// A coloured box for the one result that a reader came for.
  void banner(std::string_view text, tone shade = tone::plain);
  /// Names and their values.
  void facts(const std::vector<fact>& entries);
  void table(const std::vector<column>& columns, const std::vector<row>& rows);
  /// A table that stays hidden until the reader opens `summary`.
  void folded_table(std::string_view summary, const std::vector<column>& columns,
                    const std::vector<row>& rows);
  void chart(const histogram& figure);
  void chart(const line_plot& figure);

  /// The whole page.
  [[nodiscard]] std::string html() const;

 private:
  void add_figure(std::string_view caption, std::string_view svg);

  std::string title_;
  std::string body_;
};

}  // namespace seedlot::report
