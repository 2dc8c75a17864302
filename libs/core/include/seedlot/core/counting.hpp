// Written by scripts/list-distributions.
#pragma once

#include <seedlot/core/binomial_distribution.hpp>
#include <seedlot/core/geometric_distribution.hpp>
#include <seedlot/core/hypergeometric_distribution.hpp>
#include <seedlot/core/multinomial_distribution.hpp>
#include <seedlot/core/negative_binomial_distribution.hpp>
#include <seedlot/core/poisson_distribution.hpp>
#include <seedlot/core/zipf_distribution.hpp>
