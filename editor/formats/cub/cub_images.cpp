#include "editor/formats/cub/cub_images.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/images/copy_marks.h"
#include "editor/images/game_loaders.h"
#include "editor/images/texture_library.h"
#include "editor/images/xpm.h"

#include <QCache>
#include <QDir>
#include <QMutex>

#include <algorithm>

namespace raywright {
namespace {

bool isWholeFile(const Surface& surface)
{
    return surface == Surface::ofImage(surface.path, surface.folder) && !isEmbedded(surface);
}

/// All that settles a copy but the image's own pixels. Empty for a picture that has no file.
QString originOf(const Surface& surface, const QString& path, ImageUse use)
{
    if (surface.kind != Surface::Kind::Image || isEmbedded(surface))
        return {};
    const auto [x, y, width, height] = surface.region.value_or(ImageRegion());
    QString origin = path;
    for (const int number : {surface.square.value_or(-1), surface.squareSide.value_or(-1),
                             surface.seeThrough ? int(*surface.seeThrough) : -1, x, y, width, height,
                             int(surface.flips.x), int(surface.flips.y), int(surface.flips.diagonal), int(use)})
        origin += '#' + QString::number(number);
    return origin;
}

/// Pixel art stays sharp when it grows, and a photograph smooth when it shrinks.
QImage fittedTo(const QImage& image, QSize size)
{
    const bool grows = image.width() <= size.width() && image.height() <= size.height();
    return image.scaled(size, Qt::IgnoreAspectRatio, grows ? Qt::FastTransformation : Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

} // namespace

CubImages::CubImages(const WriteRequest& request, const CubDocument& original, Written& written)
    : m_request(request), m_original(original), m_written(written), m_there(original, request.path, request.files),
      m_before(original, request.basis ? request.basis->path : request.path, request.files), m_companions(request)
{
}

bool CubImages::shows(std::string_view path, const Surface& surface)
{
    const QString file = fileOf(m_before.imageAt(path));
    if (!isWholeFile(surface) || file == fileOf(surface))
        return isWholeFile(surface);
    // The folder of a missing image is only a guess, and an earlier export may have kept a path that works elsewhere.
    const bool isExport = m_request.options.purpose == WritePurpose::Export;
    if (surface.path != path
        || (m_request.files.hasFile(fileOf(surface)) && (!isExport || m_request.files.hasFile(file))))
        return false;
    noteKeptPath(surface, fileOf(m_there.imageAt(path)));
    return true;
}

bool CubImages::wasNamedBefore(const Surface& surface) const
{
    const Basis* basis = m_request.basis;
    return basis && basis->isOwn && m_request.options.purpose == WritePurpose::Save && isWholeFile(surface)
           && basis->reading.formerImages->contains(surface) && m_there.imageAt(surface.path) == surface;
}

bool CubImages::namesCopyOf(std::string_view path, const QString& origin) const
{
    const auto bytes = path.empty() || origin.isEmpty() ? Error{} : readFile(fileOf(m_there.imageAt(path)));
    return bytes && isCopyOf(*bytes, origin);
}

std::string CubImages::pathOf(const Surface& surface, std::string_view former, ImageUse use)
{
    if (surface.path != former && wasNamedBefore(surface))
        return surface.path;
    const GameFolder& game = gameFolder();
    QString copy = game.images + '/' + fileStemFor(surface) + '.' + game.imageExtension;
    const QString origin = originOf(surface, fromGameFolder(fileOf(surface)), use);
    if (const QString reason = m_request.textures.whyMissing(surface); !reason.isEmpty()) {
        if (namesCopyOf(former, origin)) {
            m_written.pictures.push_back({surface, fileOf(m_there.imageAt(former))});
            return std::string(former);
        }
        const bool keepsName = !isEmbedded(surface) && !hasSpace(stringOf(surface.path));
        const QString path = keepsName ? stringOf(surface.path) : fromGameFolder(copy);
        note(loss("missing-texture",
                  QObject::tr("texture %1 is written as %2, but %3").arg(shownPathOf(surface), path, reason)));
        m_written.pictures.push_back({surface, fileOf(m_there.imageAt(path.toStdString()))});
        return path.toStdString();
    }
    QString file = fileOf(surface);
    // A size that is only usual is not forced on one of the game's own images.
    const bool isGamesOwn =
        isWholeFile(surface) && file.endsWith('.' + game.imageExtension) && isInside(file, game.root);
    const QSize size = isGamesOwn && textureSizeInCode(m_request.path).isEmpty() ? QSize() : sizeFor(use);
    QImage image = m_request.textures.image(surface);
    const bool isResized = !size.isEmpty() && image.size() != size;
    if (isResized || !isGamesOwn || hasSpace(fromGameFolder(file)) || !whyGameMisreadsFile(file).isEmpty()) {
        constexpr int kColourSide = 64;
        if (isResized || surface.kind == Surface::Kind::Colour)
            image = fittedTo(image, isResized ? size : QSize(kColourSide, kColourSide));
        if (copy == file && isResized)
            copy.insert(copy.lastIndexOf('.'), QString("-%1x%2").arg(size.width()).arg(size.height()));
        file = m_companions.add(copy, game.imageExtension == "png" ? encodePng(image) : encodeXpm(image), {surface},
                                origin);
    }
    const bool staysRight = !hasSpace(stringOf(former)) && fileOf(m_there.imageAt(former)) == file;
    return staysRight ? std::string(former) : fromGameFolder(file).toStdString();
}

std::string CubImages::keptPath(std::string_view path, ImageUse use)
{
    const Surface image = m_before.imageAt(path);
    const QString file = fileOf(image);
    const QString there = fileOf(m_there.imageAt(path));
    const bool isExport = m_request.options.purpose == WritePurpose::Export;
    const bool isImage =
        m_request.files.hasFile(file) && imageExtensions().contains(QFileInfo(file).suffix().toLower());
    const auto isUnusable = [&] {
        if (!isExport)
            return there != file && hasSpace(fromGameFolder(file));
        return hasSpace(stringOf(path))
               || (there == file
                   && (!whyGameMisreadsFile(file).isEmpty()
                       || !imageTypesOfGame(gameFolder().root).contains(QFileInfo(file).suffix().toLower())));
    };
    if (isImage && (m_request.options.imageType != ImageType::AsTheGameHas || isUnusable())
        && m_request.textures.whyMissing(image).isEmpty())
        return pathOf(image, path, use);
    if (there != file && m_request.files.hasFile(file) && !isExport && !hasSpace(fromGameFolder(file)))
        return fromGameFolder(file).toStdString();
    if (there != file && !m_request.files.hasFile(there))
        noteKeptPath(image, there);
    return std::string(path);
}

void CubImages::noteKeptPath(const Surface& image, const QString& there)
{
    m_written.pictures.push_back({image, there});
    if (m_request.files.hasFile(fileOf(image))) {
        note({.severity = Severity::Note,
              .message = QObject::tr("the texture paths are kept, and work where the game runs in %1")
                             .arg(stringOf(image.folder)),
              .code = "kept-paths"});
    }
}

const GameFolder& CubImages::gameFolder()
{
    if (!m_gameFolder)
        m_gameFolder = gameFolderFor(m_request.path, m_original, m_request.files);
    if (const ImageType type = m_request.options.imageType; type != ImageType::AsTheGameHas)
        m_gameFolder->imageExtension = type == ImageType::Png ? "png" : "xpm";
    return *m_gameFolder;
}

QSize CubImages::sizeFor(ImageUse use)
{
    if (!m_wallSize && use == ImageUse::Wall)
        m_wallSize = wallSizeOfGame(m_request.path, m_original, m_request.files);
    return use == ImageUse::Wall ? m_wallSize.value_or(QSize()) : QSize();
}

QString CubImages::fromGameFolder(const QString& file)
{
    const QString path = QDir(gameFolder().root).relativeFilePath(file);
    // `../art/wall.xpm` is found from `art` too, though the game runs beside it. So a new path goes the same way round.
    const CubElement* north = m_original.find("NO");
    const QString typed = north ? stringOf(firstPathOf(*north)) : QString();
    if (const QString model = fileOf(m_there.imageAt(typed.toStdString()));
        typed.contains("../") && m_request.files.hasFile(model))
        return QDir::cleanPath(QFileInfo(typed).path() + '/' + QFileInfo(model).dir().relativeFilePath(file));
    return path.startsWith("../") ? path : "./" + path;
}

void CubImages::note(Diagnostic diagnostic)
{
    if (std::ranges::find(m_written.notes, diagnostic.message, &Diagnostic::message) == m_written.notes.end())
        m_written.notes.push_back(std::move(diagnostic));
}

QString fateOfCubImages(const ReadRequest& request)
{
    const auto document = readCubDocument(request.bytes, CubFamily::Cub);
    if (request.path.isEmpty() || !document) {
        return QObject::tr("Save the map in your game's folder. They are then copied beside its other textures, in the "
                           "type and size that it loads.");
    }
    const GameFolder game = gameFolderFor(request.path, *document, request.files);
    const QSize size = wallSizeOfGame(request.path, *document, request.files);
    const QString type = game.imageExtension.toUpper();
    return QObject::tr("A save copies the images that the game cannot load as they are into %1, as %2.")
        .arg(QDir::toNativeSeparators(game.images),
             size.isEmpty()
                 ? type
                 : QObject::tr("%1, with walls of %2 × %3 pixels").arg(type).arg(size.width()).arg(size.height()));
}

QString whyGameMisreadsFile(const QString& path)
{
    // The checks ask again after every edit, and the answer takes a look at each pixel.
    static QMutex mutex;
    static QCache<std::size_t, QString> answers;
    const auto bytes = readFile(path);
    if (!bytes)
        return {};
    const std::size_t key = qHashMulti(0, path, *bytes);
    const QMutexLocker lock(&mutex);
    if (!answers.contains(key))
        answers.insert(key, new QString(whyGameMisreads(*bytes, path)));
    return *answers[key];
}

} // namespace raywright
