#include "app/panels/panel_tabs.h"
#include "app/widgets/form.h"
#include "editor/document/game_edits.h"
#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>
#include <QTableWidget>

namespace raywright {

class FormsTest : public QObject {
    Q_OBJECT

    /// As a keyboard does, to whatever has the focus. \t is Tab, \n Enter and \e Escape.
    static void keys(const QString& text)
    {
        const QHash<QChar, Qt::Key> named{{'\t', Qt::Key_Tab}, {'\n', Qt::Key_Return}, {'\x1b', Qt::Key_Escape}};
        for (const QChar key : text) {
            if (named.contains(key))
                QTest::keyClick(QApplication::focusWidget(), named[key]);
            else
                QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
        }
    }

    static void typeIn(QWidget* field, const QString& text)
    {
        field->setFocus();
        QTest::keySequence(field, QKeySequence::SelectAll);
        keys(text);
    }

    static QTableWidget* clickCell(Studio& studio, int row, int column)
    {
        auto* table = studio.field<QTableWidget>("Custom properties");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(row, column)).center());
        return table;
    }

    static QString refusal(const Studio& studio)
    {
        for (const QLabel* label : studio.window.findChildren<QLabel*>("refusal")) {
            if (label->isVisible())
                return label->text();
        }
        return {};
    }

    static Document& openWith(Studio& studio, char32_t symbol, const QByteArray& text = kHallLevel)
    {
        Document& document = studio.open("hall.level", text);
        document.chooseTiles({*findTile(document.level(), symbol)});
        return document;
    }

    static const Tile& tileOf(const Studio& studio, char32_t symbol)
    {
        return studio.shell.level().tile(*findTile(studio.shell.level(), symbol));
    }

    static PropertyValue whole(int number) { return std::int64_t{number}; }

