#include "editor/formats/tiled/tile_pictures.h"

#include "editor/formats/common/texels.h"
#include "editor/images/texture_library.h"

#include <QDir>

namespace raywright {

TilePictures::TilePictures(const WriteRequest& request, Size tileSize)
    : m_request(request), m_size(QSize(tileSize.width, tileSize.height).boundedTo({1024, 1024})), m_companions(request)
{
}

Surface TilePictures::fileFor(const Surface& surface)
{
    if (const auto made = m_made.find(surface); made != m_made.end())
        return made->second;
    QImage image = m_request.textures.image(surface);
    const bool isPlainFile =
        surface == Surface::ofImage(surface.path, surface.folder) && !fileOf(surface).startsWith(':')
        && QStringList{"png", "bmp", "jpg", "jpeg"}.contains(QFileInfo(fileOf(surface)).suffix().toLower());
    if (isPlainFile && image.size() == m_size && m_request.textures.whyMissing(surface).isEmpty())
        return surface;
    if (image.isNull()) {
        image = QImage(m_size, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
    }
    const auto scaling = image.width() > m_size.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    const QDir folder(folderOf(m_request.path));
    const QString name = QFileInfo(m_request.path).completeBaseName() + "-tiles/"
                         + (surface.isSet() ? fileStemFor(surface) : "clear") + ".png";
    const QString file = m_companions.add(folder.filePath(name),
                                          encodePng(image.scaled(m_size, Qt::IgnoreAspectRatio, scaling)), {surface});
    return m_made[surface] = Surface::ofImage(folder.relativeFilePath(file).toStdString(), folder.path().toStdString());
}

void TilePictures::moveInto(Written& written)
{
    m_companions.moveInto(written);
    for (const auto& entry : m_made)
        noteIfMissing(written.notes, entry.first, m_request.textures);
}

} // namespace raywright
