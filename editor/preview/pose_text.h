#pragma once

#include "editor/files/diagnostic.h"
#include "engine/level/level.h"

#include <QByteArray>

#include <vector>

namespace raywright {

/// Reads X,Y,ANGLE[,PITCH[,EYE]]. Spaces, tabs or semicolons may stand for the commas, and with tabs or semicolons a
/// comma is a decimal point, as spreadsheets write it.
Result<Viewpoint> parseViewpoint(const QString& text);

/// One pose a line. Empty rows, comments after # and title lines are passed over. A title that names x, y and angle
/// gives the order of the columns.
Result<std::vector<Viewpoint>> parseViewpointList(const QByteArray& bytes);

} // namespace raywright
