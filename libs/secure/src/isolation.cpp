#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <set>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include <seedlot/secure/isolation.hpp>

namespace seedlot::secure {
namespace {

// A marker is these two and an engine's name. They are never joined here, or a program that links
// this file would hold the start of a marker itself.
constexpr std::string_view marker_owner = "seedlot";
constexpr std::string_view marker_label = "-simulation-engine:";
constexpr std::string_view name_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
constexpr std::size_t longest_name = 64;
constexpr std::size_t longest_marker = marker_owner.size() + marker_label.size() + longest_name;
constexpr std::size_t most_names = 1000;

/// Adds the engines whose markers start within the first `starts` bytes of `text`.
void collect_markers(std::string_view text, std::size_t starts, std::set<std::string>& names) {
  for (std::size_t at = text.find(marker_owner); at < starts && names.size() < most_names;
       at = text.find(marker_owner, at + 1)) {
    std::string_view rest = text.substr(at + marker_owner.size());
    if (!rest.starts_with(marker_label)) continue;
    rest = rest.substr(marker_label.size(), longest_name);
    const std::string_view name = rest.substr(0, rest.find_first_not_of(name_characters));
    if (!name.empty()) names.emplace(name);
  }
}

/// Whether a file that starts with `head` is linked: ELF, PE, Mach-O or WebAssembly.
bool is_linked_binary(std::string_view head) {
  using namespace std::string_view_literals;
  if (head.size() < 64) return false;
  if (head.starts_with("\177ELF")) {
    const char type = head[5] == 2 ? head[17] : head[16];  // e_type, big- or little-endian
    return type == 2 || type == 3;                         // ET_EXEC, ET_DYN
  }
  if (head.starts_with("\xCF\xFA\xED\xFE") || head.starts_with("\xCE\xFA\xED\xFE")) {
    return head[12] != 1;  // MH_OBJECT
  }
  return head.starts_with("MZ") || head.starts_with("\xCA\xFE\xBA\xBE") ||
         head.starts_with("\0asm"sv);
}

[[noreturn]] void throw_unreadable(const std::string& path) {
  const int cause = errno;
  throw std::system_error{cause, std::generic_category(), "cannot read " + path};
}

}  // namespace

std::vector<std::string> simulation_engines_in(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) throw_unreadable(path);
  if (!S_ISREG(status.st_mode)) {
    throw std::invalid_argument{path + " is not a file; name an executable or a shared library"};
  }
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::fopen(path.c_str(), "rb"),
                                                             std::fclose};
  if (!file) throw_unreadable(path);

  std::set<std::string> names;
  std::vector<char> window(std::size_t{1} << 16U);
  bool linked = false;
  // Each window starts with the end of the one before, so that no marker is cut in two.
  for (std::size_t kept = 0;; kept = longest_marker) {
    const std::size_t size = kept + std::fread(&window[kept], 1, window.size() - kept, file.get());
    if (std::ferror(file.get()) != 0) throw_unreadable(path);
    const std::string_view text{window.data(), size};
    if (kept == 0) linked = is_linked_binary(text);
    const bool last = size < window.size();
    collect_markers(text, last ? size : size - longest_marker, names);
    if (last) break;
    std::copy(text.end() - longest_marker, text.end(), window.begin());
  }
  if (names.empty() && !linked) {
    throw std::invalid_argument{path +
                                " is not an executable or a shared library, so finding no engine "
                                "in it proves nothing; check the linked, unpacked binary"};
  }
  return {names.begin(), names.end()};
}

}  // namespace seedlot::secure
