#include "folder.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include <seedlot/secure/sha256.hpp>
#include <seedlot/text/input.hpp>
#include <seedlot/text/output.hpp>
#include <seedlot/text/quoting.hpp>

#include "process.hpp"

namespace seedlot::evidence {
namespace {

std::string replacing(std::string_view text, char letter, std::string_view replacement) {
  std::string result;
  for (const char& one : text) result += one == letter ? replacement : std::string_view{&one, 1};
  return result;
}

}  // namespace

std::string sha256_of_file(const std::string& path) {
  text::input file{std::filesystem::absolute(path).string()};
  secure::sha256_hasher hasher;
  std::string block(1 << 16, '\0');
  while (const std::size_t size = file.read(block.data(), block.size())) {
    hasher.add({block.data(), size});
  }
  return hasher.finish().hex();
}

std::string checksum_lines(const std::vector<checksum>& checksums) {
  std::string lines;
  for (const checksum& sum : checksums) {
    const std::string name = replacing(replacing(sum.file, '\\', "\\\\"), '\n', "\\n");
    lines += fmt::format("{}{}  {}\n", name == sum.file ? "" : "\\", sum.sha256, name);
  }
  return lines;
}

new_folder::new_folder(std::string path) : path_{std::move(path)} {
  std::error_code failure;
  std::filesystem::create_directories(path_, failure);
  if (failure) throw std::system_error(failure, "cannot make the folder " + path_);
  if (!std::filesystem::is_empty(path_)) {
    throw std::invalid_argument(path_ +
                                " is not empty, and evidence is never replaced; name a new folder");
  }
}

void new_folder::write(const std::string& file, std::string_view contents) const {
  text::output out{path_of(file)};
  out.write(contents);
  out.finish();
}

int new_folder::run(const std::vector<std::string>& arguments, const std::string& output_file) {
  std::string line = text::shell_word(std::filesystem::path{arguments.front()}.filename().string());
  for (std::size_t i = 1; i < arguments.size(); ++i) line += ' ' + text::shell_word(arguments[i]);
  commands_.push_back(line + " > " + output_file);
  return run_process(arguments, path_, output_file);
}

std::vector<std::string> new_folder::files() const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator{path_}) {
    names.push_back(entry.path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace seedlot::evidence
