#pragma once

#include "editor/formats/source/inquiry.h"
#include "editor/syntax/source/source_file.h"

namespace raywright::source {

/// How a flat list of bytes holds several cells in each.
struct Packing {
    int bits = 8;
    bool isHighFirst = true;

    int cellsInByte() const { return 8 / bits; }
    ValueRows unpacked(const ValueRows& bytes) const;
    /// The rows must fill whole bytes.
    ValueRows packed(const ValueRows& cells) const;
};

/// By the file's size constants, or by the shape of the map's border. Folds the file's map at the width that they give.
Packing settlePacking(SourceFile& file, const Inquiry& inquiry);

} // namespace raywright::source
