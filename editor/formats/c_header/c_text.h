#pragma once

#include "editor/syntax/tree/spelling.h"
#include "engine/level/surface.h"

#include <map>

namespace raywright {

/// Only ASCII, so that no compiler's character set matters, and with nothing that could be a trigraph or a comment.
std::string cString(std::string_view text);
std::string cBraces(const Pieces& members);
std::string cColour(Colour colour);

/// A header as it is written, one declaration after another. Names are given without the header's prefix.
class CText {
public:
    explicit CText(const std::string& prefix);

    std::string text;

    /// With the prefix.
    std::string nameOf(std::string_view table) const { return m_name + std::string(table); }
    std::string macroOf(std::string_view constant) const { return m_macro + std::string(constant); }

    void addConstant(std::string_view name, const std::string& value);
    /// Rows of numbers, in the smallest type that holds `most`.
    void addGrid(std::string_view comment, const std::string& name, int most, const Pieces& rows);
    /// `sides` follows the name; by default the grid has one number for each cell.
    void addGrid(std::string_view comment, const std::string& type, const std::string& name, const Pieces& rows,
                 const std::string& sides = {});
    void addTable(const std::string& type, const std::string& name, const char* counted, const Pieces& rows,
                  const std::string& filler = {}, std::string_view comment = {});

private:
    std::string m_name;
    std::string m_macro;
};

/// The table of textures. A surface that moves or has views has a row of its own, which shows its first picture.
class CTextureRows {
public:
    /// Adds it if it is new. -1 where it is not set.
    int placeOf(const Surface& surface);
    const std::vector<Surface>& rows() const { return m_rows; }

private:
    std::vector<Surface> m_rows;
    std::map<Surface, std::size_t> m_places;
};

} // namespace raywright
