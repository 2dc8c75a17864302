#pragma once

// Intel MKL as a peer. Use it inside `#if defined(SEEDLOT_HAS_MKL)`.

#if defined(SEEDLOT_HAS_MKL)

#include <mkl_vsl.h>

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>

#include <seedlot/bench/comparison.hpp>

namespace seedlot::bench {

/// Times `fill(stream, count, Value*)` on SFMT19937 and on ARS5. The table shows the better.
template <class Value, class Fill>
void add_mkl(const std::string& work, Fill fill, std::size_t width = 1) {
  for (const int generator : {VSL_BRNG_SFMT19937, VSL_BRNG_ARS5}) {
    VSLStreamStatePtr first = nullptr;
    vslNewStream(&first, generator, 1);
    add<Value>(
        work, "MKL", first,
        [fill, width](std::span<Value> out, VSLStreamStatePtr stream) {
          if (fill(stream, static_cast<MKL_INT>(out.size() / width), out.data()) != 0) {
            throw std::runtime_error("MKL refused a fill");
          }
        },
        width);
  }
}

}  // namespace seedlot::bench

#endif
