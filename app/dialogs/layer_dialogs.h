#pragma once

#include "editor/document/document.h"

class QWidget;

namespace raywright {

/// The new layer is taken in hand.
void askToAddLayer(QWidget* parent, Document& document);
/// These are for the layer in hand.
void askToRenameLayer(QWidget* parent, Document& document);
void removeLayer(Document& document);
void askToAddValue(QWidget* parent, Document& document);

/// Whether the layer in hand is one that the level has, in a file that can do without it.
bool canChangeLayer(const Document& document);
/// Empty where the layer in hand can take the value: a game's own array of numbers takes no word.
QString whyNotInFile(const Document& document, const PropertyValue& value);
/// A number, true or false, or else text.
PropertyValue layerValueFrom(const QString& text);

} // namespace raywright
