#pragma once

#include "app/panels/palette_list.h"
#include "editor/document/workspace.h"
#include "engine/level/shelf.h"

namespace raywright {

/// The tiles, or the values of the layer in hand.
Shelf paintingShelf(const Document& document);

QString itemTitle(const Level& level, const Shelf& shelf, int item);

/// One picture of the palette.
struct ShelfRow {
    /// None for a value that its layer will gain when it is painted.
    std::optional<int> item;
    LayerValue value;
    PaletteItem look;
};

/// Void and the empty cell come last. A badge is the number to type for it.
std::vector<ShelfRow> rowsOf(Workspace& workspace, const Shelf& shelf);
/// Those that the tools are using.
std::vector<int> chosenRows(const Document& document, const Shelf& shelf, const std::vector<ShelfRow>& rows);
void chooseRows(Document& document, const Shelf& shelf, const std::vector<ShelfRow>& rows);

void selectUses(Document& document, const Shelf& shelf, const std::vector<int>& items);

} // namespace raywright
