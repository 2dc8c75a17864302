#include <gtest/gtest.h>
#include <seedlot/report.hpp>

#include <limits>
#include <string>

namespace seedlot::report {
namespace {

std::size_t occurrences(const std::string& text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST(page, escapes_every_character_of_markup) {
  EXPECT_EQ(escape(R"(<a b="c" d='é'>&)"), "&lt;a b=&quot;c&quot; d=&#39;é&#39;&gt;&amp;");
}

TEST(page, text_stays_text_wherever_it_is_put) {
  const std::string text = "\"><script>";
  document report{text};
  report.heading(text);
  report.paragraph(text);
  report.banner(text, tone::bad);
  report.facts({{text, text}});
  report.folded_table(text, {{text}}, {{{text}}});
  report.chart(histogram{text, text, text, {{text, 1}}, false, reference_line{1, text}});
  report.chart(line_plot{text, text, text, {{1, 1, 0, 2}}, true, reference_line{1, text}});
  EXPECT_EQ(occurrences(report.html(), "<script"), 0U);
  EXPECT_EQ(occurrences(report.html(), escape(text)), 22U);
}

TEST(page, bars_are_as_tall_as_their_values) {
  const std::string svg = to_svg(histogram{.bars = {{"a", 50}, {"b", 0}, {"c", 100}}});
  EXPECT_EQ(occurrences(svg, "<rect"), 2U);
  EXPECT_EQ(occurrences(svg, R"(height="133.0")"), 1U);
  EXPECT_EQ(occurrences(svg, R"(height="266.0")"), 1U);
}

TEST(page, a_log_axis_spaces_decades_evenly) {
  const std::string svg =
      to_svg(line_plot{.points = {{10, 0, 0, 0}, {100, 1, 1, 1}, {1000, 0, 0, 0}}, .log_x = true});
  EXPECT_EQ(occurrences(svg, R"(class="curve" points="72.0,280.0 424.0,14.0 776.0,280.0 ")"), 1U);
}

TEST(page, empty_flat_and_infinite_data_give_finite_drawings) {
  constexpr double infinite = std::numeric_limits<double>::infinity();
  for (const bool log : {false, true}) {
    for (const std::string& svg :
         {to_svg(histogram{.log_y = log}), to_svg(line_plot{.log_x = log}),
          to_svg(histogram{.bars = {{"a", 0}, {"b", infinite}}, .log_y = log}),
          to_svg(line_plot{.points = {{0, 0, 0, 0}, {1, 0, -infinite, infinite}}, .log_x = log}),
          to_small_svg(std::vector{0.0, 0.0})}) {
      EXPECT_EQ(occurrences(svg, "nan") + occurrences(svg, "inf"), 0U) << svg;
    }
  }
}

}  // namespace
}  // namespace seedlot::report
