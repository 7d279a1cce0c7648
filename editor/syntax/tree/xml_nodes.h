#pragma once

#include "editor/syntax/tree/node.h"

namespace raywright {

/// The root element, as QXmlStreamReader reads it. An element's children are its attributes and then its elements.
/// No entity can be declared, so none is expanded or fetched. Throws a Fault, as may `checkRoot`, which sees the root's
/// attributes before the rest is read.
Node parseXml(std::string_view text, void (*checkRoot)(const Node&));

} // namespace raywright
