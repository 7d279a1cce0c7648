#include "editor/formats/c_header/c_header_patch.h"

#include "editor/formats/c_header/c_header_writer.h"
#include "editor/formats/c_header/c_scenery.h"
#include "editor/formats/c_header/c_structs.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text_patch.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "editor/syntax/tree/spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace raywright {
namespace {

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

std::string beginningOf(const Node& row, std::size_t members)
{
    std::string text(row.children.empty() ? row.value : "");
    for (const Node& member : std::span(row.children).first(std::min(members, row.children.size())))
        text.append(member.value).append(",");
    return text;
}

/// For each new row, the old one with the same values, or else one that begins alike, or else the one in its place.
std::vector<Tie> rowsAlike(const Node& old, const Node& fresh, const auto& asOurs)
{
    std::vector<Tie> ties(fresh.children.size());
    std::vector<bool> isTaken(old.children.size());
    for (const std::size_t members : {std::numeric_limits<std::size_t>::max(), std::size_t{1}}) {
        std::multimap<std::string, int> left;
        for (int place = 0; place < std::ssize(isTaken); ++place) {
            if (!isTaken[place])
                left.emplace(beginningOf(asOurs(old.children[place]), members), place);
        }
        for (std::size_t i = 0; i < ties.size(); ++i) {
            const std::string key = beginningOf(fresh.children[i], members);
            if (const auto alike = left.lower_bound(key);
                !ties[i].place && alike != left.end() && alike->first == key) {
                ties[i].place = alike->second;
                isTaken[alike->second] = true;
                left.erase(alike);
            }
        }
    }
    for (std::size_t i = 0; i < std::min(ties.size(), isTaken.size()); ++i)
        ties[i].place = ties[i].place || isTaken[i] ? ties[i].place : int(i);
    return ties;
}

/// The list's text with each child in turn replaced by what `change` gives for it and its place.
std::string withChildren(const Node& list, const auto& change)
{
    std::string text;
    const char* done = list.value.begin();
    for (std::size_t i = 0; const Node& child : list.children)
        text.append(std::exchange(done, child.value.end()), child.value.begin()).append(change(child, i++));
    return text.append(done, list.value.end());
}

class HeaderPatcher {
public:
    HeaderPatcher(const COutline& file, const COutline& generated, const CRowTies& ties)
        : m_file(file), m_generated(generated), m_ties(ties), m_structs(file), m_newline(lineEndingOf(file.text))
    {
    }

