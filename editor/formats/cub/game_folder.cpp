#include "editor/formats/cub/game_folder.h"

#include "editor/formats/cub/cub_keys.h"

#include <QDir>

#include <algorithm>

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

std::optional<GameFolder> gameFolderShownBy(const CubDocument& document, const WriteRequest& request)
{
    const ImageFinder finder(document, request.path, request.files);
    const QFileInfo image(finder.firstImage());
    if (finder.firstImage().isEmpty() || !isInside(finder.firstImage(), finder.runFolder()))
        return std::nullopt;
    const QDir root(finder.runFolder());
    return GameFolder{root.path(),
                      hasSpace(root.relativeFilePath(image.path())) ? root.filePath("textures") : image.path(),
                      image.suffix().toLower() == "xpm" ? "xpm" : "png"};
}

std::optional<GameFolder> gameFolderShownByNeighbours(const WriteRequest& request)
{
    constexpr int kMaxNeighbours = 20;
    constexpr int kMaxNeighbourBytes = 1 << 20;
    const QDir folder(folderOf(request.path));
    QStringList names = folder.entryList({"*.cub"}, QDir::Files, QDir::Name).mid(0, kMaxNeighbours);
    names.prepend(QFileInfo(request.path).fileName());
    for (const QString& name : names) {
        const auto bytes = readFile(folder.filePath(name), kMaxNeighbourBytes);
        const auto document = bytes ? readCubDocument(*bytes, CubFamily::Cub) : bytes.error();
        if (auto shown = document ? gameFolderShownBy(*document, request) : std::nullopt)
            return shown;
    }
    return std::nullopt;
}

/// MLX42 loads PNG and no XPM; MiniLibX is the other way round.
bool seemsToLoadPng(const QString& root, const CubDocument& original)
{
    if (const CubElement* north = original.find("NO"); north && looksLikePath(firstPathOf(*north)))
        return !stringOf(firstPathOf(*north)).endsWith(".xpm", Qt::CaseInsensitive);
    const auto makefile = readFile(root + "/Makefile");
    return QFile::exists(root + "/MLX42") || (makefile && makefile->toLower().contains("mlx42"));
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

GameFolder gameFolderFor(const WriteRequest& request, const CubDocument& original)
{
    auto folder = gameFolderShownBy(original, request);
    if (!folder)
        folder = gameFolderShownByNeighbours(request);
    if (!folder) {
        const QString root = guessedRunFolder(folderOf(request.path));
        folder = {root, QDir(root).filePath("textures"), seemsToLoadPng(root, original) ? "png" : "xpm"};
    }
    if (request.options.imageType != ImageType::AsTheGameHas)
        folder->imageExtension = request.options.imageType == ImageType::Png ? "png" : "xpm";
    return *folder;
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
