#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/support/exchange_levels.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

namespace raywright {

class CHeaderTest : public QObject {
    Q_OBJECT

    static QByteArray exported(const ScratchFolder& folder, const Level& level, const WriteOptions& options = {})
    {
        return exportInto(folder, level, "c-header", "a.h", options).map.bytes;
    }

    static void compile(const ScratchFolder& folder, const QByteArray& body)
    {
        const QString source = folder.put("main.c", "#include \"a.h\"\nint main(void) { return " + body + "; }\n");
        for (const QStringList& language : {QStringList{"-xc++"}, QStringList{"-xc", "-std=c99"}}) {
            const ToolRun build = runTool(
                "cc",
                language + QStringList{"-Wall", "-Wextra", "-Wpedantic", "-Werror", source, "-o", folder.path("main")});
            QVERIFY2(build.succeeded, build.output);
            QVERIFY(runTool(folder.path("main"), {}).succeeded);
        }
    }

    static Level withEverything(Level level)
    {
        Layer layer{.name = "heat", .cells = Grid(level.grid.size())};
        layer.cells.set({2, 1}, *ensureValue(layer, {std::int64_t{40}, 'h'}));
        Layer floors{"floors", "floors", Grid(level.grid.size())};
        Surface flipped = Surface::ofBuiltin("dirt");
        flipped.flips.x = true;
        floors.cells.set({2, 1}, *ensureValue(floors, {NullValue(), 'd', flipped}));
        level.layers = {layer, floors};
        level.zones = std::vector<Zone>{{"trap", "hurt", Zone::Kind::Line, {{1, 1}, {2, 1.5}}, {{"damage", 2.5}}}};
        level.zones.edit().push_back({.name = "gate", .kind = Zone::Kind::Cell, .points = {{3.5, 1.5}}, .key = "gold"});
        level.sprites.edit().push_back({.type = "orb", .position = {1.5, 2.5}, .name = "boss"});
        level.properties = {{"day", DateValue{"2020-01-02"}}, {"none", NullValue()}};
        return level;
    }

private Q_SLOTS:
    void aCompiledHeaderPrintsTheSameLevel_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("C99") << QStringList{"cc", "-std=c99", "-xc"};
        QTest::newRow("C++") << QStringList{"c++", "-std=c++11", "-xc++"};
    }

    void aCompiledHeaderPrintsTheSameLevel()
    {
        QFETCH(QStringList, command);
        const ScratchFolder folder;
        const Level level = randomLevel(1);
        const Level hostile = hostileLevel(folder);
        exportInto(folder, level, "c-header", "one.h");
        exportInto(folder, hostile, "c-header", "2 é.h", {.withTexels = true});
        exportInto(folder, Level{.grid = Grid({1, 1})}, "c-header", "empty.h");
        const QString source = folder.put("main.c", R"(#include "one.h"
#include "2 é.h"
#include "empty.h"
#include <stdio.h>
int main(void)
{
    int x, y;
    for (y = 0; y < ONE_HEIGHT; y++)
        for (x = 0; x < ONE_WIDTH; x++)
            printf("%d%c", one_tile_at(x, y)->id == one_grid[y][x] ? one_grid[y][x] : 99, x + 1 < ONE_WIDTH ? ' ' : '\n');
    printf("%d %d %x %s", (int)one_level.player.angle, ONE_SPRITE_COUNT,
           (unsigned)level_2_e_textures[level_2_e_tile_at(0, 0)->texture].texels[15], level_2_e_level.name);
    return 0;
}
)");
        const ToolRun build = runTool(command[0], command.mid(1)
                                                      + QStringList{"-Wall", "-Wextra", "-Wpedantic", "-Werror", source,
                                                                    "-o", folder.path("main")});
        QVERIFY2(build.succeeded, build.output);
        const QString rest = QString("%1 %2 ff204060 ").arg(level.player->angle).arg(level.sprites->size());
        QCOMPARE(runTool(folder.path("main"), {}).output, numbersOf(level) + rest.toUtf8() + hostile.name.c_str());
    }

    void aHeaderWithOldMacLineEndsIsStillOurs()
    {
        const ScratchFolder folder;
        QByteArray header = exportInto(folder, randomLevel(1), "c-header", "a.h").map.bytes;
        QCOMPARE(contentOf(folder.open("a.h", header.replace('\n', '\r'))), contentOf(randomLevel(1)));
    }

