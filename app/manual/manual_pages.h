#pragma once

#include <QStringList>

#include <vector>

class QPalette;
class QTextDocument;

namespace raywright {

/// The manual is the README and the pages under docs/, which are built into the program.
struct ManualPage {
    /// A resource, such as ":/docs/checks.md".
    QString path;
    QString title;
    QString markdown;
};

/// The README, then the pages in the order in which it lists them, then any others.
std::vector<ManualPage> manualPages();

/// The resource that a link on a page leads to, and the heading there. The path is empty for a link to the web.
struct ManualPlace {
    QString path;
    QString anchor;
};
ManualPlace placeOfLink(const QString& link, const QString& fromPage);

/// Fills the document with a page, or with any other file as plain text. Headings get the anchors that GitHub gives.
void typesetManualPage(QTextDocument& document, const QString& path, const QPalette& palette);

} // namespace raywright
