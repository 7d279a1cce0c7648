#include "app/widgets/small_screens.h"

#include <QApplication>
#include <QDialog>
#include <QScreen>
#include <QScrollArea>

namespace raywright {
namespace {

/// A window's frame is not known until it shows.
constexpr QMargins kUsualFrame(4, 36, 4, 4);

class DialogFitter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Show || event->spontaneous())
            return false;
        if (auto* dialog = qobject_cast<QDialog*>(watched)) {
            const QSize room = dialog->screen()->availableSize().shrunkBy(kUsualFrame);
            if (const QSize size = dialog->size().boundedTo(room); size != dialog->size())
                dialog->resize(size);
        }
        return false;
    }
};

} // namespace

QWidget* scrolling(QWidget* page)
{
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void fitDialogsToTheScreen(QWidget& window)
{
    qApp->installEventFilter(new DialogFitter(&window));
}

} // namespace raywright
