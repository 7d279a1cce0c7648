#include "editor/formats/cub/cub_header.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/cub/cub_images.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/formats/cub/cub_reader.h"
#include "editor/formats/cub/symbol_census.h"
#include "editor/images/texture_library.h"
#include "engine/games/game.h"

#include <QCoreApplication>

#include <ranges>
#include <span>

namespace raywright {
namespace {

ImageUse useOf(SymbolMeaning meaning)
{
    return meaning == SymbolMeaning::Sprite ? ImageUse::Sprite : ImageUse::Wall;
}

class CubHeaderWriter {
    Q_DECLARE_TR_FUNCTIONS(CubHeaderWriter)

public:
    CubHeaderWriter(const WriteRequest& request, const CubTarget& target, const CubGrid& grid, Written& written)
        : m_request(request), m_level(request.level), m_target(target), m_original(target.document), m_grid(grid),
          m_written(written), m_images(request, m_original, written)
    {
    }

    CubHeaderEdits edits()
    {
        const bool enters2020 = m_target.dialect == CubDialect::Of2020 && m_original.game() != "cub3d-2020"
                                && (!m_target.isOwn || m_request.options.purpose == WritePurpose::Export
                                    || (m_grid.holds('2') && !m_original.holds('2')));
        if (m_target.leaves2020) {
            for (const CubElement& element : m_original.elements) {
                if (element.key == "R" || element.key == "S")
                    m_edits.changed[element.line] = std::nullopt;
            }
        } else if (m_original.find("R") || enters2020) {
            writeResolution();
        }
        for (const Face face : {Face::South, Face::North, Face::East, Face::West})
            writeWall(face);
        if (enters2020 && !m_original.find("S")) {
            const auto sprite = m_grid.ownSymbols.find('2');
            const Surface texture = sprite == m_grid.ownSymbols.end() ? Surface{} : sprite->second.texture;
            set("S", pathsFor(texture.orElse(standInFor(SymbolMeaning::Sprite, '2')), ImageUse::Sprite));
        }
        writeOwnSymbols();
        writeSky();
        if (!m_request.basis)
            m_edits.added.emplace_back();
        writeBackground("F", &Level::floor, &Game::floor);
        writeBackground("C", &Level::ceiling, &Game::ceiling);
        keepOtherImages();
        noteKeptFrames();
        m_images.finish();
        for (const auto& [start, patch] : std::views::reverse(m_patches)) {
            const std::string_view line = m_original.lines[patch.line].text;
            if (auto& text = m_edits.changed.try_emplace(patch.line, line).first->second)
                text->replace(start - line.data(), patch.size, patch.text);
        }
        return std::move(m_edits);
    }

private:
    struct Patch {
        int line = 0;
        std::size_t size = 0;
        std::string text;
    };

    void replace(const CubElement& element, std::string_view part, const std::string& text)
    {
        if (!part.empty()) {
            m_patches.try_emplace(part.data(), element.line, part.size(), text);
        } else {
            const std::string_view line = trimmedRight(m_original.lines[element.line].text);
            m_patches.try_emplace(line.data() + line.size(), element.line, 0, ' ' + text);
        }
    }

    void set(std::string_view key, const std::string& value)
    {
        if (const CubElement* element = m_original.find(key))
            replace(*element, element->value, value);
        else
            m_edits.added.push_back(std::string(key) + ' ' + value);
    }

    /// Only a bonus game plays more than the first.
    std::vector<Surface> framesToWrite(const Surface& surface) const
    {
        return m_target.dialect == CubDialect::Bonus ? framesOf(surface) : std::vector{stillOf(surface)};
    }

    /// For a new line.
    std::string pathsFor(const Surface& surface, ImageUse use = ImageUse::Wall)
    {
        std::string paths;
        for (const Surface& frame : framesToWrite(surface))
            paths += (paths.empty() ? "" : " ") + m_images.pathOf(frame, {}, use);
        if (framesToWrite(surface).size() > 1)
            noteFrames();
        return paths;
    }

    void noteFrames()
    {
        if (std::ranges::count(m_written.notes, "added-frames", &Diagnostic::code) == 0) {
            m_written.notes.push_back({.severity = Severity::Note,
                                       .message = tr("a line now has a path for each frame; your game must read them"),
                                       .code = "added-frames"});
        }
    }

