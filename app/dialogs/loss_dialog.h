#pragma once

#include "editor/formats/format.h"

class QListWidget;
class QPlainTextEdit;
class QWidget;

namespace raywright {

enum class LossChoice : std::uint8_t { Cancel, SaveAnyway, SaveAsLevel };

/// Whether a write would lose something or break the game.
bool losesSomething(const Written& written);
/// Lists what the format cannot hold, before anything is saved.
LossChoice askAboutLosses(QWidget* parent, const Written& written, const Format& format);

QPlainTextEdit* makeCodeView(const QString& name);
QListWidget* makeNoteList();
void showNotes(QListWidget& list, const Diagnostics& notes);

} // namespace raywright
