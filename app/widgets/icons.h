#pragma once

#include <QColor>
#include <QIcon>

namespace raywright {

/// One of resources/icons, sharp at any scale, in the colour given or else in that of the theme's text.
QIcon icon(const QString& name, const QColor& colour = {});

} // namespace raywright
