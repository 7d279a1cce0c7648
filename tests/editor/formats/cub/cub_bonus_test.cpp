#include "editor/images/texture_library.h"
#include "editor/project/file_problems.h"
#include "engine/games/game.h"
#include "engine/level/new_level.h"
#include "engine/level/palette.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class CubBonusTest : public QObject {
    Q_OBJECT

    static QByteArray mapWith(const QByteArray& lines)
    {
        return "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n" + lines + "\n1111111\n1ND2A01\n1111111\n";
    }

private Q_SLOTS:
    void aMapsOwnLinesWinOverWhatIsRemembered()
    {
        const ScratchFolder folder;
        const Level first = folder.open("a.cub", mapWith("DO oak.xpm\n2 pot.xpm\nA rug.xpm\n"));
        Binding known{.game = "cub3d-bonus", .symbols = symbolsOf(first)};
        known.symbols['D'] = {SymbolMeaning::Door, first.tileAt({2, 1}).texture};
        known.symbols['A'] = {SymbolMeaning::Sprite, Surface::ofBuiltin("lamp")};
        for (const char* lines : {"", "S\n", "DO iron.xpm\n2 a.xpm b.xpm\nA 7\n"}) {
            const Level second = folder.open("b.cub", mapWith(lines), known);
            QCOMPARE(second.tileAt({2, 1}).texture.path, lines[0] == 'D' ? "iron.xpm" : "oak.xpm");
            const SavePlan plan = folder.plan(second, "b.cub");
            QCOMPARE(plan.map.bytes, mapWith(lines));
            QVERIFY(plan.notes.empty() && plan.companions.empty());
        }
    }

    void aKeyKeepsAllItsPaths()
    {
        const ScratchFolder folder;
        for (const char* name : {"game/a.xpm", "game/b.xpm", "game/c.xpm"})
            folder.putImage(name, 0);
        Level level = folder.open("game/m.cub", mapWith("2  a.xpm\tb.xpm 100\n"));
        QCOMPARE(level.spriteTypes->at(0).texture.path, "a.xpm");
        QCOMPARE(folder.save(level, "other/m.cub").map.bytes, mapWith("2  ../game/a.xpm\t../game/b.xpm 100\n"));
        level.spriteTypes.edit()[0].texture.path = "c.xpm";
        QCOMPARE(folder.plan(level, "game/m.cub").map.bytes, mapWith("2  ./c.xpm\tb.xpm 100\n"));
    }

    void framesAreEditedInTheWayThatTheFileHasThem()
    {
        const ScratchFolder folder;
        for (const char* name : {"a.xpm", "b.xpm", "c.xpm"})
            folder.putImage(name, 0);
        const QByteArray text = mapWith("2 a.xpm, b.xpm 100\nDO a.xpm\nDO b.xpm\nSP A ./a.xpm\nSP B ./b.xpm\n");
        const Level opened = folder.open("m.cub", text);
        const std::vector<Surface> frames = framesOf(opened.tileAt({2, 1}).texture);
        QCOMPARE(frames.size(), 2U);
        QCOMPARE(findSpriteType(opened, "sprite")->texture, surfaceOfFrames(frames));
        QVERIFY(findSpriteType(opened, "A")->texture.isStill());
        const auto savedWith = [&](const Surface& surface) {
            Level level = opened;
            level.tiles.edit()[level.grid.at({2, 1})].texture = surface;
            std::ranges::find(level.spriteTypes.edit(), "sprite", &SpriteType::name)->texture = surface;
            const SavePlan plan = folder.plan(level, "m.cub");
            return codesOf(plan.notes, Severity::Warning).toUtf8() + plan.map.bytes;
        };
        QCOMPARE(savedWith(surfaceOfFrames(frames)), text);
        QCOMPARE(savedWith(surfaceOfFrames(frames, 2)), "lost-fps" + text);
        QCOMPARE(savedWith(frames[1]), mapWith("2 b.xpm 100\nDO b.xpm\nSP A ./a.xpm\nSP B ./b.xpm\n"));
        QCOMPARE(savedWith(surfaceOfFrames({frames[0], frames[1], Surface::ofImage("c.xpm", frames[0].folder)})),
                 mapWith("2 a.xpm, b.xpm, ./c.xpm 100\nDO a.xpm\nDO b.xpm\nDO ./c.xpm\nSP A ./a.xpm\nSP B ./b.xpm\n"));
    }

    void aSkyKeyIsTheLevelsSky()
    {
        const ScratchFolder folder;
        folder.putImage("day.xpm", 0);
        folder.putImage("night.xpm", 0);
        Level level = folder.open("m.cub", mapWith("SKY day.xpm\n"));
        QVERIFY(level.sky.path == "day.xpm" && !level.ceiling.isSet());
        QCOMPARE(folder.plan(level, "m.cub").map.bytes, mapWith("SKY day.xpm\n"));
        level.sky.path = "night.xpm";
        QCOMPARE(folder.plan(level, "m.cub").map.bytes, mapWith("SKY ./night.xpm\n"));
        const Surface night = std::exchange(level.sky, {});
        QCOMPARE(folder.plan(level, "m.cub").map.bytes, mapWith(""));

        level = folder.open("m.cub", mapWith(""), {.game = "cub3d-bonus"});
        level.sky = night;
        QCOMPARE(codesOf(folder.plan(level, "m.cub").notes, Severity::Warning), "lost-sky");
        level.ceiling = {};
        const SavePlan plan = folder.plan(level, "m.cub");
        QVERIFY(plan.holdsLevel);
        QCOMPARE(plan.map.bytes, mapWith("SKY ./night.xpm\n"));
    }

    void anExportKeepsTheFilesFrames()
    {
        const ScratchFolder folder;
        const Level still = folder.open("still.cub", mapWith("2 x.xpm\nDO y.xpm\n"));
        folder.put("m.cub", mapWith("2 a.xpm b.xpm c.xpm\nDO d.xpm\nDO e.xpm\nNO f.xpm\n"));
        const SavePlan plan = folder.plan(still, "m.cub", {.purpose = WritePurpose::Export});
        QVERIFY2(plan.map.bytes.contains(" b.xpm c.xpm\n") && plan.map.bytes.contains("DO e.xpm\nNO f.xpm\n"),
                 plan.map.bytes);
        QVERIFY(codesOf(plan.notes, Severity::Warning).contains("kept-frames"));
    }

    void theCeilingsColourLivesOnUnderASky()
    {
        const ScratchFolder folder;
        folder.putImage("day.xpm", 0);
        const QByteArray text = mapWith("SKY day.xpm\n");
        Level level = folder.open("m.cub", text);
        folder.put("copy.level", folder.plan(level, "copy.level").map.bytes);
        Level copy = folder.open("copy.level");
        QVERIFY(folder.plan(copy, "new.cub").map.bytes.contains("C 4,5,6\n"));

        copy.sky = {};
        const SavePlan over = folder.plan(copy, "m.cub", {.purpose = WritePurpose::Export});
        QVERIFY(over.map.bytes.contains("SKY day.xpm") && codesOf(over.notes, Severity::Warning).contains("kept-sky"));

        level.ceiling = Surface::ofColour(0x070809);
        const SavePlan plan = folder.plan(level, "m.cub");
        QCOMPARE(plan.map.bytes, QByteArray(text).replace("4,5,6", "7,8,9"));
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "");
        QCOMPARE(codesOf(plan.notes, Severity::Note), "hidden-ceiling");
    }

    void rowsOfDeclaredSymbolsAreRows()
    {
        const ScratchFolder folder;
        QByteArray lines;
        for (const char symbol : QByteArray("KkMofrPD"))
            lines += QByteArray("WALL ") + symbol + " a.xpm\n";
        const QByteArray head = mapWith(lines + "SPEED 10\n").split('\n').mid(0, 15).join('\n') + '\n';
        for (const char* gap : {"", "\n"}) {
            const Level level = folder.open("m.cub", head + gap + "KkKkK  M1M\nkfro0N0rfo\nofrkofrkof\n");
            QVERIFY((level.grid.size() == Size{10, 3}));
        }
    }

    void aKeyWithDigitsIsNoRow()
    {
        const ScratchFolder folder;
        for (const QByteArray& text : {mapWith("KEY12 v12\n"), mapWith("KEY12 v12"), mapWith("\nT1 v1\nLIVES 10\n"),
                                       mapWith("LEVEL1\n"), QByteArray(mapWith("") + "\nKEY12 v12\n")}) {
            Level level = folder.open("m.cub", text);
            QVERIFY2((level.grid.size() == Size{7, 3}), text);
            paint(level, {5, 1}, '1');
            QCOMPARE(folder.plan(level, "m.cub").map.bytes, QByteArray(text).replace("A01", "A11"));
        }
    }

    void aRowThatBeginsWithLettersIsNoKeyAndASettingOfSymbolsIsNoRow()
    {
        const ScratchFolder folder;
        QCOMPARE(folder.open("m.cub", mapWith("  AB11 11CD")).grid.height(), 4);
        QCOMPARE(folder.open("m.cub", mapWith("") + "\nBB111\nBB001\nBB111\n").grid.height(), 7);
        QCOMPARE(folder.open("m.cub", mapWith("DOOR D\n\nSEED 10")).grid.height(), 3);
    }

    void whatIsPlacedInANewMapReopensAsItself()
    {
        const ScratchFolder folder;
        Level level = newLevelFor("cub3d-bonus");
        int x = 0;
        for (const SpriteType& type : *level.spriteTypes)
            level.sprites.edit().push_back({.type = type.name, .position = centreOf({++x, 1})});
        level.grid.set({1, 2}, *firstTileOfKind(level, TileKind::Door));
        level.grid.set({2, 2},
                       addTile(level, {.symbol = '+', .kind = TileKind::Door, .texture = Surface::ofBuiltin("metal")}));
        level.grid.set({3, 2}, addTile(level, builtinTile("grass", TileKind::Floor)));
        level.grid.set({4, 2},
                       addTile(level, {.symbol = '7', .kind = TileKind::Floor, .floor = Surface::ofColour(0x102030)}));
        level.grid.set({5, 2},
                       addTile(level, {.symbol = 'F', .kind = TileKind::Wall, .texture = Surface::ofBuiltin("rock")}));
        const SavePlan plan = folder.save(level, "a.cub");
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "");
        QCOMPARE(codesOf(plan.notes, Severity::Error), "");
        QCOMPARE(folder.plan(level, "a.cub").map.bytes, plan.map.bytes);

        Level back = folder.open("a.cub");
        QCOMPARE(back.game, "cub3d-bonus");
        QVERIFY(fileProblems(back, folder.snapshotOf(back)).empty());
        forEachCell(level.grid.area(), [&](Cell cell) { QCOMPARE(back.tileAt(cell).kind, level.tileAt(cell).kind); });
        QCOMPARE(back.sprites->size(), level.sprites->size());
        TextureLibrary textures;
        QCOMPARE(textures.image(back.tileAt({3, 2}).floor), textures.image(Surface::ofBuiltin("grass")));
        QCOMPARE(back.tileAt({4, 2}).floor, Surface::ofColour(0x102030));

        back.tiles.edit()[back.grid.at({5, 2})].kind = TileKind::Door;
        QCOMPARE(folder.plan(back, "a.cub").map.bytes, QByteArray(plan.map.bytes).replace("WALL F", "DOOR F"));
    }

    void aNewTypeLeavesTheMapsSpriteLineAlone()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.cub", mapWith("SPRITE imp.xpm\n").replace("D2A", "000"), {.game = "cub3d-bonus"});
        level.sprites.edit().push_back(
            {.type = addSpriteType(level, builtinSpriteType("key")), .position = {2.5, 1.5}});
        QCOMPARE(folder.plan(level, "a.cub").map.bytes,
                 mapWith("SPRITE imp.xpm\nSPRITE 3 ./textures/key.xpm\n").replace("D2A", "300"));
    }

    void aTypeKeepsTheSymbolOfItsFirstSave()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.cub", mapWith("").replace("D2A", "000"), {.game = "cub3d-bonus"});
        for (const auto& [name, x] : {std::pair("barrel", 2), std::pair("lamp", 3), std::pair("lamp", 4)}) {
            if (!findSpriteType(level, name))
                addSpriteType(level, {.name = name, .texture = Surface::ofBuiltin(name)});
            level.sprites.edit().push_back({.type = name, .position = centreOf({x, 1})});
            QCOMPARE(codesOf(folder.save(level, "a.cub").notes, Severity::Warning), "");
        }
        QCOMPARE(folder.get("a.cub"), mapWith("SPRITE 3 ./textures/lamp.xpm\n").replace("D2A", "233"));
    }
};

RAYWRIGHT_TEST(CubBonusTest)

} // namespace raywright

#include "cub_bonus_test.moc"
