#include "editor/code/size_change.h"

#include "editor/syntax/source/declarations.h"
#include "editor/syntax/source/size_constants.h"
#include "editor/syntax/source/variables.h"
#include "editor/syntax/text.h"

#include <bit>

namespace raywright::source {
namespace {

/// A plain `width` or `cols` in a class, an object or a function that has nothing to do with the map.
bool isOfSomethingElse(const Code& code, const Assignment& size, const MapArray& array)
{
    const auto isMaps = [&](std::string_view name) {
        return hasWord(name, "map tilemap level world maze grid board dungeon room game config settings main");
    };
    const auto hasMap = [&](const Scope* scope) {
        return isMaps(scope->name) || isMaps(scope->owner)
               || std::ranges::any_of(code.usesOf(array.variableName()), [&](int at) { return scope->contains(at); });
    };
    const int at = code.tokenAt(size.offset);
    const Variable variable = variableAt(code, at);
    return (variable.function || !variable.owners.empty()) && std::ranges::none_of(variable.owners, isMaps)
           && !containsOneOf(variable.key(), "map level world maze grid board dungeon")
           && std::ranges::none_of(code.scopesAt(at), hasMap);
}

/// A file that has a level of its own has its own sizes too.
bool mayStateSize(const CodeFile& file, const MapArray& array)
{
    const auto isLevel = [&](const Assignment& one) {
        return one.kind == Assignment::Kind::Listing && one.list.itemCount >= 3
               && one.value.size() * 4 > array.inner.size() && namingOf(one.name) == Naming::Map;
    };
    return file.isOwn
           || (file.isLinked && !file.isLibrary() && std::ranges::none_of(file.outline().assignments(), isLevel));
}

/// `len(map)` and `map[0].length` follow by themselves.
bool isMeasured(const CodeSpan& expression)
{
    const std::vector<Token> tokens = tokensOf(expression.file->outline().code(), expression.span, 32);
    return tokens.size() > 1 && std::ranges::any_of(tokens, [](const Token& token) {
               return isOneOf(token.text, "len length Length GetLength Count size sizeof shape #");
           });
}

class SizeChanger {
public:
    SizeChanger(const GameCode& game, const MapArray& array, AxisOrder order, Size size)
        : m_game(game), m_own(game.files()[0]), m_outline(*array.outline), m_code(array.outline->code()),
          m_array(array), m_order(order), m_old(array.size), m_new(size)
    {
    }

    SizeChange run() &&
    {
        demandDimensions(m_own, &m_outline == &m_own.outline() ? m_array.dimensions : sharedDimensions());
        m_change.needsSquare |= m_array.dimensions.size() == 2 && m_old.width == m_old.height
                                && axisOrderByDimensions(m_array).value_or(m_order) != m_order;
        for (const CodeFile& file : m_game.files()) {
            if (file.isLinked)
                demandDeclarations(file);
            const auto sizes =
                mayStateSize(file, m_array) ? namedSizesOf(file.outline(), m_array) : std::vector<NamedSize>();
            for (const NamedSize& size : sizes) {
                if (!isOfSomethingElse(file.code(), *size.assignment, m_array) && !isOtherSides(size, sizes))
                    demandByName(file, size);
            }
        }
        demandPlainPair();
        const bool hasDataLines = !grammarOf(m_outline.language()).dataWords.empty();
        m_change.isUnstated = (!hasOwnRows() || hasDataLines) && !m_knowsWidth;
        for (const CodeFile& file : m_game.files()) {
            if (file.isLinked)
                findSharers(file);
            if (file.isOwn
                || (mayStateSize(file, m_array) && !usesOf(file.outline().code(), m_array.variableName()).empty()))
                findRepeats(file);
        }
        return std::move(m_change);
    }

private:
    enum class Count : std::uint8_t { Columns, Rows, Cells };

    static std::int64_t countOf(Size size, Count count)
    {
        return count == Count::Columns ? size.width
               : count == Count::Rows  ? size.height
                                       : std::int64_t{size.width} * size.height;
    }

    bool hasOwnRows() const
    {
        return m_array.layout == Layout::Nested || m_array.layout == Layout::Strings || m_array.layout == Layout::Words;
    }
    static std::optional<double> valueOf(const CodeSpan& expression)
    {
        return expression.file->outline().valueOf(expression.span);
    }

