#pragma once

// Statistical tests of raw bits (NIST SP 800-22) and of a game's scaled outcomes.

#include <seedlot/battery/bit_battery.hpp>
#include <seedlot/battery/bit_reader.hpp>
#include <seedlot/battery/bit_sequence.hpp>
#include <seedlot/battery/bit_tally.hpp>
#include <seedlot/battery/outcome_battery.hpp>
#include <seedlot/battery/outcomes.hpp>
#include <seedlot/battery/p_value_spool.hpp>
#include <seedlot/battery/reports.hpp>
#include <seedlot/battery/sequence_tester.hpp>
#include <seedlot/battery/statistics.hpp>
#include <seedlot/battery/verdict.hpp>
