#pragma once

#include "app/browser/catalogue.h"

#include <QWidget>

class QLabel;

namespace raywright {

class ElidedLabel;

/// Shows the picture that is chosen, with its name and size or the reason why it cannot be read.
class ChosenPane : public QWidget {
    Q_OBJECT

public:
    ChosenPane();

    void showPicture(const Picture& picture, const QImage& image, const QString& remark);
    void showText(const QString& title, const QString& remark);

private:
    QLabel* m_preview;
    ElidedLabel* m_name;
    ElidedLabel* m_origin;
    QLabel* m_remark;
};

} // namespace raywright