    std::string text()
    {
        addOrChangeDeclarations();
        removeDeclarations();
        const bool hasPlaces = m_generated.find("cell_tiles") != nullptr;
        const std::string outdated = withLineStarts(cTileFunction(m_file.prefix, !hasPlaces), m_newline);
        if (const std::size_t at = m_file.text.find(outdated); at != std::string_view::npos)
            m_patches.push_back({m_file.text.substr(at, outdated.size()),
                                 withLineStarts(cTileFunction(m_file.prefix, hasPlaces), m_newline)});

        return withPatches(m_file.text, std::move(m_patches));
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
                m_patches.push_back({above.substr(above.size()), std::string(endsLine ? "" : m_newline)
                                                                     .append(withComment.begin(), fresh.value.begin())
                                                                     .append(newValueOf(fresh))
                                                                     .append(fresh.value.end(), withComment.end())});
                continue;
            }
            above = old->whole;
            if (old->type == "int8_t" || old->type == "int16_t" || old->type == "int32_t")
                m_patches.push_back({old->type, std::string(fresh.type)});
            if (old->value != fresh.value)
                m_patches.push_back({old->value, valueOf(*old, fresh)});
        }
    }

    void removeDeclarations()
    {
        const std::set<std::string> used = namesUsedIn(m_file);
        Pieces leads{withLineStarts(kCPlacesComment, m_newline), withLineStarts(kCPlaneComment, m_newline)};
        for (const std::string_view comment : cSceneryComments())
            leads.push_back(withLineStarts(comment, m_newline));
        leads.emplace_back(m_newline);
        const char* end = m_file.text.data();
        for (const CDeclaration& old : m_file.declarations) {
            std::string_view above(std::exchange(end, old.whole.end()), old.whole.begin());
            if (m_generated.find(old.name) || used.contains(old.name))
                continue;
            for (const std::string& ours : leads)
                above.remove_suffix(above.ends_with(ours) && !above.substr(0, above.size() - ours.size()).ends_with('/')
                                        ? ours.size()
                                        : 0);
            const bool keepsLineEnd = !above.empty() && !above.ends_with(m_newline.back());
            const std::string comments = commentsIn(old.whole);
            m_patches.push_back({std::string_view(above.end(), old.whole.end()),
                                 std::string(keepsLineEnd ? m_newline : "")
                                     + (comments.empty() ? "" : comments + std::string(m_newline))});
        }
    }

    std::string newValueOf(const CDeclaration& fresh) const
    {
        if (!m_structs.isChanged(fresh.type))
            return std::string(fresh.value);
        return withChildren(parseInitialiser(fresh.value),
                            [&](const Node& row, std::size_t) { return m_structs.asTheirs(row, fresh.type); });
    }

    std::string valueOf(const CDeclaration& old, const CDeclaration& fresh) const
    {
        if (old.type.empty() || isWrittenWhole(old.name)) {
            const std::string code = squeezed(m_file.codeOf(old.value));
            const std::string wanted = squeezed(fresh.value);
            return code == wanted || code == '(' + wanted + ')' ? std::string(old.value)
                                                                : replaced(old.value, fresh.value);
        }
        const Node before = parseInitialiser(old.value);
        const Node after = parseInitialiser(fresh.value);
        if (old.name == "level" || before.children.empty() || after.children.empty())
            return patched(before, after, old.name == "level" ? old.type : "");
        return table(before, after, old.type, rowsOf(old, before, after));
    }

    std::vector<Tie> rowsOf(const CDeclaration& old, const Node& before, const Node& after) const
    {
        std::vector<Tie> ties;
        if (old.type.starts_with("int")) {
            for (int place = 0; place < std::ssize(after.children); ++place)
                ties.push_back({place});
        } else if (const auto known = m_ties.find(old.name);
                   known != m_ties.end()
                   && (!known->second.empty() || old.value.find(kCFillerComment) == std::string_view::npos)) {
            ties = known->second;
        } else {
            return rowsAlike(before, after, [&](const Node& row) { return m_structs.asOurs(row, old.type); });
        }
        ties.resize(after.children.size());
        for (Tie& tie : ties)
            tie.place = tie.place < std::ssize(before.children) ? tie.place : std::nullopt;
        return ties;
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
    std::string patched(const Node& old, const Node& fresh, std::string_view type = {}) const
    {
        if (!m_structs.membersOf(type).empty() && !old.children.empty())
            return patchedStruct(withWholeMembers(old), fresh, type);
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
        return withChildren(old, [&](const Node& child, std::size_t i) { return patched(child, fresh.children[i]); });
    }

    std::string patchedStruct(const Node& old, const Node& fresh, std::string_view type) const
    {
        const auto members = m_structs.membersOf(type);
        const auto missing = members.subspan(std::min(members.size(), old.children.size()));
        // C lets a row leave out its last members.
        if (std::ranges::any_of(missing, [](const CStructs::Member& member) { return member.ours.has_value(); }))
            return replaced(old.value, m_structs.asTheirs(fresh, type, &old));
        return withChildren(old, [&](const Node& child, std::size_t i) {
            const auto ours = i < members.size() ? members[i].ours : std::nullopt;
            return ours ? patched(child, fresh.children[*ours], members[i].type) : std::string(child.value);
        });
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

    std::string table(const Node& old, const Node& fresh, std::string_view type, std::span<const Tie> ties) const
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
        for (std::size_t i = 0; i < ties.size(); ++i) {
            const Node& row = fresh.children[i];
            const std::string_view ending = gapBefore(m_generated, fresh, i + 1).rest;
            const auto& [place, formerText] = ties[i];
            if (!place) {
                const Node former = parseInitialiser(formerText);
                addLead(gapBefore(m_generated, fresh, i).lead);
                text.append(m_structs.asTheirs(row, type, &former)).append(ending);
                continue;
            }
            isKept[*place] = true;
            addLead(gapBefore(m_file, old, *place).lead);
            text += patched(old.children[*place], row, type);
            const std::string_view rest = gapBefore(m_file, old, *place + 1).rest;
            const bool hasComma = m_file.codeOf(rest).find(',') != std::string_view::npos;
            const bool wasFiller = rest.find(kCFillerComment) != std::string_view::npos;
            const bool staysRight = ending == "," ? !wasFiller && (hasComma || i + 1 == ties.size()) : wasFiller;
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
    const CRowTies& m_ties;
    CStructs m_structs;
    std::string_view m_newline;
    std::vector<TextPatch> m_patches;
};

} // namespace

QString usersCodeIn(const COutline& file)
{
    QString code;
    const char* done = file.text.data();
    for (const CDeclaration& declaration : file.declarations) {
        code += stringOf(file.codeOf({std::min(done, declaration.whole.begin()), declaration.whole.begin()}));
        done = declaration.whole.end();
    }
    return code + stringOf(file.codeOf({done, file.text.end()}));
}

std::set<std::string> namesUsedIn(const COutline& file)
{
    QString code = usersCodeIn(file);
    const std::string ourUse = "return &" + file.prefix + "_tiles[" + file.prefix + "_cell_tiles[y][x]];";
    if (file.text.find(withLineStarts(cTileFunction(file.prefix, true), lineEndingOf(file.text)))
        != std::string_view::npos)
        code.remove(code.indexOf(stringOf(ourUse)), std::ssize(ourUse));
    const QRegularExpression name("\\b" + QRegularExpression::escape(stringOf(file.prefix)) + "_(\\w+)",
                                  QRegularExpression::CaseInsensitiveOption);
    std::set<std::string> names;
    for (const QRegularExpressionMatch& match : name.globalMatch(code))
        names.insert(match.captured(1).toStdString());
    for (const CStructs structs(file); const CDeclaration& table : file.declarations) {
        if (table.type.starts_with("struct") && structs.isChanged(table.type))
            names.insert(table.name);
    }
    return names;
}

std::string patchedHeader(const COutline& file, const COutline& generated, const CRowTies& ties)
{
    return HeaderPatcher(file, generated, ties).text();
}

} // namespace raywright
