// Written by scripts/list-distributions.
#pragma once

#include <seedlot/core/beta_distribution.hpp>
#include <seedlot/core/cauchy_distribution.hpp>
#include <seedlot/core/chi_squared_distribution.hpp>
#include <seedlot/core/extreme_value_distribution.hpp>
#include <seedlot/core/fisher_f_distribution.hpp>
#include <seedlot/core/gamma_distribution.hpp>
#include <seedlot/core/laplace_distribution.hpp>
#include <seedlot/core/logistic_distribution.hpp>
#include <seedlot/core/lognormal_distribution.hpp>
#include <seedlot/core/pareto_distribution.hpp>
#include <seedlot/core/piecewise_constant_distribution.hpp>
#include <seedlot/core/piecewise_linear_distribution.hpp>
#include <seedlot/core/student_t_distribution.hpp>
#include <seedlot/core/triangular_distribution.hpp>
#include <seedlot/core/truncated_normal_distribution.hpp>
#include <seedlot/core/weibull_distribution.hpp>
