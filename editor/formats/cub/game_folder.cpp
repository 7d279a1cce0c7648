#include "editor/formats/cub/game_folder.h"

#include "editor/files/repository.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/formats/cub/game_files.h"
#include "editor/images/texture_library.h"

#include <QCache>
#include <QDir>
#include <QImageReader>
#include <QMutex>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace raywright {
namespace {

QString parentOf(const QString& folder)
{
    return QFileInfo(folder).path();
}

QString guessedRunFolder(const QString& mapFolder)
{
    constexpr int kMaxClimb = 5;
    const QStringList noGames{QDir::rootPath(), QDir::homePath(), QDir::tempPath()};
    QString folder = mapFolder;
    for (int climbed = 0; climbed <= kMaxClimb && !noGames.contains(folder); ++climbed, folder = parentOf(folder)) {
        if (QFile::exists(folder + "/Makefile") || QFile::exists(folder + "/CMakeLists.txt"))
            return folder;
    }
    const bool holdsOnlyMaps = QStringList{"maps", "map", "scenes"}.contains(QFileInfo(mapFolder).fileName());
    return holdsOnlyMaps && !noGames.contains(parentOf(mapFolder)) ? parentOf(mapFolder) : mapFolder;
}

std::optional<GameFolder> gameFolderShownBy(const CubDocument& document, const QString& mapPath, const FileSet& files)
{
    const ImageFinder finder(document, mapPath, files);
    const QFileInfo image(finder.firstImage());
    if (finder.firstImage().isEmpty() || !isInside(finder.firstImage(), finder.runFolder()))
        return std::nullopt;
    const QDir root(finder.runFolder());
    return GameFolder{root.path(),
                      hasSpace(root.relativeFilePath(image.path())) ? root.filePath("textures") : image.path(),
                      imageTypesOfGame(root.path()).size() < 3 ? imageTypesOfGame(root.path())[0]
                      : image.suffix().toLower() == "xpm"      ? "xpm"
                                                               : "png"};
}

/// MLX42 loads PNG and no XPM; MiniLibX is the other way round.
bool seemsToLoadPng(const QString& root, const CubDocument& original)
{
    if (const CubElement* north = original.find("NO"); north && looksLikePath(firstPathOf(*north)))
        return !stringOf(firstPathOf(*north)).endsWith(".xpm", Qt::CaseInsensitive);
    return !imageTypesOfGame(root).contains("xpm");
}

struct SizeInCode {
    QSize size;
    ChangeTimes times;
};

SizeInCode readSizeInCode(const QString& mapPath)
{
    static const QRegularExpression constant(
        R"(#\s*define\s+(?:TEX|TXT|TEXTURE)S?_?(SIZE|W|WIDTH|H|HEIGHT)\s+(\d{1,4})\b)");
    std::array<std::set<int>, 2> sides;
    SizeInCode found;
    found.times = forEachCodeFile(mapPath, "h", [&](const QString&, const QByteArray& bytes) {
        for (const auto& match : constant.globalMatch(QString::fromLatin1(bytes)))
            sides[int(match.captured(1).startsWith('H'))].insert(match.captured(2).toInt());
    });
    if (sides[0].size() == 1 && sides[1].size() <= 1)
        found.size = {*sides[0].begin(), *sides[int(!sides[1].empty())].begin()};
    return found;
}

} // namespace

ImageFinder::ImageFinder(const CubDocument& document, const QString& mapPath, const FileSet& files)
    : m_files(files), m_mapFolder(folderOf(mapPath))
{
    for (const std::string_view key : {"NO", "SO", "WE", "EA"}) {
        const CubElement* element = document.find(key);
        const QString path = element ? stringOf(firstPathOf(*element)) : QString();
        m_runFolder = path.isEmpty() || QDir::isAbsolutePath(path) ? QString() : folderHolding(path);
        if (!m_runFolder.isEmpty()) {
            m_firstImage = QDir::cleanPath(m_runFolder + '/' + path);
            return;
        }
    }
    m_runFolder = guessedRunFolder(m_mapFolder);
}

QString ImageFinder::folderHolding(const QString& path) const
{
    for (QString folder = m_mapFolder;; folder = parentOf(folder)) {
        if (m_files.hasFile(QDir(folder).filePath(path)))
            return folder;
        if (folder == parentOf(folder))
            return {};
    }
}

