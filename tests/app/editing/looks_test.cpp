#include "app/panels/panel_tabs.h"
#include "app/widgets/thumbnails.h"
#include "editor/document/palette_import.h"
#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QScreen>

namespace raywright {

class LooksTest : public QObject {
    Q_OBJECT

    /// A 1080p screen at 200 %, less a title bar and a task bar.
    static constexpr QSize kSmallestRoom{950, 470};

    static QByteArray excess(const QWidget& window)
    {
        const QSize least = window.minimumSizeHint().expandedTo(window.minimumSize());
        return least.boundedTo(kSmallestRoom) == least
                   ? QByteArray()
                   : window.windowTitle().toUtf8() + ' ' + QByteArray::number(least.width()) + " x "
                         + QByteArray::number(least.height());
    }

private Q_SLOTS:
    void initTestCase() { applyTheme(Theme::Light); }

    void aWallWithClearTexelsIsSolid()
    {
        Studio studio;
        QImage bars(8, 8, QImage::Format_ARGB32);
        for (int i = 0; i < 64; ++i)
            bars.setPixel(i % 8, i / 8, i % 8 < 4 ? 0xffc08040 : 0x00ffffff);
        QVERIFY(bars.save(studio.folder.filePath("bars.png")));
        Level level{.grid = Grid({1, 1})};
        const TileIndex wall =
            addTile(level, {.kind = TileKind::Wall, .texture = imageSurface(studio.folder.filePath("bars.png"), {})});
        const QImage plan = planThumbnail(studio.shell.workspace.textures(), level, wall, 16);
        const QColor gap = plan.pixelColor(12, 8);
        QCOMPARE(gap.alpha(), 255);
        QVERIFY(std::abs(gap.hue() - plan.pixelColor(3, 8).hue()) < 5);
        QVERIFY(std::abs(gap.value() - plan.pixelColor(3, 8).value()) < 70);
    }

    void theWindowFitsASmallScreen()
    {
        Studio studio;
        QCOMPARE(excess(studio.window), "");
        studio.open("hall.level", kHallLevel);
        for (const char* id : {"compare", "frame-graph"})
            studio.shell.actions[id]->trigger();
        studio.shell.messages.post({.text = "One", .buttons = {{"Save as Level…", {}}, {"Use What It Holds", {}}}});
        studio.window.resize(kSmallestRoom);
        QCoreApplication::processEvents();
        QCOMPARE(studio.window.size(), kSmallestRoom);
        for (const QWidget* part :
             std::array<QWidget*, 4>{&studio.shell.map, &studio.preview(), &studio.shell.drawer, &studio.shell.panels})
            QTRY_COMPARE(part->visibleRegion().boundingRect(), part->rect());

        for (const char* key : {"a", "b", "c"})
            studio.shell.messages.post({.key = key, .text = "More"});
        QCoreApplication::processEvents();
        QCOMPARE(excess(studio.window), "");
    }

    void everyDialogFitsASmallScreen()
    {
        Studio studio;
        studio.open("hall.cub", kHallCub);
        studio.type(QKeySequence::SelectAll);
        QByteArray tooLarge;
        QTimer looker;
        connect(&looker, &QTimer::timeout, this, [&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                ++studio.dialogs;
                tooLarge += excess(*dialog);
                dialog->reject();
            }
        });
        looker.start(1);
        for (QAction* action : studio.shell.actions.all()) {
            if (action->text().endsWith(u'…'))
                action->trigger();
        }
        QVERIFY(studio.dialogs > 8);
        QCOMPARE(tooLarge, "");
        looker.stop();

        QDialog greedy(&studio.window);
        greedy.resize(greedy.screen()->size() * 2);
        greedy.show();
        QVERIFY(greedy.width() < greedy.screen()->size().width() && greedy.height() < greedy.screen()->size().height());
    }
};

RAYWRIGHT_TEST(LooksTest)

} // namespace raywright

#include "looks_test.moc"
