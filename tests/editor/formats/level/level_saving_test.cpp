#include "editor/images/texture_library.h"
#include "editor/syntax/toml/toml_value.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "engine/level/shelf.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <rapidcheck.h>

namespace raywright {
namespace {

constexpr const char* kInlineLevel = "# A cellar\n"
                                     "format = 1\n"
                                     "author = 'me'   # unknown\n"
                                     "player = {x=1.50, y=1.5, angle=0, hp=3}  # start\n"
                                     "grid = '''\n1111  \n1..2\n1111\n'''\n"
                                     "sprites = [ # things\n"
                                     "    # the pair\n"
                                     "    { type = 'pot', x = 1, y = 1, tag = 'a' }, # first\n"
                                     "    { type = 'pot', x = 2, y = 1, tag = 'b' } # second\n"
                                     "]\n"
                                     "[tiles]\n"
                                     "'.' = { kind = 'floor' }\n"
                                     "1 = { kind = 'wall', texture = 'a.png' } # outer\n"
                                     "2 = { kind = 'wall', hard = true } # inner\n"
                                     "[sprite-types]\n"
                                     "pot = { texture = 'builtin:barrel' }";

constexpr const char* kHeaderLevel =
    "format = 1\n"
    "grid = \"\"\"\n1111\n1..#\n1111\"\"\"\n"
    "\n[player] # start\nx = 1.5\ny = 1.5\n"
    "\n[[sprites]] # first\ntype = 'pot'\nx = 1\ny = 1\n[sprites.properties]\nloot = 3\n"
    "\n[[sprites]]\ntype = 'pot'\nx = 2 # second\ny = 1\n"
    "\n[tiles.'.']\nkind = 'floor'\n"
    "\n[tiles.1]\n  kind = 'wall'\n  texture.image = 'a.png'\n"
    "\n[tiles.\"\\u0023\"]\nkind = 'wall'\n"
    "\n[[bookmarks]]\nx = 1\ny = 2\n"
    "\n[properties.deep.er]\nwhen = 2001-02-03\n"
    "\n[mine]\nkey = 1\n# the end\n";

constexpr const char* kDottedLevel =
    "format = 1\r\nplayer.x = 1.5\r\ngrid = ['1111', '1..a', '1111']\r\nplayer . y = 1.5\r\n"
    "tiles.1.kind = 'wall'\r\ntiles.'.'.kind = 'floor'\r\nfog = {}\r\n"
    "sprites = [{type='pot',x=1,y=1},{type='pot',x=2,y=1}]\r\nbookmarks = []\r\n"
    "game-settings = { other = 1 }\r\nsprite-types = {pot={}}";

constexpr const char* kBareLevel = "format = 1\ngrid = '''\n\n##2#\n#..#\n####\n\n'''\n";

/// The lines that only the first text has, marked -, and those that only the second has, marked +.
QString changedLines(const QByteArray& before, const QByteArray& after)
{
    QByteArrayList added = after.split('\n');
    QByteArrayList changes;
    for (const QByteArray& line : before.split('\n')) {
        if (!added.removeOne(line) && !line.trimmed().isEmpty())
            changes.append('-' + line.trimmed());
    }
    for (const QByteArray& line : added) {
        if (!line.trimmed().isEmpty())
            changes.append('+' + line.trimmed());
    }
    return changes.join('|');
}

/// What a file must give back: not the palette's order or its unused stand-ins.
Level essenceOf(Level level, const std::vector<Tile>& implied)
{
    std::ranges::sort(level.spriteTypes.edit(), {}, &SpriteType::name);
    std::ranges::sort(level.layers, {}, &Layer::name);
    for (Layer& layer : level.layers) {
        Layer plain{layer.name, layer.role, Grid(layer.cells.size()), {std::vector<LayerValue>(1)}, layer.properties};
        forEachCell(layer.cells.area(),
                    [&](Cell cell) { plain.cells.set(cell, *ensureValue(plain, {layer.valueAt(cell)})); });
        layer = plain;
    }
    const auto counts = tileCounts(level);
    Level sorted = level;
    auto& tiles = sorted.tiles.edit();
    std::erase_if(tiles, [&](const Tile& tile) {
        return counts[*findTile(level, tile.symbol)] == 0
               && std::ranges::find(implied, tile.symbol, &Tile::symbol) != implied.end();
    });
    std::ranges::sort(tiles.begin() + 1, tiles.end(), {}, &Tile::symbol);
    forEachCell(level.grid.area(), [&](Cell cell) { paint(sorted, cell, level.tileAt(cell).symbol); });
    return sorted;
}

int below(std::size_t count)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, int(count)));
}

