#pragma once

#include <seedlot/core/changing_weights.hpp>
#include <seedlot/core/reservoir.hpp>
#include <seedlot/core/sample.hpp>