    void demandDimensions(const CodeFile& file, const std::vector<Span>& dimensions)
    {
        if (dimensions.size() == 2) {
            demand({&file, dimensions[0]}, Count::Rows);
            demand({&file, dimensions[1]}, Count::Columns);
        } else if (dimensions.size() == 1) {
            demand({&file, dimensions[0]}, hasOwnRows() ? Count::Rows : Count::Cells);
        }
    }

    /// For an array that `#if` leaves out: the values of those of its constants that are left in.
    std::vector<Span> sharedDimensions() const
    {
        std::vector<Span> values;
        for (const Span size : m_array.dimensions) {
            const auto name = soleName(m_code, size);
            const Assignment* constant = name ? m_own.outline().find(*name) : nullptr;
            values.push_back(constant ? constant->value : Span());
        }
        return values;
    }

    /// Whether these are the sizes that the map has now.
    bool fits(const CodeFile& file, const std::vector<Span>& sizes) const
    {
        const auto is = [&](Span size, std::int64_t count) {
            const auto value = valueOf({&file, size});
            return size.size() == 0 || value == double(count) || (m_array.isText() && value == double(count + 1));
        };
        return sizes.size() == 2
                   ? is(sizes[0], m_old.height) && is(sizes[1], m_old.width)
                   : sizes.size() == 1 && is(sizes[0], countOf(m_old, hasOwnRows() ? Count::Rows : Count::Cells));
    }

    /// `extern int map[5][7]`, a parameter or a field of that name, the type that it is declared with, and its own type
    /// where that is spelled out again.
    void demandDeclarations(const CodeFile& file)
    {
        const std::string_view code = file.outline().code();
        const auto demandIfFits = [&](const std::vector<Span>& sizes) {
            const auto isTheirs = [&](const Assignment& other) {
                return other.kind == Assignment::Kind::Listing && other.dimensions == sizes;
            };
            if (fits(file, sizes) && std::ranges::none_of(file.outline().assignments(), isTheirs))
                demandDimensions(file, sizes);
        };
        const std::string words = m_array.assignment->name + ' ' + m_array.assignment->type;
        for (const Token& word :
             m_array.isPartOfArray() ? std::vector<Token>() : tokensOf(words, {0, words.size()}, 8)) {
            const bool isKeyword =
                isNumberType(word.text) || isOneOf(word.text, "static var let pub mut new String string");
            for (const std::size_t use : isKeyword ? std::vector<std::size_t>() : usesOf(code, word.text))
                demandIfFits(dimensionsDeclaredAt(code, use));
        }
        const std::vector<Span>& own = m_array.dimensions;
        if (own.size() != 2 || own[0].size() == 0 || own[1].size() == 0
            || !grammarOf(m_outline.language()).hasTypesAfterNames)
            return;
        const Span type{std::min(own[0].begin, own[1].begin) - 1, std::max(own[0].end, own[1].end) + 1};
        for (std::size_t at = 0; (at = code.find(type.of(m_code), at)) != std::string_view::npos; at += type.size()) {
            const auto moved = [&](Span size) {
                return Span{size.begin - type.begin + at, size.end - type.begin + at};
            };
            demandIfFits({moved(own[0]), moved(own[1])});
        }
    }

    /// Asks that an expression give the new count, with whatever room to spare it had for a string's end.
    void demand(CodeSpan expression, Count count, int depth = 0)
    {
        const CodeFile& file = *expression.file;
        const std::string_view code = file.outline().code();
        const Span span = expression.span = bareExpression(code, expression.span);
        if (!Tokens(code, span).next())
            return;
        m_knowsWidth = m_knowsWidth || count == Count::Columns;
        if (isMeasured(expression) && !m_game.literalOf(expression))
            return;
        const auto name = soleName(code, span);
        const auto defined = name ? m_game.definitionOf(*name, file) : std::nullopt;
        const auto sum = splitAtSign(code, span, '+');
        const auto product = splitAtSign(code, span, '*');
        if (defined && defined->assignment->step == 0 && depth < 8)
            return demand({defined->file, defined->assignment->value}, count, depth + 1);
        if (sum && valueOf({&file, sum->second}) == 1 && m_array.isText() && depth < 8)
            return demand({&file, sum->first}, count, depth + 1);
        if (product && !sum && count == Count::Cells) {
            const bool startsWithRows = isRowCount({&file, product->first});
            demand({&file, product->first}, startsWithRows ? Count::Rows : Count::Columns, depth + 1);
            return demand({&file, product->second}, startsWithRows ? Count::Columns : Count::Rows, depth + 1);
        }
        const std::int64_t before = countOf(m_old, count);
        const std::int64_t after = countOf(m_new, count);
        const auto stated = std::int64_t(std::clamp(valueOf(expression).value_or(double(before)), 0.0, 1e9));
        const std::int64_t end = m_array.isText() && stated > before && (!hasOwnRows() || count != Count::Rows);
        const std::int64_t value = stated - end > before ? std::max(stated, after + end) : after + end;
        const std::pair<std::string, std::int64_t> unwritten(expression.text(), value);
        if (isLiteral(code, span))
            addSite(expression, value);
        else if (value != stated && std::ranges::count(m_change.unwritten, unwritten) == 0)
            m_change.unwritten.push_back(unwritten);
    }

