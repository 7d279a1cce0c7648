#include "editor/formats/cub/cub_header.h"

#include "editor/formats/common/companions.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/cub/cub_reader.h"
#include "editor/images/texture_library.h"
#include "editor/images/xpm.h"
#include "engine/games/game.h"

#include <QCoreApplication>
#include <QDir>

namespace raywright {
namespace {

std::string cubColourText(Colour colour)
{
    return std::to_string(qRed(colour)) + ',' + std::to_string(qGreen(colour)) + ',' + std::to_string(qBlue(colour));
}

bool isWholeFile(const Surface& surface)
{
    return surface.kind == Surface::Kind::Image && !surface.square && !surface.seeThrough;
}

class CubHeaderWriter {
    Q_DECLARE_TR_FUNCTIONS(CubHeaderWriter)

public:
    CubHeaderWriter(const WriteRequest& request, const CubDocument& original, CubDialect dialect, Written& written)
        : m_request(request), m_level(request.level), m_original(original), m_dialect(dialect), m_written(written),
          m_isNew(original.lines.empty()), m_there(original, request.path),
          m_before(m_isNew ? m_there : ImageFinder(original, request.basis->path)), m_companions(request)
    {
    }

    CubHeaderEdits edits(const CubGrid& grid)
    {
        const bool enters2020 =
            m_dialect == CubDialect::Of2020 && m_original.game() != "cub3d-2020"
            && (m_isNew || m_request.options.purpose == WritePurpose::Export
                || (grid.ownSymbols.contains('2') && !m_level.sprites->empty() && !m_original.holds('2')));
        if (leaves2020(m_request, m_original, m_dialect)) {
            for (const CubElement& element : m_original.elements) {
                if (element.key == "R" || element.key == "S")
                    m_edits.changed[element.line] = std::nullopt;
            }
        } else if (m_original.find("R") || enters2020) {
            writeResolution();
        }
        for (const Face face : {Face::South, Face::North, Face::East, Face::West})
            writeWall(faceKeysOf(m_original.family)[std::size_t(face)],
                      grid.wall ? grid.wall->surfaceOf(face) : Surface{});
        if (enters2020 && !m_original.find("S")) {
            const auto sprite = grid.ownSymbols.find('2');
            const Surface texture = sprite == grid.ownSymbols.end() ? Surface{} : sprite->second;
            set("S", pathOf(texture.orElse(Surface::ofBuiltin("barrel"))));
        }
        writeOwnSymbols(grid, enters2020);
        if (m_isNew)
            m_edits.added.emplace_back();
        writeBackground("F", m_level.floor, &Game::floor);
        writeBackground("C", m_level.ceiling, &Game::ceiling);
        keepOtherImages();
        m_companions.moveInto(m_written);
        return std::move(m_edits);
    }

private:
    void note(Diagnostic diagnostic)
    {
        if (std::ranges::find(m_written.notes, diagnostic.message, &Diagnostic::message) == m_written.notes.end())
            m_written.notes.push_back(std::move(diagnostic));
    }

    void set(std::string_view key, const std::string& value)
    {
        const CubElement* element = m_original.find(key);
        if (element)
            set(*element, value);
        else
            m_edits.added.push_back(std::string(key) + ' ' + value);
    }

    void set(const CubElement& element, const std::string& value)
    {
        const std::string_view line = m_original.lines[element.line].text;
        m_edits.changed[element.line] = std::string(line).replace(
            element.value.data() - line.data(), element.value.size(), element.value.empty() ? ' ' + value : value);
    }

    const GameFolder& gameFolder()
    {
        if (!m_gameFolder)
            m_gameFolder = gameFolderFor(m_request, m_original);
        return *m_gameFolder;
    }

    std::string fromGameFolder(const QString& file)
    {
        const QString path = QDir(gameFolder().root).relativeFilePath(file);
        return (path.startsWith("../") ? path : "./" + path).toStdString();
    }

    /// A path that the game can load: that of the image itself, or of a copy made for it.
    std::string pathOf(const Surface& surface)
    {
        const QString file = fileOf(surface);
        if (const QString reason = m_request.textures.whyMissing(surface); !reason.isEmpty()) {
            note(loss("missing-texture",
                      tr("texture %1 is written as it is named: %2").arg(surfaceText(surface, {}), reason)));
            return stringOf(surface.path).simplified().toStdString();
        }
        const GameFolder& game = gameFolder();
        const bool isLoadable = isWholeFile(surface) && file.endsWith('.' + game.imageExtension);
        // Most parsers end a path at its first space.
        if (isLoadable && isInside(file, game.root)
            && fromGameFolder(file).find_first_of(" \t\r\n") == std::string::npos)
            return fromGameFolder(file);

        constexpr int kColourSide = 64;
        QImage image = m_request.textures.image(surface);
        if (surface.kind == Surface::Kind::Colour)
            image = image.scaled(kColourSide, kColourSide);
        return fromGameFolder(m_companions.add(game.images + '/' + fileStemFor(surface) + '.' + game.imageExtension,
                                               game.imageExtension == "png" ? encodePng(image) : encodeXpm(image),
                                               {surface}));
    }

