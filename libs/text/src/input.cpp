#include <seedlot/text/input.hpp>

#include <array>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

namespace seedlot::text {

input::input(const std::string& path) : name_(path) {
  if (path == "-") {
    name_ = "standard input";
    std::ios::sync_with_stdio(false);
    stream_ = std::make_unique<std::istream>(std::cin.rdbuf());
  } else {
    stream_ = std::make_unique<std::ifstream>(path, std::ios::binary);
  }
  if (!*stream_) throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
}

std::size_t input::read(char* to, std::size_t bytes) {
  stream_->read(to, static_cast<std::streamsize>(bytes));
  if (stream_->bad()) {
    throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
  }
  return static_cast<std::size_t>(stream_->gcount());
}

std::string input::read_all(std::size_t limit) {
  std::array<char, 1 << 16> chunk;
  std::string all;
  for (std::size_t got = chunk.size(); got == chunk.size() && all.size() <= limit;) {
    got = read(chunk.data(), chunk.size());
    all.append(chunk.data(), got);
  }
  return all;
}

}  // namespace seedlot::text
