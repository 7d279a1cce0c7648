#pragma once

#include "tests/editor/support/exchange_levels.h"

#include <QRandomGenerator>

namespace raywright {

/// Sets or clears each of the sky, heights, shapes, frames, views and lights at random. Its images are in the folder.
Level withRandomScenery(Level level, QRandomGenerator& random, const ScratchFolder& folder);
/// A small room with all of that.
Level randomScenery(unsigned seed, const ScratchFolder& folder);
/// A copy of maps/yard.level.
Level openYard(const ScratchFolder& folder);

/// The first line in which two levels differ, whatever the order of their palettes; empty where there is none.
QString differenceOf(const Level& a, const Level& b);
/// Whether the player sees the same, at a time when most animations have left their first frame.
bool looksTheSame(const Level& a, const Level& b);
/// Of every loss, however small.
QString lossesIn(const SavePlan& plan);

} // namespace raywright

#define VERIFY_EMPTY(text)                                                                                             \
    do {                                                                                                               \
        const QString found = (text);                                                                                  \
        QVERIFY2(found.isEmpty(), qPrintable(found));                                                                  \
    } while (false)
