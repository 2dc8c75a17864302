// Makes the kernel really refuse a call, so that failure is tested with no hook in the library.
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <system_error>

namespace seedlot::testing {

/// From now on the call fails with `error` in this thread and whatever it starts. This cannot be
/// undone, so do it in a forked child or a new thread.
inline void refuse_system_call(std::uint32_t number, std::uint32_t error) {
  std::array<sock_filter, 4> rules{{
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, number, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  }};
  const sock_fprog program{rules.size(), rules.data()};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot install a seccomp filter"};
  }
}

/// Call it before the thread or child has drawn anything: after that, a recent C library can
/// go on serving it without a system call.
inline void fail_entropy() { refuse_system_call(SYS_getrandom, EIO); }

}  // namespace seedlot::testing