std::string anyWords()
{
    return *rc::gen::element<std::string>("pot", "a b", "é\"\\", "line\nbreak\x01", "'''", "x", "a.b", "#3");
}

Surface anySurface(const std::string& folder)
{
    Surface image =
        Surface::ofImage(*rc::gen::element<std::string>("a.png", "b c/é.xpm", "odd#3", "./#a", "/b.png"), folder);
    image.square = below(2) ? std::optional(below(9)) : std::nullopt;
    image.seeThrough = below(3) ? std::nullopt : std::optional(0x0000ffU);
    image.squareSide = below(3) ? std::nullopt : std::optional(16);
    image.flips = {.x = below(3) == 0, .diagonal = below(3) == 0};
    return *rc::gen::element(Surface{}, Surface::ofColour(below(0xffffff)), Surface::ofBuiltin("brick"), image);
}

void editProperties(Properties& properties)
{
    const PropertyValue value =
        *rc::gen::element<PropertyValue>(true, std::int64_t{-7}, 2.0, 1e300, anyWords(),
                                         *parseTomlValue("[1, { ab = 2.5, aa = [] }]"), DateValue{"07:32:00"});
    if (below(3) == 0 && !properties.empty())
        properties.erase(properties.begin());
    else
        properties[below(2) ? "deep" : anyWords()] = value;
}

void editSprites(Level& level)
{
    auto& sprites = level.sprites.edit();
    const auto at = [&] { return sprites.begin() + below(sprites.size()); };
    switch (sprites.empty() ? 0 : below(8)) {
    case 0:
        sprites.insert(sprites.begin() + below(sprites.size() + 1), Sprite{.type = anyWords(), .position = {0.1, 3}});
        break;
    case 1:
        sprites.erase(at());
        break;
    case 2:
        std::iter_swap(at(), at());
        break;
    case 3:
        at()->position.x = below(50) / 7.0;
        break;
    case 4:
        at()->solid = *rc::gen::element<std::optional<bool>>(true, false, std::nullopt);
        break;
    case 5:
        at()->name = below(2) ? anyWords() : "";
        break;
    case 6:
        sprites.push_back(*at());
        sprites.back().original = {*std::exchange(sprites.back().identity, newIdentity())};
        break;
    default:
        editProperties(at()->properties);
    }
}

void editTiles(Level& level, const std::string& folder)
{
    const char32_t symbol = *rc::gen::elementOf(std::u32string(U"'\"\\\n\r\t#é𝄞3x\x7f"));
    const auto index = TileIndex(1 + below(level.tiles->size() - 1));
    Tile& tile = level.tiles.edit()[index];
    switch (below(6)) {
    case 0:
        level.grid.fill(Area::of({below(2), below(3)}, {3, 1}),
                        addTile(level, {.symbol = symbol, .kind = TileKind(below(4))}));
        break;
    case 1:
        level = level.tiles->size() > 3 ? withoutItems(level, {}, std::array<int, 1>{index}) : level;
        break;
    case 2:
        tile.symbol = findTile(level, symbol) ? tile.symbol : symbol;
        break;
    case 3:
        tile.texture = anySurface(folder);
        break;
    case 4:
        tile.faces[below(4)] = anySurface(folder);
        break;
    default:
        editProperties(tile.properties);
    }
}

