#include "editor/formats/common/data_game.h"

#include "editor/art/sprite_types.h"
#include "editor/code/roles.h"
#include "editor/code/start.h"
#include "editor/code/value_uses.h"
#include "editor/files/repository.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/text.h"
#include "engine/level/palette.h"

#include <QDir>
#include <QObject>
#include <QRegularExpression>

#include <algorithm>

namespace raywright {
namespace {

// The presence of each says that this part of the level is the code's.
constexpr const char* kStartInCodeFact = "start-in-code";
constexpr const char* kFacingInCodeFact = "facing-in-code";
constexpr const char* kSpritesInCodeFact = "sprites-in-code";
/// The file has no sprites of its own, so the code was searched for them.
constexpr const char* kSpritesSoughtFact = "sprites-sought";

std::shared_ptr<const source::GameCode> gameOf(const OutputFile& map, const Binding& binding, FileSet& files)
{
    std::vector<OutputFile> more = source::filesNamedIn(binding, map.path);
    if (std::erase_if(more, [&](const OutputFile& file) { return file.path == map.path; }) > 0
        || binding.facts.contains(kStartInKeysFact))
        more.push_back(map);
    return source::GameCode::of(map.path, files, nullptr, more);
}

/// Such as `entities.json` or `level1_floor.csv`, where the name is not another map's.
QStringList filesOfThingsBeside(const QString& map)
{
    static const QRegularExpression number(R"(\d+)");
    const QFileInfo own(map);
    QStringList names =
        own.dir().entryList({"*.json", "*.csv", "*.txt", "*.ini", "*.yaml", "*.yml", "*.xml"}, QDir::Files);
    const auto linesOf = [](const QString& path) {
        const auto bytes = readFile(path);
        return bytes ? bytes->count('\n') : 0;
    };
    names.removeIf([&](const QString& name) {
        const QString digits = number.match(name).captured();
        const std::string rest = QString(name).remove(own.baseName()).remove("map", Qt::CaseInsensitive).toStdString();
        const bool isLayer = name.left(3) == own.fileName().left(3)
                             && source::hasWord(rest, "floor ceil ceiling roof info height light door")
                             && std::abs(linesOf(own.dir().filePath(name)) - linesOf(map)) <= 1;
        return name == own.fileName() || !(isLayer || source::namesThings(rest))
               || (!digits.isEmpty() && digits != number.match(own.fileName()).captured());
    });
    return names;
}

/// Where on the map the game's 0, 0 lies.
Vec2 settledOrigin(const source::GameCode& game, Binding& binding)
{
    Fact fact{.value = "corner",
              .evidence = QObject::tr("most games count from a cell's corner"),
              .question = {Topic::Start, QObject::tr("Whole numbers are a cell's"), {{"corner"}, {"middle"}}}};
    for (const source::CodeFile& file : game.files()) {
        if (const auto uses = source::usesOf(file.outline().code(), "GenMeshCubicmap"); !uses.empty()) {
            fact.value = "middle";
            fact.evidence = QObject::tr("raylib builds each cube round its place (%1)").arg(file.whereIs(uses[0]));
            fact.place = file.placeOf(uses[0]);
        }
    }
    return binding.settle("origin", fact) == "middle" ? Vec2{0.5, 0.5} : Vec2();
}

/// What the code is asked for, as the file lacks it.
struct Lacks {
    bool start = false;
    bool facing = false;
    bool sprites = false;
};

struct Places {
    source::FoundStart start;
    Vec2 origin;
    source::CodeSprites sprites;
    /// Other maps may have those sprites too.
    bool areShared = false;
};

Places placesInCode(const source::GameCode& game, const QString& path, const Level& level, Lacks lacks,
                    Binding& binding)
{
    const auto isFloor = [&](Cell cell) { return level.tileAt(cell).isWalkable(); };
    auto setting = source::settingOfDataFile(game, path, level.grid.size(), isFloor);
    setting.hasOwnStart = !lacks.start;
    setting.lacksFacing = lacks.facing;
    Places places{source::findStart(game, setting, binding)};
    const std::optional<source::PlayerStart>& player = places.start.player;
    if (player)
        places.origin = settledOrigin(game, binding);
    if (!lacks.sprites || places.origin != Vec2())
        return places;
    const auto first = binding.facts.find(source::kStartMapFact);
    const QString firstMap = first == binding.facts.end() ? setting.maps[0] : first->second.value;
    // What was found for a map says nothing of its copy.
    if (const auto known = binding.facts.find(source::kSpritesFact);
        firstMap != setting.map && known != binding.facts.end() && !known->second.isGiven())
        binding.facts.erase(known);
    places.areShared = setting.hasFellows && setting.maps.size() < 2;
    places.sprites =
        source::findSprites(game,
                            {.order = places.start.order,
                             .size = setting.size,
                             .isFloor = isFloor,
                             .start = player ? &*player : nullptr,
                             .level = setting.maps.size() > 1 ? QFileInfo(path).baseName().toStdString() : "",
                             .isLaterMap = firstMap != setting.map},
                            binding);
    return places;
}

void rewriteStart(const source::GameCode& game, const Places& places, const WriteRequest& request,
                  const Binding& binding, source::CodeEdits& edits, Written& written)
{
    std::optional<source::PlayerStart> start = places.start.player ? places.start.player : places.start.facing;
    if (!start || !request.level.player)
        return;
    const Vec2 origin = cornerOf(written.firstCell) + places.origin;
    const Pose pose{request.level.player->position - origin, request.level.player->angle};
    start->size = request.level.grid.size();
    if (start->pose() == pose)
        return;
    // The nearest start that the game's numbers hold is no loss.
    if (const auto held = source::rewriteStart(game, *start, binding, pose, edits, written); held && *held != pose) {
        written.amended = written.amended.value_or(request.level);
        written.amended->player = {held->position + origin, held->angle};
    }
}

/// A type that the game has no number for takes that of its first.
std::vector<source::NumberedSprite> numberedLike(const Level& level, const Level& before, Written& written)
{
    std::vector<source::NumberedSprite> sprites;
    for (const Sprite& sprite : *level.sprites) {
        const SpriteType* type = findSpriteType(before, sprite.type);
        type = type ? type : findSpriteType(level, sprite.type);
        if (!type || !type->id)
            written.reasons[Part::Sprites] =
                QObject::tr("the game has no number for the type %1").arg(stringOf(sprite.type));
        const int first = before.spriteTypes->empty() ? 0 : before.spriteTypes->front().id.value_or(0);
        sprites.push_back({sprite.position, type ? type->id.value_or(first) : first});
    }
    return sprites;
}

/// Walls and sprites that the code sets up by their symbols, as in `addTile("brick", 'b')`.
void showPicturesOfSymbols(const source::GameCode& game, const QString& path, Reading& reading)
{
    std::optional<QFileInfoList> files;
    const auto show = [&](char32_t symbol, Surface& surface) {
        const auto fact = reading.binding.facts.find("texture " + stringOf(utf8Of(symbol)));
        if (fact != reading.binding.facts.end() && fact->second.isGiven())
            return;
        for (const source::CodeSpan& name : source::stringsBeside(game, symbol)) {
            files = files ? files : filesUnder(repositoryOf(path));
            const QString wanted = stringOf(name.text()).section('/', -1);
            const auto file = std::ranges::find_if(*files, [&](const QFileInfo& one) {
                return (one.fileName() == wanted || one.completeBaseName() == wanted)
                       && looksLikeSurface(one.fileName().toStdString());
            });
            if (file == files->end())
                continue;
            game.relyOn(*name.file);
            surface = source::surfaceOfImage(path, {.file = file->filePath()});
            if (fact != reading.binding.facts.end()) {
                fact->second.value = QDir(repositoryOf(path)).relativeFilePath(file->filePath());
                fact->second.evidence =
                    QObject::tr("the code names it beside the symbol (%1)").arg(name.file->whereIs(name.span.begin));
                fact->second.place = name.file->placeOf(name.span.begin);
            }
            return;
        }
    };
    for (Tile& tile : reading.level.tiles.edit()) {
        if (tile.isWallOrDoor() && (tile.isGuessed || tile.symbol == '#'))
            show(tile.symbol, tile.texture);
    }
    for (SpriteType& type : reading.level.spriteTypes.edit()) {
        if (type.symbol != 0 && isStandIn(type.texture))
            show(type.symbol, type.texture);
    }
}

bool addsHalfToTheStart(const source::CodeFile& file)
{
    const source::Code& code = file.code();
    for (int at = 0; at < code.size() && !file.isLibrary(); ++at) {
        const bool isHalf = code.is(at, "0.5 .5 0.5f .5f") || (code.is(at, "2 2.0 2.0f") && code.is(at - 1, "/ //"));
        if (!isHalf)
            continue;
        const std::string_view line = code.spanOf(code.startOfStatement(at), at + 1).of(file.outline().code());
        if (line.find('+') != std::string_view::npos && source::hasWord(line, "player start spawn camera cam")
            && source::ownerNamed(line.substr(0, 200)) != source::Owner::Thing
            && !source::hasWord(line, "draw fov angle screen"))
            return true;
    }
    return false;
}

} // namespace

DataGame::DataGame(const ReadRequest& request, Binding& binding) : m_request(request)
{
    for (const char* fact : {kStartInCodeFact, kFacingInCodeFact, kSpritesInCodeFact, kSpritesSoughtFact})
        binding.facts.erase(fact);
    const auto game = gameOf({request.path, request.bytes}, binding, request.files);
    if (game->files().empty()) {
        binding.facts.erase(kGameCodeFact);
        return;
    }
    const auto linked = std::ranges::find_if(game->files(), &source::CodeFile::isLinked);
    const source::CodeFile& loader = linked != game->files().end() ? *linked : game->files()[0];
    const QString evidence = loader.isDataOfMap ? QObject::tr("%1 has keys for the start")
                             : loader.isLinked  ? QObject::tr("%1 names this map, its folder or its kind of file")
                                                : QObject::tr("%1 lies near, but no code names this map");
    binding.settle(kGameCodeFact, {loader.isLinked ? "yes" : "no",
                                   evidence.arg(loader.name()),
                                   Fact::Standing::Found,
                                   loader.placeOf(0),
                                   {Topic::Map, QObject::tr("Read the game's code"), {{"yes"}, {"no"}}}});
    m_code = hasGameCode(binding) ? game : nullptr;
}

std::optional<std::pair<MeaningGuess, FilePlace>> DataGame::meaningOf(const QString& word, const ValueUse& use) const
{
    using enum ValueMeaning;
    constexpr std::array<std::pair<ValueMeaning, std::string_view>, 5> kWords{
        {{Start, "player spawn start camera hero"},
         {Door, "door gate"},
         {Sprite, "sprite enemy enemies monster item pickup npc entity entities"},
         {Wall, "wall"},
         {Floor, "empty air walkable"}}};
    std::map<ValueMeaning, source::CodeSpan> found;
    for (const source::CodeSpan& span :
         m_code ? source::codeForValue(*m_code, word) : std::vector<source::CodeSpan>()) {
        // An enemy's start is no start, and the player opens a door.
        const auto says = [&](ValueMeaning meaning) {
            return source::hasWord(span.text(),
                                   std::ranges::find(kWords, meaning, &decltype(kWords)::value_type::first)->second);
        };
        for (const ValueMeaning meaning : {Door, Sprite, Start, Wall, Floor}) {
            if (says(meaning)) {
                found.emplace(meaning, span);
                break;
            }
        }
    }
    if (found.size() != 1)
        return std::nullopt;
    const auto& [meaning, span] = *found.begin();
    const bool isSolid = meaning == Wall || meaning == Door;
    if ((meaning == Start && use.count != 1) || (!isSolid && use.onBorder > 0))
        return std::nullopt;
    m_code->relyOn(*span.file);
    const QString why = QObject::tr("the code treats it as one (%1)").arg(span.file->whereIs(span.span.begin));
    return std::pair(MeaningGuess{meaning, why, meaning == Wall || meaning == Floor || use.standsAlone()},
                     span.file->placeOf(span.span.begin));
}

bool DataGame::addsHalfACell() const
{
    return m_code && std::ranges::any_of(m_code->files(), addsHalfToTheStart);
}

void DataGame::addTo(Reading& reading, Holds holds) const
{
    if (!m_code)
        return;
    Level& level = reading.level;
    const Level own = level;
    const Lacks lacks{!own.player, own.player && !holds.facing,
                      own.sprites->empty() && own.spriteTypes->empty() && !holds.spriteList};
    const Places places = placesInCode(*m_code, m_request.path, own, lacks, reading.binding);
    places.start.addTo(reading);
    if (lacks.sprites)
        reading.binding.facts[kSpritesSoughtFact] = {"yes"};
    if (places.start.player && level.player)
        level.player->position = level.player->position + places.origin;
    for (const auto& [fact, isInCode] : {std::pair(kStartInCodeFact, places.start.player.has_value()),
                                         {kFacingInCodeFact, places.start.facing.has_value()},
                                         {kSpritesInCodeFact, !places.sprites.tables.empty()}}) {
        if (isInCode)
            reading.binding.facts[fact] = {"yes"};
        reading.isHandMade |= isInCode;
    }
    const source::GameArt art = source::showGameArt(level, *m_code, m_request.path, reading.binding, m_request.files);
    showPicturesOfSymbols(*m_code, m_request.path, reading);
    if (!places.sprites.tables.empty()) {
        const bool areShared = art.sprites.empty() && !art.isFlat && places.sprites.tables[0].numbersTextures;
        const source::SpritePictures pictures{art, m_request.path, areShared ? art.textures : art.sprites, areShared};
        places.sprites.addTo(reading,
                             source::spriteTypesOf(places.sprites, pictures, reading.binding, m_request.files));
    } else {
        places.sprites.addTo(reading, {});
    }
    const auto keep = [](Surface& surface, const Surface& files) { surface = isStandIn(files) ? surface : files; };
    for (std::size_t i = 0; Tile & tile : level.tiles.edit())
        keep(tile.texture, own.tile(i++).texture);
    keep(level.floor, own.floor);
    keep(level.ceiling, own.ceiling);
    for (const auto& [key, value] : own.gameOverrides)
        level.gameOverrides[key] = value;
}

bool hasGameCode(const Binding& binding)
{
    return binding.facts.contains(kGameCodeFact) && binding.facts.at(kGameCodeFact).value == "yes";
}

Level withoutPlacesInCode(Level level, const Basis* basis)
{
    const auto has = [&](const char* fact) { return basis && basis->reading.binding.facts.contains(fact); };
    if (has(kStartInCodeFact))
        level.player.reset();
    if (has(kFacingInCodeFact) && level.player)
        level.player->angle = 0;
    if (has(kSpritesInCodeFact)) {
        level.sprites = std::vector<Sprite>();
        level.spriteTypes = std::vector<SpriteType>();
    }
    return level;
}

void rewritePlacesInCode(const WriteRequest& request, Written& written)
{
    // A copy of the map is not the one that the game begins with.
    if (!request.basis || request.path != request.basis->path)
        return;
    const Reading& file = request.basis->reading;
    Binding binding = file.binding;
    const Lacks lacks{binding.facts.contains(kStartInCodeFact), binding.facts.contains(kFacingInCodeFact),
                      binding.facts.contains(kSpritesSoughtFact)};
    const bool hasMoved = request.level.grid.size() != file.level.grid.size() || written.firstCell != Cell()
                          || *request.level.frame != *file.level.frame;
    const bool hasChanged = ((lacks.start || lacks.facing) && request.level.player != file.level.player)
                            || (lacks.sprites && request.level.sprites != file.level.sprites);
    if (!hasGameCode(binding) || (!hasMoved && !hasChanged))
        return;
    const auto game = gameOf({request.path, written.map.bytes}, binding, request.files);
    if (*request.level.frame != *file.level.frame) {
        source::warnOfUnknownStart(*game, binding, written);
        if (const QStringList others = filesOfThingsBeside(request.path); !others.isEmpty())
            written.notes.push_back(source::noteOfUnmoved(others));
    }
    const Places places = placesInCode(*game, request.path, file.level, lacks, binding);
    source::CodeEdits edits;
    rewriteStart(*game, places, request, binding, edits, written);
    if (!places.sprites.tables.empty()) {
        written.reasons.erase(Part::Sprites);
        const auto numbered = [&](const Level& level) { return numberedLike(level, file.level, written); };
        source::rewriteSprites(*game, places.sprites, request, {file.level, binding, numbered}, edits, written);
        if (places.areShared && request.level.sprites != file.level.sprites)
            written.notes.push_back(
                loss("shared-sprites", QObject::tr("the game's other maps may have these sprites too")));
    }
    if (*request.level.frame != *file.level.frame && !places.sprites.unread.isEmpty())
        written.notes.push_back(source::noteOfUnmoved(places.sprites.unread));
    for (const OutputFile& changed : edits.companions(*game))
        (changed.path == request.path ? written.map : written.companions.emplace_back()) = changed;
}

} // namespace raywright
