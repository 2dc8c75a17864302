// A page's `cpp` blocks run in order, each in a scope within the one before.
// In its `console` blocks a line that starts with "$ " is a command, which must succeed and print
// the lines under it, where "..." stands for any text. Each kind runs in a new folder that has
// examples/. Its links to other files must lead somewhere.

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include <seedlot/testing/shell.hpp>

#include "pages.hpp"

namespace seedlot::testing {
namespace {

namespace fs = std::filesystem;

struct shown_command {
  std::string command;
  std::string output;
};

std::vector<shown_command> commands_in(const std::string& text) {
  std::vector<shown_command> commands;
  std::istringstream lines{text};
  bool in_block = false;
  bool continued = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && (continued || line.starts_with("$ "))) {
      if (!continued) commands.emplace_back();
      commands.back().command += line.substr(continued ? 0 : 2) + '\n';
      continued = line.ends_with('\\') || line.ends_with('|');
    } else if (in_block) {
      commands.at(commands.size() - 1).output += line + '\n';
    }
  }
  return commands;
}

bool matches(std::string_view pattern, std::string_view text) {
  const std::size_t gap = pattern.find("...");
  if (gap == std::string_view::npos) return pattern == text;
  if (!text.starts_with(pattern.substr(0, gap))) return false;
  for (std::size_t rest = gap; rest <= text.size(); ++rest) {
    if (matches(pattern.substr(gap + 3), text.substr(rest))) return true;
  }
  return false;
}

class Page : public ::testing::TestWithParam<manual_page> {
 protected:
  Page() {
    fs::copy(source_folder() + "/examples", folder / "examples", fs::copy_options::recursive);
  }

  const fs::path path = fs::path(source_folder()) / GetParam().path;
  const std::string text = read_file(path);
  const scratch_folder folder;
};

TEST_P(Page, CommandsPrintWhatIsShown) {
  for (const auto& [command, output] : commands_in(text)) {
    const run_result result = folder.run(command);
    EXPECT_EQ(result.status, 0) << command << result.err;
    EXPECT_TRUE(matches(output, result.out)) << command << result.out << "The page has:\n"
                                             << output;
  }
}

TEST_P(Page, CodeRunsAndLinksLead) {
  const fs::path before = fs::current_path();
  fs::current_path(folder.path());
  EXPECT_NO_THROW(GetParam().run_cpp_examples());
  fs::current_path(before);

  bool in_code = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    in_code ^= text[at] == '`';
    if (in_code || text.compare(at, 2, "](") != 0) continue;
    const std::string target = text.substr(at + 2, text.find_first_of(")#", at) - at - 2);
    EXPECT_TRUE(target.starts_with("http") || fs::exists(path.parent_path() / target)) << target;
  }
}

INSTANTIATE_TEST_SUITE_P(Manual, Page, ::testing::ValuesIn(manual_pages()), [](const auto& page) {
  std::string name = fs::path(page.param.path).stem();
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

TEST(Pattern, ThreeDotsMatchAnyTextAndNothingElseDoes) {
  EXPECT_TRUE(matches("a...c\n", "ab\nbc\n"));
  EXPECT_FALSE(matches("a...c\n", "abd\n"));
  EXPECT_FALSE(matches("", "a\n"));
}

}  // namespace
}  // namespace seedlot::testing
