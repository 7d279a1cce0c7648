#include "editor/project/losses.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/surface_text.h"
#include "editor/project/loss_report.h"
#include "editor/project/recognition.h"
#include "editor/project/sameness.h"
#include "editor/syntax/text.h"
#include "engine/games/game.h"

#include <QCoreApplication>

#include <algorithm>
#include <iterator>
#include <set>

namespace raywright {
namespace {

/// Of what belongs to the level as a whole.
class LevelLossFinder {
    Q_DECLARE_TR_FUNCTIONS(LevelLossFinder)

public:
    explicit LevelLossFinder(LossReport& report) : m_report(report) {}

    void find()
    {
        compareZones();
        compareSettings();
        compareSkyAndSteps();
    }

private:
    void compareZones()
    {
        auto unclaimed = byIdentity(*m_read.zones);
        std::int64_t lost = 0;
        std::vector<Cell> cells;
        for (const Zone& meant : *m_level.zones) {
            const auto claimed = unclaimed.extract(*meant.identity);
            const Zone* read = claimed ? claimed.mapped() : nullptr;
            if (read)
                m_report.compareProperties(meant.properties, read->properties);
            if (read && meant.name == read->name && meant.type == read->type && meant.key == read->key
                && isSameOutline(meant, *read, m_shift))
                continue;
            if (const auto cell = meant.cell())
                cells.push_back(*cell);
            else
                ++lost;
        }
        lost = std::max<std::int64_t>(lost, std::ssize(unclaimed) - std::ssize(cells));
        if (lost > 0)
            m_report.add("lost-zones", tr("%1 dropped or changed").arg(counted(lost, tr("zone"), tr("zones"))));
        if (!cells.empty()) {
            m_report.add(
                "lost-cell-properties",
                tr("the properties of %1 are dropped").arg(counted(std::ssize(cells), tr("cell"), tr("cells"))), cells);
        }
    }

    void compareSettings()
    {
        m_report.compareTexture(m_level.floor, m_read.floor, tr("the floor"));
        // Beside a sky, a file's colour for the ceiling is read into a game setting.
        const bool isInSetting = m_read.sky.isSet() && m_read.gameOverrides.contains(kCeilingSetting);
        const Surface ceiling = m_read.ceiling.orElse(isInSetting ? gameOf(m_read).ceiling : Surface());
        m_report.compareTexture(m_level.ceiling, ceiling, tr("the ceiling"));
        m_report.compareProperties(m_level.properties, m_read.properties);
        if (m_level.fog != m_read.fog && (m_level.fog || m_back.isOwn))
            m_report.add("lost-fog", tr("the fog is dropped"));
        if (m_level.name != m_read.name && !m_level.name.empty())
            m_report.add("lost-name", tr("the level's name is dropped"), {}, {}, m_report.editorSeverity());
        if (!m_level.bookmarks.empty()
            && !std::ranges::equal(m_level.bookmarks, m_read.bookmarks, {}, &Bookmark::name, &Bookmark::name))
            m_report.add("lost-bookmarks", tr("the bookmarks are dropped"), {}, {}, m_report.editorSeverity());
        std::set<QString> settings;
        for (const auto& [key, value] : m_level.gameOverrides) {
            if (key == kCeilingSetting && ceiling == m_level.ceiling.orElse(gameOf(m_level).ceiling)
                && (isInSetting || !m_level.ceiling.isSet()))
                continue;
            if (const auto found = m_read.gameOverrides.find(key);
                found == m_read.gameOverrides.end() || !isSameValue(value, found->second, {}))
                settings.insert(stringOf(key));
        }
        m_report.addNamed(kLostSettings, tr("game settings are dropped: %1"), settings, Severity::Note);
    }

    void compareSkyAndSteps()
    {
        if (m_report.features.uses(&Features::sky)) {
            m_report.features.compare(m_level.sky, m_read.sky);
            if (!m_report.keeps(m_level.sky, m_read.sky))
                m_report.features.lose(&Features::sky);
        } else if (!m_report.keeps(m_level.sky, m_read.sky)) {
            m_report.add("lost-sky", tr("the sky, which ceilings hide, is dropped"), {}, {}, m_report.editorSeverity());
        }
        if (m_report.features.uses(&Features::heights))
            m_report.compareTexture(m_level.step, m_read.step, tr("the sides of steps"));
        else if (!m_report.keeps(m_level.step, m_read.step))
            m_report.add("lost-step", tr("the texture for steps is dropped"), {}, {}, m_report.editorSeverity());
    }

    LossReport& m_report;
    const ReadBack& m_back = m_report.back;
    const Level& m_level = m_report.back.level;
    const Level& m_read = m_report.back.read;
    Vec2 m_shift = cornerOf(m_report.back.written.firstCell);
};

} // namespace

Diagnostics lossesOf(const ReadBack& back)
{
    LossReport report(back);
    std::vector<CellPair> usedTiles = findCellLosses(report);
    std::ranges::copy(findLayerLosses(report), std::back_inserter(usedTiles));
    findTileLosses(report, usedTiles);
    findSpriteLosses(report);
    LevelLossFinder(report).find();
    return report.finish();
}

} // namespace raywright