void editLayersOrZones(Level& level)
{
    const std::string name = below(2) ? "floors" : anyWords();
    if (below(3) == 0) {
        level.zones.edit().resize(std::min<std::size_t>(below(3), level.zones->size()));
        level.zones.edit().push_back(
            {.name = name, .kind = Zone::Kind::Line, .points = {{1, 0.5}, {below(3) / 2.0, 2}}});
        return;
    }
    if (level.layers.empty() || (below(3) == 0 && !findLayer(level, name)))
        level.layers.push_back({.name = name, .cells = Grid(level.grid.size())});
    Layer& layer = level.layers[below(level.layers.size())];
    const LayerValue value{*rc::gen::element<PropertyValue>(std::int64_t{3}, 0.5, anyWords()),
                           *rc::gen::element<char32_t>(0, 'g', '\'', '\n', U'é')};
    layer.cells.fill(Area::of({below(4), below(3)}, {below(5), 1}), below(4) ? *ensureValue(layer, value) : kVoid);
    if (below(4) == 0)
        editProperties(layer.properties);
}

void editAtRandom(Level& level, const std::string& folder)
{
    switch (below(16)) {
    case 0:
        level.name = below(2) ? anyWords() : "";
        break;
    case 1:
        level.floor = anySurface(folder);
        break;
    case 2:
        level.player = below(3) ? std::optional(Pose{{below(9) / 3.0, 1}, 45.0 * below(3)}) : std::nullopt;
        break;
    case 3:
        level.fog = below(2) ? std::optional(Fog{0x101018, 2, 14}) : std::nullopt;
        break;
    case 4:
        editProperties(level.properties);
        break;
    case 5:
        level.gameOverrides = below(2) ? Properties{{"fov", 60.0}, {"width", std::int64_t{320}}} : Properties{};
        break;
    case 6:
        level.bookmarks.resize(below(3), {anyWords(), {.pitch = 5}});
        break;
    case 7:
        level.grid.fill(Area::of({below(4), below(3)}, {below(5), 1}), below(level.tiles->size()));
        break;
    case 8:
        level = reframed(level, Area::of({-below(2), -below(2)}, {1 + below(6), 1 + below(6)}));
        break;
    case 9:
        if (below(2) || level.spriteTypes->empty())
            addSpriteType(level,
                          {.name = anyWords(), .texture = anySurface(folder), .lift = below(2) * 0.5, .symbol = U'é'});
        else
            level = withoutItems(level, {Shelf::Kind::SpriteTypes}, std::array{0});
        break;
    case 10:
    case 11:
        editSprites(level);
        break;
    case 12:
    case 13:
        editLayersOrZones(level);
        break;
    default:
        editTiles(level, folder);
    }
}

} // namespace

class LevelSavingTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    template <typename Edit>
    QString changesOf(const QByteArray& text, const Edit& edit)
    {
        Level level = m_folder.open("a.level", text);
        edit(level);
        return changedLines(text, m_folder.plan(level, "a.level").map.bytes);
    }

