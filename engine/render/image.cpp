#include "engine/render/image.h"

namespace raywright {

const Image& placeholderImage()
{
    static const Image image = [] {
        constexpr int side = 64;
        constexpr int square = 16;
        Image checks{.width = side, .height = side};
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                checks.pixels.push_back((x / square + y / square) % 2 == 0 ? 0xffb44fa8 : 0xff3a2c44);
        }
        return checks;
    }();
    return image;
}

} // namespace raywright
