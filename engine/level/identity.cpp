#include "engine/level/identity.h"

#include <atomic>
#include <random>

namespace raywright {

Incidental<Identity> newIdentity()
{
    // A random start keeps them apart from those in another run's recovery copy.
    static std::atomic<Identity> last = Identity{std::random_device()()} << 30;
    return {++last};
}

} // namespace raywright
