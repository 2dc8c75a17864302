#pragma once

// Self-contained HTML reports: one file, no scripts, nothing fetched.

#include <seedlot/page/charts.hpp>
#include <seedlot/page/document.hpp>
#include <seedlot/page/escape.hpp>
