#include "editor/formats/common/notes.h"
#include "editor/project/loss_report.h"
#include "editor/project/recognition.h"
#include "editor/project/sameness.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/level/fields.h"
#include "engine/level/new_level.h"
#include "engine/level/palette.h"

#include <QCoreApplication>

#include <cmath>
#include <map>
#include <set>

namespace raywright {
namespace {

QString roundedText(double number)
{
    return stringOf(numberText(std::round(number * 1000) / 1000));
}

class SpriteLossFinder {
    Q_DECLARE_TR_FUNCTIONS(SpriteLossFinder)

public:
    explicit SpriteLossFinder(LossReport& report) : m_report(report) {}

    void find()
    {
        comparePlayer();
        compareSprites();
    }

private:
    void addSprites(const QString& code, const QString& message, const std::vector<Cell>& cells)
    {
        if (!cells.empty())
            m_report.add(code, message.arg(counted(std::ssize(cells), tr("sprite"), tr("sprites"))), cells,
                         Part::Sprites);
    }

    void comparePlayer()
    {
        if (!m_level.player) {
            if (m_read.player && m_back.isOwn)
                m_report.add("kept-player", tr("the file keeps its player"),
                             {cellAt(m_read.player->position + m_shift)}, Part::Player);
            return;
        }
        const Pose meant = *m_level.player;
        const std::vector cells{cellAt(meant.position)};
        if (!m_read.player)
            return m_report.add("lost-player", tr("the player is dropped"), cells, Part::Player);
        if (const Vec2 place = m_read.player->position + m_shift; !isSamePlace(meant.position, place)) {
            m_report.add("moved-player",
                         tr("the player will start at %1, %2").arg(roundedText(place.x), roundedText(place.y)), cells,
                         Part::Player);
        }
        if (const double angle = m_read.player->angle; !isSameAngle(meant.angle, angle)) {
            // Where a file has no angle, the player was never aimed, but only turned with the level.
            const bool isUnaimed = m_back.isOwn && !m_back.written.reasons.contains(Part::Player)
                                   && isSameAngle(meant.angle, m_level.frame->turned(angle));
            m_report.add("turned-player",
                         tr("facing %1° becomes %2°").arg(roundedText(meant.angle), roundedText(angle)), cells,
                         Part::Player, isUnaimed ? Severity::Note : Severity::Warning);
        }
    }

    /// Adds the keys of those that differ, and says whether any does.
    bool compareBodies(const Sprite& meant, const SpriteType* meantType, const Sprite& read, const SpriteType* readType,
                       std::set<QString>& keys)
    {
        bool differs = false;
        const auto note = [&](std::string_view key, bool isLost) {
            if (isLost)
                keys.insert(stringOf(key));
            differs |= isLost;
        };
        // A built-in type's own shape only stands in for the game's, as its picture does.
        const auto shapeOf = [](const SpriteType& type) {
            return std::tuple(type.width, type.height, type.lift, type.solid);
        };
        const bool isStandInShape = meantType && meantType->texture.kind == Surface::Kind::Builtin
                                    && shapeOf(*meantType) == shapeOf(builtinSpriteType(meantType->texture.path));
        const SpriteBody a = bodyOf(meant, isStandInShape ? readType : meantType);
        SpriteBody b = bodyOf(read, readType);
        // It is named with the rest of the level's light.
        if (const auto light = bodyOf(meant, meantType).light; light && light != b.light)
            m_report.features.lose(&Features::light);
        if (a.light)
            b.light = a.light;
        forEachBodyField(
            [&](std::string_view key, const auto& one, const auto& other) {
                if constexpr (requires { one - other; })
                    note(key, std::abs(one - other) > 1e-3);
                else
                    note(key, one != other);
            },
            a, b);
        note("angle", !isSameAngle(meant.angle, read.angle)
                          && (read.angle != 0 || !isSameAngle(meant.angle, *meant.unaimedAngle)));
        return differs;
    }

