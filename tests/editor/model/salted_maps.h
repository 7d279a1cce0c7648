#pragma once

#include "tests/editor/support/scratch_folder.h"

namespace raywright {

/// Each file has this once, in a comment or an unknown value. More text may be put after it.
inline const QByteArray kRemark = "remark";

/// A small map with all that its format can hold and Raywright does not know.
struct SaltedMap {
    /// The map first.
    QStringList files;
    /// What must stay in the map's file.
    QByteArrayList salt;
    /// What each sprite has in a field that Raywright does not know.
    QByteArrayList spriteMarks;
    int layerCount = 0;
};

SaltedMap putSaltedMap(const ScratchFolder& folder, const Format& format);

} // namespace raywright
