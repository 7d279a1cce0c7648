#include "app/widgets/room_swatches.h"

#include "app/widgets/controls.h"
#include "app/widgets/layer_looks.h"
#include "app/widgets/thumbnails.h"
#include "engine/games/game.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace raywright {
namespace {

constexpr int kSwatchPixels = 48;
constexpr int kMostMenuItems = 200;

struct Swatch {
    QString title;
    QImage picture;
};

/// With no plane it is the wall's.
Swatch swatchOf(Workspace& workspace, std::optional<Plane> plane)
{
    const Document& document = workspace.current();
    const Level& level = document.level();
    const auto layer = plane ? document.layers().listedPlane(*plane) : std::nullopt;
    const auto values =
        layer ? valuesInHand(document.ink(), level, document.layers(), *layer) : std::vector<LayerValue>();
    if (!values.empty() && !values.front().isSameAs({}))
        return {valueTitle(values.front()), valueThumbnail(workspace.textures(), values.front(), kSwatchPixels)};
    const TileIndex tile = plane ? document.ink().floor : document.ink().wall;
    if (plane != Plane::Ceiling)
        return {tileTitle(level.tile(tile)), tileThumbnail(workspace.textures(), level, tile, kSwatchPixels)};
    const Surface ceiling = level.tile(tile).ceiling.orElse(level.ceiling).orElse(gameOf(level).ceiling);
    return {QObject::tr("As the level"), surfaceThumbnail(workspace.textures(), ceiling, kSwatchPixels)};
}

void fillSwatchMenu(QMenu& menu, Workspace& workspace, std::optional<Plane> plane)
{
    Document& document = workspace.current();
    const Level& level = document.level();
    const auto layer = plane ? document.layers().listedPlane(*plane) : std::nullopt;
    const auto add = [&](const QString& title, const QImage& picture, const std::function<void()>& run) {
        menu.addAction(QPixmap::fromImage(picture), withoutMnemonics(title), &menu, run);
    };
    for (int index = 1;
         index < std::ssize(*level.tiles) && plane != Plane::Ceiling && menu.actions().size() < kMostMenuItems;
         ++index) {
        if (level.tile(index).kind != (plane ? TileKind::Floor : TileKind::Wall))
            continue;
        add(tileTitle(level.tile(index)), tileThumbnail(workspace.textures(), level, index, kSwatchPixels),
            [&document, layer, index] {
                document.chooseTiles({TileIndex(index)});
                if (layer)
                    document.chooseValues(layer->name, {LayerValue()});
            });
    }
    menu.addSeparator();
    for (const LayerValue& value :
         layer ? offeredValues(level, *layer, document.layers().mayAdd) : std::vector<LayerValue>()) {
        const bool isEmpty = value.isSameAs({});
        if (menu.actions().size() < kMostMenuItems && (!isEmpty || plane == Plane::Ceiling))
            add(isEmpty ? QObject::tr("As the level") : valueTitle(value),
                valueThumbnail(workspace.textures(), value, kSwatchPixels),
                [&document, layer, value] { document.chooseValues(layer->name, {value}); });
    }
}

class RoomSwatches : public QWidget {
public:
    explicit RoomSwatches(Workspace& workspace) : m_workspace(workspace)
    {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(0);
        const std::array titles{QObject::tr("Wall"), QObject::tr("Floor"), QObject::tr("Ceiling")};
        for (std::size_t i = 0; i < m_buttons.size(); ++i) {
            QToolButton* button = m_buttons[i] = toolButton({}, QObject::tr("The room’s %1").arg(titles[i].toLower()));
            button->setText(titles[i]);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setIconSize({20, 20});
            button->setPopupMode(QToolButton::InstantPopup);
            button->setMenu(
                liveMenu(button, [&workspace, i](QMenu& menu) { fillSwatchMenu(menu, workspace, kPlanes[i]); }));
            button->menu()->setStyleSheet("QMenu { icon-size: 24px; }");
            row->addWidget(button);
        }
        for (const auto signal : {&Workspace::inkChanged, &Workspace::levelSettled})
            connect(&workspace, signal, this, &RoomSwatches::showChoices);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { showChoices(); }

private:
    static constexpr std::array<std::optional<Plane>, 3> kPlanes{std::nullopt, Plane::Floor, Plane::Ceiling};

    void showChoices()
    {
        for (std::size_t i = 0; i < m_buttons.size() && isVisible(); ++i) {
            const Swatch swatch = swatchOf(m_workspace, kPlanes[i]);
            m_buttons[i]->setIcon(QPixmap::fromImage(swatch.picture));
            m_buttons[i]->setToolTip(plainToolTip(m_buttons[i]->accessibleName() + ": " + swatch.title));
            m_buttons[i]->setVisible(kPlanes[i] != Plane::Ceiling
                                     || m_workspace.current().layers().listedPlane(Plane::Ceiling));
        }
    }

    Workspace& m_workspace;
    std::array<QToolButton*, 3> m_buttons{};
};

} // namespace

QWidget* makeRoomSwatches(Workspace& workspace)
{
    return new RoomSwatches(workspace);
}

} // namespace raywright
