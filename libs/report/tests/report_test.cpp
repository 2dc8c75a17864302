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

document with_text_everywhere(const std::string& text) {
  document shown{text};
  shown.add(paragraph{text, text});
  shown.add(banner{text, tone::bad});
  shown.add(fact_list{{text, text}});
  shown.add(table{text, {{"name"}}, {{{text}}}});
  shown.add(table{text, {{text}}, {{{.text = text, .is_link = true}}}, true});
  shown.add(histogram{text, text, text, {{text, 1}}, false, reference_line{1, text}});
  shown.add(line_plot{text, text, text, {{1, 1, 0, 2}}, true, reference_line{1, text}});
  return shown;
}

TEST(Page, TextStaysTextWhereverItIsPut) {
  const std::string page = as_page(with_text_everywhere("'\"><script>&é"));
  EXPECT_EQ(occurrences(page, "<script"), 0U);
  EXPECT_EQ(occurrences(page, "&#39;&quot;&gt;&lt;script&gt;&amp;é"), 25U);
}

TEST(Terminal, GetsNoEscapeCode) {
  const std::string shown = as_text(with_text_everywhere("\x1b[2J"));
  EXPECT_EQ(occurrences(shown, "\x1b"), 0U);
  EXPECT_EQ(occurrences(shown, "\\x1b[2J"), 6U);
}

TEST(Terminal, GetsAlignedTablesAndNothingThatIsOnlyForAPage) {
  document shown{"Title", 6};
  shown.add(fact_list{{"Seed", "42"}});
  shown.add_to_page(paragraph{"On the page"});
  shown.add(table{"Wins",
                  {{"symbol"}, {"bars"}, {"n", align::right}},
                  {{{"owl"}, {.bars = {1, 2}}, {"5"}}, {{"elk"}, {}, {"120"}}}});
  EXPECT_EQ(as_text(shown), "Title\n\nSeed  42\n\nsymbol    n\nowl       5\nelk     120\n");
  EXPECT_EQ(occurrences(as_page(shown), "On the page"), 1U);
}

TEST(Page, BarsAreAsTallAsTheirValues) {
  const std::string svg = to_svg(histogram{.bars = {{"a", 50}, {"b", 0}, {"c", 100}}});
  EXPECT_EQ(occurrences(svg, "<rect"), 2U);
  EXPECT_EQ(occurrences(svg, R"(height="133.0")"), 1U);
  EXPECT_EQ(occurrences(svg, R"(height="266.0")"), 1U);
}

TEST(Page, ALogAxisSpacesDecadesEvenly) {
  const std::string svg =
      to_svg(line_plot{.points = {{10, 0, 0, 0}, {100, 1, 1, 1}, {1000, 0, 0, 0}}, .log_x = true});
  EXPECT_EQ(occurrences(svg, R"(class="curve" points="72.0,280.0 424.0,14.0 776.0,280.0 ")"), 1U);
}

TEST(Page, EmptyFlatAndInfiniteDataGiveFiniteDrawings) {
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
