// SEEDLOT_MPI(name) is MPI's function of that name.
//
// Open MPI is seven shared libraries, so it is loaded only when a run needs it. Other commands then
// start sooner, and work on a machine that lacks it. Any other MPI is linked as usual.
#pragma once

#include <mpi.h>

#ifdef SEEDLOT_OPEN_MPI_NAME

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace seedlot::runner::detail {

inline bool mpi_is_loaded() { return dlsym(RTLD_DEFAULT, "MPI_Initialized") != nullptr; }

// Open MPI's plug-ins need its symbols to be global. They are looked up globally too, since a
// program that links MPI holds its own copies of the predefined handles.
inline void* mpi_symbol(const char* name) {
  constexpr int mode = RTLD_LAZY | RTLD_GLOBAL;
  const bool loaded = mpi_is_loaded() || dlopen(SEEDLOT_OPEN_MPI_NAME, mode) != nullptr ||
                      dlopen(SEEDLOT_OPEN_MPI_FOLDER "/" SEEDLOT_OPEN_MPI_NAME, mode) != nullptr;
  if (void* const symbol = loaded ? dlsym(RTLD_DEFAULT, name) : nullptr) return symbol;
  throw std::runtime_error(std::string{"cannot load Open MPI ("} + dlerror() +
                           "); install it, or run without the launcher");
}

}  // namespace seedlot::runner::detail

#define SEEDLOT_MPI(name) \
  (reinterpret_cast<decltype(&(name))>(seedlot::runner::detail::mpi_symbol(#name)))
// <mpi.h> makes MPI_COMM_WORLD and the datatypes with this.
#undef OMPI_PREDEFINED_GLOBAL
#define OMPI_PREDEFINED_GLOBAL(type, name) \
  (static_cast<type>(seedlot::runner::detail::mpi_symbol(#name)))

#else

namespace seedlot::runner::detail {
inline bool mpi_is_loaded() { return true; }
}  // namespace seedlot::runner::detail

#define SEEDLOT_MPI(name) (name)

#endif
