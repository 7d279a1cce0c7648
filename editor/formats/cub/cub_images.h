#pragma once

#include "editor/formats/common/companions.h"
#include "editor/formats/cub/game_folder.h"

namespace raywright {

/// A game may want all of its walls, doors and floors in one size.
enum class ImageUse : std::uint8_t { Wall, Sprite };

/// Gives the paths to write into a map, and copies or converts the images that its game could not load as they are.
class CubImages {
public:
    CubImages(const WriteRequest& request, const CubDocument& original, Written& written);

    /// Whether one of the original's paths stands for the surface as it is.
    bool shows(std::string_view path, const Surface& surface);
    /// `former` is the path that it replaces, which stays if it leads to the right file.
    std::string pathOf(const Surface& surface, std::string_view former = {}, ImageUse use = ImageUse::Wall);
    /// For a path whose image is unchanged. It stays, unless the map is moving to where the image would not be found,
    /// or the image is to be converted.
    std::string keptPath(std::string_view path, ImageUse use);
    void finish() { m_companions.moveInto(m_written); }

private:
    const GameFolder& gameFolder();
    /// As when an undo brings it back after a save.
    bool wasNamedBefore(const Surface& surface) const;
    /// The game keeps such a copy when its source has gone.
    bool namesCopyOf(std::string_view path, const QString& origin) const;
    QSize sizeFor(ImageUse use);
    QString fromGameFolder(const QString& file);
    void noteKeptPath(const Surface& image, const QString& there);
    void note(Diagnostic diagnostic);

    const WriteRequest& m_request;
    const CubDocument& m_original;
    Written& m_written;
    /// For the original's paths, from where the map is going and from where it was.
    ImageFinder m_there;
    ImageFinder m_before;
    std::optional<GameFolder> m_gameFolder;
    std::optional<QSize> m_wallSize;
    Companions m_companions;
};

QString fateOfCubImages(const ReadRequest& request);

/// Why MiniLibX or MLX42 would not show an image file as we do. Empty where they would, or there is no such file.
QString whyGameMisreadsFile(const QString& path);

} // namespace raywright
