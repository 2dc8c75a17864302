#include <fmt/format.h>
#include <seedlot/report/document.hpp>
#include <seedlot/report/escape.hpp>

namespace seedlot::report {
namespace {

constexpr std::string_view style = R"css(
:root { color-scheme: light dark; --ink: #1c2430; --paper: #fff; --muted: #5f6b7a; --rule: #dde2e8;
  --wash: #f2f5f8; --data: #2f6fb3; --good: #146c38; --bad: #b3261e; --mark: #b45f06 }
@media (prefers-color-scheme: dark) { :root { --ink: #e4e8ee; --paper: #14181e; --muted: #9aa6b5;
  --rule: #313945; --wash: #1e242d; --data: #6fa9e6; --good: #63cf8c; --bad: #ff8a80;
  --mark: #f2b15e } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { font-size: 1.6rem } h2 { font-size: 1.15rem; margin-top: 2rem }
.banner { font-size: 1.1rem; font-weight: 600; padding: .7rem 1rem; background: var(--wash);
  border-left: 5px solid currentColor }
.good { color: var(--good) } .bad { color: var(--bad); font-weight: 600 }
.muted { color: var(--muted) } .right { text-align: right }
.scroll { overflow-x: auto; margin: 1rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .7rem; border-bottom: 1px solid var(--rule); text-align: left }
th { color: var(--muted); font-weight: 500 } td svg { display: block }
td:first-child { white-space: nowrap }
summary { cursor: pointer; color: var(--data); margin: .4rem 0 }
figure { margin: 1.2rem 0; break-inside: avoid } figcaption { font-weight: 600 }
figure svg { width: 100%; max-width: 50rem; height: auto }
svg text { font-size: 12px; fill: var(--muted) } svg rect { fill: var(--data) }
.grid { stroke: var(--rule) } .band { fill: var(--data); opacity: .2 } circle { fill: var(--data) }
.curve { fill: none; stroke: var(--data); stroke-width: 2 }
.reference { stroke: var(--mark); stroke-dasharray: 5 3 }
svg text.note { fill: var(--mark); stroke: var(--paper); stroke-width: 3; paint-order: stroke }
)css";

std::string class_attribute(tone shade, align side) {
  std::string names = side == align::right ? " right" : "";
  if (shade == tone::good) names += " good";
  if (shade == tone::bad) names += " bad";
  if (shade == tone::muted) names += " muted";
  return names.empty() ? names : fmt::format(" class=\"{}\"", names.substr(1));
}

}  // namespace

document::document(std::string_view title) : title_{escape(title)} {}

void document::heading(std::string_view text) {
  body_ += fmt::format("<h2>{}</h2>\n", escape(text));
}

void document::paragraph(std::string_view text) {
  body_ += fmt::format("<p>{}</p>\n", escape(text));
}

void document::banner(std::string_view text, tone shade) {
  body_ += fmt::format("<div{}><p class=\"banner\">{}</p></div>\n",
                       class_attribute(shade, align::left), escape(text));
}

void document::facts(const std::vector<fact>& entries) {
  body_ += "<div class=\"scroll\"><table>\n";
  for (const auto& [name, value] : entries) {
    body_ +=
        fmt::format("<tr><th scope=\"row\">{}</th><td>{}</td></tr>\n", escape(name), escape(value));
  }
  body_ += "</table></div>\n";
}

void document::table(const std::vector<column>& columns, const std::vector<row>& rows) {
  body_ += "<div class=\"scroll\"><table>\n<thead><tr>";
  for (const column& head : columns) {
    body_ +=
        fmt::format("<th{}>{}</th>", class_attribute(tone::plain, head.side), escape(head.title));
  }
  body_ += "</tr></thead>\n";
  for (const row& cells : rows) {
    body_ += "<tr>";
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const cell& entry = cells[i];
      const align side = i < columns.size() ? columns[i].side : align::left;
      body_ += fmt::format("<td{}>{}</td>", class_attribute(entry.shade, side),
                           entry.bars.empty() ? escape(entry.text) : to_small_svg(entry.bars));
    }
    body_ += "</tr>\n";
  }
  body_ += "</table></div>\n";
}

void document::folded_table(std::string_view summary, const std::vector<column>& columns,
                            const std::vector<row>& rows) {
  body_ += fmt::format("<details><summary>{}</summary>\n", escape(summary));
  table(columns, rows);
  body_ += "</details>\n";
}

void document::chart(const histogram& figure) { add_figure(figure.title, to_svg(figure)); }

void document::chart(const line_plot& figure) { add_figure(figure.title, to_svg(figure)); }

void document::add_figure(std::string_view caption, std::string_view svg) {
  body_ += fmt::format("<figure><figcaption>{}</figcaption>\n{}</figure>\n", escape(caption), svg);
}

std::string document::html() const {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
{2}</body>
</html>
)",
                     title_, style, body_);
}

}  // namespace seedlot::report
