#include <seedlot/text/unfinished_file.hpp>

#include <unistd.h>

#include <array>
#include <atomic>
#include <utility>

namespace seedlot::text {
namespace {

/// Where a signal handler can read them.
std::array<std::atomic<const char*>, 16> unfinished_paths;

void replace_unfinished_path(const char* before, const char* after) {
  for (std::atomic<const char*>& slot : unfinished_paths) {
    const char* expected = before;
    if (slot.compare_exchange_strong(expected, after)) return;
  }
}

}  // namespace

unfinished_file::unfinished_file(std::string path) : path_{std::move(path)} {
  replace_unfinished_path(nullptr, path_.c_str());
}

unfinished_file::~unfinished_file() {
  unlink(path_.c_str());
  replace_unfinished_path(path_.c_str(), nullptr);
}

void remove_unfinished_files() noexcept {
  for (const char* const path : unfinished_paths) {
    if (path != nullptr) unlink(path);
  }
}

}  // namespace seedlot::text
