#include "editor/syntax/toml/toml_order.h"

#include "editor/syntax/text_patch.h"

#include <algorithm>
#include <ranges>

namespace raywright {
namespace {

struct PiecesToOrder {
    /// In the order that is wanted.
    std::vector<TextSpan> spans;
    /// For each, where its member has its own line or header, or else is first mentioned.
    std::vector<std::size_t> starts;
};

/// Where each header and each entry of a section ends, in order.
std::vector<std::size_t> endsOfLines(const TomlOutline& outline)
{
    std::vector<std::size_t> ends{0};
    for (const TomlPiece& section : outline.sections) {
        ends.push_back(section.value.end);
        for (const TomlPiece& child : section.children)
            ends.push_back(child.value.end);
    }
    return ends;
}

/// A piece that has lines of its own takes the comments right above it, and the one at its end.
TextSpan withComments(const TomlPiece& piece, std::string_view text, const std::vector<std::size_t>& ends)
{
    const TomlPiece& last = piece.isSection() && !piece.children.empty() ? piece.children.back() : piece;
    TextSpan span{piece.begin, last.value.end};
    if (!std::ranges::binary_search(ends, span.end))
        return span;
    span.end = std::min(text.find_first_of("\r\n", span.end), text.size());

    const std::size_t previousEnd = *std::prev(std::ranges::upper_bound(ends, piece.begin));
    for (std::size_t feed = text.rfind('\n', span.begin); feed != std::string_view::npos && feed > previousEnd;) {
        feed = text.rfind('\n', feed - 1);
        if (feed == std::string_view::npos || feed < previousEnd)
            break;
        const std::size_t first = text.find_first_not_of(" \t", feed + 1);
        if (text[first] != '#')
            break;
        span.begin = first;
    }
    return span;
}

} // namespace

std::string withMembersInOrder(const TomlOutline& outline, const TomlPlace& table, std::span<const std::string> keys)
{
    const std::vector<std::size_t> ends = endsOfLines(outline);
    // Entries whose keys have as many parts stand in one container, so any of them can take another's place.
    std::map<std::size_t, PiecesToOrder> groups;
    for (const std::string& key : keys) {
        if (const TomlPlace* member = table.member(key)) {
            for (const auto& [piece, parts] : member->mentions) {
                PiecesToOrder& group = groups[piece->isSection() ? 0 : parts];
                group.spans.push_back(withComments(*piece, outline.text, ends));
                group.starts.push_back((member->piece ? member->piece : member->mentions.front().first)->begin);
            }
        }
    }
    std::vector<TextPatch> moves;
    for (const auto& [wanted, starts] : groups | std::views::values) {
        // Tables that are in order stay as they are, wherever their further parts lie.
        if (std::ranges::is_sorted(starts))
            continue;
        std::vector<TextSpan> slots = wanted;
        std::ranges::sort(slots, {}, &TextSpan::begin);
        for (std::size_t i = 0; i < slots.size(); ++i)
            moves.push_back({slots[i].of(outline.text), std::string(wanted[i].of(outline.text))});
    }
    return withPatches(outline.text, std::move(moves));
}

} // namespace raywright
