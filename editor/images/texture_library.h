#pragma once

#include "editor/images/image_reader.h"
#include "engine/level/level.h"
#include "engine/render/image.h"

#include <QImage>
#include <QObject>
#include <QStringList>

#include <memory>

namespace raywright {

enum class BuiltinGroup : std::uint8_t { Walls, Floors, Doors, Sprites, Skies };

QStringList builtinTextures(BuiltinGroup group);
/// Whether the path is the image itself: `data:image/png;base64,...`. Such a surface has no file and no folder.
bool isEmbedded(const Surface& surface);
QByteArray embeddedBytesOf(const Surface& surface);
/// The path for a message, which an embedded image's is too long for.
QString shownPathOf(const Surface& surface);
/// The absolute path of an image surface's file, or a built-in one's resource; empty where it has neither.
QString fileOf(const Surface& surface);

/// In bytes, for the images that one level is drawn with. A renderer takes as much again.
constexpr qint64 kDrawnImagesBudget = qint64{384} << 20;

/// The pictures of surfaces, through the process's cache of images. When asked to, it watches their files. For one
/// thread.
class TextureLibrary : public QObject {
    Q_OBJECT

public:
    enum class Watching : std::uint8_t { Off, On };

    explicit TextureLibrary(Watching watching = Watching::Off, QObject* parent = nullptr);
    ~TextureLibrary() override;

    /// ARGB32. A colour gives one pixel, a missing texture the placeholder, and a surface that is not set a null image.
    QImage image(const Surface& surface);
    /// Why a surface draws as the placeholder; empty where it does not. It keeps no pixels unless it is watching.
    QString whyMissing(const Surface& surface);
    /// For a Shot, with those of the level's game. Cheap, and the same storage, while no surface or file has changed.
    /// Where they would pass the budget, the largest are made smaller.
    Shared<ImageSet> imagesOf(const Level& level);
    /// Says so; empty where all have their full size.
    QString whyReduced(const Level& level);

Q_SIGNALS:
    /// A file changed, appeared or went away: ask again.
    void changed();

private:
    class Cache;
    std::unique_ptr<Cache> m_cache;
};

} // namespace raywright
