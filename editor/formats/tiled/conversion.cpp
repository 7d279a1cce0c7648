#include "editor/formats/tiled/conversion.h"

#include "editor/formats/tiled/cell_writer.h"
#include "editor/formats/tiled/custom_properties.h"
#include "editor/formats/tiled/object_markup.h"
#include "editor/formats/tiled/object_reader.h"
#include "editor/formats/tiled/tilesets.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/source/tokens.h"

#include <QRegularExpression>

namespace raywright {
namespace {

constexpr std::array<TiledList, 8> kPlainLists{{kTilesetList,
                                                {"terrain", "terrains", "terraintypes"},
                                                kTileList,
                                                kObjectList,
                                                kFrameList,
                                                {"wangset", "wangsets", "wangsets"},
                                                {"wangcolor", "colors"},
                                                {"wangtile", "wangtiles"}}};

using source::isOneOf;

bool isLayerTag(std::string_view tag)
{
    return isOneOf(tag, "layer objectgroup imagelayer group");
}

/// An attribute as the value that JSON has for it.
PropertyValue jsonValueOf(const Node& attribute)
{
    const std::string& text = attribute.content;
    if (isOneOf(attribute.name, "infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning "
                                "hflip vflip dflip rotate preferuntransformed"))
        return text == "1" || text == "true";
    if (isOneOf(attribute.name, "wangid terrain") && text.find(',') != std::string::npos) {
        CompoundValue numbers;
        for (const QString& number : stringOf(text).split(','))
            numbers.members.push_back({{}, std::int64_t{number.isEmpty() ? -1 : number.toInt()}});
        return numbers;
    }
    const bool isText = isOneOf(attribute.name, "name type class version tiledversion source template target format "
                                                "fontfamily color tintcolor backgroundcolor");
    const auto number = isText ? std::nullopt : parseNumber(text);
    if (const auto whole = number ? parseInteger(text) : std::nullopt)
        return *whole;
    return number ? PropertyValue(*number) : text;
}

/// What XML leaves out, and readers of JSON expect.
Fields jsonDefaultsOf(const Node& node)
{
    if (isLayerTag(node.name))
        return {{"type", layerTypeOf(node)}, {"name", ""}, {"x", 0}, {"y", 0}, {"opacity", 1}, {"visible", true}};
    if (node.name == "object" && !node.find("template")) {
        const char* typeKey = node.find("class") ? "class" : "type";
        return {{"name", ""}, {typeKey, ""}, {"width", 0}, {"height", 0}, {"rotation", 0}, {"visible", true}};
    }
    if (node.name == "tileset" && !node.find("source"))
        return {{"margin", 0}, {"spacing", 0}};
    if (node.name == "text")
        return {{"text", node.content}};
    return node.name == "map" ? Fields{{"type", "map"}, {"infinite", false}} : Fields();
}

Fields jsonFieldsOf(const Node& node)
{
    Fields fields;
    for (const Node& child : node.children) {
        if (child.isScalar())
            fields.emplace_back(child.name, jsonValueOf(child));
    }
    std::ranges::copy_if(jsonDefaultsOf(node), std::back_inserter(fields),
                         [&](const auto& field) { return !node.find(field.first); });
    if (const Node* image = node.find("image")) {
        fields.emplace_back("image", sourceOfImage(*image));
        for (const std::string key : {"width", "height"}) {
            if (image->find(key))
                fields.emplace_back("image" + key, image->countOf(key));
        }
        if (const std::string clear = image->textOf("trans"); !clear.empty())
            fields.emplace_back("transparentcolor", clear.starts_with('#') ? clear : '#' + clear);
    }
    return fields;
}

Fields xmlFieldsOf(const Node& node, std::string_view tag)
{
    static const QRegularExpression name(R"(\A[A-Za-z_][\w.-]*\z)");
    Fields fields;
    if (tag == "tile" && !node.name.empty())
        fields.emplace_back("id", node.key());
    for (const Node& child : node.children) {
        const bool isElsewhere = isOneOf(child.name, "image imagewidth imageheight transparentcolor point ellipse "
                                                     "capsule text data encoding compression startx starty")
                                 || (child.name == "type" && (isLayerTag(tag) || tag == "map" || tag == "tileset"));
        const bool isEmpty = child.value == "null" || (child.value == "\"\"" && !node.find("template"));
        if (isElsewhere || isEmpty || !name.match(stringOf(child.name)).hasMatch())
            continue;
        if (child.kind == Node::Kind::Word && isOneOf(child.content, "true false"))
            fields.emplace_back(child.name, int(child.flag()));
        else if (child.isScalar())
            fields.emplace_back(child.name, child.content);
        else if (isOneOf(child.name, "wangid terrain"))
            fields.emplace_back(child.name,
                                stringOf(child.inside()).simplified().remove(' ').remove("-1").toStdString());
    }
    return fields;
}

std::string xmlImageOf(const Node& owner)
{
    const std::string source = owner.textOf("image");
    const bool isEmbedded = source.starts_with("data:image/");
    Fields fields{{"source", source}};
    if (isEmbedded)
        fields = {{"format", stringOf(source).section(';', 0, 0).section('/', 1).toStdString()}};
    if (const std::string clear = owner.textOf("transparentcolor"); !clear.empty())
        fields.emplace_back("trans", clear.substr(clear.starts_with('#') ? 1 : 0));
    for (const std::string key : {"width", "height"}) {
        if (owner.find("image" + key))
            fields.emplace_back(key, owner.textOf("image" + key));
    }
    if (!isEmbedded)
        return xmlElement("image", fields);
    const std::string digits = xmlValue(source.substr(source.find(',') + 1));
    return xmlElement("image", fields, {xmlElement("data", {{"encoding", "base64"}}, {digits})});
}

class Converter {
public:
    Converter(const Node& root, const LinkBase& base)
        : m_root(root), m_base(base), m_to({}, root.isXml() ? Syntax::Json : Syntax::Xml, base.folder())
    {
    }

