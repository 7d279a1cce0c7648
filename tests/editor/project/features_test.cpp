#include "editor/checks/findings.h"
#include "editor/document/selection_edits.h"
#include "editor/project/level_cbor.h"
#include "engine/level/clip.h"
#include "engine/level/palette.h"
#include "engine/level/surface_edits.h"
#include "engine/world/relief.h"
#include "tests/editor/support/exchange_levels.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace raywright {

/// What goes beyond one storey, on its way through losses, pasting and recovery.
class FeaturesTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    /// `wall` and `imp` are more keys for the tile and the sprite type that are in use.
    Level roomWith(const QByteArray& lines, const QByteArray& wall = {}, const QByteArray& imp = {}) const
    {
        return m_folder.open("a.level", "format = 2\ngrid = ['####', '#..#', '####']\nplayer = { x = 1.5, y = 1.5 }\n"
                                        "sprites = [{ type = 'imp', x = 2.5, y = 1.5 }]\ntiles.'.'.kind = 'floor'\n"
                                        "tiles.'#' = { kind = 'wall'"
                                            + wall + " }\nsprite-types.imp = { " + imp + " }\n" + lines);
    }

    static QString featureCodesOf(const SavePlan& plan)
    {
        static const QRegularExpression ours(
            "lost-(sky|heights|storeys|thin-walls|see-through|frames|views|light|solid|layers)$");
        return codesOf(plan.notes, Severity::Warning).split(' ').filter(ours).join(' ');
    }

    static inline const QByteArray kViews = "texture.views = [" + QByteArray("'#000001',").repeated(7) + "'#000002']";

private Q_SLOTS:
    void anExportNamesWhatItLoses_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QByteArray>("wall");
        QTest::addColumn<QByteArray>("imp");
        QTest::addColumn<QString>("codes");
        const auto add = [](const QByteArray& lines, const QByteArray& wall, const QByteArray& imp, const char* codes) {
            QTest::newRow(lines + wall + imp) << lines << wall << imp << codes;
        };
        add("sky = 'builtin:day'", "", "", "lost-sky");
        add("sky = 'builtin:day'\nceiling = '#101010'", "", "", "");
        add("", ", height = 2", "", "lost-heights");
        add("", ", height = 1", "", "");
        add("tiles.T = { kind = 'wall', height = 2, shape = 'thin', transparent = true }", "", "", "");
        add("layers.floor-heights = { grid = ['', ' 1'], values.1 = 0.25 }", "", "", "lost-heights");
        add("layers.floor-heights = { grid = '', values.1 = 0.25 }", "", "", "");
        add("layers.storey.grid = '#'", "", "", "lost-storeys");
        add("", ", shape = 'diagonal', transparent = true", "", "lost-see-through lost-thin-walls");
        add("", ", solid = false", "", "lost-solid");
        add("", ", texture.frames = ['#000001', '#000002']", "", "lost-frames");
        add("", "", kViews, "lost-views");
        add("ambient = 0.5", "", "", "lost-light");
        add("", "", "light.radius = 3", "lost-light");
        add("sprite-types.lamp.light.radius = 3", "", "", "");
    }

    void anExportNamesWhatItLoses()
    {
        QFETCH(const QByteArray, lines);
        QFETCH(const QByteArray, wall);
        QFETCH(const QByteArray, imp);
        QFETCH(const QString, codes);
        Level level = roomWith(lines, wall, imp);
        for (const char* name : {"out.cub", "out.txt"})
            QCOMPARE(featureCodesOf(m_folder.plan(level, name, {.purpose = WritePurpose::Export})), codes);
        level.game = "lodev";
        QCOMPARE(m_folder.plan(level, "a.level").notes.size(), 0U);
    }

    void anExportNamesWhatItsGameDoesNotDraw()
    {
        Level level = roomWith("", ", height = 2");
        const WriteOptions options{.purpose = WritePurpose::Export};
        QCOMPARE(featureCodesOf(m_folder.plan(level, "out.json", options)), "");
        level.game = "lodev";
        QVERIFY(m_folder.plan(level, "out.json", options).notes.at(0).message.endsWith("does not draw heights"));
        QCOMPARE(featureCodesOf(m_folder.plan(level, "out.level", options)), "");
        level.gameOverrides["draws-heights"] = true;
        QCOMPARE(featureCodesOf(m_folder.plan(level, "out.json", options)), "");
    }

    void aBuriedWallIsRaisedAboveItsFloor()
    {
        const Level level =
            roomWith("layers.floor-heights = { grid = ' 12', values = { 1 = 1, 2 = 1.5 } }", ", height = 0.9");
        const Findings findings = findingsOf(level, ownFormat(), {}, {}, {});
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].code, "buried-wall");
        const Level mended = findings[0].mend(level);
        QVERIFY(mended.tileAt({0, 0}).height == 0.9);
        QVERIFY(mended.tileAt({1, 0}).height == 2 && mended.tileAt({2, 0}).height == 2.5);
        QVERIFY(findingsOf(mended, ownFormat(), {}, {}, {}).empty());
    }

    void aPastedStoreyKeepsItsWallAndItsHeight()
    {
        const Clip clip = clipOf(
            roomWith("layers.low = { role = 'storey', grid = '' }\nlayers.top = { role = 'storey', grid = '#T' }\n"
                     "tiles.T = { kind = 'wall', texture = '#000009' }\n"
                     "layers.steps = { role = 'floor-heights', grid = ['', ' 1'] }",
                     ", height = 2", "light.radius = 3"));
        EditState state{roomWith("layers.floor-heights.grid = ''")};
        state.layers.mayAdd = true;
        const Level level = withClipPasted(state, clip, {}).level;
        const Relief relief(level, gameOf(level));
        QCOMPARE(relief.wallTopAt({0, 0}), 2);
        QCOMPARE(relief.floorAt({1, 1}), 1);
        QCOMPARE(relief.storeyCount(), 2);
        QCOMPARE(relief.storeyAt(2, {0, 0}), level.grid.at({0, 0}));
        QCOMPARE(level.tile(relief.storeyAt(2, {1, 0})).texture, Surface::ofColour(9));
        QVERIFY(findSpriteType(level, level.sprites->back().type)->light);
    }

    void everyFrameAndViewCanBeChanged()
    {
        const Level level = roomWith("sky.frames = ['#000001', '#000002']", "", kViews);
        const Level changed = withStillsChanged(level, [](Surface& still) {
            if (still.colour == 2)
                still = Surface::ofColour(3);
        });
        QVERIFY(surfacesOf(changed) == (std::vector{Surface::ofColour(1), Surface::ofColour(3)}));
        QCOMPARE(changed.spriteTypes->at(0).texture.otherViews.size(), 7U);
    }

    void aRecoveryCopyHoldsThemWithinTheLimits()
    {
        Level level = roomWith("sky = { frames = ['#000001', '#000002'], fps = 3 }\nambient = 0.5",
                               ", height = 2, shape = 'diagonal', transparent = true", kViews + ", light.radius = 3");
        QVERIFY(*levelOfCbor(cborOf(level)) == level);
        level.ambient = 7;
        level.tiles.edit().back().height = -1;
        level.spriteTypes.edit()[0].texture.otherViews.resize(2);
        level.spriteTypes.edit()[0].light->radius = 1e9;
        QVERIFY(levelOfCbor(cborOf(level))->tiles->back().height == -1);
        QVERIFY(m_folder.plan(*levelOfCbor(cborOf(level)), "a.level").holdsLevel);
    }
};

RAYWRIGHT_TEST(FeaturesTest)

} // namespace raywright

#include "features_test.moc"
