#include "editor/syntax/toml/toml_patch.h"

#include "editor/syntax/toml/toml_splicer.h"

#include <algorithm>
#include <set>
#include <utility>

namespace raywright {
namespace {

using MemberIndex = std::map<std::string_view, const TomlValue*>;

MemberIndex membersOf(const TomlValue& table)
{
    MemberIndex index;
    for (const TomlValue& member : table.children)
        index.emplace(member.key, &member);
    return index;
}

/// By member: its key in the file. A new member has none where a renamed one had its key.
std::vector<std::optional<std::string_view>> formerKeysOf(const TomlValue& table)
{
    std::set<std::string_view> taken;
    for (const TomlValue& member : table.children) {
        if (member.formerKey)
            taken.insert(*member.formerKey);
    }
    std::vector<std::optional<std::string_view>> keys;
    for (const TomlValue& member : table.children) {
        if (member.formerKey)
            keys.emplace_back(*member.formerKey);
        else
            keys.push_back(taken.contains(member.key) ? std::nullopt : std::optional<std::string_view>(member.key));
    }
    return keys;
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

/// Whether one can be made the other member by member.
bool haveOneShape(const TomlValue& before, const TomlValue& after)
{
    if (before.kind != TomlValue::Kind::Spelled || after.kind != before.kind)
        return after.kind == before.kind;
    return !after.children.empty() && before.spelling[0] == after.spelling[0]
           && std::ranges::equal(before.children, after.children, {}, &TomlValue::key, &TomlValue::key);
}

class TomlPatcher {
public:
    explicit TomlPatcher(const TomlOutline& outline) : m_outline(outline), m_splicer(outline) {}

    std::string patched(const TomlValue& before, const TomlValue& after)
    {
        patchTable(m_outline.root, "", before, after);
        for (const TomlValue* table : m_newSections)
            addSection(m_outline.sections.back(), tomlKey(table->key), *table);
        return m_splicer.result();
    }

private:
    /// A member to add, and the entry that it should follow, if any.
    struct NewMember {
        const TomlValue* value;
        const TomlPiece* follows;
    };

    void addSection(const TomlPiece& follows, const std::string& path, const TomlValue& table)
    {
        m_splicer.addAfter(follows, {tomlSections(path, table, m_splicer.newline())});
    }

    /// False where the place cannot take the new value, and has been removed.
    bool patch(const TomlPlace& place, const std::string& path, const TomlValue* before, const TomlValue& after)
    {
        if (before && before->isShort && !place.member(before->children[0].key))
            return patch(place, path, before->children.data(), after.isShort ? after.children[0] : after);
        const bool isScalar = place.piece && place.piece->shape == TomlPiece::Shape::Scalar;
        const bool isAlike = before && !isScalar && haveOneShape(*before, after);
        if (isAlike && (after.kind == TomlValue::Kind::Array || after.spelling.starts_with('['))) {
            patchArray(place, path, *before, after);
        } else if (isAlike) {
            patchTable(place, path, *before, after);
        } else if (place.piece && !place.piece->isSection()) {
            m_splicer.replaceValue(*place.piece, inlineToml(after));
        } else {
            m_splicer.remove(place);
            return false;
        }
        return true;
    }

    void patchTable(const TomlPlace& place, const std::string& path, const TomlValue& before, const TomlValue& after)
    {
        MemberIndex unmatched = membersOf(before);
        const auto formerKeys = formerKeysOf(after);
        std::vector<NewMember> added;
        const TomlPiece* previous = nullptr;
        for (std::size_t i = 0; i < after.children.size(); ++i) {
            const TomlValue& member = after.children[i];
            const auto matched = formerKeys[i] ? unmatched.extract(*formerKeys[i]) : MemberIndex::node_type();
            const TomlValue* old = matched ? matched.mapped() : nullptr;
            const TomlPlace* home = formerKeys[i] ? place.member(*formerKeys[i]) : nullptr;
            const bool isRenamed = formerKeys[i] != member.key;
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
                m_splicer.remove(*home, entry.second->ownsComments);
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
            } else if (section && value->kind == TomlValue::Kind::Table && !value->isShort) {
                addSection(*section, path + '.' + tomlKey(value->key), *value);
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
            addSection(*place.mentions.back().first, path, headerless);
    }

    void addEntry(const TomlPiece& container, const TomlPiece* follows, const TomlValue& member)
    {
        std::string text = container.isSection() ? tomlEntry(member, m_splicer.newline())
                                                 : tomlKey(member.key) + " = " + inlineToml(member);
        if (member.kind == TomlValue::Kind::Array && container.isSection())
            text.insert(0, m_splicer.newline());
        if (follows)
            m_splicer.addAfter(*follows, {text});
        else
            m_splicer.addFirst(container, {text});
    }

    /// Elements that keep their order stay where they are. The rest are put in after the latest of those.
    void patchArray(const TomlPlace& place, const std::string& path, const TomlValue& before, const TomlValue& after)
    {
        const bool hasHeaders = !place.piece;
        std::vector<char> isUsed(place.elements.size());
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
                    continue;
                }
                addition = m_splicer.cut(home);
            }
            m_splicer.addElement(place, latest < 0 ? nullptr : &place.elements[latest], addition);
        }
        for (std::size_t i = 0; i < isUsed.size(); ++i) {
            if (!isUsed[i])
                m_splicer.cut(place.elements[i]);
        }
    }

    const TomlOutline& m_outline;
    TomlSplicer m_splicer;
    /// They go last, after whatever else is added to the last section.
    std::vector<const TomlValue*> m_newSections;
};

} // namespace

std::string patchedToml(const TomlOutline& outline, const TomlValue& before, const TomlValue& after)
{
    return TomlPatcher(outline).patched(before, after);
}

} // namespace raywright