private Q_SLOTS:
    void paintingChangesOneRow()
    {
        const auto paintOne = [](Level& level) { paint(level, {3, 1}, '.'); };
        QCOMPARE(changesOf(kInlineLevel, paintOne), "-1..2|+1...");
        QCOMPARE(changesOf(kHeaderLevel, paintOne), "-1..#|+1...");
        QCOMPARE(changesOf(kDottedLevel, paintOne),
                 "-grid = ['1111', '1..a', '1111']|+grid = ['1111', \"1...\", '1111']");
        QCOMPARE(changesOf(kBareLevel, [](Level& level) { paint(level, {2, 0}, '#'); }), "-##2#|+####");
    }

    void aValueChangesInPlace()
    {
        const auto turn = [](Level& level) { level.player->angle = 0.1; };
        QCOMPARE(
            changesOf(kInlineLevel, turn),
            "-player = {x=1.50, y=1.5, angle=0, hp=3}  # start|+player = {x=1.50, y=1.5, angle=0.1, hp=3}  # start");
        QCOMPARE(changesOf(kHeaderLevel, turn), "+angle = 0.1");
        QCOMPARE(changesOf(kDottedLevel, turn), "+player.angle = 0.1");
    }

    void commentsAndUnknownKeysFollowTheirSprite()
    {
        const auto removeFirst = [](Level& level) { level.sprites.edit().erase(level.sprites.edit().begin()); };
        QCOMPARE(changesOf(kInlineLevel, removeFirst), "-{ type = 'pot', x = 1, y = 1, tag = 'a' }, # first");
        QCOMPARE(changesOf(kHeaderLevel, removeFirst),
                 "-[[sprites]] # first|-[sprites.properties]|-loot = 3|-type = 'pot'|-y = 1|-x = 1");
        const auto swap = [](Level& level) { std::ranges::reverse(level.sprites.edit()); };
        QCOMPARE(changesOf(kHeaderLevel, swap), "");
        QCOMPARE(changesOf(kInlineLevel, swap), "");
    }

    void whatIsNewFollowsTheFilesStyle()
    {
        const auto addDoor = [](Level& level) { addTile(level, {.symbol = '9', .kind = TileKind::Door}); };
        QCOMPARE(changesOf(kInlineLevel, addDoor), "+\"9\" = { kind = \"door\" }");
        QCOMPARE(changesOf(kHeaderLevel, addDoor), "+[tiles.\"9\"]|+kind = \"door\"");
        QCOMPARE(changesOf(kDottedLevel, addDoor), "+tiles.\"9\" = { kind = \"door\" }");
    }

    void aTileKeepsItsNumberAndItsCommentUnderANewSymbol()
    {
        QCOMPARE(changesOf(kInlineLevel, [](Level& level) { level.tiles.edit()[3].symbol = '7'; }),
                 "-1..2|-2 = { kind = 'wall', hard = true } # inner|+1..7|+\"7\" = { kind = 'wall', id = 2, hard = "
                 "true } # inner");
    }

    void commentsAndUnknownKeysFollowRenamedTilesAndTypes()
    {
        const auto swap = [](Level& level) {
            std::swap(level.tiles.edit()[2].symbol, level.tiles.edit()[3].symbol);
            level.tiles.edit()[3].name = "Hard";
        };
        const QString swapped = changesOf(kInlineLevel, swap);
        QVERIFY2(swapped.contains(R"(+"2" = { kind = 'wall', id = 1, texture = 'a.png' } # outer)"),
                 qPrintable(swapped));
        QVERIFY2(swapped.contains(R"(+"1" = { kind = 'wall', id = 2, name = "Hard", hard = true } # inner)"),
                 qPrintable(swapped));
        const auto rename = [](Level& level) {
            level = withSpriteTypeRenamed(level, "pot", "urn");
            level.spriteTypes.edit()[0].lift = 2;
            level.spriteTypes.edit()[0].solid = true;
        };
        QCOMPARE(changesOf("format = 1\ngrid = '1'\n[sprite-types.pot] # clay\nhp = 3\n", rename),
                 "-[sprite-types.pot] # clay|+[sprite-types.urn] # clay|+lift = 2|+solid = true");
    }

    void aSpriteComesBackWithItsOwnText()
    {
        const auto bare = [](QByteArray text) { return text.replace(", #", " #").replace("  ", ""); };
        for (const QByteArray text : {kInlineLevel, kHeaderLevel, kDottedLevel}) {
            for (const auto& left : {std::vector<int>{0}, {1}, {}}) {
                const Level level = m_folder.open("a.level", text);
                Level fewer = level;
                fewer.sprites = {};
                for (const int place : left)
                    fewer.sprites.edit().push_back(level.sprites->at(place));
                m_folder.save(fewer, "a.level");
                const QByteArray again = m_folder.plan(level, "a.level").map.bytes;
                if (text == kDottedLevel)
                    QVERIFY(again.contains("{type='pot',x=1,y=1}") && again.contains("{type='pot',x=2,y=1}"));
                else
                    QCOMPARE(changedLines(bare(text), bare(again)), "");
            }
        }
    }

    void aBookmarkComesBackWithItsOwnText()
    {
        const QByteArray text = "format = 1\ngrid = '..'\nbookmarks = [\n  { name = 'a', x = 1, y = 0, by = 'me' }, "
                                "# first\n  { name = 'b', x = 0, y = 0 },\n]\n";
        const Level level = m_folder.open("a.level", text);
        Level fewer = level;
        fewer.bookmarks.erase(fewer.bookmarks.begin());
        QVERIFY(!m_folder.save(fewer, "a.level").map.bytes.contains("'me'"));
        QCOMPARE(m_folder.plan(level, "a.level").map.bytes, text);
    }

    void aRowOfAListTakesItsCommentAlong()
    {
        const Level level =
            m_folder.open("a.level", "format = 2\ngrid = [\n  '11', # north\n  '1.',\n  '..', # south\n]\n"
                                     "[layers.heat]\ngrid = [\n  '1', # hot\n  '2',\n  '3',\n]\n");
        QCOMPARE(m_folder.plan(mirrored(level, Axis::Y), "a.level").map.bytes.replace('"', '\''),
                 "format = 2\ngrid = [\n  '..', # south\n  '1.',\n  '11', # north\n]\n"
                 "[layers.heat]\ngrid = [\n  '3',\n  '2',\n  '1', # hot\n]\n");
        const QByteArray cut = m_folder.plan(reframed(level, {0, 0, 2, 2}), "a.level").map.bytes;
        QVERIFY2(cut.contains("  '1.',\n  # south\n]"), cut);
        const QByteArray lower =
            m_folder.plan(reframed(level, {0, -1, 2, 3}, 1), "a.level").map.bytes.replace('"', '\'');
        QVERIFY2(lower.contains("\n  '11', # north\n  '1.',\n  '..', # south\n"), lower);
    }

    void aCommentAboveARowGoesWithItOrWithThePartThatItHeads()
    {
        const auto flipped = [&](const QByteArray& rows) {
            const Level level = m_folder.open("a.level", "format = 1\ngrid = [\n" + rows + "]\n");
            return m_folder.plan(mirrored(level, Axis::Y), "a.level").map.bytes.replace('"', '\'').mid(20).chopped(2);
        };
        QCOMPARE(flipped("  '11',\n  # door\n  '1.',\n  '.1',\n  '..',\n  # end\n"),
                 "  '..',\n  '.1',\n  # door\n  '1.',\n  '11',\n  # end\n");
        QCOMPARE(flipped("  # hall\n  '11',\n  '1.',\n  # yard\n  '.1',\n  '..',\n"),
                 "  # yard\n  '..',\n  '.1',\n  # hall\n  '1.',\n  '11',\n");
        QCOMPARE(flipped("  # wall\n  '11',\n  '1.',\n"), "  '1.',\n  # wall\n  '11',\n");
        QCOMPARE(flipped("\n  '11',\n  # door\n  '1.',\n  '..',\n"), "\n  '..',\n  # door\n  '1.',\n  '11',\n");
        QCOMPARE(flipped("  '''\n#.''',\n  '11',\n").count('#'), 1);
        QCOMPARE(flipped("  # 01\n  '11',\n  '1.',\n"), "  # 01\n  '1.',\n  '11',\n");
    }

    void aSpriteComesBackInTheFormThatTheListHasNow()
    {
        Level level = m_folder.open("a.level", kHeaderLevel);
        const Sprite cut = level.sprites->at(1);
        level.sprites = {};
        m_folder.save(level, "a.level");
        level.sprites.edit().push_back({.type = "new"});
        m_folder.save(level, "a.level");
        level.sprites.edit().push_back(cut);
        QVERIFY(m_folder.plan(level, "a.level").map.bytes.contains("{ type = 'pot', x = 2, y = 1 }, # second\n]"));
    }

    void aDuplicateHasItsOriginalsKeys()
    {
        const auto duplicate = [](Level& level) {
            level.sprites.edit().push_back(
                {.type = "pot", .position = {3, 1}, .original = level.sprites->at(0).identity});
        };
        QVERIFY(changesOf(kInlineLevel, duplicate).endsWith("+{ type = 'pot', x = 3, y = 1, tag = 'a' } # first"));
    }

    void anExportEditsTheFileThatIsThere()
    {
        m_folder.put("b.level", kInlineLevel);
        const Level level = m_folder.open("a.level", "format = 1\ngrid = ['1111', '1.21', '1111']");
        const QByteArray first = m_folder.save(level, "b.level", {.purpose = WritePurpose::Export}).map.bytes;
        for (const char* kept :
             {"# A cellar", "hp=3}  # start", "tag = 'b' } # second", "hard = true } # inner", "\n1.21\n"})
            QVERIFY2(first.contains(kept), kept);
        QCOMPARE(m_folder.plan(level, "b.level", {.purpose = WritePurpose::Export}).map.bytes, first);
    }

    void linksAreRebasedAndNullIsReported()
    {
        Level level = levelOf({"#"});
        level.properties["script"] =
            CompoundValue{.members = {{"", FileValue{"a.lua", m_folder.path("in").toStdString()}}}};
        const SavePlan plan = m_folder.plan(level, "new.level");
        QVERIFY(plan.holdsLevel && plan.map.bytes.contains(R"(script = ["in/a.lua"])"));
        level.properties["boss"] = NullValue();
        QCOMPARE(codesOf(m_folder.plan(level, "new.level").notes, Severity::Warning), "lost-properties");
    }

    void aNewFileIsLaidOutPlainly()
    {
        Level level = levelOf({"", "#@*#"});
        level.name = "Hall";
        level.tiles.edit()[2].texture = Surface::ofImage(m_folder.path("art/a.png").toStdString());
        QCOMPARE(
            m_folder.plan(level, "new.level").map.bytes,
            "format = 1\nname = \"Hall\"\nplayer = { x = 1.5, y = 1.5, angle = 0 }\nsize = { width = 4, height = 2 "
            "}\n\n"
            "grid = '''\n\n#..#\n'''\n\nsprites = [\n  { type = \"orb\", x = 2.5, y = 1.5 },\n]\n\n"
            "[tiles]\n\".\" = { kind = \"floor\" }\n\"#\" = { kind = \"wall\", id = 1, texture = \"art/a.png\" }\n\n"
            "[sprite-types]\norb = { texture = \"#ffcc00\" }\n");
    }

    void imagesResolveAfterSaveAs()
    {
        const QString image = m_folder.putImage("a.png", 0x123456);
        m_folder.save(m_folder.open("a.level", kInlineLevel), "far/away/b.level");
        QCOMPARE(fileOf(m_folder.open("far/away/b.level").tileAt({0, 0}).texture), image);
    }

    void aListOrATableChangesOnlyWhereItDiffers()
    {
        QByteArray text =
            "format = 2\ngrid = '11'\nzones = [{ kind = 'line', points = [\n[0, 0.50], # a\n[1, 1]] }]\n"
            "[layers.floors]\ngrid = ''\n[layers.floors.values.b]\nframes = [\"c.png\"] # b\nfps = 0x10\n";
        const Level level = mirrored(m_folder.open("a.level", text), Axis::X);
        QCOMPARE(m_folder.save(level, "far/c.level").map.bytes,
                 text.replace("[0,", "[2,").replace("c.png", "../c.png"));
    }

    void cellsOutsideTheMapAreNotDroppedUnmentioned()
    {
        const Level level = m_folder.open("a.level", "format = 2\ngrid = '11'\n[layers.a]\ngrid = '123'\n");
        QVERIFY(m_folder.plan(mirrored(level, Axis::X), "a.level").map.bytes.contains("213"));
        QCOMPARE(codesOf(m_folder.plan(reframed(level, {0, 0, 3, 1}), "a.level").notes, Severity::Warning),
                 "lost-layers");
    }

    void aSurfacesTableKeepsItsUnknownKeys()
    {
        QByteArray text = "format = 1\ngrid = '1'\nfloor = { image = \"a.png\", filter = 'near' }\n";
        Level level = m_folder.open("a.level", text);
        QCOMPARE(m_folder.save(level, "far/b.level").map.bytes, QByteArray(text).replace("a.png", "../a.png"));
        level.floor = Surface::ofColour(0);
        QCOMPARE(m_folder.plan(level, "a.level").map.bytes, text.replace("a.png", "#000000"));
    }

    void aLevelThatWouldNotOpenAgainIsRefused()
    {
        Level level = m_folder.open("a.level", kInlineLevel);
        level.player->angle = qQNaN();
        QVERIFY(!m_folder.tryPlan(level, "a.level"));
    }

    void anyEditsComeBack_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("survivor");
        QTest::newRow("inline") << QByteArray(kInlineLevel) << QByteArray("# the pair");
        QTest::newRow("headers") << QByteArray(kHeaderLevel) << QByteArray("[mine]\nkey = 1\n");
        QTest::newRow("dotted") << QByteArray(kDottedLevel) << QByteArray("other = 1");
        QTest::newRow("sized") << QByteArray("format = 1\nsize.width = 5\nsize.height = 2\ngrid = '''\n\n#.#\n##'''")
                               << QByteArray("size");
        QTest::newRow("layers") << QByteArray(
            "format = 2\ngrid = '''\n1111\n1..1\n1111'''\nsky = 'a'\nlayers.b.grid = ['', ' 12']\n"
            "[layers.floors]\ngrid = '''\n\n g\n'''\n[layers.floors.values]\ng = 'grass'\n"
            "[[zones]]\nkind = 'line'\npoints = [[1, 1]]\n")
                                << QByteArray("sky = 'a'");
        QTest::newRow("bare") << QByteArray(kBareLevel) << QByteArray("format = ");
    }

    void anyEditsComeBackFromJson()
    {
        for (const QByteArray text :
             {R"({"grid": [[1,1,1,1],[1,0,2],[1,1,1,1]], "floors": [0,0,0,0, 0,3,4,0, 0,0,0,0], "cols": 4, "mine": 1,
                  "sprites": [{"x": 1, "y": 1, "hp": 1}, {"type": "pot", "x": 2, "y": 1, "hp": 2}]})",
              R"({"format": "raywright", "tiles": [{"kind": "wall"}, {"kind": "floor"}, {"kind": "floor", "name": "b"}],
                  "grid": [[1,0,0,2]], "cell_tiles": [[1,2,3]], "player": null, "sprites": [], "mine": 1})"}) {
            QVERIFY(rc::check([&] {
                Level level = m_folder.open("a.json", text);
                for (int saves = 0; saves < 2; ++saves) {
                    for (int edits = 1 + below(8); edits > 0; --edits)
                        editAtRandom(level, m_folder.path("").toStdString());
                    // The file's own layer has no place for them.
                    if (!level.layers.empty() && text.contains("floors"))
                        level.layers[0].properties.clear();
                    const SavePlan plan = m_folder.save(level, "a.json");
                    RC_LOG() << plan.map.bytes.toStdString() << codesOf(plan.notes, Severity::Warning).toStdString();
                    // JSON has no dates.
                    RC_PRE(!plan.map.bytes.contains("07:32"));
                    RC_ASSERT(plan.holdsLevel && plan.map.bytes.contains(R"("mine": 1)"));
                }
            }));
        }
    }

    void anyEditsComeBack()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, survivor);
        const Level opened = m_folder.open("a.level", text);
        QCOMPARE(m_folder.plan(opened, "a.level").map.bytes, text);
        std::vector<Tile> implied(opened.tiles->begin() + 1, opened.tiles->end());
        std::erase_if(implied, [&](const Tile& tile) { return text.contains("tiles") && !tile.isGuessed; });
        if (!text.contains("tiles"))
            implied.push_back({.symbol = '1'});
        QVERIFY(rc::check([&] {
            Level level = opened;
            for (int edits = 1 + below(12); edits > 0; --edits)
                editAtRandom(level, m_folder.path("").toStdString());
            const SavePlan plan = m_folder.plan(level, "a.level");
            RC_LOG() << plan.map.bytes.toStdString();
            RC_ASSERT(plan.holdsLevel && plan.map.bytes.contains(survivor));
            // A save keeps the file's order.
            RC_ASSERT(std::ranges::is_permutation(*plan.level.sprites, *level.sprites));
            level.sprites = plan.level.sprites;
            RC_ASSERT(essenceOf(plan.after.level, implied) == essenceOf(level, implied));
            TextureLibrary textures;
            const auto fresh = planSave(level, {}, {m_folder.path("new.level"), &ownFormat()}, textures);
            RC_ASSERT(fresh && essenceOf(fresh->after.level, {}) == essenceOf(level, {}));
            const auto undone = patched(opened, plan.after, {m_folder.path("a.level"), &ownFormat()}, textures);
            RC_ASSERT(bool(undone));
            RC_LOG() << undone->map.bytes.toStdString();
            for (const char* kept : {"hp=3}  # start", "hard = true", "# outer"})
                RC_ASSERT(undone->map.bytes.contains(kept) == text.contains(kept));
        }));
    }
};

RAYWRIGHT_TEST(LevelSavingTest)

} // namespace raywright

#include "level_saving_test.moc"