    void aHeaderNeverReplacesSomeoneElsesSource()
    {
        const ScratchFolder folder;
        folder.put("game.h", "int lives = 3;\n");
        QVERIFY(hasAny(exportInto(folder, randomLevel(0), "c-header", "game.h").notes, Severity::Error));
        QCOMPARE(folder.get("game.h"), "int lives = 3;\n");
    }

    void anUntouchedHeaderComesOutAsANewOne()
    {
        const ScratchFolder folder;
        for (unsigned seed = 0; seed < 24; ++seed) {
            const Level level = randomLevel(seed * 7 % 13);
            const QByteArray edited = exported(folder, level, {.withTexels = seed >= 20});
            QCOMPARE(edited, exported(ScratchFolder(), level, {.withTexels = seed >= 20}));
            // An export would leave them.
            Level plain = folder.open("a.h");
            plain.layers.clear();
            QCOMPARE(folder.save(plain, "a.h").map.bytes, exported(ScratchFolder(), plain, {.withTexels = seed >= 20}));
        }
        exported(folder, randomLevel(0), {.replacesFile = true});
        Level level = folder.open("a.h");
        QCOMPARE(folder.save(withEverything(level), "a.h").map.bytes, exported(ScratchFolder(), withEverything(level)));
    }

    void whatTheUserAddedStays()
    {
        const ScratchFolder folder;
        QByteArray text = exported(folder, levelOf({"1111", "1@*1", "1**1", "1111"}));
        const QByteArrayList added{"#include <math.h>\n#define MY_SPEED 3",
                                   "/* RW_DATA int8_t a_grid[1][1] = {{9}}; */",
                                   "#if 0\nRW_DATA rw_sprite a_sprites[] = {};\n#endif", "RW_DATA int a_lives[] = {3};",
                                   "static inline int my_width(void) { return A_WIDTH; }"};
        text.replace("#define A_WIDTH 4", added.mid(0, 4).join('\n') + "\n#define A_WIDTH 4 // cells");
        text.insert(text.lastIndexOf("#endif"), added[4] + '\n');
        text.replace("{1,0,0,1},\n    {1,0", "{1, 0, 0, 1}, // the hall\n    {1,0");
        text.replace("    {0, {2.5, 1.5", "    /* first */\n    {0, {2.5, 1.5");
        text.replace("    {0, {2.5, 2.5", "    /* last */\n    {0, {2.5, 2.5");
        Level level = folder.open("a.h", text.replace("\n", "\r\n"));
        QCOMPARE(folder.plan(level, "a.h").map.bytes, text);

        paint(level, {1, 1}, '1');
        QCOMPARE(folder.plan(level, "a.h").map.bytes, QByteArray(text).replace("{1, 0, 0, 1}", "{1, 1, 0, 1}"));
        level.sprites.edit().erase(level.sprites.edit().begin());
        QVERIFY(folder.plan(level, "a.h").map.bytes.contains("/* last */\r\n    {0, {2.5, 2.5"));

        for (const Level& other : {randomLevel(1), levelOf({"11", "11"}), withEverything(randomLevel(3))}) {
            QByteArray result = exported(folder, other);
            QCOMPARE(result.count('\n'), result.count("\r\n"));
            for (const QByteArray& part :
                 added + QByteArrayList{"// cells", "// the hall", "/* first */", "/* last */"})
                QVERIFY2(result.replace("\r", "").contains(part), part);
            QCOMPARE(numbersOf(folder.open("a.h")), numbersOf(other));
            compile(folder, "my_width() != " + QByteArray::number(other.grid.width()));
        }
    }

    void aPropertysCommentStaysWithItsValue()
    {
        const ScratchFolder folder;
        Level level = levelOf({"1111", "1**1", "1111"});
        level.sprites.edit()[0].properties["cry"] = std::string("ow");
        level.sprites.edit()[1].properties["cry"] = std::string("boo");
        QString text = exported(folder, level);
        Level opened = folder.open("a.h", text.replace(QRegularExpression("(\"boo\".*)"), "\\1 // ghost").toUtf8());
        opened.sprites.edit().erase(opened.sprites.edit().begin());
        const QString saved = folder.plan(opened, "a.h").map.bytes;
        QVERIFY2(saved.contains(QRegularExpression("\"boo\".* // ghost")), qPrintable(saved));
    }

