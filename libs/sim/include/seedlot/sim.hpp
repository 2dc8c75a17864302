#pragma once

#include <seedlot/core.hpp>
#include <seedlot/sim/engines.hpp>
#include <seedlot/sim/hash.hpp>
#include <seedlot/sim/parallel.hpp>
#include <seedlot/sim/saved_state.hpp>
