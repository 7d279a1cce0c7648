#include "app/widgets/surface_button.h"

#include "app/dialogs/image_browser.h"
#include "app/widgets/controls.h"
#include "app/widgets/texture_choosers.h"
#include "app/widgets/thumbnails.h"
#include "editor/formats/common/surface_text.h"
#include "engine/level/limits.h"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QPointer>

namespace raywright {

SurfaceButton::SurfaceButton(Workspace& workspace, QString unsetText, SurfaceUse use)
    : m_workspace(workspace), m_unsetText(std::move(unsetText)), m_use(use)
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
    QString title = m_surface.kind == Surface::Kind::Builtin || isEmbedded(m_surface) ? shownPathOf(m_surface) : text;
    if (!m_surface.otherViews.empty())
        title = tr("%1, %2 views").arg(title).arg(kViewCount);
    else if (!m_surface.isStill())
        title = tr("%1, %2 frames").arg(title).arg(m_surface.laterFrames.size() + 1);
    const int room = width() - (m_surface.isSet() ? 36 : 14);
    setText(withoutMnemonics(fontMetrics().elidedText(m_surface.isSet() ? title : m_unsetText, Qt::ElideMiddle, room)));
}

void SurfaceButton::browse()
{
    // A change on the disk may rebuild the form while the browser is open.
    const QPointer<SurfaceButton> self(this);
    const QString title = accessibleName().isEmpty() ? tr("Choose an Image") : accessibleName();
    if (const auto surface = askForSurface(window(), m_workspace, title, m_surface, m_unsetText, m_use);
        surface && self)
        Q_EMIT chosen(*surface);
}

void SurfaceButton::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void SurfaceButton::dropEvent(QDropEvent* event)
{
    TextureLibrary& textures = m_workspace.textures();
    std::vector<Surface> images;
    QStringList unreadable;
    for (const QString& file : imageFilesAmong(localPathsIn(*event->mimeData()))) {
        if (std::ssize(images) > kMaxFrames)
            break;
        if (Surface image = imageSurface(file, m_workspace.current().folder()); textures.whyMissing(image).isEmpty())
            images.push_back(std::move(image));
        else
            unreadable << QFileInfo(file).fileName();
    }
    QStringList remarks;
    if (unreadable.size() == 1)
        remarks << tr("“%1” cannot be read, so it is left out.").arg(unreadable.front());
    else if (!unreadable.isEmpty())
        remarks << tr("%1 images cannot be read, so they are left out.").arg(unreadable.size());

    const QPointer<SurfaceButton> self(this);
    if (!images.empty()) {
        const Features draws = featuresFor(m_use, m_workspace.current().layers().offers);
        const Series series = seriesOf(images, m_use, textures);
        const Surface surface = series.likeliestSurface(draws);
        if (surface.isStill() && images.size() > 1)
            remarks << tr("Only the first image is used.");
        else if (!surface.isStill() && series.frameCount() > kMaxFrames)
            remarks << tr("Only the first %1 frames are used.").arg(kMaxFrames);
        else if (surface.isStill() && draws.animation)
            remarks << whyAnimationIsStill(images.front());
        remarks.removeAll(QString());
        Q_EMIT chosen(surface.isStill() ? images.front() : surface);
    }
    if (self && !remarks.isEmpty())
        Q_EMIT leftOut(remarks.join(' '));
}

void SurfaceButton::resizeEvent(QResizeEvent* event)
{
    QPushButton::resizeEvent(event);
    showTitle();
}

} // namespace raywright
