#include "editor/code/roles.h"
#include "editor/code/sprites/sprite_counts.h"
#include "editor/syntax/source/expression.h"
#include "editor/syntax/text.h"

#include <QObject>

#include <cmath>

namespace raywright::source {
namespace {

/// Starts the text of a row that stood first under a comment or an empty line.
constexpr char kUnderHeading = '\n';

/// What a field holds in a new row: nothing, in the way that its kind says so.
std::string neutralLike(const Outline& outline, std::string_view code, Span field)
{
    const Language language = outline.language();
    const Token first = Tokens(code, field).next();
    if (first.kind == Token::Kind::Quoted)
        return familyOf(language) == Family::C && first.text.ends_with('\'') ? "0" : std::string(2, first.text.back());
    if (isOneOf(first.text, "true false True False"))
        return language == Language::Python ? "False" : "false";
    if (isOneOf(first.text, "NULL nullptr null None"))
        return std::string(first.text);
    if (isLiteral(code, field))
        return numberLike(field.of(code), 0);
    // C++ takes no plain number for an enum.
    const auto name = soleName(code, field);
    const Assignment* named = name ? outline.find(*name) : nullptr;
    if (named && named->kind == Assignment::Kind::Enumerator) {
        const auto lowest = std::ranges::find(outline.assignments(), named->enumeration, &Assignment::enumeration);
        return std::string(Span{field.begin, name->begin}.of(code)) + lowest->name;
    }
    return familyOf(language) == Family::C || outline.valueIn(code, field) ? "0"
           : language == Language::Python                                  ? "None"
                                                                           : "null";
}

std::string commentOfItem(const SpriteTable& table, std::size_t item)
{
    const SourceText source = table.file->document().source();
    const Span whole = table.items[item];
    if (table.shape == SpriteList::Shape::Items)
        return commentAfter(source, whole,
                            item + 1 < table.items.size() ? table.items[item + 1].begin : table.inner.end);
    const Span rest{whole.end, std::min(source.text.find_first_of("\r\n", whole.end), source.text.size())};
    return std::string(Tokens(source.code, rest).next() ? "" : rest.of(source.text));
}

/// Makes the text of each row.
class RowWriter {
public:
    RowWriter(const SpriteTable& table, Size size)
        : m_table(table), m_size(size), m_source(table.file->source()), m_outline(table.file->outline())
    {
        for (std::size_t i = table.rows.size(); i-- > 0;)
            m_models[typeOf(table.sprites[i])] = &table.rows[i];
    }

    /// The rows that are kept must rise, so one that has been passed is written as a new one, from its text.
    ListEntry entryOf(const NumberedSprite& sprite, const Tie& tie)
    {
        const bool hasRow = tie.place && std::size_t(*tie.place) < m_table.rows.size();
        ListEntry entry;
        if (hasRow) {
            const std::size_t item = m_table.rowItems[*tie.place];
            const NumberedSprite& old = m_table.sprites[*tie.place];
            const bool isSame =
                typeOf(sprite) == typeOf(old)
                && m_table.placeOf(sprite.position, m_size) == m_table.placeOf(old.position, m_table.mapSize);
            entry = {.text = isSame ? std::string(m_table.items[item].of(m_source.text))
                                    : textFor(m_table.rows[*tie.place], sprite),
                     .comment = commentOfItem(m_table, item)};
            if (*tie.place >= m_nextRow) {
                entry.item = item;
                m_nextRow = *tie.place + 1;
            }
            return entry;
        }
        entry.isUnderHeading = tie.formerText.starts_with(kUnderHeading);
        SpriteRow row = m_table.rowOf(std::string(tie.formerText.substr(std::size_t(entry.isUnderHeading))));
        if (!m_table.spriteOf(row))
            return {.text = textFor(newRowFor(sprite), sprite)};
        const std::size_t end = row.code.find_last_not_of(" \t\r\n") + 1;
        entry.comment = row.text.substr(end);
        row.text.resize(end);
        entry.text = textFor(row, sprite);
        return entry;
    }

    bool isSafe = true;

private:
    static std::pair<int, std::string> typeOf(const NumberedSprite& sprite) { return {sprite.texture, sprite.kind}; }

