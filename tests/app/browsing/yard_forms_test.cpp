#include "app/panels/palette_list.h"
#include "app/panels/palette_panel.h"
#include "app/panels/panel_tabs.h"
#include "app/panels/span_list.h"
#include "app/widgets/icons.h"
#include "app/widgets/surface_button.h"
#include "editor/document/palette_import.h"
#include "editor/images/builtin_art.h"
#include "engine/level/palette.h"
#include "engine/world/relief.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QSlider>

namespace raywright {

class YardFormsTest : public QObject {
    Q_OBJECT

    static Document& openWithWall(Studio& studio, const QString& name = "hall.level",
                                  const QByteArray& text = kHallLevel)
    {
        Document& document = studio.open(name, text);
        document.chooseTiles({*findTile(document.level(), '1')});
        return document;
    }

    static const Tile& wallOf(const Studio& studio)
    {
        return studio.shell.level().tile(*findTile(studio.shell.level(), '1'));
    }

    static void addBuiltin(Studio& studio, const std::string& name, PaletteRole role)
    {
        addToPalette(studio.shell.document(),
                     {{QString::fromStdString(name), builtinSurface(name, gameOf(studio.shell.level()).draws), role}});
        Q_EMIT studio.shell.palette.inspected(role == PaletteRole::Sprite ? Tool::Uses::SpriteType : Tool::Uses::Tiles);
    }

    static void choose(Studio& studio, const QString& label, const Surface& surface)
    {
        Q_EMIT studio.field<SurfaceButton>(label)->chosen(surface);
    }

    static void setGame(Studio& studio, const std::string& game)
    {
        studio.shell.document().edit({}, [&](Level level) {
            level.game = game;
            return level;
        });
    }

private Q_SLOTS:
    void aRowShowsWhereItIsDrawnOrHasAValue()
    {
        Studio studio;
        openWithWall(studio);
        const auto shownRows = [&] {
            QStringList rows{"Height", "Shape", "See-through", "Solid", "Top", "Sky", "Step sides", "Ambient light"};
            for (const int tab : {1, 0}) {
                studio.shell.panels.setCurrentIndex(tab);
                for (QString& row : rows)
                    row += studio.field<QWidget>(row) ? "+" : "";
            }
            return rows.filter("+").join("");
        };
        QCOMPARE(shownRows(), "Height+Shape+See-through+Solid+Top+Sky+Step sides+Ambient light+");
        studio.field<QSlider>("Height")->setValue(12);
        QCOMPARE(wallOf(studio).height, 3.0);
        setGame(studio, "lodev");
        QCOMPARE(shownRows(), "Height+");
        QVERIFY(Studio::push(studio.window, "Use the Usual Height"));
        QCOMPARE(shownRows(), "");
        openWithWall(studio, "hall.cub", kHallCub);
        QCOMPARE(shownRows(), "");
    }

    void aWallIsShapedAndMadePassable()
    {
        Studio studio;
        openWithWall(studio);
        choose(studio, "Texture", Surface::ofBuiltin("fence"));
        QVERIFY(wallOf(studio).shape == WallShape::Thin && wallOf(studio).isTransparent);
        QVERIFY(studio.field<QWidget>("Floor") && !studio.field<QWidget>("Top"));
        studio.field<QCheckBox>("See-through")->click();
        choose(studio, "North face", Surface::ofBuiltin("brick"));
        QVERIFY(!wallOf(studio).isTransparent);
        studio.field<QCheckBox>("Solid")->click();
        QVERIFY(wallOf(studio).solid == std::optional(false));
        studio.field<QCheckBox>("Solid")->click();
        QVERIFY(!wallOf(studio).solid);
    }

    void aHiddenSkyAndAnUnseenLightOfferTheirFix()
    {
        Studio studio;
        studio.shell.files.create();
        addBuiltin(studio, "flame", PaletteRole::Sprite);
        QVERIFY(Studio::push(studio.window, "Darken the Level"));
        QVERIFY(studio.shell.level().ambient < 1 && !Studio::push(studio.window, "Darken the Level"));

        studio.shell.panels.setCurrentIndex(1);
        QVERIFY(!Studio::push(studio.window, "Remove the Ceiling"));
        choose(studio, "Sky", Surface::ofBuiltin("day"));
        QVERIFY(Studio::push(studio.window, "Remove the Ceiling"));
        QVERIFY(Relief(studio.shell.level(), gameOf(studio.shell.level())).isOpenToSky({2, 2}));

        const int steps = studio.shell.document().history().count();
        for (const int value : {7, 6, 3}) {
            studio.field<QSlider>("Ambient light")->setValue(value);
            QCOMPARE(studio.shell.level().ambient, value / 20.0);
        }
        QCOMPARE(studio.shell.document().history().count(), steps + 1);
    }

    void theBuiltinLampShinesWhereLightIsDrawn()
    {
        QVERIFY(readySpriteType("lamp", Features::all()).light && !readySpriteType("lamp", {}).light);
    }

    void anIconOnceDrawnInASqueezedButtonRecovers()
    {
        QCOMPARE(icon("edit").pixmap(QSize(17, 4), 1.0).height(), 4);
        QCOMPARE(icon("edit").pixmap(QSize(17, 17), 1.0).height(), 17);
    }