    void noteKeptFrames()
    {
        m_keysWithMoreFrames.removeDuplicates();
        if (!m_keysWithMoreFrames.isEmpty()) {
            m_written.notes.push_back(
                loss("kept-frames", tr("the file keeps frames that the level does not have, for: %1")
                                        .arg(m_keysWithMoreFrames.join(", "))));
        }
    }

    /// What goes between a line's last frame and a new one, in the way that the file has its others.
    std::string gapBetween(std::span<const CubFrame> frames) const
    {
        if (frames.size() < 2)
            return " ";
        const auto& [line, path] = frames.back();
        const CubFrame& before = frames[frames.size() - 2];
        if (before.line == line)
            return {before.path.data() + before.path.size(), path.data()};
        const std::string_view text = m_original.lines[line->line].text;
        return std::string(path.data() + path.size(), text.data() + text.size())
            .append(lineEndingOf(viewOf(m_original.text.utf8)))
            .append(text.data(), path.data());
    }

    void removeFrames(std::span<const CubFrame> frames, std::size_t kept)
    {
        for (std::size_t i = kept; i < frames.size(); ++i) {
            const CubFrame& before = frames[i - 1];
            if (before.line == frames[i].line)
                replace(*before.line, {before.path.end(), frames[i].path.end()}, "");
            else
                m_edits.changed[frames[i].line->line] = std::nullopt;
        }
    }

    void writeImage(const CubElement& element, const Surface& surface, ImageUse use = ImageUse::Wall)
    {
        const std::vector<Surface> frames = framesToWrite(surface);
        std::vector<CubFrame> places = framesOfLine(m_original, element);
        const bool areFrames = m_target.dialect == CubDialect::Bonus && m_request.basis
                               && m_request.basis->reading.level.game == "cub3d-bonus";
        if (areFrames && !m_target.isOwn && places.size() > frames.size())
            m_keysWithMoreFrames << stringOf(element.key);
        // Paths that the level did not get as frames are not its own to remove.
        if (!areFrames || !m_target.isOwn)
            places.resize(std::min(places.size(), frames.size()));
        const auto pathOf = [&](const Surface& frame, std::string_view former) {
            const auto known =
                std::ranges::find_if(places, [&](const CubFrame& place) { return m_images.shows(place.path, frame); });
            return known != places.end() ? m_images.keptPath(known->path, use)
                                         : m_images.pathOf(frame.orElse(Surface::ofBuiltin("brick")), former, use);
        };
        for (std::size_t i = 0; i < std::min(frames.size(), places.size()); ++i) {
            const auto& [line, path] = places[i];
            const bool gainsMore = i + 1 == places.size() && frames.size() > places.size();
            if (!gainsMore && m_images.shows(path, frames[i]))
                continue;
            std::string text = pathOf(frames[i], path);
            for (std::size_t more = places.size(); gainsMore && more < frames.size(); ++more)
                text += gapBetween(places) + pathOf(frames[more], {});
            replace(*line, path, text);
        }
        removeFrames(places, frames.size());
        if (places.size() == 1 && frames.size() > 1)
            noteFrames();
    }

    void writeSky()
    {
        const CubElement* line = lineOfSky(m_original, m_target.binding);
        const Surface& sky = m_level.sky;
        if (m_target.dialect != CubDialect::Bonus)
            return;
        if (line && sky.isSet()) {
            writeImage(*line, sky, ImageUse::Sprite);
            if (m_level.ceiling.kind == Surface::Kind::Colour && showsSky(m_original, m_target.binding)) {
                m_written.notes.push_back(
                    {.severity = Severity::Note,
                     .message =
                         tr("the line %1 shows in place of the ceiling's colour; remove the sky to see that colour")
                             .arg(stringOf(line->key)),
                     .code = "hidden-ceiling"});
            }
        } else if (line && m_target.isOwn) {
            for (const CubFrame& frame : framesOfLine(m_original, *line))
                m_edits.changed[frame.line->line] = std::nullopt;
        } else if (line) {
            // That game's parser may need it.
            m_written.notes.push_back(
                loss("kept-sky",
                     tr("the level has no sky, but the file keeps its line %1; remove it by hand if your game allows")
                         .arg(stringOf(line->key))));
        } else if (sky.isSet() && !m_level.ceiling.isSet() && !m_original.find("SKY")) {
            m_edits.added.push_back("SKY " + pathsFor(sky, ImageUse::Sprite));
            m_written.notes.push_back({.severity = Severity::Note,
                                       .message = tr("the line \"%1\" gives the sky; your game must read it or skip it")
                                                      .arg(stringOf(m_edits.added.back())),
                                       .code = "added-key"});
        }
    }

