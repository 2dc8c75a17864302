// The reel game: its file, its rules, one round of play and the exact return.
#pragma once

#include <seedlot/core.hpp>
#include <seedlot/slots/exact_return.hpp>
#include <seedlot/slots/explain.hpp>
#include <seedlot/slots/game.hpp>
#include <seedlot/slots/game_file.hpp>
#include <seedlot/slots/play.hpp>
#include <seedlot/slots/quote.hpp>
#include <seedlot/slots/rules.hpp>
#include <seedlot/slots/show_round.hpp>
#include <seedlot/slots/spin_table.hpp>
