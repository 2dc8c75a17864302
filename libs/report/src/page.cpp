#include <fmt/format.h>
#include <seedlot/report/document.hpp>

#include "escape.hpp"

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
a { color: var(--data) } summary { cursor: pointer; color: var(--data); margin: .4rem 0 }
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

std::string heading_markup(std::string_view title) {
  return title.empty() ? "" : fmt::format("<h2>{}</h2>\n", escape(title));
}

std::string cell_markup(const cell& entry) {
  if (!entry.bars.empty()) return to_small_svg(entry.bars);
  const std::string words = escape(entry.text);
  return entry.is_link ? fmt::format("<a href=\"./{0}\">{0}</a>", words) : words;
}

std::string markup_of(const paragraph& words) {
  return heading_markup(words.title) + fmt::format("<p>{}</p>\n", escape(words.text));
}

std::string markup_of(const banner& result) {
  return fmt::format("<div{}><p class=\"banner\">{}</p></div>\n",
                     class_attribute(result.shade, align::left), escape(result.text));
}

std::string markup_of(const fact_list& facts) {
  std::string rows;
  for (const auto& [name, value] : facts) {
    rows +=
        fmt::format("<tr><th scope=\"row\">{}</th><td>{}</td></tr>\n", escape(name), escape(value));
  }
  return "<div class=\"scroll\"><table>\n" + rows + "</table></div>\n";
}

std::string markup_of(const table& figures) {
  std::string grid = "<div class=\"scroll\"><table>\n<thead><tr>";
  for (const column& head : figures.columns) {
    grid +=
        fmt::format("<th{}>{}</th>", class_attribute(tone::plain, head.side), escape(head.title));
  }
  grid += "</tr></thead>\n";
  for (const row& cells : figures.rows) {
    grid += "<tr>";
    for (std::size_t i = 0; i < std::min(cells.size(), figures.columns.size()); ++i) {
      grid += fmt::format("<td{}>{}</td>", class_attribute(cells[i].shade, figures.columns[i].side),
                          cell_markup(cells[i]));
    }
    grid += "</tr>\n";
  }
  grid += "</table></div>\n";
  if (!figures.is_detail) return heading_markup(figures.title) + grid;
  return fmt::format("<details><summary>{}</summary>\n{}</details>\n", escape(figures.title), grid);
}

std::string markup_of(const auto& chart) {
  return fmt::format("<figure><figcaption>{}</figcaption>\n{}</figure>\n", escape(chart.title),
                     to_svg(chart));
}

}  // namespace

std::string as_page(const document& shown) {
  std::string banners;
  std::string rest;
  for (const document::section& part : shown.sections) {
    (std::holds_alternative<banner>(part.content) ? banners : rest) +=
        std::visit([](const auto& content) { return markup_of(content); }, part.content);
  }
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
                     escape(shown.title), style, banners + rest);
}

}  // namespace seedlot::report
