#pragma once

#include "editor/formats/source/image_names.h"
#include "editor/formats/source/other_arrays.h"
#include "engine/level/layer.h"

namespace raywright::source {

/// What the code makes of one of the map's layers.
struct LayerMeaning {
    std::string name;
    std::string role = Layer().role;
    /// A comment gives its name and role, as in the files that we generate.
    bool isLabelled = false;
    /// The rest is for floors and ceilings. This is the number that stands for the game's texture 0.
    int firstNumber = 0;
    /// Otherwise it stands for nothing, such as the open sky.
    bool drawsZero = false;
    /// Where this is empty and `hasOwnTextures` is not set, the layer has the walls' textures.
    ImageNames images;
    bool hasOwnTextures = false;
};

/// By its label, or else by its name and by what the code does with its cells.
std::vector<LayerMeaning> settleLayerMeanings(const SourceFile& file, const std::vector<OtherArray>& layers,
                                              const Inquiry& inquiry, const ImageFinder& images, bool isGenerated);

} // namespace raywright::source
