#include "editor/formats/c_header/c_header_patch.h"

#include "editor/formats/c_header/c_header_writer.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "editor/syntax/tree/spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace raywright {
namespace {

using RowPlaces = std::vector<std::optional<std::size_t>>;

std::string squeezed(std::string_view code)
{
    std::string kept(code);
    std::erase_if(kept, isWhiteSpace);
    return kept;
}

/// Whether a row is numbers, spaced as we space them: not at all, or into columns of one width.
bool isOurRowOfNumbers(std::string_view row)
{
    if (row.size() < 2 || leadingRowOfNumbers(row.substr(1)).size() + 2 != row.size())
        return false;
    const std::size_t step = row.find_first_of(",}");
    bool isEven = (row.size() - 1) % step == 0;
    for (std::size_t at = step; isEven && at + 1 < row.size(); at += step)
        isEven = row[at] == ',';
    return isEven || row.find(' ') == std::string_view::npos;
}

/// For each new row, the old one that begins alike, or else the one in its place.
RowPlaces rowsAlike(const Node& old, const Node& fresh)
{
    const auto keyOf = [](const Node& row) { return row.children.empty() ? row.value : row.children[0].value; };
    std::multimap<std::string_view, std::size_t> left;
    for (std::size_t i = 0; i < old.children.size(); ++i)
        left.emplace(keyOf(old.children[i]), i);
    RowPlaces places(fresh.children.size());
    std::vector<bool> isTaken(old.children.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (const auto alike = left.lower_bound(keyOf(fresh.children[i]));
            alike != left.end() && alike->first == keyOf(fresh.children[i])) {
            places[i] = alike->second;
            isTaken[alike->second] = true;
            left.erase(alike);
        }
    }
    for (std::size_t i = 0; i < std::min(places.size(), isTaken.size()); ++i)
        places[i] = places[i] || isTaken[i] ? places[i] : i;
    return places;
}

class HeaderPatcher {
public:
    HeaderPatcher(const COutline& file, const COutline& generated, std::span<const Tie> sprites)
        : m_file(file), m_generated(generated), m_sprites(sprites), m_newline(lineEndingOf(file.text))
    {
    }

    std::string text()
    {
        addOrChangeDeclarations();
        removeDeclarations();
        const bool hasPlaces = m_generated.find("cell_tiles") != nullptr;
        const std::string outdated = withLineStarts(cTileFunction(m_file.prefix, !hasPlaces), m_newline);
        if (const std::size_t at = m_file.text.find(outdated); at != std::string_view::npos)
            m_patches.emplace_back(m_file.text.substr(at, outdated.size()),
                                   withLineStarts(cTileFunction(m_file.prefix, hasPlaces), m_newline));

        std::ranges::stable_sort(m_patches, {},
                                 [](const auto& patch) { return std::pair(patch.first.data(), patch.first.size()); });
        std::string text;
        const char* done = m_file.text.data();
        for (const auto& [part, replacement] : m_patches)
            text.append(std::exchange(done, part.end()), part.begin()).append(replacement);
        return std::move(text.append(done, m_file.text.end()));
    }

private:
    void addOrChangeDeclarations()
    {
        std::string_view above = m_file.declarations[0].whole.substr(0, 0);
        const char* generatedUpTo = m_generated.declarations[0].whole.begin();
        for (const CDeclaration& fresh : m_generated.declarations) {
            const std::string_view withComment(std::exchange(generatedUpTo, fresh.whole.end()), fresh.whole.end());
            const CDeclaration* old = m_file.find(fresh.name);
            if (!old) {
                const bool endsLine = above.empty() || above.ends_with(m_newline.back());
                m_patches.emplace_back(above.substr(above.size()),
                                       std::string(endsLine ? "" : m_newline).append(withComment));
                continue;
            }
            above = old->whole;
            if (old->type == "int8_t" || old->type == "int16_t" || old->type == "int32_t")
                m_patches.emplace_back(old->type, fresh.type);
            if (old->value != fresh.value)
                m_patches.emplace_back(old->value, valueOf(*old, fresh));
        }
    }

