#include <seedlot/text/csv.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace seedlot::text {
namespace {

/// The rows as "line:cell|cell/".
std::string rows_of(const std::string& text) {
  std::istringstream input{text};
  csv_reader reader{input, "t.csv"};
  std::string shown;
  while (reader.next()) {
    shown += std::to_string(reader.line()) + ':';
    for (const std::string_view cell : reader.cells()) shown.append(cell) += '|';
    shown.back() = '/';
  }
  return shown;
}

void expect_csv_refusal(const std::string& text, const char* cause) {
  EXPECT_THAT([&] { rows_of(text); },
              ::testing::ThrowsMessage<std::invalid_argument>(::testing::HasSubstr(cause)));
}

TEST(Csv, ReadsEverySeparatorAndLineEnd) {
  for (const char* const text : {"a,1\nb,2\n", "a;1\r\nb;2", "a\t1\rb\t2\r", "a | 1\nb | 2\n\n",
                                 "\xef\xbb\xbf\"a\",\"1\"\n \"b\" ,2\xc2\xa0"}) {
    EXPECT_EQ(rows_of(text), "1:a|1/2:b|2/") << text;
  }
  EXPECT_EQ(rows_of(""), "");
}

TEST(Csv, IsNotMisledAboutTheSeparator) {
  EXPECT_EQ(rows_of("a;1,5\nb;2,5"), "1:a|1,5/2:b|2,5/");
  EXPECT_EQ(rows_of("Loot; v2\n\n,\na,1\nb,2"), "1:Loot; v2/4:a|1/5:b|2/");
  EXPECT_EQ(rows_of("\"a;b\",1\n\"c;d\",2"), "1:a;b|1/2:c;d|2/");
  EXPECT_EQ(rows_of("sep=,\na;b,1"), "2:a;b|1/");
}

TEST(Csv, KeepsQuotedText) {
  EXPECT_EQ(rows_of("\"say \"\"hi\"\"\",\"x\ny\"\n5\" nail,\"\""),
            "1:say \"hi\"|x\ny/3:5\" nail|/");
}

TEST(Csv, KeepsSpacesInsideQuotes) {
  EXPECT_EQ(rows_of(" \" a \" , b ,\" \"\"\",\" \""), "1: a |b| \"| /");
}

TEST(Csv, ReadsBackTheCellsThatItWrites) {
  for (const std::string name : {"a|b", "a;b", " a", "a\u00a0", "a\tb", "\"a\""}) {
    EXPECT_EQ(rows_of("name\n" + csv_cell(name)), "1:name/2:" + name + "/");
  }
}

TEST(Csv, RowsSurviveTheEdgesOfItsBuffer) {
  for (std::size_t length = 65'528; length < 65'540; ++length) {
    const std::string cell(length, 'x');
    EXPECT_TRUE(rows_of(cell + ",1\r\n\"b\",2\r\n") == "1:" + cell + "|1/2:b|2/") << length;
  }
}

TEST(Csv, NamesWhatItCannotRead) {
  expect_csv_refusal("a,1\n\"b,2\n", "t.csv, row 2: a quote is never closed");
  expect_csv_refusal(std::string("\xff\xfe"
                                 "a\0",
                                 4),
                     "not UTF-8");
  expect_csv_refusal("a,1\ncaf\xe9,2\n", "t.csv, row 2 is not UTF-8");
  expect_csv_refusal(std::string(csv_reader::max_row_bytes + 2, 'x'), "at most 1 MiB");
}

TEST(Csv, ACellStaysText) {
  EXPECT_EQ(csv_cell("sword"), "sword");
  EXPECT_EQ(csv_cell("a,\"b\""), "\"a,\"\"b\"\"\"");
  EXPECT_EQ(csv_cell("=1+1"), "'=1+1");
}

}  // namespace
}  // namespace seedlot::text