    void addSite(const CodeSpan& literal, std::int64_t value)
    {
        const auto [site, isNew] = m_sites.emplace(std::pair(literal.file, literal.span.begin), value);
        m_change.needsSquare |= site->second != value;
        if (isNew && valueOf(literal) != double(value))
            m_change.edits.push_back({literal, numberLike(literal.text(), double(value))});
    }

    bool isRowCount(const CodeSpan& factor) const
    {
        const auto value = valueOf(factor);
        if (value && m_old.width != m_old.height)
            return *value == m_old.height;
        const auto name = soleName(factor.file->outline().code(), factor.span);
        const auto side =
            name ? sideNamedBy({.name = std::string(name->text), .owner = "this"}, keyOf(m_array.name)) : std::nullopt;
        return side && countNamedBy(*side) == Count::Rows;
    }

    Count countNamedBy(NamedSide side) const
    {
        const bool isDown = side == (m_order == AxisOrder::XDown ? NamedSide::X : NamedSide::Y);
        return isDown || side == NamedSide::Rows ? Count::Rows : Count::Columns;
    }

    /// The MAP_Y of `MAP_X = 6, MAP_Y = 6` over seven rows: it has the width's value, but the width has a constant.
    bool isOtherSides(const NamedSize& size, const std::vector<NamedSize>& all) const
    {
        const auto fitsItsName = [&](const NamedSize& one) {
            return one.side != NamedSide::Both && one.value == countOf(m_old, countNamedBy(one.side));
        };
        return size.side != NamedSide::Both && !fitsItsName(size)
               && std::ranges::any_of(
                   all, [&](const NamedSize& one) { return one.value == size.value && fitsItsName(one); });
    }

    /// A constant that the declaration does not use is the map's only if both its name and its value say so.
    void demandByName(const CodeFile& file, const NamedSize& size)
    {
        const CodeSpan expression{&file, size.assignment->value};
        const auto plain = m_game.literalOf(expression);
        const CodeSpan literal = plain.value_or(expression);
        if (m_sites.contains({literal.file, literal.span.begin}) || (!plain && size.side == NamedSide::Both))
            return;
        const bool isSquare = m_old.width == m_old.height;
        if (size.side == NamedSide::Both) {
            if (isSquare && size.value == m_old.width) {
                demand(literal, Count::Columns);
                demand(literal, Count::Rows);
            } else if (size.value == countOf(m_old, Count::Cells)
                       && size.value != 64) { // 64 is as often a cell's pixels.
                demand(literal, Count::Cells);
            }
        } else if (size.value == m_old.width || size.value == m_old.height) {
            demand(literal, isSquare                    ? countNamedBy(size.side)
                            : size.value == m_old.width ? Count::Columns
                                                        : Count::Rows);
        }
    }

    /// By its capitals, or by a line that is not indented and opens no bracket.
    bool isGlobal(const Assignment& one) const
    {
        const std::string_view line = Span{m_code.find_last_of("\r\n", one.offset) + 1, one.offset + 1}.of(m_code);
        return one.owner.empty() && (one.name[0] < 'a' || (!isBlank(line[0]) && !containsOneOf(line, "( {")));
    }

