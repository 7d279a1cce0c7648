#pragma once

#include <QByteArray>
#include <QString>

namespace raywright {

/// Empty where a cub3D game would load the file as we do: with MiniLibX if it is named .xpm, and with MLX42 if it is
/// named .png or .xpm42. Otherwise a short reason, such as "it is named .xpm, but holds a PNG image".
QString whyGameMisreads(const QByteArray& bytes, const QString& path);

} // namespace raywright