    void oneSpriteHasALightOfItsOwn()
    {
        Studio studio;
        Document& document = openWithWall(studio);
        addBuiltin(studio, "flame", PaletteRole::Sprite);
        document.edit({}, [](Level level) {
            level.sprites.edit().push_back({.type = "flame", .position = {2.5, 2.5}});
            return level;
        });
        document.select({.sprites = {0}});
        const auto own = [&] { return document.level().sprites->front().light; };
        studio.field<QCheckBox>("Gives light")->click();
        QVERIFY(own() && own()->radius == 0);
        studio.field<QCheckBox>("Gives light")->click();
        QVERIFY(!own());
        studio.field<QSlider>("Light radius")->setValue(4);
        QVERIFY(own() == (Light{document.level().spriteTypes->back().light->colour, 2}));
        QVERIFY(Studio::push(studio.window, "Use the Type’s Light") && !own());
    }

    void framesAreOrderedRemovedAndKeptThroughOtherEdits()
    {
        Studio studio;
        openWithWall(studio);
        const auto colours = [](const std::vector<Colour>& all, double fps) {
            std::vector<Surface> frames(all.size());
            std::ranges::transform(all, frames.begin(), Surface::ofColour);
            return surfaceOfFrames(frames, fps);
        };
        const auto click = [&](const QString& name) { studio.field<QAbstractButton>(name)->click(); };
        QVERIFY(!studio.field<QListWidget>("Frames or views"));
        choose(studio, "Texture", colours({1, 2, 3}, 5));
        click("Move this picture later");
        click("Move this picture later");
        QVERIFY(wallOf(studio).texture == colours({2, 3, 1}, 5));
        studio.field<QDoubleSpinBox>("Frames a second")->setValue(12);
        choose(studio, "Top", colours({7, 8}, 2));
        auto* kind = studio.field<QComboBox>("Kind");
        for (const int index : {0, 1}) {
            kind->setCurrentIndex(index);
            Q_EMIT kind->activated(index);
        }
        QVERIFY(wallOf(studio).texture == colours({2, 3, 1}, 12) && wallOf(studio).floor == colours({7, 8}, 2));
        choose(studio, "Top", {});
        studio.field<QListWidget>("Frames or views")->setCurrentRow(0);
        click("Remove this frame");
        QVERIFY(wallOf(studio).texture == colours({3, 1}, 12));
        click("Remove this frame");
        QVERIFY(wallOf(studio).texture == Surface::ofColour(1) && !studio.field<QListWidget>("Frames or views"));
    }

    void builtinArtArrivesAsTheGameDrawsIt()
    {
        for (const bool isDrawn : {true, false}) {
            Studio studio;
            openWithWall(studio);
            setGame(studio, isDrawn ? "raywright" : "lodev");
            addBuiltin(studio, "railing", PaletteRole::Wall);
            const Tile railing = studio.shell.level().tiles->back();
            QVERIFY(railing.isTransparent == isDrawn && (railing.shape == WallShape::Thin) == isDrawn);
            addBuiltin(studio, "guard", PaletteRole::Sprite);
            QCOMPARE(viewsOf(studio.shell.level().spriteTypes->back().texture).size(), isDrawn ? 8U : 1U);
            addBuiltin(studio, "flame", PaletteRole::Sprite);
            const SpriteType flame = studio.shell.level().spriteTypes->back();
            QCOMPARE(framesOf(flame.texture).size(), isDrawn ? 6U : 1U);
            QVERIFY(flame.texture.square == 0 && flame.light.has_value() == isDrawn);
            QStringList tips;
            for (const PaletteList* list : studio.shell.palette.findChildren<PaletteList*>()) {
                for (int row = 0; row < list->count(); ++row)
                    tips << list->item(row)->toolTip();
            }
            for (const QString hint : {"Thin", "eight views", "6 frames", "Gives light"})
                QCOMPARE(tips.join(' ').contains(hint), isDrawn);
        }
    }

    void standInsAreSquareAndWallsHaveNoHoles()
    {
        TextureLibrary textures;
        for (const BuiltinGroup group : {BuiltinGroup::Walls, BuiltinGroup::Floors, BuiltinGroup::Sprites}) {
            for (const QString& name : plainBuiltins(group)) {
                const QImage image = textures.image(Surface::ofBuiltin(name.toStdString()));
                const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4);
                QVERIFY2(image.width() == image.height(), qPrintable(name));
                QVERIFY2(group == BuiltinGroup::Sprites
                             || std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) > 0; }),
                         qPrintable(name));
            }
        }
    }

    void theInspectorNamesAllThatAColumnShows()
    {
        Studio studio;
        openWithWall(studio).edit({}, [](Level level) {
            level.sky = Surface::ofBuiltin("day");
            Tile fence{.kind = TileKind::Wall, .name = "Fence", .texture = Surface::ofBuiltin("fence")};
            suitToTexture(fence, Features::all());
            level.grid.fill({4, 1, 5, 4}, addTile(level, fence));
            return level;
        });
        studio.shell.actions["ray-inspector"]->trigger();
        const auto* list = studio.field<SpanList>("What the column shows");
        QVERIFY(list);
        QStringList rows;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            rows << list->topLevelItem(row)->text(1);
        rows.removeDuplicates();
        QCOMPARE(rows.join("; "),
                 "Sky; Wall 2, west face; Floor, at height 0; In front, see-through: Fence, a thin wall");
    }
};

RAYWRIGHT_TEST(YardFormsTest)

} // namespace raywright

#include "yard_forms_test.moc"
