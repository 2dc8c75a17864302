#include <seedlot/testing/shell.hpp>

#include <sys/wait.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

namespace seedlot::testing {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

std::string read_file(const std::string& path) {
  const std::ifstream file{path, std::ios::binary};
  if (!file) throw std::system_error(errno, std::generic_category(), "cannot read " + path);
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents.str();
}

run_result run(const std::string& command) {
  const scratch_folder streams;
  const std::string line = "PATH=" + shell_word(build_folder() + "/bin") +
                           ":\"$PATH\" exec bash -o pipefail -c " + shell_word(command) +
                           " </dev/null >" + shell_word(streams / "out") + " 2>" +
                           shell_word(streams / "err");
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read_file(streams / "out"), read_file(streams / "err")};
}

scratch_folder::scratch_folder()
    : path_((std::filesystem::temp_directory_path() / "seedlot-XXXXXX").string()) {
  if (mkdtemp(path_.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + path_);
  }
}

scratch_folder::~scratch_folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string scratch_folder::operator/(std::string_view name) const {
  return path_ + "/" + std::string(name);
}

std::string scratch_folder::write(std::string_view name, std::string_view contents) const {
  std::ofstream file{*this / name, std::ios::binary};
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file << contents << std::flush;
  return *this / name;
}

run_result scratch_folder::run(const std::string& command) const {
  return testing::run("cd " + shell_word(path_) + " || exit\n" + command);
}

std::string source_folder() { return SEEDLOT_SOURCE_FOLDER; }
std::string build_folder() { return SEEDLOT_BUILD_FOLDER; }

std::optional<std::string> shared_folder() {
  const std::string path = source_folder() + "/../shared";
  if (!std::filesystem::exists(path + "/vectors")) return std::nullopt;
  return path;
}

}  // namespace seedlot::testing
