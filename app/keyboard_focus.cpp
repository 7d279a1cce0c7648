#include "app/keyboard_focus.h"

#include "editor/document/workspace.h"

#include <QApplication>
#include <QKeyEvent>
#include <QListView>
#include <QPointer>
#include <QScrollBar>

namespace raywright {
namespace {

/// In pixels since the last key or click. A knock against the desk moves a mouse by less.
constexpr int kLeastMeantMove = 40;

/// Every field takes its text as it loses the focus.
void takePendingInput()
{
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (!field || !field->testAttribute(Qt::WA_InputMethodEnabled) || field->window()->isModal())
        return;
    // A table's cell closes, and the table takes the focus.
    const QPointer<QWidget> table = field->parentWidget() ? field->parentWidget()->parentWidget() : nullptr;
    field->clearFocus();
    if (QWidget* next = field && field->isVisible() ? field : table)
        next->setFocus();
}

class KeyboardKeeper : public QObject {
public:
    KeyboardKeeper(QWidget& window, QWidget& map, QWidget& preview) : QObject(&window), m_map(&map), m_preview(&preview)
    {
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { watch(now); });
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (!m_holder)
            return false;
        const QWidget* widget = qobject_cast<QWidget*>(watched);
        if (event->type() == QEvent::Shortcut)
            takePendingInput();
        else if (widget && endsTyping(*widget, *event))
            giveBack();
        return false;
    }

private:
    /// The view that is to have the keyboard after that widget; none in a dialog or on the start page.
    QWidget* viewAfter(const QWidget& holder) const
    {
        for (QWidget* view : {m_map.data(), m_preview.data()}) {
            if (view && view->isVisible() && view->window() == holder.window())
                return view;
        }
        return nullptr;
    }

    void watch(QWidget* focus)
    {
        m_holder = focus && focus != m_map && focus != m_preview && viewAfter(*focus) ? focus : nullptr;
        if (m_holder)
            m_rest = QCursor::pos();
    }

    bool endsTyping(const QWidget& receiver, const QEvent& event)
    {
        switch (event.type()) {
        case QEvent::KeyPress:
            if (&receiver == m_holder)
                m_rest = QCursor::pos();
            // A key reaches the window only if nothing on the way had a use for it.
            return &receiver == m_holder->window() && isEndingKey(static_cast<const QKeyEvent&>(event).key());
        case QEvent::MouseButtonPress:
            // The palette and the toolbars do not take the keyboard themselves.
            return receiver.window() == m_holder->window() && !qobject_cast<const QScrollBar*>(&receiver)
                   && !m_holder->rect().contains(m_holder->mapFromGlobal(placeOf(event)));
        case QEvent::MouseButtonRelease:
            m_rest = placeOf(event);
            return false;
        case QEvent::MouseMove:
            return (&receiver == m_map || &receiver == m_preview)
                   && (placeOf(event) - m_rest).manhattanLength() >= kLeastMeantMove;
        default:
            return false;
        }
    }

    bool isEndingKey(int key) const
    {
        const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
        // In a list, Enter chooses an item and the arrows go on from there.
        return key == Qt::Key_Escape || (isEnter && !qobject_cast<QListView*>(m_holder.data()));
    }

    static QPoint placeOf(const QEvent& event)
    {
        return static_cast<const QMouseEvent&>(event).globalPosition().toPoint();
    }

    void giveBack() const
    {
        if (QWidget* view = viewAfter(*m_holder))
            view->setFocus();
    }

    QPointer<QWidget> m_map;
    QPointer<QWidget> m_preview;
    /// What has the keyboard, unless a view or a dialog has.
    QPointer<QWidget> m_holder;
    /// Where the pointer was at the last key or click.
    QPoint m_rest;
};

} // namespace

void keepKeyboardWithTheMap(QWidget& window, Workspace& workspace, QWidget& map, QWidget& preview)
{
    QObject::connect(&workspace, &Workspace::inputWanted, new KeyboardKeeper(window, map, preview), takePendingInput);
}

} // namespace raywright
