#include "engine/render/sprite_index.h"

#include <numeric>
#include <string_view>
#include <unordered_map>

namespace raywright {

void SpriteIndex::update(const Level& level)
{
    if (m_sprites.isSameAs(level.sprites) && m_types.isSameAs(level.spriteTypes) && m_levelSize == level.grid.size())
        return;
    m_sprites = level.sprites;
    m_types = level.spriteTypes;
    m_levelSize = level.grid.size();

    // About as many squares as sprites.
    for (m_squareBits = 0;; ++m_squareBits) {
        m_squares = {(m_levelSize.width >> m_squareBits) + 1, (m_levelSize.height >> m_squareBits) + 1};
        if (m_squares.width * m_squares.height <= 2 * std::ssize(*m_sprites) + 1)
            break;
    }
    const auto squareFor = [&](const Sprite& sprite) {
        return std::isnan(sprite.position.x + sprite.position.y) ? 0 : placeOf(squareOf(cellAt(sprite.position)));
    };
    m_starts.assign(m_squares.width * m_squares.height + 1, 0);
    for (const Sprite& sprite : *m_sprites)
        ++m_starts[squareFor(sprite)];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());

    const int typeCount = int(m_types->size());
    std::unordered_map<std::string_view, int> typePlaces;
    for (int type = 0; type < typeCount; ++type)
        typePlaces.emplace((*m_types)[type].name, type);

    m_entries.resize(m_sprites->size());
    m_widest = m_tallest = 0;
    for (int i = 0; i < std::ssize(*m_sprites); ++i) {
        const Sprite& sprite = (*m_sprites)[i];
        const auto found = typePlaces.find(sprite.type);
        const int type = found == typePlaces.end() ? typeCount : found->second;
        const SpriteBody body = bodyOf(sprite, type < typeCount ? &(*m_types)[type] : nullptr);
        m_entries[--m_starts[squareFor(sprite)]] = {sprite.position, sprite.angle, body, i, type};
        m_widest = std::max(m_widest, body.width);
        m_tallest = std::max(m_tallest, body.lift + body.height);
    }
}

} // namespace raywright
