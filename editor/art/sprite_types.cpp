#include "editor/art/sprite_types.h"

#include "editor/images/builtin_art.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"

#include <QObject>

#include <set>

namespace raywright::source {
namespace {

constexpr int kMostStripSprites = 256;

std::set<int> numbersOf(const SpriteTable& table, const SpritePictures& pictures)
{
    std::set<int> numbers;
    for (const NumberedSprite& sprite : table.sprites)
        numbers.insert(sprite.texture);
    for (int number = pictures.strip ? std::min(pictures.strip->squares, kMostStripSprites) : 0; number-- > 0;)
        numbers.insert(number);
    // Among the walls' textures, those after the first that a sprite uses are sprites' too.
    for (const auto& entry : pictures.images) {
        if (table.numbersTextures && (!pictures.areShared || (!numbers.empty() && entry.first > *numbers.begin())))
            numbers.insert(entry.first);
    }
    return numbers;
}

class TypeReader {
public:
    TypeReader(const SpritePictures& pictures, Binding& binding, const FileSet& files)
        : m_pictures(pictures), m_binding(binding), m_files(files)
    {
    }

    std::vector<SpriteType> read(const std::vector<SpriteTable>& tables) &&
    {
        std::set<std::string> kinds;
        for (const SpriteTable& table : tables)
            std::ranges::transform(table.sprites, std::inserter(kinds, kinds.end()), &NumberedSprite::kind);
        for (const int number : tables[0].isNumbered ? numbersOf(tables[0], m_pictures) : std::set<int>()) {
            const ImageName* image = m_pictures.isOneStrip ? m_pictures.strip : imageNumbered(number);
            const std::string stem =
                image && !m_pictures.isOneStrip ? QFileInfo(image->file).completeBaseName().toStdString() : "";
            const bool isFree = !stem.empty() && !kinds.contains(stem) && !m_names.contains(stem);
            add({.name = isFree ? stem : "sprite-" + std::to_string(number), .id = number}, number, image);
        }
        for (const SpriteTable& table : tables) {
            for (std::size_t row = 0; !table.isNumbered && row < table.rows.size(); ++row) {
                if (const std::string& kind = table.sprites[row].kind; !m_names.contains(kind))
                    add({.name = kind}, kind.size() + uchar(kind[0]), imageOfRow(table, table.rows[row]));
            }
        }
        return std::move(m_types);
    }

private:
    const ImageName* imageNumbered(int number) const
    {
        const auto image = m_pictures.images.find(number);
        return image == m_pictures.images.end() ? nullptr : &image->second;
    }

    const ImageName* imageOfRow(const SpriteTable& table, const SpriteRow& row) const
    {
        if (m_types.size() >= kMostPicturedTypes)
            return nullptr;
        const Field* type = table.numbersTextures ? row.find(table.typeKey) : nullptr;
        const double number = type ? table.file->outline().valueIn(row.code, type->span).value_or(-1) : -1;
        return number >= 0 && number <= kHighestSpriteTexture ? imageNumbered(int(number))
                                                              : imageOfKind(m_pictures.art, table.typeSpellingOf(row));
    }

    void add(SpriteType type, std::size_t standIn, const ImageName* image)
    {
        const bool isAmongFirst = m_types.size() < kMostPicturedTypes;
        if (isAmongFirst && !m_pictures.isOneStrip) {
            type.texture =
                settleSpritePicture(m_pictures.art, m_pictures.mapPath,
                                    type.id ? QString::number(*type.id) : stringOf(type.name), image, m_binding);
        } else if (image) {
            type.texture = surfaceOfImage(m_pictures.mapPath, *image);
        }
        if (const QStringList builtins = plainBuiltins(BuiltinGroup::Sprites); !type.texture.isSet())
            type.texture = Surface::ofBuiltin(builtins[qsizetype(standIn % builtins.size())].toStdString());
        else if (m_pictures.isOneStrip)
            type.texture.square = type.id;
        else if (m_pictures.isBlackClear)
            type.texture.seeThrough = 0x000000;
        else if (isAmongFirst)
            type.texture = withClearBackground(type.texture, m_files);
        m_names.insert(type.name);
        m_types.push_back(std::move(type));
    }

    const SpritePictures& m_pictures;
    Binding& m_binding;
    const FileSet& m_files;
    std::set<std::string> m_names;
    std::vector<SpriteType> m_types;
};

} // namespace

std::vector<SpriteType> spriteTypesOf(const CodeSprites& sprites, const SpritePictures& pictures, Binding& binding,
                                      const FileSet& files)
{
    return TypeReader(pictures, binding, files).read(sprites.tables);
}

Surface settleSpritePicture(const GameArt& art, const QString& mapPath, const QString& type, const ImageName* image,
                            Binding& binding)
{
    const Fact fact{.evidence = QObject::tr("the code loads it for that type"),
                    .place = image && image->code ? image->code->placeOf(image->place.begin) : FilePlace(),
                    .question = {Topic::Sprites, QObject::tr("Sprite %1").arg(type)}};
    return settlePicture(art, mapPath, "sprite " + type, fact, image ? surfaceOfImage(mapPath, *image) : Surface(),
                         binding);
}

} // namespace raywright::source
