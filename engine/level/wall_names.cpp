#include "engine/level/wall_names.h"

#include "engine/level/geometry.h"

#include <iomanip>
#include <locale>
#include <sstream>

namespace raywright {

std::string variantSuffix(double height)
{
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << ", " << std::setprecision(7) << tidied(height) << " high";
    return text.str();
}

bool isVariant(const Tile& tile)
{
    return tile.height && tile.name.ends_with(variantSuffix(*tile.height));
}

std::string nameWithoutHeight(const Tile& tile)
{
    return isVariant(tile) ? tile.name.substr(0, tile.name.size() - variantSuffix(*tile.height).size()) : tile.name;
}

} // namespace raywright
