#pragma once

#include "app/manual/manual_pages.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QTextBrowser;
class QToolButton;

namespace raywright {

/// The manual, with a list of its pages and a search through all of them.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    const QString& path() const { return m_visits[m_visit].path; }
    void goTo(const ManualPlace& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Visit {
        QString path;
        int scrolled = 0;
    };

    QLayout* makeBar();
    void followLink(const QUrl& link);
    void stepThroughVisits(int by);
    void showVisit();
    void fitImages();
    void search();
    void markMatches();
    /// Goes on to another page at either end.
    void stepThroughMatches(int by);
    void showMatch(int match);

    std::vector<ManualPage> m_pages = manualPages();
    std::vector<Visit> m_visits{{m_pages.front().path}};
    int m_visit = 0;
    int m_match = -1;

    QLineEdit* m_words;
    QListWidget* m_list;
    QTextBrowser* m_text;
    QLabel* m_matches;
    QToolButton* m_back;
    QToolButton* m_forward;
};

} // namespace raywright
