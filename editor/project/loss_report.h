#pragma once

#include "editor/project/feature_losses.h"
#include "editor/project/losses.h"

#include <QCoreApplication>

#include <algorithm>
#include <optional>
#include <set>

namespace raywright {

/// What the searches for losses share. What many things can lose is collected by name, and told once at the end.
class LossReport {
    Q_DECLARE_TR_FUNCTIONS(LossReport)

public:
    explicit LossReport(const ReadBack& readBack);

    /// For what a game does not miss, and the user would.
    Severity editorSeverity() const;
    void add(const QString& code, QString message, std::vector<Cell> cells = {}, std::optional<Part> part = {},
             Severity severity = Severity::Warning);
    void addNamed(const QString& code, const QString& message, const std::set<QString>& names,
                  Severity severity = Severity::Warning, std::optional<Part> part = {});

    bool keeps(const Surface& meant, const Surface& read) const;
    void compareTexture(const Surface& meant, const Surface& read, const QString& owner);
    void compareProperties(const Properties& meant, const Properties& read);

    template <typename Thing>
    void noteUnused(const Thing& thing, Shared<std::vector<Thing>> Level::*palette, const QString& label)
    {
        const auto isIn = [&](const Level* level) {
            return level && std::ranges::count(*(level->*palette), thing) > 0;
        };
        if (!labels.contains(label) && !isIn(back.before) && !isIn(back.unedited))
            labels.insert(label);
    }

    Diagnostics finish();

    const ReadBack& back;
    const QString folder;
    FeatureLosses features;
    /// Tiles that lose their floor or ceiling, and whether they are solid.
    std::set<QString> floors;
    std::set<QString> solids;
    /// What only the editor shows.
    std::set<QString> labels;

private:
    std::set<QString> m_textures;
    std::set<QString> m_builtins;
    std::set<QString> m_properties;
    std::set<Part> m_explained;
    Diagnostics m_losses;
};

/// The first few, with commas between.
QString shortList(const std::set<QString>& names);

/// These give the pairs of tiles whose cells are right, so that only their details can differ.
std::vector<CellPair> findCellLosses(LossReport& report);
std::vector<CellPair> findLayerLosses(LossReport& report);
void findTileLosses(LossReport& report, std::span<const CellPair> usedTiles);
/// The player's too.
void findSpriteLosses(LossReport& report);

} // namespace raywright