    /// A plain row gets plain values. What a constructor needs is best known from another of its type.
    SpriteRow newRowFor(const NumberedSprite& sprite)
    {
        const bool hasBraces = grammarOf(m_outline.language()).lists.starts_with('{');
        if (m_table.rows.empty()) {
            // Nothing shows which keys the game looks for.
            isSafe = isSafe && (hasBraces || !containsOneOf(m_outline.code(), ".x 'x' \"x\""));
            isSafe = isSafe && !isJsonPath(m_table.file->path) && m_table.isNumbered
                     && (!m_table.names.empty() || m_table.xKey == "1");
            std::string fields;
            for (std::size_t i = 0; i < std::max<std::size_t>(m_table.names.size(), 3); ++i) {
                const std::string key = i < m_table.names.size() ? m_table.names[i] : std::to_string(i + 1);
                const bool isReal = !m_table.isWhole && (key == m_table.xKey || key == m_table.yKey);
                fields += std::string(i > 0 ? ", " : "") + (isReal ? "0.0" : "0");
            }
            return m_table.rowOf(hasBraces ? '{' + fields + '}' : '[' + fields + ']');
        }
        const auto same = m_models.find(typeOf(sprite));
        const SpriteRow& last = m_table.rows.back();
        const bool isPlain =
            m_table.shape == SpriteList::Shape::Items && !last.find(kClassField) && !containsOneOf(last.code, ": =");
        const SpriteRow& model = isPlain || same == m_models.end() ? last : *same->second;
        Edits edits;
        for (const Field& field : model.fields) {
            const auto agrees = [&](const SpriteRow& row) {
                return row.spellingOf(field.key) == field.span.of(model.code);
            };
            const bool isUsual = m_table.rows.size() > 2 && std::ranges::all_of(std::span(m_table.rows).last(3), agrees)
                                 && agrees(m_table.rows[0]);
            if (isPlain && !isUsual && field.key != m_table.xKey && field.key != m_table.yKey
                && field.key != m_table.typeKey)
                edits.push_back({field.span, neutralLike(m_outline, model.code, field.span)});
        }
        return m_table.rowOf(edited(model.code, edits));
    }

    /// `1.5 * 64` keeps its shape: the first number in it takes the change. In `2 * TILE`, which a fraction would give
    /// another type, a number that is added takes it.
    Edit editOfPlace(const SpriteRow& row, const std::string& key, double value)
    {
        const Span field = row.find(key)->span;
        if (isLiteral(row.code, field))
            return {field, m_source.numberFor(field.of(row.code), value)};
        const auto valueWith = [&](const Edit& edit) {
            const std::string changed = edited(std::string_view(row.code).substr(0, field.end), {edit});
            return m_table.valueOf(key, changed, {field.begin, changed.size()}).value_or(NAN);
        };
        const std::vector<Token> tokens = tokensOf(row.code, field, 16);
        const bool hasFraction = std::ranges::any_of(tokens, [](const Token& token) {
            return token.kind == Token::Kind::Number && containsOneOf(token.text, ".");
        });
        const bool staysWhole = containsOneOf(field.of(row.code), "<< >>")
                                || (grammarOf(m_outline.language()).hasWholeTypes && !hasFraction);
        std::vector<Edit> tries;
        const auto first = std::ranges::find(tokens, Token::Kind::Number, &Token::kind);
        if (first != tokens.end() && (first == tokens.begin() || !first[-1].is('/'))) {
            const double zero = valueWith({first->span(), "0.0"});
            const double solved = rounded((value - zero) / (valueWith({first->span(), "1.0"}) - zero));
            if (std::isfinite(solved) && (!staysWhole || solved == std::floor(solved)))
                tries.push_back({first->span(), m_source.numberFor(first->text, solved)});
        }
        const bool endsInSum =
            tokens.size() > 2 && tokens.back().kind == Token::Kind::Number && isOneOf(tokens.end()[-2].text, "+ -");
        const Span added{endsInSum ? tokens.end()[-3].end() : field.end, field.end};
        if (const double rest = rounded(value - valueWith({added, ""}));
            staysWhole && std::isfinite(rest) && rest == std::floor(rest)) {
            const bool isSpaced = field.of(row.code).find(' ') != std::string_view::npos;
            const std::string sign = rest < 0 ? " - " : " + ";
            tries.push_back({added, (isSpaced ? sign : sign.substr(1, 1)) + numberLike("0", std::abs(rest))});
        }
        for (const Edit& edit : tries) {
            if (std::abs(valueWith(edit) - value) < 1e-6 * m_table.unitsPerCell)
                return edit;
        }
        isSafe = false;
        if (const double old = m_table.valueOf(key, row.code, field).value_or(0);
            m_table.scaledKeys.contains(key) && old != 0)
            return {field,
                    m_source.numberFor("0.0", rounded(value / old)) + " * (" + std::string(field.of(row.code)) + ')'};
        return {field, m_source.numberFor("0", value)};
    }

