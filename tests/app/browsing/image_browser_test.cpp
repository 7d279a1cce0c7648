#include "app/browser/picture_grid.h"
#include "app/browser/sheet_view.h"
#include "app/dialogs/image_browser.h"
#include "app/dialogs/slice_dialog.h"
#include "app/panels/palette_panel.h"
#include "app/panels/panel_tabs.h"
#include "app/widgets/surface_button.h"
#include "editor/formats/common/surface_text.h"
#include "editor/images/builtin_art.h"
#include "editor/images/image_search.h"
#include "engine/level/palette.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QColorDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>
#include <QTableWidget>

namespace raywright {

class ImageBrowserTest : public QObject {
    Q_OBJECT

    /// Of built-in textures; an empty name leaves a square clear.
    static QImage sheetImage(const QStringList& names, int columns, int side = 64, int gap = 0)
    {
        TextureLibrary textures;
        QImage sheet(QSize(columns, int(names.size()) / columns) * (side + gap) - QSize(gap, gap),
                     QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        for (int i = 0; i < names.size(); ++i) {
            if (!names[i].isEmpty())
                painter.drawImage(QRect(QPoint(i % columns, i / columns) * (side + gap), QSize(side, side)),
                                  textures.image(Surface::ofBuiltin(names[i].toStdString())));
        }
        return sheet;
    }

    static void writeImage(const QString& path, const QImage& image = sheetImage({"brick"}, 1))
    {
        QDir().mkpath(QFileInfo(path).path());
        image.save(path);
    }

    static void openProject(Studio& studio)
    {
        writeImage(studio.folder.filePath("art/moss.png"));
        writeImage(studio.folder.filePath("art/sheet.png"),
                   sheetImage({"brick", "hedge", "door", "grass", "", "barrel"}, 3));
        studio.write("art/torn.png", "\x89PNG and no more");
        studio.open("hall.level", kHallLevel);
    }

    static PictureGrid& gridOf(QDialog& dialog)
    {
        std::ignore = QTest::qWaitFor([&] { return !dialog.findChild<QLabel*>("search-state")->isVisible(); });
        return *dialog.findChild<PictureGrid*>();
    }

    static QStringList namesIn(QDialog& dialog)
    {
        QStringList names;
        for (const Picture& picture : gridOf(dialog).pictureModel().pictures())
            names << picture.name;
        return names;
    }

    static void showPlace(QDialog& dialog, const QString& title)
    {
        auto* places = dialog.findChild<QListWidget*>();
        for (const QListWidgetItem* item : places->findItems(title, Qt::MatchExactly))
            QTest::mouseClick(places->viewport(), Qt::LeftButton, {}, places->visualItemRect(item).center());
    }

    static void clickPicture(QDialog& dialog, const QString& name, QPoint offset = {40, 40})
    {
        PictureGrid& grid = gridOf(dialog);
        const QModelIndex index = grid.model()->index(int(namesIn(dialog).indexOf(name)), 0);
        grid.scrollTo(index);
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(index).topLeft() + offset);
    }

    static void dragSquares(QDialog& dialog, int from, int to)
    {
        auto* view = dialog.findChild<SheetView*>();
        QTest::mousePress(view->viewport(), Qt::LeftButton, {}, view->placeOf(from).center().toPoint());
        QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, view->placeOf(to).center().toPoint());
    }

