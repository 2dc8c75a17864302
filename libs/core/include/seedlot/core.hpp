#pragma once

#include <seedlot/core/below.hpp>
#include <seedlot/core/bernoulli_distribution.hpp>
#include <seedlot/core/cumulative_distribution.hpp>
#include <seedlot/core/discrete_distribution.hpp>
#include <seedlot/core/engine.hpp>
#include <seedlot/core/engine_ref.hpp>
#include <seedlot/core/exponential_distribution.hpp>
#include <seedlot/core/generate_random.hpp>
#include <seedlot/core/instruction_set.hpp>
#include <seedlot/core/normal_distribution.hpp>
#include <seedlot/core/shuffle.hpp>
#include <seedlot/core/uniform_int_distribution.hpp>
#include <seedlot/core/uniform_real_distribution.hpp>
#include <seedlot/core/unit.hpp>
#include <seedlot/core/version.hpp>
#if __has_include(<seedlot/core/continuous.hpp>)
#include <seedlot/core/continuous.hpp>
#endif
#if __has_include(<seedlot/core/counting.hpp>)
#include <seedlot/core/counting.hpp>
#endif
#if __has_include(<seedlot/core/vectors.hpp>)
#include <seedlot/core/vectors.hpp>
#endif
#if __has_include(<seedlot/core/sampling.hpp>)
#include <seedlot/core/sampling.hpp>
#endif
