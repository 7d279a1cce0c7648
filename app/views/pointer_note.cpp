#include "app/views/pointer_note.h"

#include "app/widgets/controls.h"

#include <QCursor>
#include <QLabel>
#include <QTimer>

#include <algorithm>

namespace raywright {

void addPointerNote(QWidget& view, ToolDriver& tools)
{
    QLabel* note = plainLabel();
    note->setParent(&view);
    note->setAttribute(Qt::WA_TransparentForMouseEvents);
    note->setStyleSheet("background: #121317; color: white; padding: 3px 6px; border-radius: 3px");
    note->hide();
    auto* timer = new QTimer(note);
    timer->setSingleShot(true);
    QObject::connect(timer, &QTimer::timeout, note, &QWidget::hide);
    QObject::connect(&tools, &ToolDriver::reported, note, [note, timer, &view](const QString& text) {
        note->setVisible(view.underMouse() && !text.isEmpty());
        note->setText(text);
        note->setWordWrap(false);
        const int width = std::min({note->sizeHint().width(), view.width(), 480});
        note->setWordWrap(width < note->sizeHint().width());
        note->resize(width, note->wordWrap() ? note->heightForWidth(width) : note->sizeHint().height());
        // A long note would hide what it is about.
        const QPoint place = text.contains('\n') ? QPoint((view.width() - width) / 2, view.height())
                                                 : view.mapFromGlobal(QCursor::pos()) + QPoint(18, 18);
        note->move(std::max(0, std::min(place.x(), view.width() - width)),
                   std::max(0, std::min(place.y(), view.height() - note->height())));
        timer->start(text.contains('\n') ? 4000 : 1500);
    });
}

} // namespace raywright
