#include <maths/exactly.hpp>

namespace seedlot::detail {

void call_unflushed(void (*work)(void*), void* context) {
  const struct restorer {
    std::uint64_t control = read_control();
    ~restorer() { write_control(control); }
  } before;
  write_control(before.control & ~flush_bits);
  void (*const volatile opaque)(void*) = work;
  opaque(context);
}

}  // namespace seedlot::detail
