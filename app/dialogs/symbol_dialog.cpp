#include "app/dialogs/symbol_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/form.h"
#include "app/widgets/thumbnails.h"
#include "engine/games/game.h"

#include <QBoxLayout>

namespace raywright {

SymbolDefinitions ownSymbolsOf(const Level& level)
{
    const std::u32string standard = gameOf(level).standardSymbols;
    const auto isOwn = [&](char32_t symbol) {
        return symbol != 0 && !standard.empty() && standard.find(symbol) == std::u32string_view::npos;
    };
    SymbolDefinitions symbols;
    for (const Tile& tile : *level.tiles) {
        if (!isOwn(tile.symbol))
            continue;
        const SymbolMeaning raised = tile.kind == TileKind::Door ? SymbolMeaning::Door : SymbolMeaning::Wall;
        symbols[tile.symbol] = tile.isWallOrDoor() ? SymbolDefinition{raised, tile.texture}
                                                   : SymbolDefinition{SymbolMeaning::Floor, tile.floor};
    }
    for (const SpriteType& type : *level.spriteTypes) {
        if (isOwn(type.symbol))
            symbols[type.symbol] = {SymbolMeaning::Sprite, type.texture};
    }
    return symbols;
}

std::optional<SymbolDefinitions> askWhatSymbolsAre(QWidget* parent, Workspace& workspace, SymbolDefinitions symbols)
{
    QDialog dialog(parent);
    auto* form = new Form(workspace);
    static const std::vector<Form::Choice> meanings{{"0", kindTitle(TileKind::Wall)},
                                                    {"1", kindTitle(TileKind::Door)},
                                                    {"2", kindTitle(TileKind::Floor)},
                                                    {"3", QObject::tr("Sprite")}};
    for (auto& entry : symbols) {
        SymbolDefinition& definition = entry.second;
        form->addHeading(QObject::tr("Symbol %1").arg(symbolText(entry.first)));
        form->addChoice(
            QObject::tr("Is a"), [] { return meanings; }, [&] { return QString::number(int(definition.meaning)); },
            [&, form](const QString& meaning) {
                // A stand-in picture for a wall does not suit a sprite.
                definition = {SymbolMeaning(meaning.toInt()),
                              definition.texture.kind == Surface::Kind::Image ? definition.texture : Surface()};
                form->refresh();
            });
        form->addSurface(
            QObject::tr("Texture"), QObject::tr("The file’s, or a stand-in"), SurfaceUse::Still,
            [&] { return definition.texture; },
            [&, form](const Surface& surface) {
                definition.texture = surface;
                form->refresh();
            });
    }
    auto* content = new QVBoxLayout;
    content->addWidget(
        noteLabel(symbols.empty()
                      ? QObject::tr("This map has none. Add a tile or a sprite type in the palette to make one.")
                      : QObject::tr("Choose what each symbol is in your game. This is remembered for every map in the "
                                    "game’s folder, and the file is not changed.")));
    content->addWidget(form, 1);
    layOutDialog(dialog, QObject::tr("The Game’s Own Symbols"), content, QObject::tr("Remember"));
    dialog.resize(400, std::min(130 + 92 * int(symbols.size()), 560));
    return dialog.exec() == QDialog::Accepted ? std::optional(symbols) : std::nullopt;
}

} // namespace raywright
