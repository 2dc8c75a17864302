#pragma once

// Self-contained HTML reports: one file, no scripts, nothing fetched.

#include <seedlot/report/charts.hpp>
#include <seedlot/report/document.hpp>
#include <seedlot/report/escape.hpp>
