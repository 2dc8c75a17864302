#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <new>
#include <system_error>

#include <seedlot/secure/entropy.hpp>
#include <seedlot/secure/generator.hpp>

#include "keystream.hpp"

namespace seedlot::secure {
namespace {

void* map_private_memory(std::size_t size) {
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    throw std::system_error{errno, std::generic_category(),
                            "cannot map memory for the secure generator"};
  }
#ifdef MADV_DONTDUMP
  madvise(memory, size, MADV_DONTDUMP);
#endif
  return memory;
}

/// Asks the kernel to give a forked child zeros in place of this memory.
bool zero_on_fork([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t size) noexcept {
#ifdef MADV_WIPEONFORK
  // An emulator may accept all advice and follow none, so nonsense must be refused first.
  return madvise(memory, size, -1) != 0 && madvise(memory, size, MADV_WIPEONFORK) == 0;
#else
  return false;
#endif
}

void fill_from_new_key(std::span<std::uint64_t> out) {
  detail::keystream{detail::cipher::aes_256_ctr, round_key::generate()}.fill(out);
}

}  // namespace

generator::generator()
    : batch_{new (map_private_memory(sizeof(batch))) batch},
      buffered_{zero_on_fork(batch_, sizeof(batch))} {
  batch_->left = 0;
}

generator::~generator() {
  refresh();
  munmap(batch_, sizeof(batch));
}

void generator::refresh() noexcept {
  wipe(std::as_writable_bytes(std::span{batch_->words}.first(batch_->left)));
  batch_->left = 0;
}

void generator::refill() {
  if (buffered_) {
    fill_from_new_key(batch_->words);
    batch_->left = reseed_interval;
  } else {
    os_entropy(std::as_writable_bytes(std::span{batch_->words}.first(1)));
    batch_->left = 1;
  }
}

void generator::fill(std::span<std::uint64_t> out) {
  while (!out.empty()) {
    std::size_t count = std::min(out.size(), reseed_interval);
    if (count == reseed_interval || !buffered_) {
      fill_from_new_key(out.first(count));
    } else {
      if (batch_->left == 0) refill();
      count = std::min<std::size_t>(count, batch_->left);
      batch_->left -= static_cast<std::uint32_t>(count);
      const auto taken = std::span{batch_->words}.subspan(batch_->left, count);
      for (std::size_t i = 0; i < count; ++i) out[i] = std::exchange(taken[i], 0);
    }
    out = out.subspan(count);
  }
}

}  // namespace seedlot::secure
