#include "app/manual/manual_window.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace raywright {

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLinkAndImageLeadsSomewhere()
    {
        QSet<QString> anchors;
        std::vector<ManualPlace> targets;
        for (const ManualPage& page : manualPages()) {
            QVERIFY2(!page.title.isEmpty(), qPrintable(page.path));
            QTextDocument document;
            typesetManualPage(document, page.path, {});
            for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
                for (const QTextLayout::FormatRange& span : block.textFormats()) {
                    anchors << page.path + '#' + span.format.anchorNames().value(0);
                    targets.push_back(span.format.isImageFormat() ? ManualPlace{span.format.toImageFormat().name()}
                                                                  : placeOfLink(span.format.anchorHref(), page.path));
                }
            }
        }
        QVERIFY(anchors.contains(":/docs/checks.md#in-the-window"));
        for (const auto& [path, anchor] : targets) {
            QVERIFY2(path.isEmpty() || (anchor.isEmpty() ? QFile::exists(path) : anchors.contains(path + '#' + anchor)),
                     qPrintable(path + '#' + anchor));
        }
    }

    void helpOpensItAndLinksAndSearchLeadThroughIt()
    {
        Studio studio;
        studio.type(QKeySequence("Shift+F1"));
        auto* manual = studio.window.findChild<ManualWindow*>();
        QVERIFY(manual && QTest::qWaitForWindowExposed(manual));
        auto* text = manual->findChild<QTextBrowser*>();
        QCOMPARE(text->horizontalScrollBar()->maximum(), 0);

        Q_EMIT text->anchorClicked(QUrl("docs/recipes/cub3d.md"));
        Q_EMIT text->anchorClicked(QUrl("../checks.md#for-some-games"));
        QCOMPARE(manual->findChild<QListWidget*>()->currentItem()->text(), "Checks");
        QCOMPARE(text->cursorForPosition({30, 12}).block().text(), "For some games");
        studio.field<QAbstractButton>("Back", manual)->click();
        QCOMPARE(manual->path(), ":/docs/recipes/cub3d.md");

        manual->findChild<QLineEdit*>()->setText("Unreachable-Edge");
        QCOMPARE(manual->path(), ":/docs/checks.md");
        QVERIFY(manual->findChild<QListWidget*>()->item(0)->isHidden());
        QVERIFY(text->viewport()->rect().contains(text->cursorRect(text->extraSelections().value(0).cursor)));
    }
};

RAYWRIGHT_TEST(ManualTest)

} // namespace raywright

#include "manual_test.moc"
