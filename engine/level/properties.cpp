#include "engine/level/properties.h"

namespace raywright {

// Not defaulted: that crashes clangd 14 on a type that holds itself.
bool CompoundValue::operator==(const CompoundValue& other) const
{
    return kind == other.kind && members == other.members;
}

} // namespace raywright
