#pragma once

#include <QTabWidget>

namespace raywright {

/// The panels beside the palette.
class SidePanels : public QTabWidget {
    Q_OBJECT

public:
    SidePanels();
};

/// Wide panels under the map. It is shut until one is asked for.
class Drawer : public QTabWidget {
    Q_OBJECT

public:
    Drawer();

    /// The page scrolls where the drawer is too low for it.
    void addPage(QWidget* page, const QString& title);
    void open(QWidget* page);
    bool isShowing(const QWidget* page) const { return !isHidden() && currentWidget()->isAncestorOf(page); }
    void toggle(QWidget* page);

Q_SIGNALS:
    /// It opened, shut or turned to another page.
    void showingChanged();

private:
    void shut();
};

} // namespace raywright
