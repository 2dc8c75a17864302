// Text as people and other programs write and read it.
#pragma once

#include <seedlot/core/detail/standard.hpp>

#include <seedlot/text/cell_numbers.hpp>
#include <seedlot/text/csv.hpp>
#include <seedlot/text/hex.hpp>
#include <seedlot/text/input.hpp>
#include <seedlot/text/json.hpp>
#include <seedlot/text/numbers.hpp>
#include <seedlot/text/output.hpp>
#include <seedlot/text/quoting.hpp>
#include <seedlot/text/split.hpp>
#include <seedlot/text/table.hpp>
#include <seedlot/text/unfinished_file.hpp>
#include <seedlot/text/utf8.hpp>
#include <seedlot/text/weights.hpp>
