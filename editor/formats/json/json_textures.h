#pragma once

#include "editor/formats/common/held_pictures.h"
#include "editor/syntax/tree/node.h"
#include "editor/syntax/tree/spelling.h"

namespace raywright {

/// From the members that begin with "texture". Throws a Fault.
Surface textureOfJson(const Node& object, const QString& folder);

/// Those whose pixels "textures" holds, in its order.
std::vector<Surface> picturesOf(const Level& level);

/// Whether a file's "textures" are pixels as we write them, and not a list of the game's own.
bool hasOurTextures(const Node& root);
/// Adds those that are wanted. An entry that makes no sense is passed over.
void readJsonTextures(const Node& root, const QString& folder, HeldPictures& held);
/// The value of "textures". `notes` gains a warning for each image that is missing.
std::string jsonTexturesOf(const WriteRequest& request, const HeldPictures& held, Diagnostics& notes);
/// The value of "textures", where it was asked for or the file's is out of date; otherwise empty. Throws a Fault.
std::string texturesToWrite(const WriteRequest& request, const Level& old, const Node& root, const HeldPictures& held,
                            Written& written);

} // namespace raywright
