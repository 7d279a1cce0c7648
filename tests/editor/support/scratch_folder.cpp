#include "tests/editor/support/scratch_folder.h"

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

Level ScratchFolder::open(const QString& name, const Binding& known) const
{
    const Snapshot snapshot = valueOrDie(openMap(path(name), known), name);
    m_snapshots[*snapshot.level.tile(kVoid).identity] = snapshot;
    return snapshot.level;
}

Level ScratchFolder::open(const QString& name, const QByteArray& bytes, const Binding& known) const
{
    put(name, bytes);
    return open(name, known);
}

const Snapshot& ScratchFolder::snapshotOf(const Level& level) const
{
    return m_snapshots[*level.tile(kVoid).identity];
}

Result<SavePlan> ScratchFolder::tryPlan(const Level& level, const QString& name, const WriteOptions& options,
                                        const QString& format) const
{
    TextureLibrary textures;
    const Snapshot& source = snapshotOf(level);
    const auto chosen = format.isEmpty() ? formatForOutput(path(name), level, source.format) : findFormat(format);
    return chosen ? planSave(level, source, {path(name), *chosen, options}, textures) : chosen.error();
}

SavePlan ScratchFolder::plan(const Level& level, const QString& name, const WriteOptions& options,
                             const QString& format) const
{
    return valueOrDie(tryPlan(level, name, options, format), name);
}

SavePlan ScratchFolder::save(const Level& level, const QString& name, const WriteOptions& options,
                             const QString& format) const
{
    QFileInfo(path(name)).dir().mkpath(".");
    SavePlan planned = plan(level, name, options, format);
    if (const auto failure = commitSave(planned))
        qFatal("%s", qPrintable(describe(*failure, name)));
    if (snapshotOf(level).path == planned.after.path)
        m_snapshots[*level.tile(kVoid).identity] = planned.after;
    return planned;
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