    /// The other arguments of a constructor that go with the type, as `'C'` goes with `Kind::Creature`: constants, and
    /// whatever else several rows of a type agree on.
    Edits editsOfLikeFields(const SpriteRow& row, const NumberedSprite& before, const NumberedSprite& after) const
    {
        constexpr std::size_t kMostCompared = 200;
        const SpriteRow& model = *m_models.at(typeOf(after));
        Edits edits;
        for (const Field& field : row.find(kClassField) ? std::span(row.fields) : std::span<const Field>()) {
            const std::string_view own = field.span.of(row.code);
            const std::string_view spelling = model.spellingOf(field.key);
            if (field.key == m_table.xKey || field.key == m_table.yKey || field.key == m_table.typeKey
                || spelling.empty() || field.key == kIndexField || own.starts_with('&')
                || meaningOf(field.key).role != Role::None)
                continue;
            int agreeing = 0;
            bool disagrees = false;
            for (std::size_t i = 0; i < std::min(m_table.rows.size(), kMostCompared); ++i) {
                const bool isOld = m_table.sprites[i].kind == before.kind;
                if (isOld || m_table.sprites[i].kind == after.kind) {
                    ++agreeing;
                    disagrees |= m_table.rows[i].spellingOf(field.key) != (isOld ? own : spelling);
                }
            }
            const bool isConstant = (own.size() == 3 && own.starts_with('\'')) || containsOneOf(own, "::");
            if (!disagrees && (agreeing > 2 || isConstant))
                edits.push_back({field.span, std::string(spelling)});
        }
        return edits;
    }

    std::string textFor(const SpriteRow& row, const NumberedSprite& sprite)
    {
        const NumberedSprite before = m_table.spriteOf(row).value_or(NumberedSprite());
        const auto model = m_models.find(typeOf(sprite));
        Edits edits;
        if (typeOf(before) != typeOf(sprite) && (model != m_models.end() || m_table.isNumbered)) {
            const Field* type = row.find(m_table.typeKey);
            // The type may lie in the row's class.
            if (model != m_models.end()
                && (!type || !model->second->find(m_table.typeKey)
                    || (!m_table.isNumbered && row.spellingOf(kClassField) != model->second->spellingOf(kClassField))))
                return textFor(*model->second, sprite);
            if (model != m_models.end() && !m_table.isNumbered)
                edits = editsOfLikeFields(row, before, sprite);
            if (type)
                edits.push_back({type->span, model == m_models.end()
                                                 ? std::to_string(sprite.texture)
                                                 : std::string(model->second->spellingOf(m_table.typeKey))});
        }
        const Vec2 old = m_table.placeOf(before.position, m_table.mapSize);
        const Vec2 place = m_table.placeOf(sprite.position, m_size);
        for (const auto& [key, was, value] :
             {std::tuple(m_table.xKey, old.x, place.x), std::tuple(m_table.yKey, old.y, place.y)}) {
            if (value == was || !row.find(key))
                continue;
            isSafe = isSafe && (!m_table.isWhole || value == std::round(value));
            edits.push_back(editOfPlace(row, key, value));
        }
        return edited(row.text, edits);
    }

