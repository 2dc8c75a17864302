#include <seedlot/report/document.hpp>

#include <algorithm>

#include <fmt/format.h>

#include <seedlot/text/quoting.hpp>

namespace seedlot::report {
namespace {

using text::printable;

/// Columns with no text, such as those of small histograms, are left out.
std::string aligned(const table& figures) {
  std::vector<row> lines(1);
  for (const column& head : figures.columns) lines.front().push_back({head.title});
  std::vector<std::size_t> widths(figures.columns.size());
  for (row cells : figures.rows) {
    cells.resize(widths.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i].text = printable(cells[i].text);
      if (cells[i].text.empty()) continue;
      widths[i] = std::max({widths[i], cells[i].text.size(), figures.columns[i].title.size()});
    }
    lines.push_back(std::move(cells));
  }
  std::string shown;
  for (const row& cells : lines) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      if (widths[i] == 0) continue;
      shown += figures.columns[i].side == align::right
                   ? fmt::format("{:>{}}  ", cells[i].text, widths[i])
                   : fmt::format("{:<{}}  ", cells[i].text, widths[i]);
    }
    shown.erase(shown.find_last_not_of(' ') + 1) += '\n';
  }
  return shown;
}

struct block_text {
  std::string operator()(const fact_list& facts) const {
    std::string lines;
    for (const auto& [name, value] : facts) {
      lines += fmt::format("{:<{}}{}\n", printable(name), fact_width, printable(value));
    }
    return lines;
  }
  std::string operator()(const table& figures) const {
    return figures.is_detail || figures.rows.empty() ? "" : aligned(figures);
  }
  std::string operator()(const paragraph& words) const {
    return printable(words.text, "\n") + '\n';
  }
  std::string operator()(const banner& result) const { return printable(result.text) + '\n'; }
  std::string operator()(const auto& /*chart*/) const { return {}; }

  std::size_t fact_width;
};

}  // namespace

std::string as_text(const document& shown) {
  std::string lines = printable(shown.title) + '\n';
  for (const document::section& part : shown.sections) {
    if (part.page_only) continue;
    const std::string more = std::visit(block_text{shown.fact_width}, part.content);
    if (!more.empty()) lines += '\n' + more;
  }
  return lines;
}

void write_json(text::output& out, const document& shown) {
  text::json_writer json{out, shown.json_layout};
  json.object([&] { shown.write_members(json); }).end_line();
}

}  // namespace seedlot::report