    void membersThatTheUserAddedStay()
    {
        const ScratchFolder folder;
        Level level = withEverything(levelOf({"1111", "1@*1", "1**1", "1111"}));
        QString text = exported(folder, level);
        text.replace("const int32_t *textures; }", "const int32_t *textures; int mine; }")
            .replace("a_layer_0, 0}", "a_layer_0, 0, 42}")
            .replace("a_layer_1_textures}", "a_layer_1_textures, 43}")
            .replace("{ int type; rw_pose pose;", "{ int type, health; const char *cry; rw_pose pose;")
            .replace(QRegularExpression(R"(\{(\d), \{(\d)\.5, (\d)\.5, 0)"),
                     R"({\1, (\2\3 + 1) / 2, "ow", {\2.5, \3.5, 0)");
        Level opened = folder.open("a.h", text.toUtf8());
        QVERIFY(std::ranges::equal(*opened.sprites, *level.sprites, {}, &Sprite::position, &Sprite::position));

        const Level whole = opened;
        opened.layers.erase(opened.layers.begin());
        opened.sprites.edit().erase(opened.sprites.edit().begin());
        opened.sprites.edit()[1].position.x = 1.25;
        opened.sprites.edit().push_back({.type = "orb", .position = {1.5, 1.5}});
        QVERIFY(folder.save(opened, "a.h").holdsLevel);
        compile(folder, "a_layers[0].mine != 43 || a_sprites[1].health != 11 || a_sprites[1].pose.x != 1.25 "
                        "|| a_sprites[3].health != 0 || a_sprites[3].cry[0] != 0");
        // As an undo would.
        folder.save(whole, "a.h");
        compile(folder, "a_sprites[0].health != 11 || a_sprites[0].cry[0] != 'o' || A_SPRITE_COUNT != 4");
        opened.layers.clear();
        QVERIFY(folder.save(opened, "a.h").map.bytes.contains("int mine;"));
    }

    void aPointKeepsItsMemberInAFlip()
    {
        const ScratchFolder folder;
        Level level = levelOf({"111", "111"});
        level.zones = std::vector<Zone>{{.kind = Zone::Kind::Line, .points = {{1, 1}, {2, 1}}}};
        level = folder.open("a.h", exported(folder, level)
                                       .replace("{ double x, y, angle; }",
                                                "{ double x, y, angle; int wait;\n#ifdef DEBUG\nint seen;\n#endif\n}")
                                       .replace("{1.0, 1.0, 0.0}", "{1.0, 1.0, 0.0, 10}")
                                       .replace("{2.0, 1.0, 0.0}", "{2.0, 1.0, 0.0, 20}"));
        QVERIFY(folder.plan(mirrored(level, Axis::X), "a.h")
                    .map.bytes.contains("{2.0, 1.0, 0.0, 10},\n    {1.0, 1.0, 0.0, 20}"));
    }

    void rowsThatTheUserAddedStay()
    {
        const ScratchFolder folder;
        const Level level = withEverything(levelOf({"111", "1@1", "111"}));
        QByteArray text = exported(folder, level);
        const auto add = [&](const char* table, const QByteArray& row) {
            text.insert(text.indexOf("};", text.indexOf(table)), "    " + row + ",\n");
        };
        const QByteArrayList rows{R"({"#123456", 0x123456, 0, -1, {0, 0, 0, 0}, 0, 0, 0})",
                                  R"({"lives", RW_INTEGER, 3, 3.0, "3"})", "{7.0, 8.0, 90.0}"};
        add("a_textures[]", rows[0]);
        add("a_properties[]", rows[1]);
        add("a_points[]", rows[2]);
        folder.put("a.h", text);
        for (const Level& next : {level, levelOf({"11", "11"})}) {
            const QByteArray result = exported(folder, next);
            for (const QByteArray& row : rows)
                QCOMPARE(result.count(row), 1);
        }
    }

