#include "database.hpp"

#include <stdexcept>

namespace seedlot::journal::detail {

std::unique_ptr<database> open_database(std::string_view address, access mode,
                                        std::chrono::milliseconds patience) {
  if (address.empty() || address.find('\0') != std::string_view::npos) {
    throw std::invalid_argument{"the journal's address is empty or holds a NUL byte"};
  }
  if (address.starts_with("postgresql://") || address.starts_with("postgres://")) {
#ifdef SEEDLOT_WITH_POSTGRESQL
    return open_postgresql(std::string{address}, mode, patience);
#else
    throw std::invalid_argument{
        "this build keeps journals in files only; build with SEEDLOT_WITH_POSTGRESQL=ON"};
#endif
  }
  // Taken for a path, a mistyped address would be printed, password and all, or become a file.
  const auto has = [&](std::string_view part) { return address.find(part) != std::string::npos; };
  if (has("://") || has("password=") || has("dbname=") || (has(":") && has("@"))) {
    throw std::invalid_argument{
        "the journal's address is neither a file's path nor of the form "
        "postgresql://USER@HOST:PORT/DATABASE (it is not shown, as it may hold a password)"};
  }
  return open_sqlite(std::string{address}, mode, patience);
}

}  // namespace seedlot::journal::detail
