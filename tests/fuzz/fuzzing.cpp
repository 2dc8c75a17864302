#include <seedlot/testing/fuzzing.hpp>

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace seedlot::testing {

void must(bool condition, const char* claim) {
  if (condition) return;
  std::fprintf(stderr, "it is not so that %s\n", claim);
  std::abort();
}

std::string as_file(std::string_view bytes) {
  static const int file = memfd_create("input", 0);
  must(ftruncate(file, 0) == 0 &&
           pwrite(file, bytes.data(), bytes.size(), 0) == static_cast<ssize_t>(bytes.size()),
       "a file in memory can be written");
  return "/proc/self/fd/" + std::to_string(file);
}

}  // namespace seedlot::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    seedlot::testing::fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const std::invalid_argument& refusal) {
    seedlot::testing::must(*refusal.what() != '\0', "a refusal has a message");
  }
  return 0;
}