    void aNewTextureMovesNoOther()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.h", exported(ScratchFolder(), withEverything(levelOf({"111", "1@1", "111"}))));
        const auto textures = [&] {
            const QByteArray text = folder.get("a.h");
            const qsizetype start = text.indexOf("a_textures[]");
            return text.mid(start, text.indexOf("};", start) - start);
        };
        const QByteArray before = textures();
        level.floor = Surface::ofColour(0x123456);
        folder.save(level, "a.h");
        QVERIFY2(textures().startsWith(before) && textures().contains("#123456"), textures());
    }

    void theUsersOwnGridIsWarnedOf()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.h", exported(folder, levelOf({"11", "1."}))
                                                   + "int seen[A_HEIGHT][A_WIDTH] = {0};\n"
                                                     "int secret[A_HEIGHT][A_WIDTH] = {{0, 1}, {0, 0}};\n");
        QCOMPARE(folder.plan(level, "a.h").notes.size(), 0);
        for (const Level& moved : {mirrored(level, Axis::X), levelOf({"111"})}) {
            const Diagnostics notes = folder.plan(moved, "a.h").notes;
            QCOMPARE(codesOf(notes, Severity::Warning), "unmoved");
            QVERIFY(notes.back().message.contains("secret"));
        }
    }

    void aTableThatTheUsersCodeReadsStays()
    {
        const ScratchFolder folder;
        QByteArray text = exported(folder, randomLevel(1));
        folder.put("a.h", text + "static inline int my_tile(void) { return a_cell_tiles[0][0]; }\n");
        exported(folder, levelOf({"11", "11"}));
        compile(folder, "a_tiles[my_tile()].kind != RW_WALL");
    }

    void aCopyTakesItsOwnNames()
    {
        const ScratchFolder folder;
        const QByteArray text = exportInto(folder, randomLevel(1), "c-header", "old.h").map.bytes;
        const Level level = folder.open("old.h", text + "static inline int mine(void) { return OLD_WIDTH; }\n");
        QCOMPARE(exported(folder, level),
                 exported(ScratchFolder(), randomLevel(1)) + "static inline int mine(void) { return A_WIDTH; }\n");
        QCOMPARE(folder.plan(folder.open("moved.h", text), "moved.h", {.purpose = WritePurpose::Export}).map.bytes,
                 text);
    }

    void texelsOutliveTheirImage()
    {
        const ScratchFolder folder;
        Level level = levelOf({"111", "1@1", "111"});
        level.floor = Surface::ofImage("f.png", QFileInfo(folder.putImage("f.png", 0x123456)).path().toStdString());
        exported(folder, level, {.withTexels = true});
        folder.putImage("f.png", 0x654321);
        const QByteArray text = exported(folder, level);
        QVERIFY(text.contains("0xff654321"));
        QFile::remove(folder.path("f.png"));
        level = folder.open("a.h");
        level.player->angle = 90;
        QCOMPARE(folder.plan(level, "a.h").map.bytes, QByteArray(text).replace("1.5, 0.0}", "1.5, 90.0}"));
    }

    void layersZonesAndNamesAreHeld()
    {
        const ScratchFolder folder;
        Level level = withEverything(randomLevel(1));
        level.properties["song"] = FileValue{"a.ogg", folder.path("music").toStdString()};
        QCOMPARE(codesOf(exportInto(folder, level, "c-header", "a.h").notes, Severity::Warning), "");
        const Level back = folder.open("a.h");
        QVERIFY(back.layers == level.layers && back.zones == level.zones);
        compile(folder,
                "a_properties[a_layers[0].values.first + a_layers[0].cells[1][2]].integer != 40"
                " || a_points[a_zones[0].first_point + 1].y != 1.5 || a_sprite_names[A_SPRITE_COUNT - 1][0] != 'b'"
                " || a_textures[a_floor_textures[1][2]].source[8] != 'd' || a_floor_textures[0][0] != a_level.floor"
                " || a_layers[1].textures[1] != a_floor_textures[1][2] || a_cell_properties[A_CELL_PROPERTY_COUNT - "
                "1].x != 3");
    }

    void badFilesAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& text, const char* cause) {
            QTest::newRow(name) << name << text << cause;
        };
        const QByteArray header = exportInto(ScratchFolder(), randomLevel(0), "c-header", "a.h").map.bytes;
        add("deep.h", QByteArray(header).replace("    {1,", QByteArray(1000, '{')), "nested more than the limit");
        add("nan.h", QByteArray(header).replace("{1.5, 1.5", "{NAN, 1.5"), "finite");
        add("cut.h", header.left(header.indexOf("    {1,") + 20), "no map");
    }

    void badFilesAreRefusedWithTheCause()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString refusal = refusalOf(name, text);
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }
};

RAYWRIGHT_TEST(CHeaderTest)

} // namespace raywright

#include "c_header_test.moc"
