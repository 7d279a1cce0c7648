#pragma once

#include "editor/files/diagnostic.h"

#include <QDialog>
#include <QLabel>
#include <QToolButton>

#include <functional>

class QBoxLayout;
class QDialogButtonBox;
class QToolBar;

namespace raywright {

/// Never read as markup, so that users' names and paths stay text.
QLabel* plainLabel(const QString& text = {});
/// Dim and wrapped: says what goes in an empty panel, or what a control does.
QLabel* noteLabel(const QString& text = {});
/// For tooltips, menus and tabs, which read markup or ampersands.
QString plainToolTip(const QString& text);
QString withoutMnemonics(QString text);

QToolButton* toolButton(const QString& iconName, const QString& description);
QToolButton* toolButton(QAction* action);

/// Adds buttons that the Tab key reaches. A null action is a separator.
void addToToolBar(QToolBar& bar, const QList<QAction*>& actions);

/// A message as the window words it, after the file's name and the line where those are given. No name in it
/// changes case.
QString sentenceOf(const Diagnostic& diagnostic, const QString& file = {});
QColor colourOf(Severity severity);
QIcon iconOf(Severity severity);

/// A menu that is filled afresh each time it opens.
QMenu* liveMenu(QWidget* parent, std::function<void(QMenu&)> fill);

/// For QFormLayout::setRowVisible(), which in Qt 6.4 writes out of bounds if any row wraps its text.
void showRow(QWidget* label, QWidget& field, bool isShown);

/// A layout with no margins and no spacing.
QBoxLayout* tightColumn(QWidget* owner);

/// Gives a dialog its title, and its content above a button that accepts and Cancel.
QDialogButtonBox* layOutDialog(QDialog& dialog, const QString& title, QLayout* content, const QString& acceptText);

/// A label that shortens its text to the room that it is given.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace raywright