    void removeDeclarations()
    {
        const std::set<std::string> used = namesUsedIn(m_file);
        const char* end = m_file.text.data();
        for (const CDeclaration& old : m_file.declarations) {
            std::string_view above(std::exchange(end, old.whole.end()), old.whole.begin());
            if (m_generated.find(old.name) || used.contains(old.name))
                continue;
            for (const std::string& ours : {withLineStarts(kCPlacesComment, m_newline),
                                            withLineStarts(kCPlaneComment, m_newline), std::string(m_newline)})
                above.remove_suffix(above.ends_with(ours) && !above.substr(0, above.size() - ours.size()).ends_with('/')
                                        ? ours.size()
                                        : 0);
            const bool keepsLineEnd = !above.empty() && !above.ends_with(m_newline.back());
            const std::string comments = commentsIn(old.whole);
            m_patches.emplace_back(std::string_view(above.end(), old.whole.end()),
                                   std::string(keepsLineEnd ? m_newline : "")
                                       + (comments.empty() ? "" : comments + std::string(m_newline)));
        }
    }

    std::string valueOf(const CDeclaration& old, const CDeclaration& fresh) const
    {
        if (old.type.empty() || old.name.starts_with("texels")) {
            const std::string code = squeezed(m_file.codeOf(old.value));
            const std::string wanted = squeezed(fresh.value);
            return code == wanted || code == '(' + wanted + ')' ? std::string(old.value)
                                                                : replaced(old.value, fresh.value);
        }
        const Node before = parseInitialiser(old.value);
        const Node after = parseInitialiser(fresh.value);
        if (old.name == "level" || before.children.empty() || after.children.empty())
            return patched(before, after);
        RowPlaces places(after.children.size());
        const bool isBySprite =
            (old.name == "sprites" || old.name == "sprite_names") && m_sprites.size() == places.size();
        for (std::size_t i = 0; i < places.size(); ++i) {
            const std::size_t place = isBySprite ? m_sprites[i].place.value_or(-1) : i;
            places[i] = place < before.children.size() ? std::optional(place) : std::nullopt;
        }
        return table(before, after, isBySprite || old.type.starts_with("int") ? places : rowsAlike(before, after));
    }

    /// Without our own, and without the code between them.
    std::string commentsIn(std::string_view part) const
    {
        const std::string_view code = m_file.codeOf(part);
        if (code == part || part.starts_with('#'))
            return {};
        QByteArray comments;
        for (std::size_t i = 0; i < part.size(); ++i) {
            if (isWhiteSpace(code[i]))
                comments += part[i];
        }
        return comments.replace(kCFillerComment, "").trimmed().toStdString();
    }

    std::string replaced(std::string_view old, std::string_view fresh) const
    {
        const std::string comments = commentsIn(old);
        return comments.empty() ? std::string(fresh) : comments + std::string(m_newline).append(fresh);
    }

    /// A row or a member, with only the values that differ replaced.
    std::string patched(const Node& old, const Node& fresh) const
    {
        if (old.value == fresh.value || isOurRowOfNumbers(old.value))
            return std::string(fresh.value);
        if (old.isScalar() && old.kind == fresh.kind) {
            const bool isReal = fresh.kind == Node::Kind::Word && fresh.content.find('.') != std::string::npos;
            const bool isSame =
                old.content == fresh.content || (isReal && parseNumber(old.content) == parseNumber(fresh.content));
            return std::string(isSame ? old.value : fresh.value);
        }
        if (old.children.empty() || old.children.size() != fresh.children.size())
            return squeezed(m_file.codeOf(old.value)) == squeezed(fresh.value) ? std::string(old.value)
                                                                               : replaced(old.value, fresh.value);
        std::string text;
        const char* done = old.value.begin();
        for (std::size_t i = 0; i < old.children.size(); ++i) {
            const Node& child = old.children[i];
            text.append(std::exchange(done, child.value.end()), child.value.begin())
                .append(patched(child, fresh.children[i]));
        }
        return text.append(done, old.value.end());
    }

    /// What stands before a table's row, or before its end: first the rest of the line above, then the row's own lead.
    struct Gap {
        std::string_view rest;
        std::string_view lead;
    };

