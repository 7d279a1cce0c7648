#include "app/widgets/surface_button.h"

#include "app/dialogs/image_browser.h"
#include "app/widgets/controls.h"
#include "app/widgets/texture_choosers.h"
#include "app/widgets/thumbnails.h"
#include "editor/formats/common/surface_text.h"

#include <QDragEnterEvent>
#include <QPointer>

namespace raywright {

SurfaceButton::SurfaceButton(Workspace& workspace, QString unsetText)
    : m_workspace(workspace), m_unsetText(std::move(unsetText))
{
    connect(this, &QPushButton::clicked, this, &SurfaceButton::browse);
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
    const int room = width() - (m_surface.isSet() ? 36 : 14);
    setText(withoutMnemonics(fontMetrics().elidedText(m_surface.isSet() ? title : m_unsetText, Qt::ElideMiddle, room)));
}

void SurfaceButton::browse()
{
    // A change on the disk may rebuild the form while the browser is open.
    const QPointer<SurfaceButton> self(this);
    const QString title = accessibleName().isEmpty() ? tr("Choose an Image") : accessibleName();
    if (const auto surface = askForSurface(window(), m_workspace, title, m_surface, m_unsetText); surface && self)
        Q_EMIT chosen(*surface);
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
