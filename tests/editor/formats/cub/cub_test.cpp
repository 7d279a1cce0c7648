#include "editor/images/texture_library.h"
#include "editor/project/file_problems.h"
#include "editor/syntax/text.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

#include <numeric>

namespace raywright {
namespace {

QByteArray cubKeys()
{
    return "NO ./t/n.xpm\nSO ./t/s.xpm\nWE ./t/w.xpm\nEA ./t/e.xpm\nF 1,2,3\nC 4,5,6\n";
}

QByteArray cubRoom()
{
    return "1111\n1N01\n1111\n";
}

} // namespace

class CubTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private Q_SLOTS:
    void opensAndSaves_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("errors");
        QTest::addColumn<QString>("warnings");
        const auto add = [](const char* name, const QByteArray& text, const char* rows, const char* errors = "",
                            const char* warnings = "") { QTest::newRow(name) << text << rows << errors << warnings; };
        const char* room = "1111|1@01|1111";
        add("plain", cubKeys() + '\n' + cubRoom(), room);
        add("ragged", cubKeys() + "  111  \n11W01\n11111", "  111|11@01|11111");
        add("loose keys", "\n C  004 , 5,6 \n\nF 1,2,3\nEA   e\nWE w\nSO s\n  NO n\n\n\n" + cubRoom() + "\n  \n", room);
        add("CRLF", QByteArray(cubKeys() + cubRoom()).replace("\n", "\r\n"), room, "", "carriage-return");
        add("UTF-16", encodeText(viewOf(cubKeys() + cubRoom()), QStringConverter::Utf16LE), room, "",
            "byte-order-mark");
        add("tabs", cubKeys() + "\t111\n  \t1S1\n\t111", "    111|    1@1|    111", "", "tab-in-map");
        add("gaps", cubKeys() + "1 1 1 1\n1 N 0 1\n1 1 1 1\n", room, "", "spaced-map");
        add("tab gaps", cubKeys() + "1\t1\t1\t1\n1\tN\t0\t1\n1\t1\t1\t1\n", room, "", "spaced-map");
        add("tight key", cubKeys().replace("F 1", "F1") + cubRoom(), room, "", "no-space-after-key");
        add("2020", "R 640 480\nS s.xpm\n" + cubKeys() + "1111\n1E21\n1111", "1111|1@*1|1111");
        add("letters first", cubKeys() + "C111\nS 01\nF111", "C111|@ 01|F111", "bad-glyph bad-glyph open-map");
        add("own keys", "My level\n2 ./skull.xpm\nFOV 60\n" + cubKeys() + cubRoom(), room,
            "unknown-element unknown-element unknown-element");
        add("frames", cubKeys() + "NO ./t/n2.xpm\nNO ./t/n3.xpm\n" + cubRoom(), room, "duplicate-element");
        add("space", cubKeys().replace("t/n.", "my t/n.") + cubRoom(), room, "bad-path");
        add("two paths", cubKeys().replace("n.xpm", "n.xpm m.xpm") + cubRoom(), room, "bad-path");
        add("missing key", cubKeys().mid(13) + cubRoom(), room, "missing-element");
        add("colours", cubKeys().replace("1,2,3", "1,256,3").replace("4,5,6", "sky.xpm") + cubRoom(), room,
            "bad-colour bad-colour");
        add("grid first", cubRoom() + cubKeys(), room, "map-not-last");
        add("blank line", cubKeys() + cubRoom() + "\n11", "1111|1@01|1111|    |11  ", "blank-line-in-map");
        add("no player", cubKeys() + "111\n101\n111", "111|101|111", "no-player");
        add("players", cubKeys() + "11111\n1EEN1\n11111", "11111|1EE@1|11111", "many-players");
        add("leak", cubKeys() + "111\n1N0\n111", "111|1@0|111", "open-map");
    }

    void opensAndSaves()
    {
        QFETCH(QByteArray, text);
        const Level level = m_folder.open("a.cub", text);
        QTEST(pictureOf(level), "picture");
        const Diagnostics problems = fileProblems(text, "/a.cub", {});
        QTEST(codesOf(problems, Severity::Error), "errors");
        QTEST(codesOf(problems, Severity::Warning), "warnings");
        QCOMPARE(m_folder.plan(level, "a.cub").map.bytes, text);

        forEachCell(level.grid.area(), [&](Cell cell) {
            if (level.tileAt(cell).symbol != '1')
                return;
            for (const char32_t symbol : {U'0', U' '}) {
                Level painted = level;
                paint(painted, cell, symbol);
                const Written written = m_folder.plan(painted, "a.cub");
                // A first row of "C 11" is a key.
                QVERIFY(written.notes.empty() || text.contains("C111"));
                QCOMPARE(written.map.bytes.size(), text.size());
                QCOMPARE(std::inner_product(text.begin(), text.end(), written.map.bytes.begin(), 0, std::plus(),
                                            std::not_equal_to()),
                         1);
            }
        });
    }

    void readsTheKeys()
    {
        const QString north = m_folder.putImage("t/n.xpm", 0xff0000);
        const Level level = m_folder.open("maps/deep/a.cub", "R 320 200\nS b.xpm\n" + cubKeys() + cubRoom());
        const Tile& wall = level.tileAt({0, 0});
        QCOMPARE(fileOf(wall.surfaceOf(Face::South)), north);
        QCOMPARE(fileOf(wall.surfaceOf(Face::East)), m_folder.path("t/w.xpm"));
        QCOMPARE(level.floor, Surface::ofColour(0x010203));
        QCOMPARE(level.game, "cub3d-2020");
        QCOMPARE(level.player->angle, 270);
        QCOMPARE(level.gameOverrides, (Properties{{"width", std::int64_t{320}}, {"height", std::int64_t{200}}}));
        QCOMPARE(level.spriteTypes->at(0).texture.path, "b.xpm");
    }

    void aGamesOwnSymbolsAreGuessedUntilTheUserSays()
    {
        const QByteArray text = "DO door.xpm\n" + cubKeys() + "11X111\n1NDA21\n111111";
        const Level guessed = m_folder.open("a.cub", text);
        QCOMPARE(guessed.tileAt({2, 0}).kind, TileKind::Wall);
        QCOMPARE(guessed.tileAt({2, 1}).kind, TileKind::Door);
        QCOMPARE(guessed.tileAt({2, 1}).texture.path, "door.xpm");
        QVERIFY(guessed.tileAt({3, 1}).isGuessed);

        const Level told = m_folder.open(
            "a.cub", text,
            {.game = "cub3d-bonus", .symbols = {{'A', {SymbolMeaning::Sprite}}, {'2', {SymbolMeaning::Wall}}}});
        QCOMPARE(pictureOf(told), picture({"11X111", "1@D*21", "111111"}));
        QVERIFY(!told.tileAt({4, 1}).isGuessed);
        m_folder.putImage("door.xpm", 0);
        QVERIFY(fileProblems(told, m_folder.snapshotOf(told)).empty());
        const Written written = m_folder.plan(told, "a.cub");
        QCOMPARE(written.map.bytes, text);
        QVERIFY(written.notes.empty());
    }

    void editsKeepTheSpelling()
    {
        Level level = m_folder.open("a.cub", "  F   1,2,3 \r\nNO n\r\n\r\n\t111\r\n\t1N1\r\n\t101");
        level.floor = Surface::ofColour(0xff0010);
        level.ceiling = Surface::ofColour(0);
        level.player = Pose{{5.5, 2.5}, 180};
        const Grid before = std::exchange(level.grid, Grid({7, 4}));
        forEachCell(before.area(), [&](Cell cell) { level.grid.set(cell, before.at(cell)); });
        paint(level, {1, 0}, '1');
        paint(level, {5, 3}, '1');
        const Written written = m_folder.plan(level, "a.cub");
        QCOMPARE(written.map.bytes, "  F   255,0,16 \r\nNO n\r\nC 0,0,0\r\n\r\n 1  111\r\n\t101\r\n\t1W1\r\n     1");
        QVERIFY(written.notes.empty());
    }

    void aPlaceInAGamesOwnLineIsNotLeftBehindUnmentioned()
    {
        const auto warningsFor = [&](const char* line) {
            const Level level = mirrored(m_folder.open("a.cub", line + cubKeys() + cubRoom()), Axis::X);
            return codesOf(m_folder.plan(level, "a.cub").notes, Severity::Warning);
        };
        QCOMPARE(warningsFor("PORTAL 2 1 1 1\n") + ' ' + warningsFor("LAMP 2.5,1.5 a.xpm\n"), "unsure unsure");
        QCOMPARE(warningsFor("SKY 1,2,3\nSIZE 640 480\nSP 0 ./a1 2.xpm\n"), "");
    }

    void oneSideOfTheResolutionChangesAlone()
    {
        const QByteArray rest = "S s.xpm\n" + cubKeys() + cubRoom();
        Level level = m_folder.open("a.cub", "R 99999 400\n" + rest);
        level.gameOverrides["height"] = std::int64_t{300};
        QCOMPARE(m_folder.plan(level, "a.cub").map.bytes, "R 99999 300\n" + rest);
    }

    void saysWhatAnEditNeedsBeyondTheFile()
    {
        Level level = m_folder.open("a.cub", cubKeys() + cubRoom());
        level.player = Pose{{1.25, 1.5}, 37};
        level.fog = Fog{};
        level.grid.set({2, 1}, ensureTileOfKind(level, TileKind::Door));
        level.grid.set({0, 0}, addTile(level, {.kind = TileKind::Wall}));
        level.sprites.edit().push_back({.type = "pot"});
        const Written written = m_folder.plan(level, "a.cub");
        QCOMPARE(codesOf(written.notes, Severity::Warning),
                 "lost-doors lost-fog lost-sprites merged-walls moved-player turned-player");
        QCOMPARE(written.map.bytes, cubKeys() + "1111\n1E01\n1111\n");
    }

    void problemsHaveTheirPlaces()
    {
        const auto noMap = fileProblems(cubKeys(), "/a.cub", {});
        QCOMPARE(codesOf(noMap, Severity::Error), "no-map");
        QCOMPARE(readMap(cubKeys(), "/a.cub").error().line, 6);

        Level level = m_folder.open("a.cub", cubKeys() + "\n\t1\n\t1111\n\t1N01\n\t1111");
        QCOMPARE(locatorOf(m_folder.snapshotOf(level))({6, 2}).column, 4);
        paint(level, {4, 0}, ' ');
        paint(level, {7, 2}, '0');
        const Diagnostic leak = fileProblems(level, m_folder.snapshotOf(level)).back();
        QCOMPARE(describe(leak, "a").left(14), "a:10:5: error:");
        QCOMPARE(leak.cells, (std::vector<Cell>{{7, 2}}));
    }

    void imagesResolveAfterSaveAs()
    {
        const ScratchFolder folder;
        folder.putImage("game/t/n2.xpm", 0);
        const QString north = folder.putImage("game/t/n.xpm", 0);
        const QByteArray text = cubKeys() + "NO ./t/n2.xpm\n" + cubRoom();
        const Level level = folder.open("game/maps/a.cub", text);
        QCOMPARE(folder.save(level, "game/maps/more/b.cub").map.bytes, text);
        for (int turn = 0; turn < 2; ++turn) {
            const SavePlan exported = folder.save(level, "other/c.cub", {.purpose = WritePurpose::Export});
            QCOMPARE(exported.map.bytes, text);
            QVERIFY(exported.holdsLevel);
        }
        QVERIFY(folder.save(level, "other/b.cub").map.bytes.contains("NO ../game/t/n2.xpm"));
        QCOMPARE(fileOf(folder.open("other/b.cub").tileAt({0, 0}).surfaceOf(Face::South)), north);
    }

    void limitsAreRefused()
    {
        for (const QByteArray& grid :
             {QByteArray(kMaxSide + 1, '1'), QByteArray("1\n").repeated(kMaxSide + 1), QByteArray(5000, '\t') + "11",
              QByteArray(16'000, '1') + QByteArray("\n1").repeated(2000)}) {
            const auto loaded = readMap(cubKeys() + grid, "/a.cub");
            QVERIFY(!loaded && loaded.error().message.contains("limits"));
        }
    }

    void whateverOpensSavesUnchanged()
    {
        const auto piece = rc::gen::element<std::string>("1", "1", "0", "11", " ", "\t", "\n", "\n", "\r\n", "N", "S",
                                                         "2", "D", "é", "NO ", "F ", "R 9 9\n", "S ", "a.xpm",
                                                         "SPRITE 2 ", "DOOR D ", "1,2,3", "T_N ");
        QVERIFY(rc::check([&] {
            QByteArray text;
            for (const std::string& part : *rc::gen::container<std::vector<std::string>>(piece))
                text += part.c_str();
            text += "\n11";
            const QString name = *rc::gen::element("a.cub", "a.ray");
            const Written written = m_folder.plan(m_folder.open(name, text), name);
            RC_ASSERT(written.map.bytes.toStdString() == text.toStdString());
            RC_ASSERT(codesOf(written.notes, Severity::Warning).toStdString().empty());
        }));
    }
};

RAYWRIGHT_TEST(CubTest)

} // namespace raywright

#include "cub_test.moc"
