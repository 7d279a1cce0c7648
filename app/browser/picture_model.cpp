#include "app/browser/picture_model.h"

#include "app/browser/chequer.h"
#include "app/widgets/controls.h"
#include "app/widgets/thumbnails.h"
#include "editor/images/texture_library.h"

#include <QElapsedTimer>
#include <QPainter>

namespace raywright {

QImage previewOf(const QImage& image, int side)
{
    const QSize size = image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    // Smoothing all of a huge image takes long, and shows no more.
    const QImage source = image.width() > 4 * size.width() ? image.scaled(size * 4) : image;
    QImage preview(size, QImage::Format_RGB32);
    QPainter painter(&preview);
    painter.fillRect(preview.rect(), chequerBrush());
    painter.drawImage(0, 0,
                      source.scaled(size, Qt::IgnoreAspectRatio,
                                    size.width() >= image.width() ? Qt::FastTransformation : Qt::SmoothTransformation));
    return preview;
}

PictureModel::PictureModel(TextureLibrary& textures, double pixelRatio, QObject* parent)
    : QAbstractListModel(parent), m_textures(textures), m_pixelRatio(pixelRatio)
{
}

void PictureModel::setPictures(Pictures pictures)
{
    beginResetModel();
    m_pictures = std::move(pictures);
    endResetModel();
}

QPixmap PictureModel::thumbnail(int row)
{
    const Picture& picture = m_pictures[row];
    if (const auto found = m_thumbnails.find(picture.key); found != m_thumbnails.end())
        return found->second.pixmap;
    if (picture.sources.testAnyFlags(PictureSources(PictureSource::Project) | PictureSource::Folder)) {
        if (std::ranges::find(m_wanted, picture.key) == m_wanted.end())
            m_wanted.push_back(picture.key);
        if (!std::exchange(m_isReading, true))
            QMetaObject::invokeMethod(this, &PictureModel::readNext, Qt::QueuedConnection);
        return {};
    }
    if (const QString problem = m_textures.whyMissing(picture.surface); !problem.isEmpty())
        keep(picture.key, Error{.message = problem});
    else
        keep(picture.key, previewOf(thumbnailSource(m_textures, picture.surface), int(kSide * m_pixelRatio)));
    return m_thumbnails[picture.key].pixmap;
}

bool PictureModel::isBroken(const Picture& picture) const
{
    const auto found = m_thumbnails.find(picture.key);
    return found != m_thumbnails.end() && !found->second.problem.isEmpty();
}

void PictureModel::keep(const Surface& key, const Result<QImage>& preview)
{
    constexpr std::size_t kMostThumbnails = 2000;
    if (m_thumbnails.size() == kMostThumbnails)
        m_thumbnails.clear();
    Thumbnail& thumbnail = m_thumbnails[key];
    if (preview) {
        thumbnail.pixmap = QPixmap::fromImage(*preview);
        thumbnail.pixmap.setDevicePixelRatio(m_pixelRatio);
    } else {
        thumbnail = {iconOf(Severity::Error).pixmap(QSize(28, 28), m_pixelRatio), preview.error().message};
    }
}

void PictureModel::readNext()
{
    // Not through the library, which would watch each file and push the level's images out of the cache.
    m_reader.start(
        [this, keys = std::exchange(m_wanted, {}), side = int(kSide * m_pixelRatio)](const std::stop_token&) {
            constexpr int kMillisecondsBetweenShowing = 50;
            std::vector<std::pair<Surface, Result<QImage>>> previews;
            QElapsedTimer clock;
            clock.start();
            for (const Surface& key : keys) {
                const auto image = readImage(fileOf(key));
                previews.emplace_back(key, image ? Result<QImage>(previewOf(*image, side)) : image);
                if (clock.hasExpired(kMillisecondsBetweenShowing))
                    break;
            }
            return [this, previews = std::move(previews)] {
                for (const auto& [key, preview] : previews)
                    keep(key, preview);
                m_wanted.clear();
                m_isReading = false;
                Q_EMIT thumbnailMade();
            };
        });
}

int PictureModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_pictures.size());
}

QVariant PictureModel::data(const QModelIndex& index, int role) const
{
    const Picture& picture = m_pictures[index.row()];
    if (role == Qt::DisplayRole)
        return picture.name;
    if (role != Qt::ToolTipRole)
        return {};
    QStringList lines{picture.name, picture.origin};
    if (isBroken(picture))
        lines << sentenceOf({.message = m_thumbnails.at(picture.key).problem});
    lines.removeDuplicates();
    return plainToolTip(lines.join('\n'));
}

} // namespace raywright
