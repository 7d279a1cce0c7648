#include "app/widgets/surface_button.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/texture_choosers.h"
#include "app/widgets/thumbnails.h"
#include "editor/formats/common/surface_text.h"

#include <QDragEnterEvent>
#include <QMenu>

namespace raywright {

SurfaceButton::SurfaceButton(Workspace& workspace, QString unsetText)
    : m_workspace(workspace), m_unsetText(std::move(unsetText))
{
    setMenu(liveMenu(this, [this](QMenu&) { fillMenu(); }));
    setAcceptDrops(true);
    setAutoDefault(false);
    setStyleSheet("QPushButton { text-align: left; padding: 3px 5px; }");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&workspace.textures(), &TextureLibrary::changed, this,
            [this] { setSurface(std::exchange(m_surface, {})); });
    showTitle();
}

void SurfaceButton::setSurface(const Surface& surface)
{
    if (std::exchange(m_surface, surface) == surface)
        return;
    TextureLibrary& textures = m_workspace.textures();
    setIcon(surface.isSet() ? QIcon(QPixmap::fromImage(surfaceThumbnail(textures, surface, 48))) : QIcon());
    const QString problem = surface.isSet() ? textures.whyMissing(surface) : QString();
    const QString name =
        isEmbedded(surface) ? shownPathOf(surface) : surfaceText(surface, m_workspace.current().folder());
    setToolTip(plainToolTip((name + '\n' + problem).trimmed()));
    showTitle();
}

void SurfaceButton::showTitle()
{
    const QString text = surfaceText(m_surface, QString::fromStdString(m_surface.folder)).section('/', -1);
    const QString title =
        m_surface.kind == Surface::Kind::Builtin || isEmbedded(m_surface) ? shownPathOf(m_surface) : text;
    const int room = width() - (m_surface.isSet() ? 46 : 26);
    setText(withoutMnemonics(fontMetrics().elidedText(m_surface.isSet() ? title : m_unsetText, Qt::ElideMiddle, room)));
}

void SurfaceButton::fillMenu()
{
    QMenu& choices = *menu();
    choices.addAction(raywright::icon("image"), tr("Image File…"), this, [this] {
        const QString folder = m_workspace.current().folder();
        const QStringList files =
            askForImages(this, m_surface.kind == Surface::Kind::Image ? fileOf(m_surface) : folder);
        if (!files.isEmpty())
            Q_EMIT chosen(imageSurface(files.front(), folder));
    });
    choices.addAction(raywright::icon("fill"), tr("Colour…"), this, [this] {
        if (const auto colour = askForColour(this, accessibleName(), m_surface.colour))
            Q_EMIT chosen(Surface::ofColour(*colour));
    });
    addBuiltinMenus(choices, m_workspace.textures(),
                    {PaletteRole::Wall, PaletteRole::Door, PaletteRole::Floor, PaletteRole::Sprite},
                    [this](const PaletteEntry& entry) { Q_EMIT chosen(entry.surface); });
    choices.addSeparator();
    if (m_surface.seeThrough) {
        choices.addAction(tr("No See-through Colour"), this, [this] {
            Surface opaque = m_surface;
            opaque.seeThrough.reset();
            Q_EMIT chosen(opaque);
        });
    } else if (m_surface.kind == Surface::Kind::Image) {
        choices.addAction(tr("See-through Colour…"), this, &SurfaceButton::chooseSeeThrough);
    }
    choices.addAction(m_unsetText, this, [this] { Q_EMIT chosen({}); })->setEnabled(m_surface.isSet());
}

void SurfaceButton::chooseSeeThrough()
{
    // The background colour of a sprite is nearly always that of its corner.
    const Colour corner = m_workspace.textures().image(m_surface).pixel(0, 0) & RGB_MASK;
    Surface keyed = m_surface;
    keyed.seeThrough = askForColour(this, tr("See-through Colour"), corner);
    if (keyed.seeThrough)
        Q_EMIT chosen(keyed);
}

void SurfaceButton::dragEnterEvent(QDragEnterEvent* event)
{
    if (localPathsIn(*event->mimeData()).size() == 1)
        event->acceptProposedAction();
}

void SurfaceButton::dropEvent(QDropEvent* event)
{
    if (const QStringList files = imageFilesAmong(localPathsIn(*event->mimeData())); !files.isEmpty())
        Q_EMIT chosen(imageSurface(files.front(), m_workspace.current().folder()));
}

void SurfaceButton::resizeEvent(QResizeEvent* event)
{
    QPushButton::resizeEvent(event);
    showTitle();
}

} // namespace raywright