    static void drop(QWidget& widget, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &enter);
        QApplication::sendEvent(&widget, &release);
    }

    /// Cancels the dialog if the steps leave it open.
    static void inDialog(Studio& studio, const std::function<void(QDialog&)>& steps)
    {
        studio.onDialog([steps](QDialog& dialog) {
            std::ignore = QTest::qWaitForWindowActive(&dialog);
            steps(dialog);
            if (dialog.isVisible())
                dialog.reject();
        });
    }

    /// Pushes a button that opens another dialog.
    static void pushInto(Studio& studio, QDialog& dialog, const QString& text,
                         const std::function<void(QDialog&)>& steps)
    {
        const QObject untilPushed;
        for (const QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            connect(button, &QAbstractButton::pressed, &untilPushed, [&] { inDialog(studio, steps); });
        QVERIFY(Studio::push(dialog, text));
    }

    /// What a surface's button gives after these steps in the browser.
    static std::optional<Surface> browse(Studio& studio, const Surface& current,
                                         const std::function<void(QDialog&)>& steps)
    {
        SurfaceButton button(studio.shell.workspace, "As the game", SurfaceUse::Sprite);
        button.setSurface(current);
        std::optional<Surface> chosen;
        connect(&button, &SurfaceButton::chosen, &button, [&](const Surface& surface) { chosen = surface; });
        inDialog(studio, steps);
        button.click();
        return chosen;
    }

    static QStringList described(const std::vector<PaletteEntry>& entries, const Studio& studio)
    {
        QStringList lines;
        for (const PaletteEntry& entry : entries)
            lines << QString("%1: %2 %3")
                         .arg(entry.name, surfaceText(entry.surface, studio.folder.path()))
                         .arg(int(entry.role));
        return lines;
    }

private Q_SLOTS:
    void theGamesImagesAreOfferedForItsMapsAndItsNewLevels()
    {
        Studio studio;
        for (const char* name : {"n.png", "textures/moss.png"})
            writeImage(studio.folder.filePath(name));
        QDir(studio.folder.path()).mkdir("maps");
        const Document& model = studio.open("maps/a.cub", kHallCub);
        for (const bool isNew : {false, true}) {
            if (isNew)
                studio.shell.files.createLike(model);
            QString names;
            browse(studio, {}, [&](QDialog& dialog) {
                showPlace(dialog, "Project");
                names = namesIn(dialog).join(' ');
            });
            QVERIFY2(names.contains("moss"), qPrintable(names));
        }
    }

    void theSearchGoesNearestFirstAndStopsAtItsLimits()
    {
        const QTemporaryDir folder;
        for (const char* name : {"w10.png", "w2.png", "a/deep.png", ".git/hidden.png"})
            writeImage(folder.filePath(name));
        QVERIFY(QFile::link(folder.path(), folder.filePath("a/loop")));
        const FoundImages all = findImages(folder.path());
        QCOMPARE(QStringList(all.files).replaceInStrings(folder.path(), ""),
                 QStringList({"/w2.png", "/w10.png", "/a/deep.png"}));
        QVERIFY(all.isComplete && findImages(folder.path(), {.images = 3}).isComplete);
        const FoundImages some = findImages(folder.path(), {.images = 2});
        QVERIFY(!some.isComplete && some.files == all.files.first(2));
        QVERIFY(!findImages(folder.path(), {.entries = 2}).isComplete);
    }

    void aSheetIsToldFromOnePicture()
    {
        const QStringList walls = plainBuiltins(BuiltinGroup::Walls).first(16);
        const QStringList sprites = plainBuiltins(BuiltinGroup::Sprites).first(16);
        for (const int side : {32, 64, 128}) {
            QCOMPARE(apparentSquareSide(sheetImage(walls, 4, side)).value_or(0), side);
            QCOMPARE(apparentSquareSide(sheetImage(sprites, 4, side)).value_or(0), side);
        }
        for (const QString name : {"brick", "hedge", "grass", "knight", "tree"})
            QVERIFY2(!apparentSquareSide(sheetImage({name}, 1, 128)), qPrintable(name));
        QVERIFY(!apparentSquareSide(sheetImage(QStringList(4, "brick"), 2)));
    }

    void aSquareOfASheetIsChosenWithTheMouse()
    {
        Studio studio;
        openProject(studio);
        const auto square = browse(studio, {}, [](QDialog& dialog) {
            QVERIFY(dialog.width() <= 960 && dialog.height() <= 500);
            showPlace(dialog, "Project");
            QCOMPARE(namesIn(dialog), QStringList({"moss", "sheet", "torn"}));
            clickPicture(dialog, "sheet");
            QVERIFY(Studio::push(dialog, "Show Squares"));
            dragSquares(dialog, 3, 3);
            dragSquares(dialog, 4, 4);
            Studio::push(dialog, "Choose");
        });
        QCOMPARE(surfaceText(square.value_or(Surface()), studio.folder.path()), "art/sheet.png#3");
        QCOMPARE(square->squareSide, 64);

        studio.shell.document().edit({}, [&](Level level) {
            level.ceiling = *square;
            return level;
        });
        const auto unset = browse(studio, *square, [](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QListWidget*>()->currentItem()->text(), "Project");
            QCOMPARE(dialog.findChild<QLabel*>("chosen-name")->text(), "sheet 3");
            showPlace(dialog, "Sheet squares");
            QCOMPARE(namesIn(dialog), QStringList({"sheet 0", "sheet 1", "sheet 2", "sheet 3", "sheet 5"}));
            QCOMPARE(gridOf(dialog).selectionModel()->selectedIndexes().value(0).row(), 3);
            Studio::push(dialog, "Unset");
        });
        QVERIFY(unset == Surface());
    }

    void aPictureIsFoundAndChosenByKeys()
    {
        Studio studio;
        openProject(studio);
        const auto typing = [&](const QString& words) {
            const auto chosen = browse(studio, Surface::ofColour(1), [&](QDialog& dialog) {
                gridOf(dialog);
                QTest::keyClicks(dialog.focusWidget(), words);
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            });
            return chosen ? surfaceText(*chosen, studio.folder.path()) : "nothing";
        };
        QCOMPARE(typing("ART/ moss"), "art/moss.png");
        QCOMPARE(typing("cobb"), "builtin:cobbles");
        QCOMPARE(typing("#123456"), "#123456");
        QCOMPARE(typing("no such thing"), "nothing");
        QCOMPARE(typing("torn"), "nothing");
    }

    void aDroppedFileIsChosenAndItsFolderRemembered()
    {
        Studio studio;
        studio.shell.files.create();
        const QTemporaryDir other;
        QImage keyed(8, 8, QImage::Format_RGB32);
        keyed.fill(0xff00ff);
        keyed.setPixel(0, 0, 0xff808080);
        writeImage(other.filePath("pack/ghost.png"), keyed);
        writeImage(other.filePath("pack/more/wall.png"));
        const auto ghost = browse(studio, {}, [&](QDialog& dialog) {
            drop(dialog, other.filePath("pack/ghost.png"));
            Studio::push(dialog, "See-through colour");
            Studio::push(dialog, "Choose");
        });
        QCOMPARE(fileOf(ghost.value_or(Surface())), other.filePath("pack/ghost.png"));
        QCOMPARE(ghost->seeThrough, 0xff00ffU);
        const auto opaque = browse(studio, *ghost, [](QDialog& dialog) {
            QCOMPARE(namesIn(dialog), QStringList({"ghost", "wall"}));
            Studio::push(dialog, "See-through colour");
            Studio::push(dialog, "Choose");
        });
        QVERIFY(opaque && opaque->path == ghost->path && !opaque->seeThrough);
    }

    void theColourDialogOpensOnWhatIsThere()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        const auto openingColour = [&](const Surface& current) {
            QColor colour;
            browse(studio, current, [&](QDialog& dialog) {
                pushInto(studio, dialog, "Other Colour",
                         [&](QDialog& picker) { colour = static_cast<QColorDialog&>(picker).currentColor(); });
            });
            return colour;
        };
        QCOMPARE(openingColour(Surface::ofColour(0x204060)).name(), "#204060");
        const QColor grass = openingColour(Surface::ofBuiltin("grass"));
        QVERIFY(grass.green() > grass.red() && grass.green() > grass.blue());
        QVERIFY(openingColour({}).value() > 100);
    }

    void severalAreTickedAcrossPlacesAndBrokenOnesLeftOut()
    {
        Studio studio;
        openProject(studio);
        inDialog(studio, [](QDialog& dialog) {
            const QPoint tickBox(10, 10);
            clickPicture(dialog, "Red");
            showPlace(dialog, "Project");
            clickPicture(dialog, "moss");
            clickPicture(dialog, "torn", tickBox);
            QVERIFY(dialog.findChild<QLabel*>("chosen-remark")->text().contains("damaged"));
            showPlace(dialog, "Built-in art");
            clickPicture(dialog, "Vault", tickBox);
            clickPicture(dialog, "Beams", tickBox);
            clickPicture(dialog, "Vault", tickBox);
            Studio::push(dialog, "Ceiling");
            QVERIFY(Studio::push(dialog, "Add 3"));
        });
        QCOMPARE(described(askForPaletteEntries(&studio.window, studio.shell.workspace, PaletteRole::Wall), studio),
                 QStringList({"moss: art/moss.png 4", "Beams: builtin:beams 4"}));
    }

    void slicingGivesEachSquareItsRoleAndName()
    {
        Studio studio;
        openProject(studio);
        const auto slice = [&](QDialog& dialog) {
            QVERIFY(dialog.width() <= 960 && dialog.height() <= 500);
            Studio::push(dialog, "All");
            Studio::push(dialog, "None");
            dragSquares(dialog, 0, 4);
            dragSquares(dialog, 1, 1);
            Studio::push(dialog, "Floor");
            dragSquares(dialog, 3, 3);
            Studio::push(dialog, "Sprite");
            dragSquares(dialog, 5, 5);
            Studio::push(dialog, "Door");
            Studio::push(dialog, "All");
            auto* table = dialog.findChild<QTableWidget*>();
            QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(table->item(2, 0)).center());
            QTest::keyClicks(dialog.focusWidget(), "Gate");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            QVERIFY(Studio::push(dialog, "Add 5"));
        };
        inDialog(studio, [&](QDialog& dialog) {
            clickPicture(dialog, "sheet");
            pushInto(studio, dialog, "Slice", slice);
        });
        QCOMPARE(described(askForPaletteEntries(&studio.window, studio.shell.workspace, PaletteRole::Wall), studio),
                 QStringList({"sheet 0: art/sheet.png#0 0", "sheet 1: art/sheet.png#1 1", "Gate: art/sheet.png#2 1",
                              "sheet 3: art/sheet.png#3 2", "sheet 5: art/sheet.png#5 3"}));
    }

    void thePaletteOpensTheBrowserAndSlicesADroppedSheet()
    {
        Studio studio;
        openProject(studio);
        inDialog(studio, [](QDialog& dialog) {
            clickPicture(dialog, "moss");
            Studio::push(dialog, "Add");
        });
        studio.window.findChild<QAbstractButton*>("add-to-palette")->click();
        QCOMPARE(studio.shell.level().tiles->back().name, "moss");

        drop(studio.shell.palette, studio.folder.filePath("art/sheet.png"));
        inDialog(studio, [](QDialog& dialog) {
            Studio::push(dialog, "Ceiling");
            dragSquares(dialog, 3, 3);
            Studio::push(dialog, "Add 1");
        });
        QTRY_VERIFY(planeLayer(studio.shell.level(), Plane::Ceiling));
        QCOMPARE(planeLayer(studio.shell.level(), Plane::Ceiling)->values->back().surface.square, 3);
    }

    void theBrowserMakesFramesOfAStripARowOrAFolder()
    {
        Studio studio;
        openProject(studio);
        writeImage(studio.folder.filePath("art/strip.png"), sheetImage({"brick", "hedge", "grass", ""}, 4));
        for (const char* name : {"w10.png", "w2.png"})
            writeImage(studio.folder.filePath("water/") + name);
        const auto framesAfter = [&](const std::function<void(QDialog&)>& steps) {
            QStringList frames;
            for (const Surface& frame : framesOf(browse(studio, {}, steps).value_or(Surface())))
                frames << surfaceText(frame, studio.folder.path()).section('/', -1);
            return frames.join(' ');
        };
        const auto strip = [](QDialog& dialog) {
            clickPicture(dialog, "strip");
            Studio::push(dialog, "Use as 3 Frames");
        };
        QCOMPARE(framesAfter(strip), "strip.png#0 strip.png#1 strip.png#2");
        const auto row = [](QDialog& dialog) {
            clickPicture(dialog, "sheet");
            Studio::push(dialog, "Show Squares");
            dragSquares(dialog, 3, 5);
            Studio::push(dialog, "Use as 2 Frames");
        };
        QCOMPARE(framesAfter(row), "sheet.png#3 sheet.png#5");
        const auto folder = [&](QDialog& dialog) {
            drop(dialog, studio.folder.filePath("water"));
            gridOf(dialog);
            Studio::push(dialog, "Folder as 2 Frames");
        };
        QCOMPARE(framesAfter(folder), "w2.png w10.png");
        const auto builtin = [](QDialog& dialog) {
            showPlace(dialog, "Built-in art");
            QVERIFY(!namesIn(dialog).contains("Dusk"));
            clickPicture(dialog, "Flame");
            Studio::push(dialog, "Choose");
        };
        QVERIFY(framesAfter(builtin).endsWith("flame#4 builtin:flame#5"));
    }

    void theBrowserGivesOnlyWhatTheUseDraws()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        const auto picked = [&](const QString& name, SurfaceUse use, const Surface& current = {}) {
            inDialog(studio, [&](QDialog& dialog) {
                if (!name.isEmpty()) {
                    showPlace(dialog, "Built-in art");
                    clickPicture(dialog, name);
                }
                Studio::push(dialog, "Choose");
            });
            return askForSurface(&studio.window, studio.shell.workspace, {}, current, {}, use).value_or(Surface());
        };
        const Surface guard = picked("Guard", SurfaceUse::Sprite);
        QCOMPARE(viewsOf(guard).size(), 8U);
        QVERIFY(picked("Guard", SurfaceUse::Wall) == viewsOf(guard).front());
        QVERIFY(picked({}, SurfaceUse::Wall, guard) == guard);
        const Surface flame = picked("Flame", SurfaceUse::Still);
        QVERIFY(flame.isSet() && flame.isStill());
    }

    void aDropSaysWhatItLeavesOut()
    {
        Studio studio;
        Document& document = studio.open("hall.level", kHallLevel);
        const TileIndex wall = document.level().grid.at({0, 0});
        document.chooseTiles({wall});
        studio.shell.panels.setCurrentIndex(0);
        for (int i = 1; i <= 257; ++i)
            writeImage(studio.folder.filePath(QString("many/%1.png").arg(i)));
        studio.write("many/0.png", "torn");
        drop(*studio.field<SurfaceButton>("Texture"), studio.folder.filePath("many"));
        QCOMPARE(document.level().tile(wall).texture.path, "many/1.png");
        QCOMPARE(framesOf(document.level().tile(wall).texture).size(), 256U);
        QVERIFY(std::ranges::any_of(studio.window.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("0.png") && label->text().contains("first 256");
        }));
    }

    void droppedImagesBecomeWhatTheirSurfaceCanHave()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        writeImage(studio.folder.filePath("eight.png"), sheetImage(QStringList(8, "knight"), 8));
        // A red pixel and a blue one, for 0.2 s each.
        studio.write("blink.gif", QByteArray::fromHex("47494638396101000100800000 ff0000 0000ff"
                                                      "21f9040014000000 2c000000000100010000 0202440100"
                                                      "21f9040014000000 2c000000000100010000 02024c0100 3b"));
        const auto dropped = [&](const QString& name, SurfaceUse use) {
            SurfaceButton button(studio.shell.workspace, {}, use);
            connect(&button, &SurfaceButton::chosen, &button, &SurfaceButton::setSurface);
            drop(button, studio.folder.filePath(name));
            return button.surface();
        };
        QCOMPARE(viewsOf(dropped("eight.png", SurfaceUse::Sprite)).size(), 8U);
        QCOMPARE(framesOf(dropped("eight.png", SurfaceUse::Wall)).size(), 8U);
        for (const SurfaceUse use : {SurfaceUse::Sky, SurfaceUse::Still})
            QVERIFY(dropped("eight.png", use)
                    == imageSurface(studio.folder.filePath("eight.png"), studio.folder.path()));
        const Surface blink = dropped("blink.gif", SurfaceUse::Wall);
        QCOMPARE(blink.fps, 5.0);
        QCOMPARE(studio.shell.workspace.textures().image(blink.laterFrames.at(0)).pixel(0, 0), 0xff0000ffU);
    }

    void aFolderOrAStripOnThePaletteBecomesOneEntry()
    {
        Studio studio;
        const Document& document = studio.open("hall.level", kHallLevel);
        const std::size_t tiles = document.level().tiles->size();
        for (const char* name : {"lava_10.png", "lava_2.png", "lava_1.png"})
            writeImage(studio.folder.filePath("lava/") + name);
        drop(studio.shell.palette, studio.folder.filePath("lava"));
        QVERIFY(Studio::push(studio.shell.messages, "Use as Frames"));
        QCOMPARE(document.level().tiles->size(), tiles + 1);
        QCOMPARE(document.level().tiles->back().name, "lava");
        QCOMPARE(document.level().tiles->back().texture.laterFrames.at(1).path, "lava/lava_10.png");
        QCOMPARE(document.history().count(), 1);

        writeImage(studio.folder.filePath("soldier.png"), sheetImage(QStringList(8, "knight"), 8));
        drop(studio.shell.palette, studio.folder.filePath("soldier.png"));
        inDialog(studio, [](QDialog& dialog) { Studio::push(dialog, "Add as 8 Views"); });
        QTRY_VERIFY(findSpriteType(document.level(), "soldier"));
        QCOMPARE(viewsOf(findSpriteType(document.level(), "soldier")->texture).size(), 8U);
    }

    void aFolderOfNumberedFramesGivesItsNameAndShape()
    {
        Studio studio;
        const Document& document = studio.open("hall.level", kHallLevel);
        QImage tall(16, 57, QImage::Format_ARGB32);
        tall.fill(Qt::transparent);
        for (const char* name : {"0.png", "1.png"})
            writeImage(studio.folder.filePath("torch/") + name, tall);
        drop(studio.shell.palette, studio.folder.filePath("torch"));
        QVERIFY(Studio::push(studio.shell.messages, "Use as Frames"));
        const SpriteType* torch = findSpriteType(document.level(), "torch");
        QVERIFY(torch);
        QCOMPARE(torch->width, 0.28);
        QCOMPARE(torch->height, 1.0);
    }

    void aGifHasItsUsualSpeedOrSaysWhyItIsStill()
    {
        Studio studio;
        const Document& document = studio.open("hall.level", kHallLevel);
        const auto dropFrames = [&](const QString& name, int count) {
            // A pause of 2 s, and then 0.1 s for each.
            const QByteArray pixel = "2c000000000100010000 0202440100";
            studio.write(name,
                         QByteArray::fromHex("47494638396101000100800000 ff0000 0000ff 21f90400c8000000" + pixel
                                             + QByteArray("21f904000a000000" + pixel).repeated(count - 1) + "3b"));
            drop(studio.shell.palette, studio.folder.filePath(name));
            return document.level().tiles->back().texture;
        };
        QCOMPARE(dropFrames("short.gif", 3).fps, 10.0);
        QVERIFY(!studio.messages().contains("still picture"));
        QVERIFY(dropFrames("long.gif", 300).isStill());
        QVERIFY(studio.messages().contains("long.gif stays a still picture: its 300 frames"));
    }

    void aSheetWithGapsIsCutAsTheLevelCutsIt()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        writeImage(studio.folder.filePath("gaps.png"), sheetImage({"brick", "hedge", "door", "grass"}, 2, 16, 1));
        const auto slice = [&](QDialog& slicer) {
            studio.field<QSpinBox>("Width of a square", &slicer)->setValue(16);
            studio.field<QSpinBox>("Gap between squares", &slicer)->setValue(1);
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space, Qt::Key_Return})
                QTest::keyClick(slicer.focusWidget(), key);
        };
        inDialog(studio, [&](QDialog& dialog) {
            connect(&dialog, &QObject::destroyed, this, [&] { inDialog(studio, slice); });
            clickPicture(dialog, "gaps");
            Studio::push(dialog, "Slice");
        });
        const auto entries = askHowToSlice(&studio.window, studio.shell.workspace, PaletteRole::Wall);
        QCOMPARE(entries.size(), 1U);
        QVERIFY(entries[0].surface.region == (ImageRegion{17, 17, 16, 16}));
        addToPalette(studio.shell.document(), entries);
        const Sheet again =
            sheetOf(wholeImageOf(entries[0].surface), studio.shell.level(), studio.shell.workspace.textures());
        QVERIFY(again.grid == (SheetGrid{{16, 16}, 0, 1}));
    }
};

RAYWRIGHT_TEST(ImageBrowserTest)

} // namespace raywright

#include "image_browser_test.moc"