Surface ImageFinder::imageAt(std::string_view path) const
{
    if (path.empty())
        return {};
    const QString folder = folderHolding(stringOf(path));
    return Surface::ofImage(std::string(path), (folder.isEmpty() ? m_runFolder : folder).toStdString());
}

GameFolder gameFolderFor(const QString& mapPath, const CubDocument& original, const FileSet& files)
{
    if (auto own = gameFolderShownBy(original, mapPath, files))
        return *own;
    std::vector<CubDocument> others = siblingsOf(mapPath);
    const auto bytes = readFile(mapPath);
    if (auto replaced = bytes ? readCubDocument(*bytes, CubFamily::Cub) : bytes.error())
        others.insert(others.begin(), std::move(*replaced));
    for (const CubDocument& other : others) {
        if (auto shown = gameFolderShownBy(other, mapPath, files))
            return *shown;
    }
    const QString root = guessedRunFolder(folderOf(mapPath));
    return {root, QDir(root).filePath("textures"), seemsToLoadPng(root, original) ? "png" : "xpm"};
}

QStringList imageTypesOfGame(const QString& root)
{
    const auto bytes = readFile(root + "/Makefile");
    static const QRegularExpression comment("#.*");
    const QString makefile = bytes ? QString::fromLatin1(*bytes).toLower().remove(comment) : QString();
    const bool hasMlx42 = QFile::exists(root + "/MLX42") || makefile.contains("mlx42");
    const bool hasMiniLibX = makefile.contains("-lxext");
    if (hasMlx42 && !hasMiniLibX)
        return {"png", "xpm42"};
    // Only on a Mac does MiniLibX load PNG.
    if (hasMiniLibX && !makefile.contains("mlx42") && !makefile.contains("-framework"))
        return {"xpm"};
    return {"xpm", "png", "xpm42"};
}

QSize textureSizeInCode(const QString& mapPath)
{
    // The checks ask again after every edit.
    static QMutex mutex;
    static QCache<QString, SizeInCode> answers;
    const QString game = repositoryOf(mapPath);
    QMutexLocker lock(&mutex);
    if (const SizeInCode* known = answers[game]; known && known->times.areCurrent())
        return known->size;
    lock.unlock();
    const SizeInCode found = readSizeInCode(mapPath);
    lock.relock();
    answers.insert(game, new SizeInCode(found));
    return found.size;
}

QSize wallSizeOfGame(const QString& mapPath, const CubDocument& original, const FileSet& files)
{
    std::set<QString> images;
    const auto addWallsOf = [&](const CubDocument& document) {
        const ImageFinder finder(document, mapPath, files);
        for (const std::string_view key : faceKeysOf(CubFamily::Cub)) {
            if (const CubElement* line = document.find(key))
                images.insert(fileOf(finder.imageAt(firstPathOf(*line))));
        }
    };
    addWallsOf(original);
    std::ranges::for_each(siblingsOf(mapPath), addWallsOf);
    std::vector<QSize> sizes;
    std::ranges::transform(images, std::back_inserter(sizes), sizeOfImageFile);
    std::erase_if(sizes, std::mem_fn(&QSize::isEmpty));
    const auto countOf = [&](QSize size) { return std::ranges::count(sizes, size); };
    const QSize inCode = textureSizeInCode(mapPath);
    // The map's own four may be what is wrong.
    if (!inCode.isEmpty() && (sizes.size() <= 4 || 2 * countOf(inCode) >= std::ssize(sizes)))
        return inCode;
    const auto usual = std::ranges::max_element(sizes, {}, countOf);
    return usual != sizes.end() && 4 * countOf(*usual) >= 3 * std::ssize(sizes) ? *usual : QSize();
}

QSize sizeOfImageFile(const QString& path)
{
    return QFileInfo(path).isFile() ? QImageReader(path).size() : QSize();
}

bool holdsAnotherType(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    return !reader.format().isEmpty() && !QFileInfo(path).suffix().toLower().startsWith(reader.format());
}

bool isInside(const QString& path, const QString& folder)
{
    return (path + '/').startsWith(folder.endsWith('/') ? folder : folder + '/');
}

bool hasSpace(const QString& path)
{
    return std::ranges::any_of(path, [](QChar letter) { return letter.isSpace(); });
}

} // namespace raywright
