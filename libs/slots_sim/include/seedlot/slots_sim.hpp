// The reel game under the runner.
#pragma once

#include <seedlot/runner.hpp>
#include <seedlot/slots.hpp>
#include <seedlot/slots_sim/baseline.hpp>
#include <seedlot/slots_sim/json.hpp>
#include <seedlot/slots_sim/reports.hpp>
#include <seedlot/slots_sim/simulate.hpp>
