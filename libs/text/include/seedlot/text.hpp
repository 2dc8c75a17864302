#pragma once

#include <seedlot/text/csv.hpp>
