#include "editor/code/game_code.h"

#include "editor/code/phrases.h"
#include "editor/code/related_files.h"
#include "editor/code/roles.h"
#include "editor/files/repository.h"
#include "editor/syntax/text.h"

#include <QObject>

#include <algorithm>
#include <set>

namespace raywright::source {
namespace {

constexpr int kLongestNameChain = 16;
constexpr std::size_t kMostReliedNames = 64;
constexpr std::size_t kMostArguments = 100;

} // namespace

const Code& CodeFile::code() const
{
    if (!m_code)
        m_code = std::make_unique<Code>(outline());
    return *m_code;
}

SourceText CodeFile::source() const
{
    SourceText text = m_document->source();
    text.marksFloats =
        isOneOf(path.section('.', -1).toLower().toStdString(), "java cs pde") && !usesOf(text.code, "float").empty();
    return text;
}

FilePlace CodeFile::placeOf(std::size_t offset) const
{
    const std::string_view text = m_document->text;
    if (m_lineStarts.empty()) {
        m_lineStarts.push_back(0);
        for (std::string_view rest = text; !takeLine(rest).ending.empty();)
            m_lineStarts.push_back(text.size() - rest.size());
    }
    const auto next = std::ranges::upper_bound(m_lineStarts, offset);
    const std::string_view before = Span{next[-1], offset}.of(text);
    return {isOwn ? QString() : path, int(next - m_lineStarts.begin()),
            int(symbolCount(before)) + int(!before.starts_with("\xEF\xBB\xBF"))};
}

QString CodeFile::whereIs(std::size_t offset) const
{
    const QString line = QObject::tr("line %1").arg(placeOf(offset).line);
    return isOwn ? line : name() + ", " + line;
}

std::shared_ptr<const GameCode> GameCode::of(const QString& mapPath, FileSet& files, const Document* own,
                                             const std::vector<OutputFile>& more)
{
    const auto game = std::make_shared<GameCode>();
    game->m_set = &files;
    game->m_repository = repositoryOf(mapPath);
    if (own) {
        CodeFile& file = game->m_files.emplace_back();
        file.path = mapPath;
        file.isOwn = true;
        file.m_document = own;
    }
    FileSet looked = files;
    std::int64_t bytesLeft = kMaxCodeBytes;
    for (const RelatedFile& related :
         filesRelatedTo(mapPath, own && !isJsonPath(mapPath) ? own->text : std::string_view(), looked)) {
        if (game->m_files.size() >= kMaxCodeFiles || related.bytes.size() > bytesLeft)
            continue;
        bytesLeft -= related.bytes.size();
        const auto language = languageOfPath(related.includer.isEmpty() ? related.path : related.includer);
        auto document = readDocument(related.bytes, language.value_or(Language::C));
        // One that only lies near, and has a map too, is another game.
        if (!document
            || (own && !related.isLinked
                && std::ranges::any_of(candidatesOf(document->outline, false), &Candidate::isLikely)))
            continue;
        game->add(related.path, related.bytes, std::move(*document), related.isLinked || related.isBeside);
    }
    for (const OutputFile& file : more)
        game->addNamed(file, file.path == mapPath, looked);
    for (const CodeFile& file : game->m_files) {
        file.outline().lookOutside([weak = std::weak_ptr(game), from = &file](const Token& name) {
            const auto alive = weak.lock();
            if (auto argument = alive ? alive->argumentFor(name, *from) : std::nullopt)
                return argument;
            const auto found = alive ? alive->sharedDefinitionOf(name.text, *from) : std::nullopt;
            return found ? found->file->outline().constantOf(*found->assignment) : std::nullopt;
        });
    }
    return game;
}

void GameCode::addNamed(const OutputFile& named, bool isDataOfMap, FileSet& files)
{
    const auto& [path, given] = named;
    if (const auto known = std::ranges::find(m_files, path, &CodeFile::path); known != m_files.end()) {
        known->isLinked = true;
        return;
    }
    const auto bytes = given.isEmpty() ? files.read(path, kMaxCodeFileBytes) : given;
    // Files of settings have their remarks after a `#`, and a line is a statement.
    const Language language = languageOfPath(path).value_or(isJsonPath(path) ? Language::JavaScript : Language::Python);
    if (!bytes || bytes->size() > kMaxCodeFileBytes || (!languageOfPath(path) && !decodeText(*bytes)))
        return;
    if (auto document = readDocument(*bytes, language)) {
        add(path, *bytes, std::move(*document), true);
        m_files.back().isDataOfMap = isDataOfMap;
    }
}

void GameCode::add(const QString& path, const QByteArray& bytes, Document document, bool isLinked)
{
    CodeFile& file = m_files.emplace_back();
    file.path = path;
    file.isLinked = isLinked;
    file.m_bytes = bytes;
    file.m_parsed = std::make_unique<Document>(std::move(document));
    file.m_document = file.m_parsed.get();
}

std::optional<Constant> GameCode::argumentFor(const Token& name, const CodeFile& from) const
{
    const Code& code = from.code();
    const int use = code.tokenAt(name.begin);
    const int parameter = code[use].text == name.text ? parameterNamedAt(code, use) : -1;
    // An x or an angle is given at the call, where it can be changed.
    const Role role = parameter < 0 ? Role::None : meaningOf(name.text).role;
    if (parameter < 0 || (role != Role::None && role < Role::Fov) || m_arguments.size() >= kMostArguments)
        return std::nullopt;
    const auto [entry, isNew] = m_arguments.try_emplace({&from, parameter});
    if (!isNew)
        return entry->second;
    std::set<double> values;
    for (const CodeSpan& argument : argumentsFor(*this, from, parameter)) {
        const auto value = argument.file->outline().valueOf(argument.span);
        if (!value)
            return std::nullopt;
        values.insert(*value);
    }
    if (values.size() == 1)
        entry->second = {*values.begin(),
                         isWholeNumberType(code[parameter - 1].text)
                             || (code.is(parameter + 1, ":") && isWholeNumberType(code[parameter + 2].text))};
    return entry->second;
}

void GameCode::relyOn(const CodeFile& file) const
{
    if (file.isOwn || !m_set->bytesOf(file.path).isEmpty())
        return;
    // With the bytes that were parsed, so that a change since then is noticed.
    m_set->suppose({file.path, file.m_bytes});
    (void)m_set->read(file.path);
}

void GameCode::relyOn(const CodeSpan& expression) const
{
    std::vector<CodeSpan> parts{expression};
    for (std::size_t next = 0; next < std::min(parts.size(), kMostReliedNames); ++next) {
        const CodeSpan part = parts[next];
        relyOn(*part.file);
        for (const Token& token : tokensOf(part.file->outline().code(), part.span, kMostReliedNames)) {
            if (const auto found = token.isName() ? definitionOf(token, *part.file) : std::nullopt)
                parts.push_back({found->file, found->assignment->value});
            const int parameter =
                token.isName() ? parameterNamedAt(part.file->code(), part.file->code().tokenAt(token.begin)) : -1;
            if (const auto known = m_arguments.find({part.file, parameter});
                known != m_arguments.end() && known->second)
                std::ranges::copy(argumentsFor(*this, *part.file, parameter), std::back_inserter(parts));
        }
    }
}

std::optional<Definition> GameCode::sharedDefinitionOf(std::string_view name, const CodeFile& from) const
{
    for (const CodeFile& file : m_files) {
        // One letter is some function's own.
        const Assignment* first = &file == &from || (name.size() < 2 && keyOf(name) == name)
                                      ? nullptr
                                      : file.outline().find({.text = name, .begin = 0});
        if (!first)
            continue;
        const Assignment* last = file.outline().find({.text = name, .begin = SIZE_MAX});
        if (first->value.of(file.outline().code()) == last->value.of(file.outline().code()))
            return Definition{&file, first};
    }
    return std::nullopt;
}

std::optional<Definition> GameCode::definitionOf(const Token& name, const CodeFile& from) const
{
    const Assignment* own = from.outline().find(name);
    return own ? Definition{&from, own} : sharedDefinitionOf(name.text, from);
}

std::vector<Definition> GameCode::definitions(const std::function<bool(std::string_view name)>& matches) const
{
    std::vector<Definition> found;
    for (const CodeFile& file : m_files) {
        for (const Assignment& assignment : file.outline().assignments()) {
            if (matches(assignment.name))
                found.push_back({&file, &assignment});
        }
    }
    return found;
}

std::optional<CodeSpan> GameCode::literalOf(CodeSpan expression) const
{
    for (int link = 0; link < kLongestNameChain; ++link) {
        const std::string_view code = expression.file->outline().code();
        expression.span = bareExpression(code, expression.span);
        if (isLiteral(code, expression.span))
            return expression;
        const auto name = soleName(code, expression.span);
        const auto found = name ? definitionOf(*name, *expression.file) : std::nullopt;
        if (!found || found->assignment->step != 0 || found->assignment->kind == Assignment::Kind::Listing)
            break;
        expression = {found->file, found->assignment->value};
    }
    return std::nullopt;
}

void CodeEdits::add(const CodeFile& file, const Edits& edits)
{
    if (edits.empty())
        return;
    const auto known = std::ranges::find(m_edits, &file, &decltype(m_edits)::value_type::first);
    Edits& all = (known == m_edits.end() ? m_edits.emplace_back(&file, Edits()) : *known).second;
    all.insert(all.end(), edits.begin(), edits.end());
}

Edits CodeEdits::ofOwnFile() const
{
    const auto own = std::ranges::find_if(m_edits, [](const auto& entry) { return entry.first->isOwn; });
    return own == m_edits.end() ? Edits() : own->second;
}

std::vector<OutputFile> CodeEdits::companions(const GameCode& game) const
{
    std::vector<OutputFile> files;
    for (const auto& [file, edits] : m_edits) {
        game.relyOn(*file);
        if (!file->isOwn)
            files.push_back({file->path, file->document().bytesAfter(edits)});
    }
    return files;
}

} // namespace raywright::source
