// What a report says, apart from whether a terminal or a browser shows it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <seedlot/battery/verdict.hpp>
#include <seedlot/commands/command.hpp>
#include <seedlot/report.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::commands {

struct report_table {
  std::string title;
  std::vector<report::column> columns;
  std::vector<report::row> rows{};
  /// Folded away on a page, and left out of text.
  bool detail = false;
};

struct report_view {
  std::string title;
  bool passed = false;
  std::string verdict{};
  std::vector<report::fact> facts{};
  std::vector<report_table> tables{};
  std::vector<std::string> notes{};
  std::vector<report::histogram> charts{};
};

[[nodiscard]] std::string as_text(const report_view& view);
[[nodiscard]] std::string as_html(const report_view& view);

/// A view that holds only the verdict on `findings`.
[[nodiscard]] report_view verdict_view(std::string title,
                                       std::span<const battery::finding> findings);
[[nodiscard]] report::cell p_value_cell(std::optional<double> p_value);
[[nodiscard]] report::cell result_cell(const battery::finding& found);

inline constexpr const char* verdict_help =
    "Exits with 1 if the verdict is fail, which a good generator gets at most 1% of the time.";

/// The arguments of both batteries: --json and --report.
struct report_options {
  void declare(command& command);

  bool json = false;
  std::string page_path;
};

/// Opens the page before the tests run, so that a wrong path costs no waiting.
class report_writer {
 public:
  explicit report_writer(const report_options& options);

  /// Writes the page, and the text or JSON. Returns the exit status.
  int write(const report_view& view, const std::function<void(text::output&)>& write_json);

 private:
  bool json_;
  std::optional<text::output> page_;
};

}  // namespace seedlot::commands
