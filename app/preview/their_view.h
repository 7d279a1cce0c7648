#pragma once

#include <QImage>
#include <QWidget>

#include <vector>

namespace raywright {

/// A red band along the foot of a picture, under each column that differs.
void markColumns(QPainter& painter, const QRectF& picture, const std::vector<bool>& differs);

/// Shows the frame of the user's own game, or asks for one.
class TheirView : public QWidget {
    Q_OBJECT

public:
    TheirView();

    const QImage& picture() const { return m_picture; }
    void setPicture(QImage picture, std::vector<bool> differs);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    std::vector<bool> m_differs;
};

} // namespace raywright
