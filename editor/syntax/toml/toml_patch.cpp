#include "editor/syntax/toml/toml_patch.h"

#include "editor/syntax/toml/toml_splicer.h"

#include <toml++/toml.h>

#include <algorithm>

namespace raywright {
namespace {

/// A table, array or value, and the pieces that spell it: TOML lets a table be scattered over a file.
struct TomlPlace {
    /// Its own header, entry or element. A table that only longer keys mention has none.
    const TomlPiece* piece = nullptr;
    /// The pieces whose keys lead through it or end at it, each with the number of key parts that lead here.
    std::vector<std::pair<const TomlPiece*, std::size_t>> mentions;
    std::map<std::string, TomlPlace, std::less<>> members;
    std::vector<TomlPlace> elements;

    const TomlPlace* member(std::string_view name) const
    {
        const auto found = members.find(name);
        return found == members.end() ? nullptr : &found->second;
    }
};

std::string nameOfKeyPart(std::string_view spelled)
{
    if (spelled.starts_with('"') && spelled.find('\\') != std::string_view::npos)
        return toml::parse("k=" + std::string(spelled))["k"].value_or(std::string());
    return std::string(spelled.starts_with('"') || spelled.starts_with('\'') ? spelled.substr(1, spelled.size() - 2)
                                                                             : spelled);
}

void enterPiece(TomlPlace& from, const TomlPiece& piece, std::string_view toml)
{
    TomlPlace* place = &from;
    for (std::size_t part = 0; part < piece.key.size(); ++part) {
        place = &place->members[nameOfKeyPart(piece.key[part].of(toml))];
        place->mentions.emplace_back(&piece, part + 1);
        if (piece.shape == TomlPiece::Shape::ArraySection && part + 1 == piece.key.size())
            place->elements.emplace_back();
        // A header that leads through an array of tables means its latest element.
        if (!place->elements.empty()) {
            place = &place->elements.back();
            place->mentions.emplace_back(&piece, part + 1);
        }
    }
    place->piece = &piece;
    for (const TomlPiece& child : piece.children)
        enterPiece(piece.shape == TomlPiece::Shape::Array ? place->elements.emplace_back() : *place, child, toml);
}

using MemberIndex = std::map<std::string_view, const TomlValue*>;

MemberIndex membersOf(const TomlValue& table)
{
    MemberIndex index;
    for (const TomlValue& member : table.children)
        index.emplace(member.key, &member);
    return index;
}

/// Whether a value that the file only implies must now be spelled. A section that has merely lost members need not.
bool outgrows(const TomlValue& after, const TomlValue& before)
{
    if (!after.isSection)
        return !after.hasValueOf(before);
    const MemberIndex known = membersOf(before);
    return std::ranges::any_of(after.children, [&](const TomlValue& member) {
        const auto found = known.find(member.key);
        return found == known.end() || !found->second->hasValueOf(member);
    });
}

class TomlPatcher {
public:
    TomlPatcher(std::string_view toml, const std::vector<TomlPiece>& outline)
        : m_text(toml), m_outline(outline), m_splicer(toml, outline)
    {
    }

    std::string patched(const TomlValue& before, const TomlValue& after)
    {
        TomlPlace root;
        for (const TomlPiece& section : m_outline)
            enterPiece(root, section, m_text);
        patchTable(root, "", before, after);
        for (const TomlValue* table : m_newSections)
            addSection(m_outline.back(), '[' + tomlKey(table->key) + ']', *table);
        return m_splicer.result();
    }

private:
    /// A member to add, and the entry that it should follow, if any.
    struct NewMember {
        const TomlValue* value;
        const TomlPiece* follows;
    };

    void remove(const TomlPlace& place)
    {
        if (place.piece)
            m_splicer.remove(*place.piece);
        for (const auto& mention : place.mentions)
            m_splicer.remove(*mention.first);
    }

    void addSection(const TomlPiece& follows, const std::string& header, const TomlValue& table)
    {
        m_splicer.addAfter(follows, {tomlSection(header, table, m_splicer.newline())});
    }

    /// False where the place cannot take the new value, and has been removed.
    bool patch(const TomlPlace& place, const std::string& path, const TomlValue* before, const TomlValue& after)
    {
        const bool isAlike = before && before->kind == after.kind;
        if (isAlike && after.kind == TomlValue::Kind::Table) {
            patchTable(place, path, *before, after);
        } else if (isAlike && after.kind == TomlValue::Kind::Array) {
            patchArray(place, path, *before, after);
        } else if (place.piece && !place.piece->isSection()) {
            m_splicer.replaceValue(*place.piece, inlineToml(after));
        } else {
            remove(place);
            return false;
        }
        return true;
    }

    /// The member that `after` has under another name: an equal table in the same position, whose own name is gone.
    static const TomlValue* renamedFrom(const TomlValue& before, const TomlValue& after, std::size_t position,
                                        const MemberIndex& kept)
    {
        if (position >= before.children.size() || after.children[position].kind != TomlValue::Kind::Table)
            return nullptr;
        const TomlValue& old = before.children[position];
        const MemberIndex fields = membersOf(old);
        const auto changes = std::ranges::count_if(after.children[position].children, [&](const TomlValue& field) {
            return !fields.contains(field.key) || !fields.at(field.key)->hasValueOf(field);
        });
        return after.isSection && !kept.contains(old.key) && changes <= 1 ? &old : nullptr;
    }