    static Gap gapBefore(const COutline& outline, const Node& table, std::size_t row)
    {
        const std::string_view gap(row == 0 ? table.value.begin() + 1 : table.children[row - 1].value.end(),
                                   row == table.children.size() ? table.value.end() - 1
                                                                : table.children[row].value.begin());
        const std::string_view code = outline.codeOf(gap);
        const std::size_t comma = code.rfind(',') + 1;
        const std::size_t lineEnd = code.find_first_of("\r\n", comma);
        const std::size_t cut = lineEnd == std::string_view::npos ? comma : lineEnd;
        return {gap.substr(0, cut), gap.substr(cut)};
    }

    std::string table(const Node& old, const Node& fresh, const RowPlaces& places) const
    {
        std::string text = '{' + std::string(gapBefore(m_file, old, 0).rest);
        std::vector<bool> isKept(old.children.size());
        const auto restOfLine = [&](std::string_view rest) {
            const std::string comments = commentsIn(rest);
            return comments.empty() ? comments : ' ' + comments;
        };
        // A row that shared a line may now follow a comment.
        const auto addLead = [&](std::string_view lead) {
            const bool needsBreak = text.find("//", text.find_last_of("\r\n") + 1) != std::string::npos;
            text.append(needsBreak && lead.find_first_of("\r\n") != 0 ? m_newline : "").append(lead);
        };
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Node& row = fresh.children[i];
            const std::string_view ending = gapBefore(m_generated, fresh, i + 1).rest;
            const auto place = places[i];
            if (!place) {
                text.append(gapBefore(m_generated, fresh, i).lead).append(row.value).append(ending);
                continue;
            }
            isKept[*place] = true;
            addLead(gapBefore(m_file, old, *place).lead);
            text += patched(old.children[*place], row);
            const std::string_view rest = gapBefore(m_file, old, *place + 1).rest;
            const bool hasComma = m_file.codeOf(rest).find(',') != std::string_view::npos;
            const bool wasFiller = rest.find(kCFillerComment) != std::string_view::npos;
            const bool staysRight = ending == "," ? !wasFiller && (hasComma || i + 1 == places.size()) : wasFiller;
            text += staysRight ? std::string(rest) : std::string(ending) + restOfLine(rest);
        }
        for (std::size_t i = 0; i < isKept.size(); ++i) {
            const std::string_view row(gapBefore(m_file, old, i).lead.begin(),
                                       gapBefore(m_file, old, i + 1).rest.end());
            if (const std::string comments = isKept[i] ? "" : commentsIn(row); !comments.empty())
                text.append(m_newline).append("    ").append(comments);
        }
        addLead(gapBefore(m_file, old, isKept.size()).lead);
        return text + '}';
    }

    const COutline& m_file;
    const COutline& m_generated;
    std::span<const Tie> m_sprites;
    std::string_view m_newline;
    /// Parts of the file, and what takes their place.
    std::vector<std::pair<std::string_view, std::string>> m_patches;
};

} // namespace

std::set<std::string> namesUsedIn(const COutline& file)
{
    QString code;
    const char* done = file.text.data();
    for (const CDeclaration& declaration : file.declarations) {
        code += stringOf(file.codeOf({std::min(done, declaration.whole.begin()), declaration.whole.begin()}));
        done = declaration.whole.end();
    }
    code += stringOf(file.codeOf({done, file.text.end()}));
    const std::string ourUse = "return &" + file.prefix + "_tiles[" + file.prefix + "_cell_tiles[y][x]];";
    if (file.text.find(withLineStarts(cTileFunction(file.prefix, true), lineEndingOf(file.text)))
        != std::string_view::npos)
        code.remove(code.indexOf(stringOf(ourUse)), std::ssize(ourUse));
    const QRegularExpression name("\\b" + QRegularExpression::escape(stringOf(file.prefix)) + "_(\\w+)",
                                  QRegularExpression::CaseInsensitiveOption);
    std::set<std::string> names;
    for (const QRegularExpressionMatch& match : name.globalMatch(code))
        names.insert(match.captured(1).toStdString());
    return names;
}

std::string patchedHeader(const COutline& file, const COutline& generated, std::span<const Tie> sprites)
{
    return HeaderPatcher(file, generated, sprites).text();
}

} // namespace raywright