private Q_SLOTS:
    void propertiesAreTypedRowAfterRow()
    {
        Studio studio;
        openWith(studio, '1');
        const QTableWidget* table = clickCell(studio, 0, 0);
        keys("health\t100\ndifficulty\teasy\nboss\ntrue\n");
        QVERIFY(tileOf(studio, '1').properties
                == (Properties{{"health", whole(100)}, {"difficulty", "easy"}, {"boss", true}}));
        QCOMPARE(table->item(0, 0)->text(), "health");
        keys("\n");
        QVERIFY(studio.shell.map.hasFocus());

        // One value that is changed is done with at Enter, and Escape drops it.
        clickCell(studio, 0, 1);
        keys("50\n");
        QVERIFY(studio.shell.map.hasFocus());
        clickCell(studio, 0, 1);
        keys("7\x1b");
        QVERIFY(studio.shell.map.hasFocus());
        QVERIFY(tileOf(studio, '1').properties.at("health") == whole(50));
    }

    void aValueWaitsForItsNameAndANameInUseIsRefused()
    {
        Studio studio;
        openWith(studio, '1');
        clickCell(studio, 0, 1);
        keys("100\n");
        QVERIFY(refusal(studio).contains("name"));
        keys("health\narmour\t5\n");
        const Properties both{{"health", whole(100)}, {"armour", whole(5)}};
        QVERIFY(tileOf(studio, '1').properties == both);
        QCOMPARE(refusal(studio), "");

        for (const int row : {2, 1}) {
            clickCell(studio, row, 0);
            keys("health\n");
            QVERIFY(refusal(studio).contains("“health”"));
            QVERIFY(tileOf(studio, '1').properties == both);
        }
        keys("shield\n");
        QVERIFY(tileOf(studio, '1').properties == (Properties{{"health", whole(100)}, {"shield", whole(5)}}));
    }

    void aPropertyThatOnlySomeSpritesHaveIsNotOverwrittenUnasked()
    {
        Studio studio;
        Document& document = studio.open("hall.level", kHallLevel);
        const Properties own{{"a", whole(1)}, {"b", whole(2)}};
        document.edit("Add", [&](Level level) {
            level.sprites = std::vector<Sprite>{{.position = {2, 2}, .properties = own},
                                                {.position = {3, 2}, .properties = {{"a", whole(1)}}}};
            return level;
        });
        studio.type(QKeySequence::SelectAll);
        clickCell(studio, 1, 0);
        keys("b\t\x1b");
        QVERIFY(document.level().sprites->front().properties == own);
        document.undo();
        clickCell(studio, 0, 0);
        keys("b\n");
        QVERIFY(refusal(studio).contains("“b”"));
        QVERIFY(document.level().sprites->front().properties == own);
    }

    void typingNeverLandsOnAnotherOwner()
    {
        Studio studio;
        Document& document = openWith(studio, '1');
        const auto choose = [&](char32_t symbol) { document.chooseTiles({*findTile(document.level(), symbol)}); };
        clickCell(studio, 0, 0);
        keys("secret");
        choose('2');
        keys("\n");
        QVERIFY(!document.isModified());

        // A click takes the text first.
        choose('1');
        clickCell(studio, 0, 0);
        keys("secret\tyes");
        auto* palette = studio.field<QListView>("Tiles");
        const QModelIndex other = palette->model()->index(palette->currentIndex().row() + 1, 0);
        QTest::mouseClick(palette->viewport(), Qt::LeftButton, {}, palette->visualRect(other).center());
        QVERIFY(document.ink().tiles.front() != *findTile(document.level(), '1'));
        QVERIFY(tileOf(studio, '1').properties == (Properties{{"secret", "yes"}}));
        QVERIFY(document.level().tile(document.ink().tiles.front()).properties.empty());
        QVERIFY(studio.shell.map.hasFocus());
    }

    void enterAndEscapeGiveTheKeyboardBack()
    {
        Studio studio;
        openWith(studio, '1');
        typeIn(studio.field<QLineEdit>("Name"), "Brick\no");
        QCOMPARE(studio.shell.tools.mapTool().id, "room");
        typeIn(studio.field<QLineEdit>("Name"), "Moss\x1b");
        QVERIFY(studio.shell.map.hasFocus());
        QCOMPARE(tileOf(studio, '1').name, "Brick");
        typeIn(studio.field<QDoubleSpinBox>("Number"), "9\x1b");
        QVERIFY(studio.shell.map.hasFocus());
        QCOMPARE(tileOf(studio, '1').id, 1);
        typeIn(studio.field<QLineEdit>("Search the palette"), "\n");
        QVERIFY(studio.shell.map.hasFocus());
    }

    void aClickSelectsANumberAndUndoInAFieldIsTheLevels()
    {
        Studio studio;
        const Document& document = openWith(studio, '1');
        auto* number = studio.field<QDoubleSpinBox>("Number");
        number->setFocus(Qt::MouseFocusReason);
        QCoreApplication::processEvents();
        keys("7");
        studio.type(Qt::Key_Up);
        QCOMPARE(tileOf(studio, '1').id, 8);
        studio.type(QKeySequence::Undo);
        QVERIFY(!document.isModified());
    }

    void aRealMoveOverAViewTakesTheKeyboardAndANudgeDoesNot()
    {
        Studio studio;
        openWith(studio, '1');
        int number = 10;
        for (QWidget* view : std::array<QWidget*, 2>{&studio.shell.map, &studio.preview()}) {
            const auto point = [&](int x) { QTest::mouseMove(view, {x, 50}); };
            point(10);
            auto* field = studio.field<QDoubleSpinBox>("Number");
            typeIn(field, "1");
            point(35);
            keys(QString::number(++number));
            point(60);
            QVERIFY(field->hasFocus());
            point(100);
            QVERIFY(studio.shell.map.hasFocus());
            QCOMPARE(tileOf(studio, '1').id, 100 + number);
        }
    }

    void theWheelScrollsEveryFormAndChangesNothing()
    {
        Studio studio;
        const Document& document = openWith(studio, '1');
        studio.window.resize(1280, 540);
        for (const int tab : {0, 1, 2}) {
            studio.shell.panels.setCurrentIndex(tab);
            QCoreApplication::processEvents();
            const auto forms = studio.shell.panels.findChildren<Form*>();
            const Form* form = *std::ranges::find_if(forms, &QWidget::isVisible);
            for (QWidget* widget : form->widget()->findChildren<QWidget*>()) {
                if (!widget->isVisible())
                    continue;
                widget->setFocus();
                form->verticalScrollBar()->setValue(0);
                QWheelEvent wheel({2, 2}, widget->mapToGlobal(QPointF(2, 2)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                                  false);
                QSpontaneKeyEvent::setSpontaneous(&wheel);
                qApp->notify(widget, &wheel);
                QVERIFY2(form->verticalScrollBar()->value() > 0, widget->metaObject()->className());
            }
        }
        QVERIFY(!document.isModified());
    }

    void aTileKeepsItsPictureThroughEveryChangeOfKind()
    {
        Studio studio;
        Document& document = openWith(studio, '1');
        const auto become = [&](const QString& kind) {
            auto* box = studio.field<QComboBox>("Kind");
            box->setCurrentText(kind);
            Q_EMIT box->activated(box->currentIndex());
            const Tile& tile = tileOf(studio, '1');
            return tile.isWallOrDoor() ? tile.surfaceOf(Face::South) : tile.floor;
        };
        const auto change = [&](const std::function<void(Tile&)>& edit) {
            document.edit("Edit", [&](Level level) {
                edit(level.tiles.edit()[document.ink().tiles.front()]);
                return level;
            });
        };
        const Surface red = Surface::ofColour(0xff0000);
        const Surface blue = Surface::ofColour(0x0000ff);
        change([&](Tile& tile) { tile.texture = red; });
        for (const char* kind : {"Floor", "Door", "Floor", "Wall", "Door", "Wall"})
            QVERIFY2(become(kind) == red, kind);

        change([&](Tile& tile) { tile.faces[std::size_t(Face::North)] = blue; });
        const Tile faced = tileOf(studio, '1');
        QVERIFY(become("Floor") == red && become("Wall") == red && tileOf(studio, '1') == faced);
        become("Floor");
        change([&](Tile& tile) { tile.floor = blue; });
        QVERIFY(become("Wall") == blue);
    }

    void whatIsRefusedSaysWhyAndKeepsTheKeyboard()
    {
        Studio studio;
        Document& document = openWith(studio, '1');
        typeIn(studio.field<QLineEdit>("Symbol"), "2");
        QVERIFY(refusal(studio).contains("already has the symbol 2"));
        QCOMPARE(studio.field<QLineEdit>("Symbol")->text(), "1");

        studio.shell.panels.setCurrentIndex(1);
        auto* fov = studio.field<QDoubleSpinBox>("Field of view");
        typeIn(fov, "200\n");
        QCOMPARE(refusal(studio), "Type a number from 1 to 179.");
        QVERIFY(fov->hasFocus() && !document.isModified());
        keys("90\n");
        QVERIFY(studio.shell.map.hasFocus() && refusal(studio).isEmpty());
        QCOMPARE(gameOf(document.level()).fov, 90);

        studio.shell.panels.setCurrentIndex(0);
        document.edit("Add", [](Level level) {
            level.spriteTypes = std::vector<SpriteType>{{.name = "lamp"}, {.name = "guard"}};
            return level;
        });
        studio.type(Qt::Key_T);
        document.chooseSpriteType("lamp");
        auto* name = studio.field<QLineEdit>("Name");
        typeIn(name, "guard\n");
        QVERIFY(refusal(studio).contains("“guard”"));
        QVERIFY(name->hasFocus() && name->text() == "lamp");
        keys("torch\n");
        QVERIFY(findSpriteType(document.level(), "torch") && refusal(studio).isEmpty());
    }

    void theGameTabLeadsWithAFewSettingsAndFindsTheRest()
    {
        Studio studio;
        Document& document = studio.open("hall.level", kHallLevel);
        studio.shell.panels.setCurrentIndex(2);
        const auto shows = [&](const char* label) { return studio.field<QWidget>(label) != nullptr; };
        QVERIFY(shows("Field of view") && !shows("Haze") && !shows("Correct fisheye"));
        setGameSetting(document, *findGameSetting("haze"), true);
        QVERIFY(shows("Haze"));

        auto* search = studio.field<QLineEdit>("Search the game settings");
        typeIn(search, "FISH ray");
        QVERIFY(shows("Correct fisheye") && !shows("Field of view"));
        typeIn(search, "fov");
        QVERIFY(shows("Field of view") && !shows("Haze"));
        search->clear();
        QVERIFY(Studio::push(studio.window, "Show All Settings"));
        QVERIFY(shows("Correct fisheye"));
    }
};

RAYWRIGHT_TEST(FormsTest)

} // namespace raywright

#include "forms_test.moc"