    void compareSprites()
    {
        const auto typesOf = [](const Level& level) {
            std::map<std::string_view, const SpriteType*> types;
            for (const SpriteType& type : *level.spriteTypes)
                types.emplace(type.name, &type);
            return types;
        };
        auto meantTypes = typesOf(m_level);
        auto readTypes = typesOf(m_read);
        auto unclaimed = byIdentity(*m_read.sprites);
        std::map<QString, std::vector<Cell>> cells;
        std::set<QString> fields;
        std::set<std::pair<const SpriteType*, const SpriteType*>> usedTypes;
        for (const Sprite& meant : *m_level.sprites) {
            const auto note = [&](const char* what, bool isLost) {
                if (isLost)
                    cells[what].push_back(cellAt(meant.position));
            };
            const auto claimed = unclaimed.extract(*meant.identity);
            note("lost", !claimed);
            if (!claimed)
                continue;
            const Sprite& read = *claimed.mapped();
            const SpriteType* meantType = meantTypes[meant.type];
            const SpriteType* readType = readTypes[read.type];
            const bool hasTypes = meantType && readType;
            const bool isSameType =
                hasTypes ? *meantType->identity == *readType->identity : !meantType || meant.type == read.type;
            note("moved", !isSamePlace(meant.position, read.position + m_shift));
            note("retyped", !isSameType);
            note("reshaped", compareBodies(meant, meantType, read, readType, fields));
            note("unnamed", meant.name != read.name && (m_back.isOwn || !meant.name.empty()));
            m_report.compareProperties(meant.properties, read.properties);
            if (hasTypes && isSameType)
                usedTypes.emplace(meantType, readType);
        }
        for (const Sprite& read : *m_read.sprites) {
            if (unclaimed.contains(*read.identity))
                cells["kept"].push_back(cellAt(read.position + m_shift));
        }
        addSprites("lost-sprites", tr("%1 dropped"), cells["lost"]);
        addSprites("kept-sprites", tr("the file keeps %1 that the level does not have"), cells["kept"]);
        addSprites("moved-sprites", tr("%1 will be in another place"), cells["moved"]);
        addSprites("merged-sprites", tr("%1 will be of another type"), cells["retyped"]);
        addSprites("lost-sprite-shapes", tr("the file has no place for these values of %2: %1").arg(shortList(fields)),
                   cells["reshaped"]);
        addSprites("lost-names", tr("the name is dropped from %1"), cells["unnamed"]);
        compareTypes(usedTypes);
    }

    void compareTypes(const std::set<std::pair<const SpriteType*, const SpriteType*>>& used)
    {
        for (const auto& [meant, read] : used) {
            m_report.compareTexture(meant->texture, read->texture, stringOf(meant->name));
            m_report.compareProperties(meant->properties, read->properties);
            if (meant->name != read->name)
                m_report.labels.insert(tr("the names of sprite types"));
        }
        const auto read = byIdentity(*m_read.spriteTypes);
        std::set<std::string_view> placed;
        for (const Sprite& sprite : *m_level.sprites)
            placed.insert(sprite.type);
        for (const SpriteType& meant : *m_level.spriteTypes) {
            const auto found = read.find(*meant.identity);
            if (!placed.contains(meant.name)
                && (found == read.end() || !m_report.keeps(meant.texture, found->second->texture)))
                m_report.noteUnused(meant, &Level::spriteTypes, tr("sprite types that no sprite uses"));
        }
    }

    LossReport& m_report;
    const ReadBack& m_back = m_report.back;
    const Level& m_level = m_report.back.level;
    const Level& m_read = m_report.back.read;
    Vec2 m_shift = cornerOf(m_report.back.written.firstCell);
};

} // namespace

void findSpriteLosses(LossReport& report)
{
    SpriteLossFinder(report).find();
}

} // namespace raywright
