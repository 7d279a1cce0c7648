#pragma once

#include "app/panels/palette_shelf.h"
#include "editor/document/palette_import.h"
#include "editor/document/stamp_library.h"
#include "editor/tools/tool_driver.h"
#include "engine/level/tile_tally.h"

#include <QElapsedTimer>
#include <QWidget>

class QTabWidget;

namespace raywright {

class MessageBar;

/// What the layer in hand is painted with, the level's sprite types, and the user's stamps.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Workspace& workspace, ToolDriver& tools, StampLibrary& stamps, MessageBar& messages);

    /// Chooses the next picture of the open page with that badge. Digits typed quickly make one number.
    void typeDigit(int digit);
    /// Files or folders. Where no role is given, each image's pixels decide. One sheet leads to slicing.
    void addImages(const QStringList& paths, std::optional<PaletteRole> role = {});
    void sliceSheet();

Q_SIGNALS:
    /// The user chose something that has properties to show.
    void inspected(raywright::Tool::Uses what);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Page {
        PaletteList* list = nullptr;
        Tool::Uses uses = Tool::Uses::Nothing;
        Shelf shelf;
        std::vector<ShelfRow> rows;
    };

    void showLevel();
    void showRows(Page& page);
    void showStamps();
    void showCounts();
    void showInk();
    void showPageFor(Tool::Uses uses);
    void choose(const Page& page, const std::vector<int>& rows);
    void chooseStamp(const std::vector<int>& rows);
    void add(const std::vector<PaletteEntry>& entries);
    /// What a picture becomes on the open page. None for a layer of numbers or words.
    std::optional<PaletteRole> roleOfPage() const;
    void askToAdd(const QWidget& button);
    void showMenu(PaletteList& list, QPoint position);
    /// Null for the stamps.
    const Page* openPage() const;
    std::vector<int> chosenItems(const Page& page) const;
    void removeChosen();

    Workspace& m_workspace;
    ToolDriver& m_tools;
    StampLibrary& m_stamps;
    MessageBar& m_messages;
    QTabWidget* m_pages;
    Page m_painting;
    Page m_sprites;
    PaletteList* m_stampList;
    Level m_shown;
    TileTally m_tally;
    Tool::Uses m_toolUses = Tool::Uses::Nothing;
    LayerChoice m_shownLayers;
    QString m_typed;
    QElapsedTimer m_typing;
};

} // namespace raywright