    /// `W` and `H` may be anything's, so both must fit the map, in a size that a texture would not have.
    void demandPlainPair()
    {
        const auto named = [&](std::string_view keys, int value) -> const Assignment* {
            for (const std::size_t index : m_outline.sizeLike()) {
                const Assignment& one = m_outline.assignments()[index];
                if (isOneOf(keyOf(one.name), keys) && m_outline.valueOf(one) == value && isGlobal(one))
                    return &one;
            }
            return nullptr;
        };
        const bool isDown = m_order == AxisOrder::XDown;
        const int x = isDown ? m_old.height : m_old.width;
        const int y = isDown ? m_old.width : m_old.height;
        const Assignment* width = named("w width", x);
        const Assignment* height = named("h height", y);
        if (width && height && m_sites.empty() && (x != y || !std::has_single_bit(unsigned(x)))) {
            demandByName(m_own, {width, NamedSide::X, x});
            demandByName(m_own, {height, NamedSide::Y, y});
        }
    }

    void findSharers(const CodeFile& file)
    {
        const auto isChanged = [&](Span expression) {
            return std::ranges::any_of(tokensOf(file.outline().code(), expression, 16), [&](const Token& token) {
                const auto literal = token.isName() ? m_game.literalOf({&file, token.span()}) : std::nullopt;
                return literal && m_change.changes(*literal);
            });
        };
        const Assignment& own = *m_array.assignment;
        if (file.isOwn && m_array.isPartOfArray() && !m_change.edits.empty())
            m_change.sharers.push_back(stringOf(own.name));
        for (const Assignment& other : file.outline().assignments()) {
            const bool holdsRows = other.kind == Assignment::Kind::Listing && other.list.itemCount > 1;
            if (&other != &own && holdsRows && std::ranges::any_of(other.dimensions, isChanged))
                m_change.sharers.push_back(stringOf(other.name));
        }
    }

    /// For a number in brackets after `owner`: one of two, or that of a declaration, and not a plain index.
    static bool isDimension(std::string_view code, const Token& owner, const Token& number)
    {
        const std::size_t before = code.substr(0, owner.begin).find_last_not_of(" \t");
        return owner.is(']') || code.substr(number.begin + number.text.size()).starts_with("][")
               || (before != std::string_view::npos && isNamePart(code[before]));
    }

    /// Finds `x > 52`, `range(9)`, `y * 16` and `seen[24][24]`.
    void findRepeats(const CodeFile& file)
    {
        const std::string_view code = file.outline().code();
        const Span map = file.isOwn ? m_array.inner : Span();
        const auto isOld = [&](std::string_view number, int less) {
            return (m_old.width != m_new.width && number == std::to_string(m_old.width - less))
                   || (m_old.height != m_new.height && number == std::to_string(m_old.height - less));
        };
        for (const Span part : {Span{0, map.begin}, Span{map.end, code.size()}}) {
            Tokens tokens(code, part);
            Token before;
            Token call;
            for (Token token = tokens.next(); token;
                 call = std::exchange(before, std::exchange(token, tokens.next()))) {
                if (token.kind != Token::Kind::Number || m_sites.contains({&file, token.begin}) || token.text == "0"
                    || token.text == "1")
                    continue;
                const bool isBound = isOneOf(before.text, "< > <= >= TO To") || call.text == "range";
                const bool isStride = !hasOwnRows() && (isOneOf(before.text, "* %") || tokens.peek().is('*'));
                const bool isRepeat =
                    (isBound || isStride || (before.is('[') && isDimension(code, call, token))) && isOld(token.text, 0);
                if (isRepeat || (isOneOf(before.text, "<= > TO To") && isOld(token.text, 1)))
                    m_change.repeats.push_back({&file, token.span()});
            }
        }
    }

    const GameCode& m_game;
    const CodeFile& m_own;
    const Outline& m_outline;
    std::string_view m_code;
    const MapArray& m_array;
    AxisOrder m_order;
    Size m_old;
    Size m_new;
    /// The value that each literal is to have, by its file and offset.
    std::map<std::pair<const CodeFile*, std::size_t>, std::int64_t> m_sites;
    bool m_knowsWidth = false;
    SizeChange m_change;
};

} // namespace

StatedWidths statedWidthsOf(const GameCode& game, const MapArray& array, std::size_t cellCount)
{
    for (const CodeFile& file : game.files()) {
        if (auto widths = widthsByConstants(file.outline(), array, cellCount);
            !widths.empty() && mayStateSize(file, array))
            return {std::move(widths), &file};
    }
    return {};
}

SizeChange sizeChangeOf(const GameCode& game, const MapArray& array, AxisOrder order, Size size)
{
    return SizeChanger(game, array, order, size).run();
}

} // namespace raywright::source