    /// Animation frames and a game's own keys too.
    void keepOtherImages()
    {
        const bool isMoving = !m_isNew && folderOf(m_request.path) != folderOf(m_request.basis->path);
        if (m_dialect == CubDialect::Ray || (!isMoving && m_request.options.imageType == ImageType::AsTheGameHas))
            return;
        for (const CubElement& element : m_original.elements) {
            if (!m_edits.changed.contains(element.line) && looksLikePath(element.value))
                keepImage(element, m_before.imageAt(element.value));
        }
    }

    /// The line stays, unless the map is moving to where its image would not be found, or images are to be converted.
    void keepImage(const CubElement& element, const Surface& image)
    {
        const QString file = fileOf(image);
        if (!QFileInfo(file).isFile())
            return;
        const ImageType type = m_request.options.imageType;
        const QString there = fileOf(m_there.imageAt(element.value));
        if (type != ImageType::AsTheGameHas && imageExtensions().contains(QFileInfo(file).suffix().toLower())) {
            set(element, pathOf(image));
        } else if (there != file && m_request.options.purpose == WritePurpose::Save) {
            set(element, fromGameFolder(file));
        } else if (!QFileInfo(there).isFile()) {
            note({.severity = Severity::Note,
                  .message =
                      tr("the texture paths are kept, and work where the game runs in %1").arg(stringOf(image.folder)),
                  .code = "kept-paths"});
        }
    }

    void writeImage(std::string_view key, const Surface& surface)
    {
        const CubElement* element = m_original.find(key);
        const Surface before = element ? m_before.imageAt(element->value) : Surface{};
        // The folder is not compared where it is only a guess, which a new file nearby may have changed.
        const bool isSame = surface == before
                            || (isWholeFile(surface) && surface.path == before.path && !QFile::exists(fileOf(surface)));
        if (m_isNew || !isSame)
            set(key, pathOf(surface.orElse(Surface::ofBuiltin("brick"))));
    }

    void writeWall(std::string_view key, const Surface& surface)
    {
        if (m_dialect != CubDialect::Ray)
            return writeImage(key, surface);
        if (m_isNew)
            set(key, "unused.png");
        if (surface.isSet() && surface != Surface::ofBuiltin(kRayWallTexture))
            note(loss("lost-textures", tr("wall textures are dropped, as this game draws its own")));
    }

    void writeOwnSymbols(const CubGrid& grid, bool hasNewSpriteLine)
    {
        const bool explainsSprite = hasNewSpriteLine || m_dialect == CubDialect::Of2020;
        QStringList unexplained;
        for (const auto& [symbol, texture] : grid.ownSymbols) {
            const CubElement* line = imageLineOf(m_original, symbol);
            if (line && (texture.kind == Surface::Kind::Image || (line->key == "S" && !line->value.empty())))
                writeImage(line->key, texture);
            else if (!line && !m_original.holds(symbol) && (symbol != '2' || !explainsSprite))
                unexplained.append(symbolInWords(symbol));
        }
        if (!unexplained.isEmpty()) {
            note(loss(
                "bare-symbols",
                tr("the file cannot say what %1 is or looks like; the game has to know").arg(unexplained.join(", "))));
        }
    }

    void writeBackground(std::string_view key, const Surface& surface, Surface Game::*gamesOwn)
    {
        const CubElement* element = m_original.find(key);
        const Surface before = backgroundOf(element, m_before);
        if (before.kind == Surface::Kind::Image && surface.isSet() && surface.kind != Surface::Kind::Colour)
            return writeImage(key, surface);
        if (!m_isNew && surface == before)
            return;
        const Surface shown = surface.orElse(gameOf(m_level).*gamesOwn);
        if (shown.kind == Surface::Kind::Colour)
            return set(key, cubColourText(shown.colour));
        set(key, cubColourText(averageColourOf(m_request.textures.image(shown))));
        if (surface.isSet()) {
            note(loss("flat-background", key == "F" ? tr("the floor's texture becomes one colour")
                                                    : tr("the ceiling's texture becomes one colour")));
        }
    }

    void writeResolution()
    {
        Properties wanted = m_level.gameOverrides;
        std::erase_if(wanted, [](const auto& entry) { return entry.first != "width" && entry.first != "height"; });
        if (m_original.find("R") && wanted == resolutionOverridesOf(m_original))
            return;
        const Size size = gameOf(m_level).size;
        set("R", std::to_string(size.width) + ' ' + std::to_string(size.height));
    }

    const WriteRequest& m_request;
    const Level& m_level;
    const CubDocument& m_original;
    CubDialect m_dialect;
    Written& m_written;
    bool m_isNew;
    /// For the original's paths, from where the map is going and from where it was.
    ImageFinder m_there;
    ImageFinder m_before;
    std::optional<GameFolder> m_gameFolder;
    Companions m_companions;
    CubHeaderEdits m_edits;
};

} // namespace

CubHeaderEdits cubHeaderEdits(const WriteRequest& request, const CubDocument& original, CubDialect dialect,
                              const CubGrid& grid, Written& written)
{
    return CubHeaderWriter(request, original, dialect, written).edits(grid);
}

bool leaves2020(const WriteRequest& request, const CubDocument& original, CubDialect dialect)
{
    return request.options.purpose == WritePurpose::Export && dialect == CubDialect::Mandatory
           && original.game() == "cub3d-2020";
}

} // namespace raywright
