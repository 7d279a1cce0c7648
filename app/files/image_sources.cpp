#include "app/files/image_sources.h"

#include "editor/document/palette_import.h"
#include "editor/images/texture_library.h"
#include "engine/level/surface_edits.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace raywright {
namespace {

constexpr QLatin1String kSourcesKey("games/image-sources");

QString checksumOfFile(const QString& path)
{
    const auto bytes = readFile(path);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex().left(16) : QByteArray();
}

} // namespace

void rememberImageSources(const SavePlan& plan)
{
    const QVariantMap before = QSettings().value(kSourcesKey).toMap();
    QVariantMap all = before;
    all.removeIf([](QVariantMap::iterator entry) { return !QFileInfo::exists(entry.key()); });
    for (const auto& [source, copy] : plan.pictures) {
        const bool isWholeFile = source == Surface::ofImage(source.path, source.folder) && !isEmbedded(source);
        if (isWholeFile && std::ranges::count(plan.companions, copy, &OutputFile::path) > 0)
            all[copy] = QStringList{fileOf(source), checksumOfFile(copy)};
    }
    if (all != before)
        QSettings().setValue(kSourcesKey, all);
}

Level withImageSources(Level level)
{
    const QVariantMap all = QSettings().value(kSourcesKey).toMap();
    const auto follow = [&](Surface& surface) {
        const QStringList known =
            surface.kind == Surface::Kind::Image ? all.value(fileOf(surface)).toStringList() : QStringList();
        if (known.size() == 2 && QFileInfo(known[0]).isFile() && checksumOfFile(fileOf(surface)) == known[1])
            surface = imageSurface(known[0], QString::fromStdString(surface.folder));
    };
    return withStillsChanged(std::move(level), follow);
}

} // namespace raywright
