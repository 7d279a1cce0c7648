#pragma once

#include "editor/document/selection_edits.h"
#include "editor/project/saving.h"
#include "editor/tools/tool_driver.h"
#include "engine/level/palette.h"
#include "tests/support/pictures.h"

namespace raywright {

inline LayerValue colourValue(Colour colour)
{
    return {.surface = Surface::ofColour(colour)};
}

/// A level drawn as text, with tools to use on it and no window.
struct Desk {
    explicit Desk(const Level& level) : document(workspace.add(level)) {}
    explicit Desk(const QStringList& rows) : Desk(levelOf(rows)) {}

    Desk& use(const QString& tool)
    {
        tools.setTool(*findTool(tool));
        return *this;
    }

    Desk& ink(std::u32string_view symbols)
    {
        std::vector<TileIndex> tiles;
        for (const char32_t symbol : symbols)
            tiles.push_back(findTile(level(), symbol).value());
        document.chooseTiles(tiles);
        return *this;
    }

    /// Takes a layer in hand, with colours or numbers to paint.
    Desk& on(const std::string& layer, const std::vector<LayerValue>& values = {})
    {
        document.chooseLayer({layer, layer});
        document.chooseValues(layer, values);
        return *this;
    }

    Desk& with(const ToolOptions& options)
    {
        tools.setOptions(options);
        return *this;
    }

    /// Presses in the first cell and moves through the rest, without letting go.
    void hold(const std::vector<Cell>& cells, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton)
    {
        // A view that is still: the pointer's cell moves as the level grows under it.
        const Cell drift = document.state().drift;
        tools.pressOnMap({.at = centreOf(cells.front()), .button = button, .modifiers = modifiers});
        for (const Cell cell : cells)
            tools.move({.at = centreOf(cell + document.state().drift - drift), .modifiers = modifiers});
    }

    void drag(const std::vector<Cell>& cells, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton)
    {
        hold(cells, modifiers, button);
        tools.release();
    }

    void click(Cell cell, Qt::KeyboardModifiers modifiers = {}) { drag({cell}, modifiers); }

    const Level& level() const { return document.level(); }
    QString shown() const { return pictureOf(level()); }

    /// `x` for a selected cell and `-` for any other.
    QString selected() const
    {
        QStringList rows(level().grid.height());
        forEachCell(level().grid.area(),
                    [&](Cell cell) { rows[cell.y] += document.selection().cells.contains(cell) ? 'x' : '-'; });
        return picture(rows);
    }

    /// The last digit of each cell's colour or number, and `-` for an empty one.
    QString layer(const std::string& name) const
    {
        const Layer* own = findLayer(level(), name);
        QStringList rows(level().grid.height());
        forEachCell(level().grid.area(), [&](Cell cell) {
            const auto* number = own ? std::get_if<std::int64_t>(&own->valueAt(cell)) : nullptr;
            rows[cell.y] += !own || own->cells.at(cell) == kVoid
                                ? "-"
                                : QString::number((number ? *number : own->surfaceAt(cell).colour) % 10);
        });
        return picture(rows);
    }

    QByteArray savedBytes(const Snapshot& source = {})
    {
        return patched(document.settledLevel(), source, {"/nowhere/a.level", &ownFormat()}, workspace.textures())
            ->map.bytes;
    }

    Workspace workspace;
    ToolDriver tools{workspace};
    Document& document;
};

} // namespace raywright
