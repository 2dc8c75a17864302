#pragma once

namespace seedlot::secure::detail {

/// This thread's `T`, made on first use. Null once the thread's exit has destroyed it, since a
/// user's destructors may still deal after that.
template <class T>
[[nodiscard]] T* per_thread() {
  thread_local bool destroyed = false;
  struct owner {
    T value;
    ~owner() { destroyed = true; }
  };
  if (destroyed) return nullptr;
  thread_local owner held;
  return &held.value;
}

}  // namespace seedlot::secure::detail
