#include "engine/level/palette.h"
#include "engine/world/light_map.h"
#include "tests/editor/formats/scenery/scenery_levels.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class HeaderSceneryTest : public QObject {
    Q_OBJECT

    static void run(const ScratchFolder& folder, const QByteArray& program, const QByteArray& expected)
    {
        const QString source = folder.put("main.c", "#include <stdio.h>\n" + program);
        for (const QStringList& language : {QStringList{"-xc++"}, QStringList{"-xc", "-std=c99"}}) {
            const QStringList rest{"-Wall", "-Wextra", "-pedantic", "-Werror", source, "-o", folder.path("main")};
            const ToolRun build = runTool("cc", language + rest);
            QVERIFY2(build.succeeded, build.output);
            QCOMPARE(runTool(folder.path("main"), {}).output, expected);
        }
    }

private Q_SLOTS:
    void aProgramFindsItAllInPlainTables()
    {
        const ScratchFolder folder;
        const Level yard = openYard(folder);
        exportInto(folder, randomLevel(0), "c-header", "plain.h");
        exportInto(folder, yard, "c-header", "yard.h", {.withLight = true});
        exportInto(folder, randomScenery(1, folder), "c-header", "other.h", {.withTexels = true});
        exportInto(folder, Level{.grid = Grid({1, 1})}, "c-header", "empty.h", {.withLight = true});
        LightMap light;
        light.update(yard, gameOf(yard));
        run(folder, R"(#include "plain.h"
#include "yard.h"
#include "other.h"
#include "empty.h"
static const char *picture(int texture, int view, double seconds)
{
    const struct yard_animation *a = &yard_animations[yard_animations[texture].views[view]];
    return yard_textures[yard_frames[a->first_frame + (int)(seconds * a->fps) % a->frame_count]].source;
}
int main(void)
{
    const struct yard_tile_shape *gate = &yard_tile_shapes[yard_tile_at(3, 10) - yard_tiles];
    printf("%s %g\n", picture(YARD_SKY, 2, 9), YARD_AMBIENT);
    printf("%g %d %d\n", gate->height, gate->shape == RW_THIN, gate->transparent);
    printf("%g %g %g\n", yard_floor_heights[10][11], yard_ceiling_heights[2][12], yard_wall_heights[7][3]);
    printf("%d%d %d %s\n", yard_open_sky[2][12], yard_open_sky[10][11], YARD_STOREY_COUNT,
           yard_tiles[yard_storeys[0][0][12]].name);
    printf("%s %s\n", picture(yard_sprite_types[yard_sprites[0].type].texture, 0, 0.35),
           picture(yard_sprite_types[yard_sprites[17].type].texture, 3, 0));
    printf("%x %g\n", (unsigned)yard_sprite_lights[0].colour, yard_sprite_lights[0].radius);
    printf("%x", (unsigned)yard_baked_light[(int)(9.5 * YARD_LIGHT_STEPS)][(int)(16.5 * YARD_LIGHT_STEPS)]);
    return 0;
}
)",
            "builtin:dusk 0.45\n2 1 1\n-0.25 2 4.6\n01 3 Banner\nbuiltin:flame#3 builtin:guard#3\nffa850 5.5\n"
                + QByteArray::number(light.at({16.5, 9.5}).colour(), 16));
    }

    void theComputedLightFollowsTheLevelAndIsNotRead()
    {
        const ScratchFolder folder;
        Level level = levelOf({"1111", "1@.1", "1111"});
        level.ambient = 0.2;
        QVERIFY(!exportInto(folder, level, "c-header", "a.h").map.bytes.contains("baked_light"));
        QByteArray header = exportInto(folder, level, "c-header", "a.h", {.withLight = true}).map.bytes;
        QCOMPARE(header.count("0x333333"), 9 * 12);
        Level read = folder.open("a.h", header.replace("0x333333", "0x123456"));
        VERIFY_EMPTY(differenceOf(level, read));
        read.ambient = 0.4;
        QCOMPARE(folder.save(read, "a.h").map.bytes.count("0x666666"), 9 * 12);
        QCOMPARE(exportInto(folder, level, "c-header", "a.h").map.bytes.count("0x333333"), 9 * 12);
        QVERIFY(lossesIn(exportInto(folder, Level{.grid = Grid({1000, 1000})}, "c-header", "b.h", {.withLight = true}))
                    .contains("leave the light out"));
    }

    void theTablesComeAndGoWithoutATrace()
    {
        const ScratchFolder folder;
        const QByteArray plain = exportInto(folder, randomLevel(0), "c-header", "a.h").map.bytes;
        Level level = folder.open("a.h");
        level.tiles.edit()[level.grid.at({0, 0})].height = 3;
        QCOMPARE(folder.save(level, "a.h").map.bytes, exportInto(ScratchFolder(), level, "c-header", "a.h").map.bytes);
        level.tiles.edit()[level.grid.at({0, 0})].height.reset();
        QCOMPARE(folder.save(level, "a.h").map.bytes, plain);
    }

    void aUsersOwnNamesAreNotTakenForOurs()
    {
        const ScratchFolder folder;
        const QByteArray own = "#define A_SKY 0x87ceeb\nRW_DATA int a_frames[] = {1, 2};\n";
        Level level = folder.open("a.h", exportInto(folder, randomLevel(0), "c-header", "a.h").map.bytes + own);
        level.name = "Renamed";
        const QByteArray saved = folder.save(level, "a.h").map.bytes;
        QVERIFY(saved.endsWith(own) && !saved.contains("A_AMBIENT"));
        level.ambient = 0.5;
        const auto plan = folder.tryPlan(level, "a.h");
        QVERIFY(!plan && plan.error().message.contains("A_SKY"));
    }
};

RAYWRIGHT_TEST(HeaderSceneryTest)

} // namespace raywright

#include "header_scenery_test.moc"
