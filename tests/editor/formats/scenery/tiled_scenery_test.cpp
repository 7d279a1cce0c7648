#include "engine/level/features.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"
#include "tests/editor/formats/scenery/scenery_levels.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QStandardPaths>
#include <QTest>

#include <numeric>

namespace raywright {

class TiledSceneryTest : public QObject {
    Q_OBJECT

    static QByteArray mapWith(const QByteArray& tile)
    {
        return R"(<map orientation="orthogonal" width="2" height="1" tilewidth="2" tileheight="2">
 <properties><property name="sky" value="blue"/><property name="ambient" value="wind.ogg"/></properties>
 <tileset firstgid="1" name="own" tilewidth="2" tileheight="2" tilecount="4" columns="2">
  <image source="sheet.png" width="4" height="4"/>
  <tile id="0">)"
               + tile + R"(</tile>
 </tileset>
 <layer id="1" name="Walls" width="2" height="1"><data encoding="csv">1,0</data></layer>
 <layer id="2" name="light" width="2" height="1"><data encoding="csv">0,2</data></layer>
</map>)";
    }

    static QByteArray animation(const QList<QPair<int, int>>& frames)
    {
        QString text;
        for (const auto& [id, time] : frames)
            text += QString(R"(<frame tileid="%1" duration="%2"/>)").arg(id).arg(time);
        return "<animation>" + text.toUtf8() + "</animation>";
    }

private Q_SLOTS:
    void aUsersOwnPropertiesStayProperties()
    {
        const ScratchFolder folder;
        folder.putImage("sheet.png", 0x204060);
        const QByteArray text = mapWith(R"(<properties><property name="height" type="int" value="64"/>)"
                                        R"(<property name="shape" value="round"/></properties>)");
        Level level = folder.open("a.tmx", text);
        QVERIFY(featuresOf(level) == Features());
        QCOMPARE(folder.plan(level, "a.tmx").map.bytes, text);
        level.tiles.edit()[level.grid.at({0, 0})].height = 2;
        level.sky = Surface::ofBuiltin("day");
        VERIFY_EMPTY(lossesIn(folder.save(level, "a.tmx")));
        const Level read = folder.open("a.tmx");
        QVERIFY(read.tileAt({0, 0}) == level.tileAt({0, 0}) && read.sky == level.sky);
        QVERIFY(read.tileAt({0, 0}).properties.at("height") == PropertyValue(std::int64_t{64}));
        QVERIFY(read.properties.at("sky") == PropertyValue("blue"));
    }

    void aUsersAnimationOpensAsFrames()
    {
        const ScratchFolder folder;
        folder.putImage("sheet.png", 0x204060);
        const auto framesWith = [&](const QList<QPair<int, int>>& frames) {
            const Level level = folder.open("a.tmx", mapWith(animation(frames)));
            const Surface& texture = level.tileAt({0, 0}).texture;
            QString squares;
            for (const Surface& frame : framesOf(texture))
                squares += QString::number(*frame.square);
            return folder.plan(level, "a.tmx").map.bytes == folder.get("a.tmx")
                       ? squares + ' ' + QString::number(texture.fps)
                       : "changed";
        };
        QCOMPARE(framesWith({{1, 250}, {3, 250}}), "13 4");
        QCOMPARE(framesWith({{0, 100}, {2, 300}}), "0222 10");
        QCOMPARE(framesWith({{1, 50}, {2, 51}}), "111222 58.8235");
        QCOMPARE(framesWith({{-1, 100}, {2, 100}}), "0 8");
    }

    void ourFramesAreAnAnimationThatTiledCanChange()
    {
        const ScratchFolder folder;
        Level level = levelOf({"111", "1@1", "111"});
        const Surface stone = Surface::ofBuiltin("stone");
        level.tiles.edit()[level.grid.at({0, 0})].texture = surfaceOfFrames({stone, Surface::ofBuiltin("brick")}, 6);
        QByteArray text = exportInto(folder, level, "tmx", "a.tmx").map.bytes;
        QCOMPARE(text.count(R"(duration="167")"), 2);
        level = folder.open("a.tmx", text.replace(R"(duration="167")", R"(duration="500")"));
        QCOMPARE(level.tileAt({0, 0}).texture.fps, 2);

        level.tiles.edit()[level.grid.at({0, 0})].texture = stone;
        text = folder.save(level, "a.tmx").map.bytes;
        QVERIFY2(!text.contains("frame") && !text.contains("fps"), text);

        text.replace("</tile>", animation({{1, 100}, {0, 100}}) + "</tile>");
        const Surface moving = folder.open("a.tmx", text).tileAt({0, 0}).texture;
        QVERIFY(stillOf(moving) == stone && moving.laterFrames.size() == 1);
    }

    void aStoreyHoldsTheWallsOwnTiles()
    {
        const ScratchFolder folder;
        Level level = levelOf({"A@B"});
        Layer& storey = level.layers.emplace_back(Layer{"up", "storey", Grid({3, 1})});
        storey.cells.set({0, 0}, *ensureValue(storey, {"A"}));
        storey.cells.set({2, 0}, *ensureValue(storey, {"B"}));
        const QByteArray text = exportInto(folder, level, "tmx", "a.tmx").map.bytes;
        const auto gidOf = [&](Cell cell) { return QByteArray::number(level.tileAt(cell).id + 1); };
        QVERIFY2(text.contains(gidOf({0, 0}) + ",0," + gidOf({2, 0})) && !text.contains("raywright.value"), text);
    }

    void aWallThatOnlyAStoreyHasIsInThePalette()
    {
        const ScratchFolder folder;
        folder.put("a.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="2" tileheight="2">
 <tileset firstgid="1" source="ext:walls.tsx"/>
 <layer id="1" name="Walls" width="2" height="1"><data encoding="csv">1,0</data></layer>
</map>)");
        const Level yard = openYard(folder);
        QVERIFY(!lossesIn(exportInto(folder, yard, "tmx", "a.tmx")).contains("layer"));
        const auto blocksOf = [](const Level& level) {
            const std::vector<std::int64_t> counts = storeyCounts(level);
            return std::reduce(counts.begin(), counts.end());
        };
        QCOMPARE(blocksOf(folder.open("a.tmx")), blocksOf(yard));
    }

    void aSpritesTileInTheWallsHasNoHeight()
    {
        const ScratchFolder folder;
        folder.putImage("sheet.png", 0x204060);
        const Level level = folder.open("a.tmx", mapWith(R"(<properties><property name="raywright.sprite" value="true"/>
<property name="raywright.height" value="0.5"/><property name="raywright.solid" value="false"/></properties>)"));
        QVERIFY(!level.tileAt({0, 0}).height && !level.tileAt({0, 0}).solid);
    }

    void tiledItselfKeepsEverything()
    {
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("Tiled is not installed");
        const ScratchFolder folder;
        for (const Level& level : {openYard(folder), randomScenery(2, folder), randomScenery(3, folder)}) {
            for (const auto& [from, to] : {std::pair("tmx", "json"), std::pair("tmj", "tmx")}) {
                const QString ours = QString("a.") + from;
                const QString theirs = QString("b.") + to;
                exportInto(folder, level, from, ours, {.replacesFile = true});
                const ToolRun run = runTool("tiled", {"--export-map", to, folder.path(ours), folder.path(theirs)});
                QVERIFY2(run.succeeded, run.output);
                VERIFY_EMPTY(differenceOf(level, folder.open(theirs)));
            }
        }
    }
};

RAYWRIGHT_TEST(TiledSceneryTest)

} // namespace raywright

#include "tiled_scenery_test.moc"
