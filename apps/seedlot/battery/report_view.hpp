// What a report says, apart from whether a terminal or a browser shows it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <seedlot/battery/verdict.hpp>
#include <seedlot/cli/command.hpp>
#include <seedlot/cli/output.hpp>
#include <seedlot/page.hpp>

namespace seedlot::app {

struct report_table {
  std::string title;
  std::vector<page::column> columns;
  std::vector<page::row> rows{};
  /// Folded away on a page, and left out of text.
  bool detail = false;
};

struct report_view {
  std::string title;
  bool passed = false;
  std::string verdict{};
  std::vector<page::fact> facts{};
  std::vector<report_table> tables{};
  std::vector<std::string> notes{};
  std::vector<page::histogram> charts{};
};

[[nodiscard]] std::string as_text(const report_view& view);
[[nodiscard]] std::string as_html(const report_view& view);

/// A view that holds only the verdict on `findings`.
[[nodiscard]] report_view verdict_view(std::string title,
                                       std::span<const battery::finding> findings);
[[nodiscard]] page::cell p_value_cell(std::optional<double> p_value);
[[nodiscard]] page::cell result_cell(const battery::finding& found);

inline constexpr const char* verdict_help =
    "Exits with 1 if the verdict is fail, which a good generator gets at most 1% of the time.";

/// The arguments of both batteries: --json and --report.
struct report_options {
  void declare(cli::command& command);

  bool json = false;
  std::string page_path;
};

/// Opens the page before the tests run, so that a wrong path costs no waiting.
class report_writer {
 public:
  explicit report_writer(const report_options& options);

  /// Writes the page, and the text or JSON. Returns the exit status.
  int write(const report_view& view, const std::function<void(cli::output&)>& write_json);

 private:
  bool json_;
  std::optional<cli::output> page_;
};

}  // namespace seedlot::app
