// One model of a report, shown as text, as JSON, or as a page with charts.
#pragma once

#include <seedlot/core/detail/standard.hpp>

#include <seedlot/report/charts.hpp>
#include <seedlot/report/document.hpp>
