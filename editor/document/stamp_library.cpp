#include "editor/document/stamp_library.h"

#include "editor/images/texture_library.h"
#include "editor/project/saving.h"

#include <QDir>
#include <QUrl>

namespace raywright {

StampLibrary::StampLibrary(QString folder, QObject* parent) : QObject(parent), m_folder(std::move(folder)) {}

QStringList StampLibrary::names() const
{
    QStringList names;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.level"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
        names << QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
    return names;
}

Result<Clip> StampLibrary::load(const QString& name) const
{
    const auto loaded = openMap(pathOf(name));
    if (!loaded)
        return loaded.error();
    return clipOf(loaded->level);
}

std::optional<Error> StampLibrary::keep(const QString& name, const Clip& clip)
{
    QDir().mkpath(m_folder);
    TextureLibrary textures;
    const auto written = planSave(clip.level, {}, {pathOf(name), &ownFormat(), {.replacesFile = true}}, textures);
    auto error = written ? commitSave(*written) : written.error();
    Q_EMIT changed();
    return error;
}

void StampLibrary::remove(const QString& name)
{
    QFile::remove(pathOf(name));
    Q_EMIT changed();
}

QString StampLibrary::pathOf(const QString& name) const
{
    return QDir(m_folder).filePath(QString::fromLatin1(QUrl::toPercentEncoding(name, " ", ".")) + ".level");
}

} // namespace raywright
