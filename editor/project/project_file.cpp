#include "editor/project/project_file.h"

#include "editor/files/repository.h"
#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/surface_text.h"
#include "editor/syntax/text.h"
#include "editor/syntax/toml/toml_nodes.h"
#include "editor/syntax/toml/toml_patch.h"
#include "engine/games/game.h"

#include <QDir>

namespace raywright {
namespace {

constexpr std::int64_t kProjectFormat = 1;
constexpr std::int64_t kMaxProjectBytes = 1 << 20;
constexpr std::string_view kNewProject = "# How Raywright reads this game's maps. Keep it in the game's repository.\n"
                                         "format = 1\n";

Error projectError(const toml::node& node, const QString& message)
{
    return {.line = int(node.source().begin.line), .message = message};
}

/// Gives `use` the file's outline and tables. An Error that it throws comes back with the file's name.
template <typename T>
Result<T> withProject(const Result<QByteArray>& bytes, const auto& use)
{
    try {
        const auto text = bytes ? decodeText(*bytes) : bytes.error();
        if (!text)
            throw Error(text.error());
        const TomlOutline outline = outlineOf(viewOf(text->utf8));
        const toml::table root = parseToml(outline.text);
        if (const toml::node* format = root.get("format"); format && format->value<std::int64_t>() != kProjectFormat)
            throw projectError(*format, QObject::tr("this Raywright reads only format %1").arg(kProjectFormat));
        return use(outline, root, *text);
    } catch (const Error& error) {
        const QString line = error.line > 0 ? QObject::tr(", line %1").arg(error.line) : QString();
        return Error{.message = kProjectFileName + line + ": " + error.message, .code = "bad-project"};
    }
}

const toml::table& tableIn(const toml::table& owner, std::string_view key)
{
    static const toml::table none;
    const toml::node* node = owner.get(key);
    if (node && !node->is_table())
        throw projectError(*node, QObject::tr("%1 should be a table").arg(stringOf(key)));
    return node ? *node->as_table() : none;
}

/// A number may be typed without quotes.
QString textOfNode(const toml::node& node)
{
    const auto value = node.is_value() ? propertyOf(node) : std::nullopt;
    if (!value)
        throw projectError(node, QObject::tr("text should be here"));
    return stringOf(node.is_string() ? std::get<std::string>(*value) : inlineToml(tomlOf(*value)));
}

SymbolDefinition symbolOfNode(const toml::node& node, const QString& folder)
{
    const auto* table = node.as_table();
    const std::string kind = table ? (*table)["kind"].value_or(std::string()) : node.value_or(std::string());
    const auto* meaning = std::ranges::find(kMeaningNames, kind);
    if (meaning == kMeaningNames.end())
        throw projectError(node, QObject::tr("a symbol's kind is wall, door, floor or sprite"));
    if (table && (*table)["texture"].is_table()) {
        const Surface surface = surfaceSpelledBy(propertyOf(*table->get("texture")).value_or(false), folder);
        if (!surface.isSet())
            throw projectError(node, QObject::tr("a texture's table is written as in a .level file"));
        return {SymbolMeaning(meaning - kMeaningNames.begin()), surface};
    }
    const auto texture = parseSurface(stringOf(table ? (*table)["texture"].value_or("") : ""), folder);
    if (!texture)
        throw projectError(node, texture.error().message);
    return {SymbolMeaning(meaning - kMeaningNames.begin()), *texture};
}

void addCorrections(std::map<QString, Fact>& facts, const toml::table& table)
{
    for (const auto& [key, value] : tableIn(table, "reading")) {
        facts[stringOf(key.str())] = {textOfNode(value), QObject::tr("%1 says so").arg(kProjectFileName),
                                      Fact::Standing::Corrected};
    }
}

void addToEntry(ProjectEntry& entry, const toml::table& table, const QString& folder)
{
    Binding& binding = entry.binding;
    if (const toml::node* game = table.get("game")) {
        binding.game = textOfNode(*game);
        if (!findGame(binding.game.toStdString()))
            throw projectError(*game, QObject::tr("there is no game \"%1\"").arg(binding.game));
    }
    addCorrections(binding.facts, table);
    for (const auto& [key, value] : tableIn(table, "symbols")) {
        std::string_view symbol = key.str();
        if (symbolCount(symbol) != 1)
            throw projectError(value, QObject::tr("a symbol is one character"));
        binding.symbols[takeSymbol(symbol)] = symbolOfNode(value, folder);
    }
    for (const auto& [key, value] : tableIn(table, "game-settings")) {
        if (const auto setting = propertyOf(value))
            entry.gameSettings[std::string(key.str())] = *setting;
    }
}

QString keyOfOwner(const QString& owner, const QString& projectFile)
{
    const QFileInfo file(owner);
    const QString real = file.isDir() ? file.canonicalFilePath() : folderOf(owner) + '/' + file.fileName();
    return QDir::cleanPath("./" + QDir(folderOf(projectFile)).relativeFilePath(real));
}

/// People may write `./maps/` or `maps\\a.c`.
QString cleanKey(std::string_view key)
{
    return QDir::cleanPath(stringOf(key).replace('\\', '/'));
}

/// A table that is left empty goes.
void setInTable(TomlValue& table, std::span<const std::string> keys, const std::optional<PropertyValue>& value)
{
    auto member = std::ranges::find(table.children, keys[0], &TomlValue::key);
    if (member == table.children.end()) {
        table.add(keys[0], TomlValue::table());
        member = table.children.end() - 1;
    }
    if (keys.size() > 1) {
        member->isSection = true;
        setInTable(*member, keys.subspan(1), value);
    } else {
        *member = value ? tomlOf(*value) : TomlValue::table();
        member->key = keys[0];
    }
    if (member->isEmptyCollection())
        table.children.erase(member);
}

} // namespace

QString placeForProjectFile(const QString& mapPath)
{
    // Anyone can put a file into the folder for temporary files.
    for (QDir folder(folderOf(mapPath)); !folder.isRoot() && folder != QDir::temp();) {
        if (folder.exists(kProjectFileName))
            return folder.filePath(kProjectFileName);
        if (!folder.cdUp())
            break;
    }
    return QDir(repositoryOf(mapPath)).filePath(kProjectFileName);
}

Result<ProjectEntry> projectEntryOf(const QString& mapPath, const Format& format, FileSet& files)
{
    const QString path = placeForProjectFile(mapPath);
    // Read even where it is missing, so that its coming is noticed.
    const auto bytes = files.read(path, kMaxProjectBytes);
    if (!bytes && !QFileInfo::exists(path))
        return ProjectEntry();
    const QString own = keyOfOwner(mapPath, path);
    const auto read = [&](const TomlOutline&, const toml::table& root, const DecodedText&) {
        // The nearest comes last, and wins.
        std::multimap<qsizetype, const toml::table*> tables;
        const toml::table& maps = tableIn(root, "maps");
        ProjectEntry entry;
        for (const auto& one : maps) {
            const QString key = cleanKey(one.first.str());
            if (key == own || key == "." || own.startsWith(key + '/'))
                tables.emplace(key == "." ? 0 : key.size(), &tableIn(maps, one.first.str()));
            else if (key.startsWith(own + '#'))
                addCorrections(entry.factsOfGrids[key.mid(own.size() + 1)], tableIn(maps, one.first.str()));
        }
        for (const auto& table : tables)
            addToEntry(entry, *table.second, folderOf(path));
        // Some files name their own game, and a folder's bonus game says nothing of the source files in it.
        if (format.holdsAnyLevel || (formatOfGame(entry.binding.game.toStdString()).hasSymbols && !format.hasSymbols))
            entry.binding.game.clear();
        entry.gameSettings = gameOverridesOf(std::move(entry.gameSettings));
        if (const auto map = entry.binding.facts.find(kMapFact); map != entry.binding.facts.end())
            entry.binding.map = map->second.value;
        return entry;
    };
    return withProject<ProjectEntry>(bytes, read);
}

ProjectChange ProjectChange::ofFact(const QString& map, const QString& key, const std::optional<QString>& value,
                                    const QString& grid)
{
    return {map,
            {"reading", key.toStdString()},
            value ? std::optional<PropertyValue>(value->toStdString()) : std::nullopt,
            grid};
}

ProjectChange ProjectChange::ofGame(const QString& owner, const QString& game)
{
    return {owner, {"game"}, game.toStdString()};
}

ProjectChange ProjectChange::ofSetting(const QString& owner, const std::string& key, const PropertyValue& value)
{
    return {owner, {"game-settings", key}, value};
}

ProjectChange ProjectChange::ofSymbol(const QString& owner, char32_t symbol, const SymbolDefinition& definition,
                                      const QString& projectFile)
{
    CompoundValue table{CompoundValue::Kind::Table,
                        {{"kind", std::string(kMeaningNames[std::size_t(definition.meaning)])}}};
    if (definition.texture.isSet())
        table.members.push_back({"texture", valueOfSurface(definition.texture, folderOf(projectFile))});
    return {owner, {"symbols", utf8Of(symbol)}, table};
}

Result<OutputFile> changedProjectFile(const QString& path, std::span<const ProjectChange> changes, FileSet& files)
{
    const auto change = [&](const TomlOutline& outline, const toml::table& root, const DecodedText& text) {
        const auto whole = propertyOf(root);
        if (!whole)
            throw Error{.message = QObject::tr("it holds a nan; write a number in its place")};
        const TomlValue before = tomlOf(*whole);
        TomlValue after = before;
        for (const auto& [owner, keys, value, grid] : changes) {
            const QString key = keyOfOwner(owner, path) + (grid.isEmpty() ? "" : '#' + grid);
            std::vector<std::string> all{"maps", key.toStdString()};
            for (const auto& entry : tableIn(root, "maps")) {
                if (cleanKey(entry.first.str()) == key)
                    all[1] = entry.first.str();
            }
            all.insert(all.end(), keys.begin(), keys.end());
            setInTable(after, all, value);
        }
        const std::string patched = patchedToml(outline, before, after);
        parseToml(patched); // So that a file is never left unreadable.
        return OutputFile{path, encodeText(patched, text.marked)};
    };
    const auto bytes = files.read(path, kMaxProjectBytes);
    return withProject<OutputFile>(bytes || QFileInfo::exists(path) ? bytes : encodeText(kNewProject), change);
}

std::optional<Error> changeProjectFile(const QString& path, std::span<const ProjectChange> changes)
{
    // It may come from a stranger, who must not choose which file is written.
    if (QFileInfo(path).isSymLink())
        return Error{.message = QObject::tr("%1 is a link; put the file itself there").arg(kProjectFileName)};
    FileSet files;
    const auto file = changedProjectFile(path, changes, files);
    if (!file)
        return file.error();
    return writeFiles({&*file, 1}, [&]() -> std::optional<Error> {
        if (files.changedPath().isEmpty())
            return std::nullopt;
        return Error{.message = QObject::tr("another program changed %1 just now; try again").arg(kProjectFileName)};
    });
}

} // namespace raywright