    const SpriteTable& m_table;
    Size m_size;
    SourceText m_source;
    const Outline& m_outline;
    /// The first row of each type, which may spell it by name.
    std::map<std::pair<int, std::string>, const SpriteRow*> m_models;
    int m_nextRow = 0;
};

/// With the items that are no sprites, each in its place.
std::vector<ListEntry> withOtherItems(const SpriteTable& table, const std::vector<ListEntry>& sprites)
{
    std::vector<ListEntry> entries;
    std::size_t next = 0;
    const auto addUpTo = [&](std::size_t end) {
        for (; next < end; ++next) {
            if (!std::ranges::binary_search(table.rowItems, next))
                entries.push_back({next, std::string(table.items[next].of(table.file->document().text))});
        }
    };
    addUpTo(table.rowItems.empty() ? table.items.size() : table.rowItems[0]);
    for (const ListEntry& entry : sprites) {
        addUpTo(entry.item.value_or(0));
        entries.push_back(entry);
    }
    addUpTo(table.items.size());
    return entries;
}

void renumber(const SpriteTable& table, std::vector<ListEntry>& entries)
{
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Edits numbers;
        for (const Field& field : table.rowOf(entries[i].text).fields) {
            if (field.key == kIndexField)
                numbers.push_back({field.span, std::to_string(i)});
        }
        entries[i].text = edited(entries[i].text, numbers);
    }
}

/// The spaces that start the line which holds that offset.
std::string_view indentAt(std::string_view text, std::size_t offset)
{
    const std::string_view line = text.substr(text.substr(0, offset).find_last_of("\r\n") + 1);
    return line.substr(0, line.find_first_not_of(" \t"));
}

/// Each statement that stays takes the new ones that follow it, on lines of their own.
Edits editsOfStatements(const SpriteTable& table, std::vector<ListEntry> entries)
{
    const SourceText source = table.file->document().source();
    const auto leadOf = [&](std::size_t item) {
        const std::size_t begin = table.items[item].begin;
        const std::size_t start = source.text.substr(0, begin).find_last_not_of(" \t") + 1;
        const bool startsLine = source.text.substr(0, start).ends_with(source.newline);
        return Span{start - (startsLine ? source.newline.size() : 0), begin};
    };
    if (table.shape == SpriteList::Shape::Assignments)
        renumber(table, entries);
    std::map<std::size_t, std::string> texts;
    const auto firstKept = std::ranges::find_if(entries, [](const ListEntry& entry) { return entry.item.has_value(); });
    std::size_t item = firstKept == entries.end() ? 0 : *firstKept->item;
    for (const ListEntry& entry : entries) {
        item = entry.item.value_or(item);
        const bool hasLine = leadOf(item).of(source.text).starts_with(source.newline);
        std::string& text = texts[item];
        if (!text.empty())
            text.append(source.newline).append(indentAt(source.text, table.items[item].begin));
        text += entry.text;
        text += entry.item ? commentOfItem(table, item) : hasLine ? entry.comment : "";
    }
    Edits edits;
    for (std::size_t i = 0; i < table.items.size(); ++i) {
        const Span whole{table.items[i].begin, table.items[i].end + commentOfItem(table, i).size()};
        const bool endsLine =
            whole.end == source.text.size() || containsOneOf(source.text.substr(whole.end, 1), "\r \n");
        if (!texts.contains(i))
            edits.push_back({{endsLine ? leadOf(i).begin : whole.begin, whole.end}, ""});
        else if (texts[i] != whole.of(source.text))
            edits.push_back({whole, texts[i]});
    }
    return edits;
}

Edits editsOfItems(const SpriteTable& table, std::vector<ListEntry> entries)
{
    const SourceText source = table.file->document().source();
    // The first row's comment may be about the whole list.
    if (!entries.empty() && !table.items.empty()
        && std::ranges::count(entries, std::optional<std::size_t>(0), &ListEntry::item) == 0 && !entries[0].item
        && commentOfItem(table, 0).find(table.name) != std::string::npos)
        entries[0].item = 0;
    const Separator separator = separatorOf(source, table.inner, table.items, Flow::DownLines);
    std::string text = rewrittenList(source, table.inner, table.items, entries, separator, OwnComments::Go);
    return text == table.inner.of(source.text) ? Edits() : Edits{{table.inner, std::move(text)}};
}

} // namespace

std::string textOfRow(const SpriteTable& table, std::size_t row)
{
    const std::size_t item = table.rowItems[row];
    const std::string_view gap =
        item == 0 ? "" : Span{table.items[item - 1].end, table.items[item].begin}.of(table.file->document().text);
    return std::string(std::size_t(std::ranges::count(gap, '\n') > 1), kUnderHeading) + table.rows[row].text
           + commentOfItem(table, item);
}

TableChange changeOfTable(const GameCode& game, const SpriteTable& table, const std::vector<NumberedSprite>& sprites,
                          std::span<const Tie> ties, Size size)
{
    RowWriter writer(table, size);
    std::vector<ListEntry> entries;
    entries.reserve(sprites.size());
    for (std::size_t i = 0; i < sprites.size(); ++i)
        entries.push_back(writer.entryOf(sprites[i], ties[i]));
    entries = withOtherItems(table, entries);
    const bool hasItems = table.shape == SpriteList::Shape::Items;
    const Edits edits = hasItems ? editsOfItems(table, entries) : editsOfStatements(table, entries);
    if (edits.empty())
        return {};
    std::size_t inPlace = 0;
    while (inPlace < entries.size() && entries[inPlace].item == inPlace)
        ++inPlace;
    const bool keepsRows = inPlace == entries.size() && inPlace == table.items.size();
    // Without any of its statements, a list could not be found again.
    const bool mayChangeRows = hasItems || (table.shape != SpriteList::Shape::Variables && !sprites.empty());
    const Span all = hasItems ? table.inner : Span{table.items.front().begin, table.items.back().end};
    TableChange change;
    change.changes[table.file] = {edits, writer.isSafe && (keepsRows || mayChangeRows)
                                             && !table.file->outline().hasConditionalIn(all)};
    if (entries.size() != table.items.size())
        changeCounts(change, game, table, entries.size());
    if (!keepsRows) {
        warnOfShift(change, game, table, inPlace);
        warnOfRowNumbers(change, table);
    }
    return change;
}

} // namespace raywright::source