    void keepOtherImages()
    {
        for (const CubElement& element : m_original.elements) {
            for (const std::string_view path : pathsOf(element)) {
                if (m_target.dialect != CubDialect::Ray && looksLikePath(path)
                    && !m_edits.changed.contains(element.line) && !isPatched(path))
                    replace(element, path,
                            m_images.keptPath(path, std::ranges::count(faceKeysOf(CubFamily::Cub), element.key) > 0
                                                        ? ImageUse::Wall
                                                        : ImageUse::Sprite));
            }
        }
    }

    bool isPatched(std::string_view part) const
    {
        const auto next = m_patches.upper_bound(part.data());
        return next != m_patches.begin() && std::prev(next)->first + std::prev(next)->second.size > part.data();
    }

    void writeWall(Face face)
    {
        const std::string_view key = faceKeysOf(m_original.family)[std::size_t(face)];
        const CubElement* element = m_original.find(key);
        const Surface surface = m_grid.wall ? m_grid.wall->surfaceOf(face) : Surface{};
        if (m_target.dialect == CubDialect::Ray) {
            m_written.reasons[Part::Textures] = tr("this game draws its own walls");
            if (!element && !m_target.isOwn)
                set(key, "unused.png");
        } else if (element && !element->value.empty()) {
            if (m_grid.wall)
                writeImage(*element, surface);
        } else if (surface.isSet() || !m_target.isOwn) {
            set(key, pathsFor(surface.orElse(Surface::ofBuiltin("brick"))));
        }
    }

    void writeOwnSymbols()
    {
        const std::vector<SymbolUse> census =
            m_grid.ownSymbols.empty() ? std::vector<SymbolUse>() : censusOf(m_grid, m_original.family);
        for (const auto& [symbol, definition] : m_grid.ownSymbols) {
            const auto before = m_target.symbols.find(symbol);
            const bool isKnown = before != m_target.symbols.end() && before->second.meaning == definition.meaning;
            if (isKnown && before->second == definition)
                continue;
            const bool isBonus = m_target.dialect == CubDialect::Bonus;
            if (!isKnown && isBonus)
                m_written.binding.symbols[symbol] = {definition.meaning};
            const std::size_t index = m_grid.symbols.find(symbol);
            const bool isUsed = index != std::u32string::npos;
            const auto isGuessedRight = [&](const SymbolUse& use) {
                return guessedMeaningOf(symbol, use, m_level.game) == definition.meaning;
            };
            // A wall that is known only by where it stands would turn to floor once it stood elsewhere.
            const bool isUnderstood = isKnown || !isUsed || (isGuessedRight({}) && isGuessedRight(census[index]));
            writeSymbol(symbol, definition, isUnderstood, isBonus && isUsed);
        }
    }

    void writeSymbol(char32_t symbol, const SymbolDefinition& definition, bool isUnderstood, bool mayDeclare)
    {
        const auto& [meaning, texture] = definition;
        const SymbolDefinition* told = toldAbout(symbol);
        isUnderstood = told ? told->meaning == meaning : isUnderstood;
        const Surface usual = (told ? told->texture : Surface{}).orElse(standInFor(meaning, symbol));
        const CubElement* line = lineOfSymbol(m_original, symbol, m_target.binding);
        if (const auto declaration = line ? declarationIn(*line) : std::nullopt) {
            replace(*line, line->key, std::string(kMeaningKeys[std::size_t(meaning)]));
            if (texture.kind == Surface::Kind::Colour)
                replace(*line, declaration->look, cubColourText(texture.colour));
            else
                writeImage(*line, texture.orElse(usual), useOf(meaning));
        } else if (line && (isUnderstood || !mayDeclare)) {
            // A door that is new to the map gets the map's picture, unless it comes with one.
            if (texture.isSet() && (texture != usual || !m_target.isOwn || m_target.symbols.contains(symbol)))
                writeImage(*line, texture, useOf(meaning));
        } else if (mayDeclare && (!isUnderstood || texture.orElse(usual) != usual)) {
            declare(symbol, meaning, texture.orElse(standInFor(meaning, symbol)));
        }
    }

