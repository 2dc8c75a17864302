// Written by scripts/list-distributions.
#pragma once

#include <seedlot/core/dirichlet_distribution.hpp>
#include <seedlot/core/multivariate_normal_distribution.hpp>
#include <seedlot/core/uniform_on_sphere_distribution.hpp>
