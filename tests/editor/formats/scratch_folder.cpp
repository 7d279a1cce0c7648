#include "tests/editor/formats/scratch_folder.h"

#include "editor/images/texture_library.h"
#include "engine/level/palette.h"

#include <QDir>

namespace raywright {
namespace {

template <typename T>
T valueOrDie(Result<T> result, const QString& name)
{
    if (!result)
        qFatal("%s", qPrintable(describe(result.error(), name)));
    return std::move(*result);
}

} // namespace

QString ScratchFolder::path(const QString& name) const
{
    return QDir(m_folder.path()).canonicalPath() + (name.isEmpty() ? "" : "/") + name;
}

QString ScratchFolder::put(const QString& name, const QByteArray& bytes) const
{
    QFileInfo(path(name)).dir().mkpath(".");
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(name));
    return path(name);
}

QString ScratchFolder::putImage(const QString& name, Colour colour) const
{
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(0xff000000 | colour);
    QFileInfo(path(name)).dir().mkpath(".");
    image.save(path(name));
    return path(name);
}

QByteArray ScratchFolder::get(const QString& name) const
{
    return valueOrDie(readFile(path(name)), name);
}

Level ScratchFolder::open(const QString& name, const ReadOptions& options) const
{
    return valueOrDie(openMap(path(name), options), name).level;
}

Level ScratchFolder::open(const QString& name, const QByteArray& bytes, const ReadOptions& options) const
{
    return valueOrDie(readMap({bytes, path(name), options}), name + '\n' + bytes).level;
}

Written ScratchFolder::plan(const Level& level, const QString& name, const WriteOptions& options) const
{
    TextureLibrary textures;
    const Format* format = valueOrDie(formatForOutput(path(name), level), name);
    return valueOrDie(planWrite(level, *format, path(name), textures, options), name);
}

Written ScratchFolder::save(const Level& level, const QString& name, const WriteOptions& options) const
{
    QFileInfo(path(name)).dir().mkpath(".");
    Written written = plan(level, name, options);
    if (const auto failure = commitWrite(written))
        qFatal("%s", qPrintable(describe(*failure, name)));
    return written;
}

QString codesOf(const Diagnostics& diagnostics, Severity severity)
{
    QStringList codes;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == severity)
            codes.append(diagnostic.code);
    }
    codes.sort();
    return codes.join(' ');
}

void paint(Level& level, Cell cell, char32_t symbol)
{
    level.grid.set(cell, findTile(level, symbol).value());
}

} // namespace raywright