    const SymbolDefinition* toldAbout(char32_t symbol) const
    {
        const SymbolDefinitions* told = m_request.basis ? &m_request.basis->reading.binding.symbols : nullptr;
        return told && told->contains(symbol) ? &told->at(symbol) : nullptr;
    }

    void declare(char32_t symbol, SymbolMeaning meaning, const Surface& texture)
    {
        const std::string start = std::string(kMeaningKeys[std::size_t(meaning)]) + ' ' + utf8Of(symbol) + ' ';
        m_edits.added.push_back(start
                                + (texture.kind == Surface::Kind::Colour ? cubColourText(texture.colour)
                                                                         : pathsFor(texture, useOf(meaning))));
        m_written.notes.push_back({.severity = Severity::Note,
                                   .message = tr("the line \"%1\" says what %2 is; your game must read it or skip it")
                                                  .arg(stringOf(m_edits.added.back()), symbolInWords(symbol)),
                                   .code = "added-key"});
    }

    void writeBackground(std::string_view key, Surface Level::*part, Surface Game::*gamesOwn)
    {
        const Level* former = m_request.basis ? &m_request.basis->reading.level : nullptr;
        const bool isUnderSky = key == "C" && (m_level.sky.isSet() || (former && former->sky.isSet()));
        const auto partOf = [&](const Level& level) {
            const bool isInSetting = isUnderSky && level.gameOverrides.contains(kCeilingSetting);
            return (level.*part).orElse(isInSetting ? gameOf(level).*gamesOwn : Surface{});
        };
        const Surface surface = partOf(m_level);
        const Surface before = former ? partOf(*former) : Surface{};
        const CubElement* line = lineOfPlane(m_original, key == "F" ? Plane::Floor : Plane::Ceiling, m_target.binding);
        if (line && before.kind == Surface::Kind::Image && surface.isSet()
            && (surface.kind != Surface::Kind::Colour || line->key != key))
            return writeImage(*line, surface);
        if (surface == before && (before.isSet() || m_target.isOwn))
            return;
        // The game's parser still wants the line that the sky takes the place of.
        if (line && key == "C" && !surface.isSet() && m_level.sky.isSet())
            return;
        const Surface shown = surface.orElse(gameOf(m_level).*gamesOwn);
        const bool isColour = shown.kind == Surface::Kind::Colour;
        const Colour colour = isColour ? shown.colour : averageColourOf(m_request.textures.image(shown));
        const CubElement* authored = m_target.authored ? m_target.authored->find(key) : nullptr;
        set(key, authored && parseBonusColour(authored->value) == colour
                     ? std::string(authored->value)
                     : cubColourText(colour, line ? line->value : ""));
    }

    /// A side that is not changed stays, even if it is more than the preview takes.
    void writeResolution()
    {
        const CubElement* line = m_original.find("R");
        const Properties& wanted = m_level.gameOverrides;
        if (line && !m_target.isOwn && !wanted.contains("width") && !wanted.contains("height"))
            return;
        const Properties read = resolutionOverridesOf(m_original);
        const auto isChanged = [&](const char* key) {
            return wanted.contains(key) != read.contains(key) || (read.contains(key) && read.at(key) != wanted.at(key));
        };
        if (line && !isChanged("width") && !isChanged("height"))
            return;
        const Size size = gameOf(m_level).size;
        const Size old = (line ? parseCubResolution(line->value) : std::nullopt).value_or(size);
        set("R", std::to_string(isChanged("width") ? size.width : old.width) + ' '
                     + std::to_string(isChanged("height") ? size.height : old.height));
    }

    const WriteRequest& m_request;
    const Level& m_level;
    const CubTarget& m_target;
    const CubDocument& m_original;
    const CubGrid& m_grid;
    Written& m_written;
    CubImages m_images;
    /// By where each starts in the original.
    std::map<const char*, Patch> m_patches;
    CubHeaderEdits m_edits;
    QStringList m_keysWithMoreFrames;
};

} // namespace

CubHeaderEdits cubHeaderEdits(const WriteRequest& request, const CubTarget& target, const CubGrid& grid,
                              Written& written)
{
    return CubHeaderWriter(request, target, grid, written).edits();
}

} // namespace raywright
