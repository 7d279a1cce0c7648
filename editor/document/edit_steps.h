#pragma once

#include "editor/document/document.h"

namespace raywright {

/// Makes an edit that is given in words, such as "paint 3 2 1", as the window would. A blank line or a # remark is
/// none.
std::optional<Error> makeStep(Document& document, const QString& step);

/// How each is written: "paint X Y TILE" and so on.
QStringList stepForms();

} // namespace raywright
