#include "editor/project/sameness.h"

#include "editor/images/texture_library.h"

#include <QDir>

namespace raywright {
namespace {

/// Links are followed as far as the path exists.
QString realPathOf(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : QDir(folderOf(path)).filePath(file.fileName());
}

std::optional<double> numberIn(const PropertyValue& value)
{
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return double(*whole);
    const auto* real = std::get_if<double>(&value);
    return real ? std::optional(*real) : std::nullopt;
}

std::optional<QString> linkIn(const PropertyValue& value, const QString& folder)
{
    const auto* text = std::get_if<std::string>(&value);
    const auto* file = std::get_if<FileValue>(&value);
    if (!text && !file)
        return std::nullopt;
    const QDir start(file ? QString::fromStdString(file->folder) : folder);
    return QDir::cleanPath(start.filePath(QString::fromStdString(file ? file->path : *text)));
}

bool isSameCompound(const CompoundValue& meant, const CompoundValue& read, const QString& folder)
{
    const auto inOrder = [](CompoundValue value) {
        std::ranges::stable_sort(value.members, {}, &Member::key);
        return value.members;
    };
    return meant.kind == read.kind
           && std::ranges::equal(inOrder(meant), inOrder(read), [&](const Member& a, const Member& b) {
                  return a.key == b.key && isSameValue(a.value, b.value, folder);
              });
}

} // namespace

bool isSamePlace(Vec2 a, Vec2 b)
{
    return length(a - b) < 1e-3;
}

bool isSameAngle(double a, double b)
{
    return std::abs(std::remainder(a - b, 360)) < 1e-2;
}

bool isSameOutline(const Zone& meant, const Zone& read, Vec2 shift)
{
    const auto isSame = [&](Vec2 a, Vec2 b) { return isSamePlace(a, b + shift); };
    if (meant.kind != read.kind || meant.points.size() != read.points.size())
        return false;
    if (meant.kind == Zone::Kind::Polygon || meant.kind == Zone::Kind::Line)
        return std::ranges::equal(meant.points, read.points, isSame);
    if (meant.kind == Zone::Kind::Cell)
        return meant.points.empty() || meant.cell() == cellAt(read.points[0] + shift);
    return std::ranges::all_of(meant.points, [&](Vec2 corner) {
        return std::ranges::any_of(read.points, [&](Vec2 other) { return isSame(corner, other); });
    });
}

bool isSameValue(const PropertyValue& meant, const PropertyValue& read, const QString& folder)
{
    if (meant == read)
        return true;
    if (const auto a = numberIn(meant), b = numberIn(read); a && b)
        return (*a == *b && meant.index() != read.index()) || (std::isnan(*a) && std::isnan(*b));
    if (const auto* a = std::get_if<CompoundValue>(&meant), *b = std::get_if<CompoundValue>(&read); a && b)
        return isSameCompound(*a, *b, folder);
    if (const auto* link = std::get_if<FileValue>(&meant)) {
        // An empty link, or one such as a web address, is written as it is.
        const auto* other = std::get_if<FileValue>(&read);
        const bool isNoPath = link->path.empty() || link->path.find(':') != std::string::npos;
        return linkIn(meant, folder) == linkIn(read, folder)
               || (isNoPath && (other ? other->path == link->path : read == PropertyValue(link->path)));
    }
    const auto* link = std::get_if<FileValue>(&read);
    return link && meant == PropertyValue(link->path);
}

bool isSameSurface(const Surface& meant, const Surface& read, std::span<const CopiedPicture> copies)
{
    if (!meant.isSet() || meant == read)
        return true;
    if (!meant.isStill() || !read.isStill())
        return isSameSurface(stillOf(meant), stillOf(read), copies);
    if (read.kind != Surface::Kind::Image)
        return false;
    const QString file = fileOf(read).isEmpty() ? QString() : realPathOf(fileOf(read));
    const auto isCopy = [&](const CopiedPicture& copy) {
        return stillOf(copy.source) == meant && (isEmbedded(read) || realPathOf(copy.path) == file);
    };
    if (std::ranges::any_of(copies, isCopy))
        return true;

    // An image with no folder of its own is only a name, which is written as it is.
    const bool isSameName = (file.isEmpty() || meant.folder.empty()) && meant.path == read.path;
    const bool isSameFile = isSameName || (!file.isEmpty() && realPathOf(fileOf(meant)) == file);
    if (meant.kind != Surface::Kind::Image || !isSameFile)
        return false;
    Surface rest = read;
    rest.path = meant.path;
    rest.folder = meant.folder;
    // A game may take black for clear in every sprite.
    if (!meant.seeThrough)
        rest.seeThrough.reset();
    return rest == meant;
}

} // namespace raywright
