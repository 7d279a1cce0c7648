#pragma once

#include "editor/project/saving.h"

class QListWidget;
class QPlainTextEdit;
class QWidget;

namespace raywright {

enum class LossChoice : std::uint8_t { Cancel, SaveAnyway, SaveAsLevel, CheckGuesses };

/// Lists what the format cannot hold, before anything is saved.
LossChoice askAboutLosses(QWidget* parent, const SavePlan& plan);

/// "the player; the cell at 3, 2"
QString conflictsInWords(const Diagnostics& conflicts);
/// Whose changes win, or nothing.
std::optional<Side> askAboutConflicts(QWidget* parent, const QString& fileName, const Diagnostics& conflicts);
/// For a file that cannot be edited.
bool askToReplace(QWidget* parent, const QString& path);

QPlainTextEdit* makeCodeView(const QString& name);
QListWidget* makeNoteList();
void showNotes(QListWidget& list, const Diagnostics& notes);

} // namespace raywright
