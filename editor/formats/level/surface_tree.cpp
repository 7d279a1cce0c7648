#include "editor/formats/level/surface_tree.h"

#include "editor/formats/common/surface_text.h"
#include "editor/formats/level/toml_fields.h"
#include "editor/syntax/numbers.h"

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace raywright {
namespace {

TomlValue* partOfTree(TomlValue& table, std::string_view key)
{
    const auto found = std::ranges::find(table.children, key, &TomlValue::key);
    return found == table.children.end() ? nullptr : &*found;
}

/// `fps` is left out where it is null.
TomlValue seriesTree(const std::string& key, std::vector<TomlValue> items, const TomlValue* fps = nullptr)
{
    TomlValue table = TomlValue::table();
    table.add(key, {.kind = TomlValue::Kind::Array, .children = std::move(items)});
    if (fps)
        table.add("fps", *fps);
    return table;
}

/// With lists inside one another just as the file has them.
TomlValue treeAsInFile(const toml::node& node, const TomlFields& file, const QString& folder)
{
    const toml::node_view<const toml::node> table(node);
    const std::string key = table["views"] ? "views" : "frames";
    const toml::array* list = table[key].as_array();
    if (!list)
        return treeOfSurface(file.surfaceIn(node, key), folder);
    std::vector<TomlValue> items;
    for (const toml::node& item : *list)
        items.push_back(treeAsInFile(item, file, folder));
    const TomlValue fps = TomlValue::spelled(numberText(table["fps"].value_or(kUsualFps)));
    return seriesTree(key, std::move(items), key == "frames" ? &fps : nullptr);
}

/// A still as one frame, or views that move in step as frames that have views. Any other stays as it is.
TomlValue withFramesOutside(TomlValue surface, TomlValue& model)
{
    TomlValue* views = partOfTree(surface, "views");
    const auto countOf = [](TomlValue& view) {
        const TomlValue* frames = partOfTree(view, "frames");
        return frames ? frames->children.size() : 1;
    };
    if (countOf(views ? views->children[0] : surface) == 1) {
        const bool wasOne = countOf(model) == 1 && !partOfTree(surface, "frames");
        const bool moves = views && std::ranges::any_of(views->children, [&](auto& view) { return countOf(view) > 1; });
        return wasOne && !moves ? seriesTree("frames", {surface}, partOfTree(model, "fps")) : surface;
    }
    if (!views)
        return surface;
    const TomlValue* fps = partOfTree(views->children[0], "fps");
    std::vector<std::vector<TomlValue>> byFrame(countOf(views->children[0]));
    for (TomlValue& view : views->children) {
        if (countOf(view) != byFrame.size() || !partOfTree(view, "fps")->hasValueOf(*fps))
            return surface;
        for (std::size_t i = 0; i < byFrame.size(); ++i)
            byFrame[i].push_back(partOfTree(view, "frames")->children[i]);
    }
    std::vector<TomlValue> frames;
    for (const std::vector<TomlValue>& sides : byFrame) {
        const bool isOne = std::ranges::all_of(sides, [&](const TomlValue& side) { return side.hasValueOf(sides[0]); });
        frames.push_back(isOne ? sides[0] : seriesTree("views", sides));
    }
    return seriesTree("frames", std::move(frames), fps);
}

/// Each element gets its own place if it is unchanged, or else that of an equal one, or else the next that is free.
void tieElements(const std::vector<TomlValue>& before, std::vector<TomlValue>& after)
{
    std::vector<char> isTaken(before.size());
    const auto tie = [&](std::size_t i, std::size_t place) {
        if (!after[i].origin && place < before.size() && !isTaken[place]) {
            after[i].origin = int(place);
            isTaken[place] = true;
        }
    };
    for (std::size_t i = 0; i < after.size(); ++i) {
        after[i].origin.reset();
        if (i < before.size() && before[i].hasValueOf(after[i]))
            tie(i, i);
    }
    for (std::size_t i = 0; i < after.size(); ++i) {
        for (std::size_t place = 0; place < before.size() && !after[i].origin; ++place) {
            if (before[place].hasValueOf(after[i]))
                tie(i, place);
        }
    }
    for (std::size_t i = 0; i < after.size(); ++i)
        tie(i, i == 0 ? 0 : after[i - 1].origin.value_or(int(before.size())) + 1);
}

void fitSurface(TomlValue& before, TomlValue& after)
{
    if (partOfTree(before, "frames")) {
        TomlValue turned = withFramesOutside(after, before);
        after.children = std::move(turned.children);
        after.isShort = turned.isShort;
    }
    for (const char* key : {"frames", "views"}) {
        TomlValue* old = partOfTree(before, key);
        TomlValue* list = partOfTree(after, key);
        if (!old || !list)
            continue;
        tieElements(old->children, list->children);
        for (TomlValue& element : list->children) {
            if (element.origin)
                fitSurface(old->children[*element.origin], element);
        }
    }
}

/// A layer's value may have the game's `value` beside its surface.
void followSurface(TomlValue& before, TomlValue& after, TomlValue inFile)
{
    const auto takeValue = [](TomlValue& table) {
        const bool hasValue = !table.children.empty() && table.children[0].key == "value";
        std::vector<TomlValue> value(table.children.begin(), table.children.begin() + int(hasValue));
        table.children.erase(table.children.begin(), table.children.begin() + int(hasValue));
        return value;
    };
    const std::vector<TomlValue> oldValue = takeValue(before);
    const std::vector<TomlValue> newValue = takeValue(after);
    before.children = std::move(inFile.children);
    before.isShort = false;
    if (!after.children.empty())
        fitSurface(before, after);
    before.children.insert(before.children.begin(), oldValue.begin(), oldValue.end());
    after.children.insert(after.children.begin(), newValue.begin(), newValue.end());
}

/// Visits what the keys lead to, where the trees differ. An empty key stands for any.
template <typename Visit>
void forEachChange(TomlValue& found, TomlValue& wanted, const toml::node* node, std::span<const std::string_view> keys,
                   const Visit& visit)
{
    if (!node || !node->is_table() || found.kind != TomlValue::Kind::Table || wanted.kind != found.kind)
        return;
    if (keys.empty()) {
        if (found.key != "properties" && !found.hasValueOf(wanted))
            visit(found, wanted, *node->as_table());
        return;
    }
    std::map<std::string_view, TomlValue*> members;
    for (TomlValue& member : found.children)
        members.emplace(member.key, &member);
    for (TomlValue& member : wanted.children) {
        const auto old = members.find(member.formerKey.value_or(member.key));
        if (old != members.end() && (keys[0].empty() || keys[0] == member.key))
            forEachChange(*old->second, member, node->as_table()->get(old->first), keys.subspan(1), visit);
    }
}

} // namespace

TomlValue treeOfSurface(const Surface& surface, const QString& folder)
{
    if (surface.isStill()) {
        TomlValue table = tomlOf(CompoundValue{CompoundValue::Kind::Table, partsOfSurface(surface, folder)});
        table.isShort = table.children.size() == 1;
        return table;
    }
    const bool hasViews = !surface.otherViews.empty();
    std::vector<TomlValue> items;
    for (const Surface& item : hasViews ? viewsOf(surface) : framesOf(surface))
        items.push_back(treeOfSurface(item, folder));
    const TomlValue fps = TomlValue::spelled(numberText(surface.fps));
    return seriesTree(hasViews ? "views" : "frames", std::move(items), hasViews ? nullptr : &fps);
}

void followFilesSurfaces(TomlValue& found, TomlValue& wanted, const toml::table& file, const QString& folder)
{
    Diagnostics notes;
    const TomlFields fields(file, folder, notes);
    const auto follow = [&](TomlValue& before, TomlValue& after, const toml::table& table) {
        const bool isSurface =
            partOfTree(before, "image") || partOfTree(before, "frames") || partOfTree(before, "views");
        if (isSurface && (table["frames"].is_array() || table["views"].is_array()))
            followSurface(before, after, treeAsInFile(table, fields, folder));
    };
    using Path = std::vector<std::string_view>;
    for (const Path& path : {Path{"floor"}, Path{"ceiling"}, Path{"sky"}, Path{"step"}, Path{"tiles", "", ""},
                             Path{"sprite-types", "", "texture"}, Path{"layers", "", "values", ""}})
        forEachChange(found, wanted, &file, path, follow);
}

} // namespace raywright
