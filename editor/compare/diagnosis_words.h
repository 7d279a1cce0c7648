#pragma once

#include "engine/diagnosis/diagnosis.h"

#include <QStringList>

namespace raywright {

struct DifferenceWords {
    /// What is different, in a few words.
    QString title;
    /// What to look for in the game's code.
    QString advice;
};

DifferenceWords wordsOf(const Difference& difference, const Game& game);
/// The verdict, with how many columns differ.
QString summaryOf(const Diagnosis& diagnosis);
/// What this frame cannot show, and what to do about it.
QStringList notesOf(const Diagnosis& diagnosis);

} // namespace raywright
