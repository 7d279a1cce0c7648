#pragma once

#include "editor/document/palette_import.h"
#include "editor/document/stamp_library.h"
#include "editor/tools/tool_driver.h"
#include "engine/level/tile_tally.h"

#include <QWidget>

class QMenu;
class QTabWidget;

namespace raywright {

class MessageBar;
class PaletteList;

/// The level's tiles and sprite types, and the user's stamps.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Workspace& workspace, ToolDriver& tools, StampLibrary& stamps, MessageBar& messages);

    /// The tile of that number, or else that picture of the open page, counting from 1.
    void choose(int number);
    /// Files or folders. Where no role is given, each image's pixels decide.
    void addImages(const QStringList& paths, std::optional<PaletteRole> role = {});
    void sliceSheet();

Q_SIGNALS:
    /// The user chose something that has properties to show.
    void inspected(raywright::Tool::Uses what);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showLevel();
    void showTiles();
    void showSpriteTypes();
    void showStamps();
    void showCounts();
    void showInk();
    void showPageFor(Tool::Uses uses);
    void chooseTiles(const std::vector<int>& rows);
    void chooseSpriteType(const std::vector<int>& rows);
    void chooseStamp(const std::vector<int>& rows);
    void add(const std::vector<PaletteEntry>& entries);
    void fillAddMenu(QMenu& menu);
    void removeChosen();

    /// Void, the first tile, is shown last.
    TileIndex tileAtRow(int row) const { return TileIndex((row + 1) % std::ssize(*m_shown.tiles)); }
    int rowOfTile(TileIndex tile) const { return int((tile + m_shown.tiles->size() - 1) % m_shown.tiles->size()); }

    Workspace& m_workspace;
    ToolDriver& m_tools;
    StampLibrary& m_stamps;
    MessageBar& m_messages;
    QTabWidget* m_pages;
    PaletteList* m_tileList;
    PaletteList* m_spriteList;
    PaletteList* m_stampList;
    Level m_shown;
    TileTally m_tally;
    Tool::Uses m_toolUses = Tool::Uses::Nothing;
};

} // namespace raywright