    void patchTable(const TomlPlace& place, const std::string& path, const TomlValue& before, const TomlValue& after)
    {
        MemberIndex unmatched = membersOf(before);
        const MemberIndex kept = membersOf(after);
        std::vector<NewMember> added;
        const TomlPiece* previous = nullptr;
        for (std::size_t i = 0; i < after.children.size(); ++i) {
            const TomlValue& member = after.children[i];
            const auto same = unmatched.find(member.key);
            const TomlValue* old = same != unmatched.end() ? same->second : renamedFrom(before, after, i, kept);
            const TomlPlace* home = place.member(old ? old->key : member.key);
            const bool isRenamed = old && old->key != member.key;
            if (old)
                unmatched.erase(old->key);
            if (home && isRenamed)
                rename(*home, member.key);

            const std::string inner = (path.empty() ? "" : path + '.') + tomlKey(member.key);
            if (!home) {
                if (!member.isEmptyCollection() && (!old || isRenamed || outgrows(member, *old)))
                    added.push_back({&member, previous});
            } else if ((!old || !old->hasValueOf(member)) && !patch(*home, inner, old, member)) {
                added.push_back({&member, previous});
            } else if (!home->mentions.back().first->isSection()) {
                previous = home->mentions.back().first;
            }
        }
        for (const auto& entry : unmatched) {
            if (const TomlPlace* home = place.member(entry.first))
                remove(*home);
        }
        addMembers(place, path, added);
    }

    void rename(const TomlPlace& place, std::string_view name)
    {
        for (const auto& [piece, parts] : place.mentions)
            m_splicer.renameKeyPart(piece->key[parts - 1], tomlKey(name));
    }

    /// The last section of a table whose members have headers of their own, such as [tiles."1"].
    static const TomlPiece* lastMemberSection(const TomlPlace& place)
    {
        const bool hasEntries = place.piece && !place.piece->children.empty();
        const TomlPiece* last = place.mentions.empty() ? nullptr : place.mentions.back().first;
        return last && last != place.piece && last->isSection() && !hasEntries ? last : nullptr;
    }

    void addMembers(const TomlPlace& place, const std::string& path, const std::vector<NewMember>& members)
    {
        const auto dotted = std::ranges::find_if(place.mentions.rbegin(), place.mentions.rend(),
                                                 [](const auto& mention) { return !mention.first->isSection(); });
        TomlValue headerless = TomlValue::table();
        for (const auto& [value, follows] : members) {
            const TomlPiece* section = lastMemberSection(place);
            if (path.empty() && value->isSection) {
                m_newSections.push_back(value);
            } else if (section && value->kind == TomlValue::Kind::Table) {
                addSection(*section, '[' + path + '.' + tomlKey(value->key) + ']', *value);
            } else if (place.piece) {
                addEntry(*place.piece, follows, *value);
            } else if (dotted != place.mentions.rend()) {
                const std::string prefix = m_splicer.keyOf(*dotted->first, dotted->second);
                m_splicer.addAfter(*dotted->first, {prefix + '.' + tomlKey(value->key) + " = " + inlineToml(*value)});
            } else {
                headerless.add(value->key, *value);
            }
        }
        if (!headerless.children.empty())
            addSection(*place.mentions.back().first, '[' + path + ']', headerless);
    }

    void addEntry(const TomlPiece& container, const TomlPiece* follows, const TomlValue& member)
    {
        std::string text = tomlEntry(member, m_splicer.newline());
        if (member.kind == TomlValue::Kind::Array)
            text.insert(0, m_splicer.newline());
        if (follows)
            m_splicer.addAfter(*follows, {text});
        else
            m_splicer.addFirst(container, {text});
    }

    TomlSplicer::Addition cut(const TomlPlace& element)
    {
        if (!element.piece->isSection())
            return m_splicer.cut(*element.piece);
        std::string text;
        for (const auto& mention : element.mentions)
            text += (text.empty() ? "" : std::string(m_splicer.newline())) + m_splicer.cut(*mention.first).text;
        return {text};
    }

    /// Elements that keep their order stay where they are. The rest are put in after the latest of those.
    void patchArray(const TomlPlace& place, const std::string& path, const TomlValue& before, const TomlValue& after)
    {
        const bool hasHeaders = !place.piece;
        std::vector<char> isUsed(place.elements.size());
        // With headers there is no opening bracket to follow, so the section before the first element serves.
        const TomlPiece* anchor = hasHeaders ? place.elements[0].piece - 1 : nullptr;
        int latest = -1;
        for (const TomlValue& element : after.children) {
            const int origin = element.origin.value_or(-1);
            TomlSplicer::Addition addition;
            if (origin < 0 || origin >= std::ssize(isUsed) || std::exchange(isUsed[origin], true)) {
                addition.text =
                    hasHeaders ? tomlSection("[[" + path + "]]", element, m_splicer.newline()) : inlineToml(element);
            } else {
                const TomlPlace& home = place.elements[origin];
                if (!before.children[origin].hasValueOf(element))
                    patch(home, path, &before.children[origin], element);
                if (origin > latest) {
                    latest = origin;
                    anchor = hasHeaders ? home.mentions.back().first : home.piece;
                    continue;
                }
                addition = cut(home);
            }
            if (anchor)
                m_splicer.addAfter(*anchor, addition);
            else
                m_splicer.addFirst(*place.piece, addition);
        }
        for (std::size_t i = 0; i < isUsed.size(); ++i) {
            if (!isUsed[i])
                remove(place.elements[i]);
        }
    }

    std::string_view m_text;
    const std::vector<TomlPiece>& m_outline;
    TomlSplicer m_splicer;
    /// They go last, after whatever else is added to the last section.
    std::vector<const TomlValue*> m_newSections;
};

} // namespace

std::string patchedToml(std::string_view toml, const std::vector<TomlPiece>& outline, const TomlValue& before,
                        const TomlValue& after)
{
    return TomlPatcher(toml, outline).patched(before, after);
}

} // namespace raywright
