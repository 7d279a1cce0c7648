#pragma once

#include "app/widgets/marks.h"

#include <QListWidget>

#include <functional>

namespace raywright {

struct PaletteItem {
    QString name;
    /// In a corner of the picture: the number that chooses it.
    QString badge;
    QString details;
    /// Called only if the item comes into view.
    std::function<QImage(int side)> picture;
    std::vector<Mark> marks;
};

/// A grid of named pictures. A click chooses without taking the keyboard from the views.
class PaletteList : public QListWidget {
    Q_OBJECT

public:
    PaletteList(const QString& name, QString emptyText);

    void setItems(std::vector<PaletteItem> items);
    /// How often each item is used.
    void setCounts(std::vector<std::int64_t> counts);
    void setFilter(const QString& filter);
    void showChosen(const std::vector<int>& rows);
    bool hasBadgeStartingWith(const QString& digits) const;
    /// After the chosen one, and round from the start.
    std::optional<int> nextRowWithBadge(const QString& badge) const;

Q_SIGNALS:
    /// By the user.
    void chosen(const std::vector<int>& rows);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    QString m_emptyText;
    QString m_filter;
    std::vector<PaletteItem> m_items;
    std::vector<std::int64_t> m_counts;
    std::map<int, QImage> m_pictures;
};

} // namespace raywright
