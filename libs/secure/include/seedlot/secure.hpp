// The production side: unpredictable numbers, replayable rounds and provably fair games.
#pragma once

#include <seedlot/core.hpp>
#include <seedlot/secure/crash_chain.hpp>
#include <seedlot/secure/entropy.hpp>
#include <seedlot/secure/fair.hpp>
#include <seedlot/secure/fair_claims.hpp>
#include <seedlot/secure/fair_games.hpp>
#include <seedlot/secure/generator.hpp>
#include <seedlot/secure/hex.hpp>
#include <seedlot/secure/isolation.hpp>
#include <seedlot/secure/round_key.hpp>
#include <seedlot/secure/round_stream.hpp>
#include <seedlot/secure/scheme.hpp>
#include <seedlot/secure/sha256.hpp>
