// Stands in for libFuzzer: runs a fuzzer once on each file that is named.

#include <cstdint>
#include <fstream>
#include <sstream>

#include <seedlot/testing/fuzzing.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  seedlot::testing::must(argc > 1, "there is an input");
  for (int i = 1; i < argc; ++i) {
    const std::ifstream file{argv[i], std::ios::binary};
    seedlot::testing::must(file.is_open(), "each input can be read");
    std::ostringstream contents;
    contents << file.rdbuf();
    const std::string input = contents.str();
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
  }
}
