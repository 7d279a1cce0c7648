#pragma once

#include "editor/images/series.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace raywright {

/// Buttons that make frames or views of some pictures. Each shows only while the pictures can become that.
class SeriesButtons : public QWidget {
    Q_OBJECT

public:
    SeriesButtons(TextureLibrary& textures, Qt::Orientation orientation);

    /// `opening` starts each button's text, as "Use" does in "Use as 6 Frames".
    void offer(Series series, Features draws, const QString& opening);

Q_SIGNALS:
    /// Frames that cannot be read are left out.
    void made(const raywright::Surface& surface);

private:
    Series m_series;
    QPushButton* m_frames;
    QPushButton* m_views;
    QLabel* m_whyStill;
};

} // namespace raywright
