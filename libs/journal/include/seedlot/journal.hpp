// Live rounds, dealt into a hash-chained journal that survives crashes and settles disputes.
#pragma once

#include <seedlot/core/detail/standard.hpp>

#include <seedlot/journal/backup.hpp>
#include <seedlot/journal/dealer.hpp>
#include <seedlot/journal/entry.hpp>
#include <seedlot/journal/errors.hpp>
#include <seedlot/journal/export.hpp>
#include <seedlot/journal/game.hpp>
#include <seedlot/journal/limits.hpp>
#include <seedlot/journal/reader.hpp>
#include <seedlot/journal/receipt.hpp>
#include <seedlot/journal/replay.hpp>
#include <seedlot/journal/round.hpp>
#include <seedlot/journal/time.hpp>
#include <seedlot/journal/verify.hpp>
