// The functions of libpq that the journal calls, each found at its first use, so that only users of
// PostgreSQL need that library.

#include <dlfcn.h>
#include <libpq-fe.h>

#include <stdexcept>
#include <string>

namespace {

void* open_libpq() {
#if defined(__APPLE__)
  void* const library = dlopen("libpq.5.dylib", RTLD_NOW | RTLD_LOCAL);
#elif defined(RTLD_DEEPBIND)
  // Deep binding keeps libpq wholly on the OpenSSL that it was built for, and off Node's.
  void* const library = dlopen("libpq.so.5", RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND);
#else
  void* const library = dlopen("libpq.so.5", RTLD_NOW | RTLD_LOCAL);
#endif
  if (library != nullptr && dlsym(library, "PQenterPipelineMode") != nullptr) return library;
  throw std::runtime_error("a postgresql:// journal needs libpq 14 or later; install libpq5");
}

void* libpq_function(const char* name) {
  static void* const library = open_libpq();
  return dlsym(library, name);
}

}  // namespace

#define SEEDLOT_PQ(result, name, parameters, ...)                                       \
  result name parameters {                                                              \
    static const auto found = reinterpret_cast<decltype(&name)>(libpq_function(#name)); \
    return found(__VA_ARGS__);                                                          \
  }

using texts = const char* const*;

SEEDLOT_PQ(PQconninfoOption*, PQconninfoParse, (const char* text, char** error), text, error)
SEEDLOT_PQ(void, PQconninfoFree, (PQconninfoOption * options), options)
SEEDLOT_PQ(PGconn*, PQconnectdbParams, (texts keys, texts values, int expand), keys, values, expand)
SEEDLOT_PQ(void, PQfinish, (PGconn * to), to)
SEEDLOT_PQ(ConnStatusType, PQstatus, (const PGconn* to), to)
SEEDLOT_PQ(char*, PQdb, (const PGconn* to), to)
SEEDLOT_PQ(char*, PQhost, (const PGconn* to), to)
SEEDLOT_PQ(char*, PQport, (const PGconn* to), to)
SEEDLOT_PQ(char*, PQerrorMessage, (const PGconn* to), to)
SEEDLOT_PQ(PQnoticeProcessor, PQsetNoticeProcessor,
           (PGconn * to, PQnoticeProcessor use, void* data), to, use, data)
SEEDLOT_PQ(int, PQenterPipelineMode, (PGconn * to), to)
SEEDLOT_PQ(int, PQpipelineSync, (PGconn * to), to)
SEEDLOT_PQ(int, PQsendPrepare,
           (PGconn * to, const char* name, const char* query, int count, const Oid* types), to,
           name, query, count, types)
SEEDLOT_PQ(int, PQsendQueryPrepared,
           (PGconn * to, const char* name, int count, texts values, const int* sizes,
            const int* formats, int format),
           to, name, count, values, sizes, formats, format)
SEEDLOT_PQ(PGresult*, PQgetResult, (PGconn * to), to)
SEEDLOT_PQ(void, PQclear, (PGresult * rows), rows)
SEEDLOT_PQ(ExecStatusType, PQresultStatus, (const PGresult* rows), rows)
SEEDLOT_PQ(char*, PQresultErrorField, (const PGresult* rows, int field), rows, field)
SEEDLOT_PQ(int, PQntuples, (const PGresult* rows), rows)
SEEDLOT_PQ(int, PQnfields, (const PGresult* rows), rows)
SEEDLOT_PQ(Oid, PQftype, (const PGresult* rows, int column), rows, column)
SEEDLOT_PQ(int, PQgetlength, (const PGresult* rows, int row, int column), rows, row, column)
SEEDLOT_PQ(char*, PQgetvalue, (const PGresult* rows, int row, int column), rows, row, column)
