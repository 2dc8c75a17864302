// libpq is loaded when a PostgreSQL journal is first opened. Linked in, it and the twenty libraries
// that it needs would add milliseconds to the start of every command, and be required on hosts
// that keep their journal in a file.
#pragma once

#include <libpq-fe.h>

namespace seedlot::journal::detail {

/// Throws `store_error` if the library cannot be loaded or lacks the function.
void* find_in_libpq(const char* name);

#define SEEDLOT_FROM_LIBPQ(name) \
  decltype(&::name) name = reinterpret_cast<decltype(&::name)>(find_in_libpq(#name))

struct libpq_functions {
  SEEDLOT_FROM_LIBPQ(PQbackendPID);
  SEEDLOT_FROM_LIBPQ(PQclear);
  SEEDLOT_FROM_LIBPQ(PQconnectdbParams);
  SEEDLOT_FROM_LIBPQ(PQconninfoFree);
  SEEDLOT_FROM_LIBPQ(PQconninfoParse);
  SEEDLOT_FROM_LIBPQ(PQconsumeInput);
  SEEDLOT_FROM_LIBPQ(PQdb);
  SEEDLOT_FROM_LIBPQ(PQenterPipelineMode);
  SEEDLOT_FROM_LIBPQ(PQerrorMessage);
  SEEDLOT_FROM_LIBPQ(PQfinish);
  SEEDLOT_FROM_LIBPQ(PQftype);
  SEEDLOT_FROM_LIBPQ(PQgetResult);
  SEEDLOT_FROM_LIBPQ(PQgetlength);
  SEEDLOT_FROM_LIBPQ(PQgetvalue);
  SEEDLOT_FROM_LIBPQ(PQhost);
  SEEDLOT_FROM_LIBPQ(PQisBusy);
  SEEDLOT_FROM_LIBPQ(PQnfields);
  SEEDLOT_FROM_LIBPQ(PQntuples);
  SEEDLOT_FROM_LIBPQ(PQoptions);
  SEEDLOT_FROM_LIBPQ(PQpipelineSync);
  SEEDLOT_FROM_LIBPQ(PQport);
  SEEDLOT_FROM_LIBPQ(PQresultErrorField);
  SEEDLOT_FROM_LIBPQ(PQresultStatus);
  SEEDLOT_FROM_LIBPQ(PQsendPrepare);
  SEEDLOT_FROM_LIBPQ(PQsendQueryParams);
  SEEDLOT_FROM_LIBPQ(PQsendQueryPrepared);
  SEEDLOT_FROM_LIBPQ(PQsetNoticeReceiver);
  SEEDLOT_FROM_LIBPQ(PQsocket);
  SEEDLOT_FROM_LIBPQ(PQstatus);
};

#undef SEEDLOT_FROM_LIBPQ

inline const libpq_functions& pq() {
  static const libpq_functions functions;
  return functions;
}

}  // namespace seedlot::journal::detail