    std::string converted(const Node& node, std::string_view tag) const
    {
        const Fields fields = m_to.isXml() ? xmlFieldsOf(node, tag) : jsonFieldsOf(node);
        if (m_to.isXml() && tag == "text") {
            const std::string empty = xmlElement(tag, fields);
            return empty.substr(0, empty.size() - 2) + '>' + xmlValue(node.textOf("text")) + "</text>";
        }
        Pieces contents;
        const auto append = [&](Pieces more) { std::ranges::move(more, std::back_inserter(contents)); };
        if (m_to.isXml() && !node.textOf("image").empty())
            contents.push_back(xmlImageOf(node));
        for (const Node& child : node.children)
            append(partOf(child, tag));
        for (const TiledList& list : kPlainLists) {
            Pieces items;
            for (const Node* item : itemsOf(node, list))
                items.push_back(converted(*item, list.tag));
            if (!items.empty() || (list == kTilesetList && tag == "map")
                || (list == kObjectList && tag == "objectgroup"))
                append(m_to.listed(list, items));
        }
        if (tag == "map" || tag == "group")
            append(layersIn(node));
        if (tag == "layer")
            append(markupOfCells(m_to, readLayerCells(m_root, node)));
        return m_to.item({tag}, fields, propertiesOf(node, m_base), contents, &node);
    }

private:
    Pieces layersIn(const Node& owner) const
    {
        Pieces layers;
        for (const Node& layer : layersOf(owner)) {
            if (const std::string type = layerTypeOf(layer); !type.empty())
                layers.push_back(converted(layer, type == "tilelayer" ? "layer" : type));
        }
        return m_to.listed(kTileLayerList, layers);
    }

    /// A child that its owner has only one of.
    Pieces partOf(const Node& child, std::string_view ownerTag) const
    {
        const std::string_view key = child.name;
        if (child.kind == Node::Kind::Attribute || child.value == "null")
            return {};
        if (isOneOf(key, "polygon polyline"))
            return {outlineMarkup(m_to.syntax(), key, pointsOfShape(child))};
        if (isOneOf(key, "point ellipse capsule"))
            return !m_to.isXml()  ? Pieces{jsonMember(key, "true")}
                   : child.flag() ? Pieces{xmlElement(key, {})}
                                  : Pieces();
        if (child.isScalar()
            || (!isOneOf(key, "editorsettings chunksize export tileoffset grid transformations text")
                && (key != "objectgroup" || ownerTag != "tile")))
            return {};
        return {m_to.isXml() ? converted(child, key) : jsonMember(key, converted(child, key))};
    }

    const Node& m_root;
    const LinkBase& m_base;
    MarkupEditor m_to;
};

} // namespace

std::string convertedMarkup(const Node& node, std::string_view tag, const LinkBase& base)
{
    std::string markup = Converter(node, base).converted(node, tag);
    if (tag != "map")
        return markup;
    return (node.isXml() ? "" : "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n") + markup + '\n';
}

} // namespace raywright
