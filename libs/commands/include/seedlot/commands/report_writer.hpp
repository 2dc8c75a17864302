#pragma once

#include <optional>
#include <string>
#include <vector>

#include <seedlot/commands/command.hpp>
#include <seedlot/report/document.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::commands {

/// The arguments --json and --report.
struct report_options {
  void declare(command& subcommand) {
    subcommand.flag("--json", json, "print JSON");
    subcommand.option("--report", "FILE.html", page_path, "also write a page with charts");
  }

  bool json = false;
  std::string page_path{};
};

/// Opens the page before the work starts, so that a wrong path costs no waiting.
class report_writer {
 public:
  explicit report_writer(const report_options& options = {},
                         const std::vector<std::string>& inputs = {})
      : json_{options.json} {
    if (!options.page_path.empty()) page_.emplace(options.page_path, inputs);
  }

  /// Writes the page, and the text or JSON. A verdict stands even if nobody reads it to its end.
  void write(const report::document& shown) {
    try {
      if (page_) {
        page_->write(as_page(shown));
        page_->finish();
      }
      text::output out;
      json_ ? write_json(out, shown) : out.write(as_text(shown));
      out.finish();
    } catch (const text::closed_pipe&) {
      return;
    }
  }

 private:
  bool json_;
  std::optional<text::output> page_;
};

}  // namespace seedlot::commands
