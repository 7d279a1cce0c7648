#pragma once

#include "app/files/file_flow.h"
#include "app/main_window.h"
#include "app/preview/preview_pane.h"
#include "app/views/map_view.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/theme.h"
#include "tests/support/pictures.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QProgressDialog>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace raywright {

/// The real window, driven by mouse and keys, with fresh settings and a folder to save in.
struct Studio {
    Studio()
    {
        window.setWindowState(Qt::WindowNoState);
        window.resize(1280, 720);
        window.show();
        std::ignore = QTest::qWaitForWindowActive(&window);
    }
    ~Studio() { QSettings().clear(); }
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;

    Document& open(const QString& name, const QByteArray& bytes)
    {
        write(name, bytes);
        Document* document = shell.files.open(folder.filePath(name));
        QCoreApplication::processEvents();
        return document ? *document : shell.document();
    }

    void write(const QString& name, const QByteArray& bytes) const
    {
        std::ignore = writeFile(folder.filePath(name), bytes);
    }
    QByteArray read(const QString& name) const { return *readFile(folder.filePath(name)); }
    QString shown() const { return pictureOf(shell.level()); }
    PreviewView& preview() const { return shell.preview.view(); }

    QPoint at(Vec2 point) const { return shell.map.toWidget(point).toPoint(); }
    void press(Vec2 point, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mousePress(&shell.map, button, {}, at(point));
    }
    void moveTo(Vec2 point) const { QTest::mouseMove(&shell.map, at(point)); }
    void release(Vec2 point, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mouseRelease(&shell.map, button, {}, at(point));
    }
    void click(Cell cell) const { QTest::mouseClick(&shell.map, Qt::LeftButton, {}, at(centreOf(cell))); }
    void type(const QKeySequence& keys)
    {
        QTest::keySequence(QApplication::focusWidget() ? QApplication::focusWidget() : &window, keys);
    }

    /// The preview's pixels, once they show the level and camera as they are now.
    QImage frame() const
    {
        const auto isCurrent = [&] {
            const PreviewFrame& frame = preview().frame();
            return !frame.image.isNull() && frame.shot.level == shell.level()
                   && frame.shot.camera == shell.document().camera()
                   && frame.shot.images.isSameAs(shell.workspace.shot().images);
        };
        return QTest::qWaitFor(isCurrent) ? preview().frame().image.copy() : QImage();
    }

    QString messages() const
    {
        QStringList texts;
        for (const Message& message : shell.messages.shown())
            texts << message.text;
        return texts.join('\n');
    }

    /// Clicks a visible button by its text.
    static bool push(QWidget& parent, const QString& text)
    {
        QCoreApplication::sendPostedEvents();
        for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
            if (button->isVisibleTo(&parent) && plainTitle(button->text()) == text) {
                button->click();
                QCoreApplication::processEvents();
                return true;
            }
        }
        return false;
    }

    /// Deals with the dialog that the next command opens.
    void onDialog(const std::function<void(QDialog&)>& deal)
    {
        QTimer::singleShot(0, &window, [this, deal] {
            // On a slow machine, a wait may show before the dialog that is meant.
            if (qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                onDialog(deal);
            } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                ++dialogs;
                deal(*dialog);
            }
        });
    }

    void answer(const QString& button)
    {
        onDialog([button](QDialog& dialog) {
            if (!push(dialog, button))
                dialog.reject();
        });
    }

    template <typename Field>
    Field* field(const QString& name, QWidget* parent = nullptr)
    {
        for (Field* one : (parent ? parent : &window)->findChildren<Field*>()) {
            if (one->accessibleName() == name && one->isVisible())
                return one;
        }
        return nullptr;
    }

    QTemporaryDir folder;
    MainWindow window;
    Shell& shell = window.shell();
    int dialogs = 0;
};

inline const QByteArray kHallLevel = "format = 1\nplayer = { x = 1.5, y = 2.5, angle = 0 }\ngrid = "
                                     "'''\n11111111\n1......2\n1......2\n1......2\n11111111\n'''\n";
inline const QByteArray kHallCub =
    "NO n.png\nSO n.png\nWE n.png\nEA n.png\n\nF 9,  9,9\nC 1,2,3\n\n1111111\n1E00001\n1000001\n1111111";

} // namespace raywright
