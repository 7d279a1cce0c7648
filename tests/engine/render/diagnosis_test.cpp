#include "engine/diagnosis/diagnosis.h"
#include "engine/render/sight.h"
#include "tests/engine/render/shots.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace raywright {

class DiagnosisTest : public QObject {
    Q_OBJECT

    using Verdict = Diagnosis::Verdict;
    using Fault = void (*)(Shot&);
    static constexpr Size kScreen{320, 200};

    static Surface blotches(Shot& shot, int seed)
    {
        std::minstd_rand random(seed);
        Image image{8, 8};
        for (int i = 0; i < 64; ++i)
            image.pixels.push_back(0xff000000 | (random() & 0xffffff));
        return addImage(shot, std::move(image));
    }

    static Shot roomOf(const QStringList& rows)
    {
        Shot shot = shotOf(rows, "cub3d");
        for (int face = 0; face < 4; ++face) {
            const Surface surface = blotches(shot, face + 1);
            tileOf(shot, '1').faces[face] = surface;
        }
        return shot;
    }

    static Shot hall()
    {
        return roomOf({"1111111111", "1....1...1", "1........1", "1@.......1", "1.....1..1", "1........1", "1........1",
                       "1111111111"});
    }

    static Image screenshotOf(const Shot& shot)
    {
        const FrameBuffer frame = frameOf(shot, kScreen);
        Image image{kScreen.width, kScreen.height};
        forEachCell(Area::of({}, kScreen), [&](Cell pixel) { image.pixels.push_back(frame.at(pixel)); });
        return image;
    }

    static TheirColumns tableOf(const Shot& shot)
    {
        TheirColumns table;
        for (const Column& column : castColumns(shot, kScreen))
            table.push_back({int(table.size()), {}, {}, column.slice.top, column.slice.bottom, column.u});
        return table;
    }

    static TheirColumns distancesOf(const Shot& shot, double units = 1)
    {
        TheirColumns table;
        for (const Column& column : castColumns(shot, kScreen))
            table.push_back({int(table.size()), column.cast.depth * units});
        return table;
    }

    static Shot with(Shot shot, Fault fault)
    {
        fault(shot);
        return shot;
    }

    static QList<int> causesIn(const std::vector<Difference>& differences)
    {
        QList<int> causes;
        for (const Difference& difference : differences)
            causes << int(difference.cause);
        return causes;
    }

    static void mirror(Shot& shot)
    {
        shot.game.mirrored = true;
        shot.game.look.direction = TextureDirection::Backwards;
    }

private Q_SLOTS:
    void eachFaultIsNamedAlone_data()
    {
        QTest::addColumn<int>("cause");
        QTest::addColumn<double>("amount");
        QTest::addColumn<Shot>("faulty");
        const auto row = [](const char* name, Cause cause, double amount, Fault fault) {
            QTest::newRow(name) << int(cause) << amount << with(hall(), fault);
        };
        row("fisheye", Cause::Fisheye, 0, [](Shot& shot) { shot.game.lens.correctsFisheye = false; });
        row("mirrored", Cause::MirroredView, 0, mirror);
        row("fov", Cause::FieldOfView, 90, [](Shot& shot) { shot.game.fov = 90; });
        row("height", Cause::HeightScale, 0.7, [](Shot& shot) { shot.game.lens.wallHeight = 0.7; });
        row("texture", Cause::MirroredTexture, 0,
            [](Shot& shot) { shot.game.look.direction = TextureDirection::AlongAxes; });
        row("corner", Cause::HalfCellOff, 0.5, [](Shot& shot) { shot.camera.pose.position = {2, 4}; });
    }

    void eachFaultIsNamedAlone()
    {
        QFETCH(const int, cause);
        QFETCH(const double, amount);
        QFETCH(const Shot, faulty);
        for (const TheirFrame& theirs : {TheirFrame(screenshotOf(faulty)), TheirFrame(tableOf(faulty))}) {
            const Diagnosis diagnosis = diagnose(theirs, hall());
            QCOMPARE(causesIn(diagnosis.differences), QList{cause});
            QCOMPARE(diagnosis.verdict, Verdict::Explained);
            QVERIFY(std::abs(diagnosis.differences[0].amount - amount) <= 0.015 * amount);
            QVERIFY(std::ranges::count(diagnosis.differs, true) > 10);
        }
    }

    void aWindowsFrameShadingNoiseAndAMinimapAreNoDifference()
    {
        const Image view =
            screenshotOf(with(hall(), [](Shot& shot) { shot.game.look.shadedFaces = ShadedFaces::EastWest; }));
        const Area place = Area::of({3, 18}, kScreen);
        Image window{place.right + 3, place.bottom + 3};
        std::minstd_rand random;
        forEachCell({0, 0, window.width, window.height}, [&](Cell pixel) {
            const Cell in = pixel - place.corner();
            const Colour colour = !place.contains(pixel)   ? 0x2060c0
                                  : in.x < 60 && in.y < 60 ? 0xffffff * ((in.x / 6 + in.y / 6) % 2)
                                                           : view.pixels[in.y * view.width + in.x];
            window.pixels.push_back(colour ^ (random() & 0x030303));
        });
        const Diagnosis diagnosis = diagnose(window, hall());
        QCOMPARE(diagnosis.view, place);
        QVERIFY(diagnosis.isSame());
    }

    void twoFaultsAreNamedOverPatternedFloors()
    {
        Shot ours = hall();
        ours.level.floor = blotches(ours, 8);
        ours.level.ceiling = blotches(ours, 9);
        Shot faulty = ours;
        faulty.game.lens.correctsFisheye = false;
        auto& faces = tileOf(faulty, '1').faces;
        std::swap(faces[std::size_t(Face::North)], faces[std::size_t(Face::South)]);
        const Diagnosis diagnosis = diagnose(screenshotOf(faulty), ours);
        QCOMPARE(causesIn(diagnosis.differences), (QList{int(Cause::Fisheye), int(Cause::SwappedFaces)}));
        QCOMPARE(diagnosis.differences[1].faces,
                 (std::vector<FaceShowing>{{Face::South, Face::North}, {Face::North, Face::South}}));
        QVERIFY(diagnosis.differences[1].settings.empty());
    }

    void takingTheSettingsLeavesNoDifference()
    {
        const Image theirs = screenshotOf(with(hall(), [](Shot& shot) {
            shot.game.fov = 60;
            shot.game.lens.scale = WallScale::FocalLength;
            shot.game.look.northTexture = NorthTexture::NorthFace;
        }));
        Shot ours = hall();
        for (const Difference& difference : diagnose(theirs, ours).differences) {
            for (const auto& [key, value] : difference.settings)
                findGameSetting(key)->set(ours.game, value);
        }
        QCOMPARE(ours.game.lens.scale, WallScale::FocalLength);
        QVERIFY(diagnose(theirs, ours).isSame());
    }

    void distancesTellUnitsAndOverCorrection()
    {
        TheirColumns table = distancesOf(hall(), 64);
        for (TheirColumn& column : table)
            *column.distance *= std::cos(std::atan(0.66 * (2.0 * column.x / kScreen.width - 1)));
        const Diagnosis diagnosis = diagnose(table, hall());
        QCOMPARE(causesIn(diagnosis.differences), (QList{int(Cause::OverCorrection), int(Cause::DistanceScale)}));
        QCOMPARE(std::lround(diagnosis.differences[1].amount), 64);
    }

    void anotherPoseIsNotTakenForAFault()
    {
        const Shot elsewhere = with(hall(), [](Shot& shot) { shot.camera.pose = {{4.2, 5.3}, 310}; });
        QCOMPARE(diagnose(screenshotOf(elsewhere), hall()).verdict, Verdict::Unexplained);
        QCOMPARE(diagnose(distancesOf(elsewhere), hall()).verdict, Verdict::Unexplained);
        const Shot ahead = with(hall(), [](Shot& shot) { shot.camera.pose.position.x += 1.2; });
        const Diagnosis walked = diagnose(tableOf(ahead), hall());
        QCOMPARE(causesIn(walked.differences), QList{int(Cause::OtherPose)});
        QVERIFY(length(walked.differences[0].pose->position - ahead.camera.pose.position) < 0.03);
    }

    void aSymmetricalViewIsAdmitted()
    {
        Shot corridor = shotOf({"1111111", "1.....1", "1@....1", "1.....1", "1111111"}, "cub3d");
        const Surface surface = blotches(corridor, 1);
        tileOf(corridor, '1').texture = surface;
        const Diagnosis same = diagnose(distancesOf(with(corridor, mirror)), corridor);
        QVERIFY(same.isSame());
        QVERIFY(std::ranges::count(same.doubts, Doubt::Symmetrical));

        const Diagnosis either = diagnose(screenshotOf(with(corridor, mirror)), corridor);
        QCOMPARE(either.verdict, Verdict::Ambiguous);
        QList<int> causes = causesIn(either.differences) + causesIn(either.rivals);
        std::ranges::sort(causes);
        QCOMPARE(causes, (QList{int(Cause::MirroredView), int(Cause::MirroredTexture)}));
    }

    void aTableOfSomeColumnsIsJudgedInItsWholeFrame()
    {
        TheirColumns table = tableOf(hall());
        std::erase_if(table, [](const TheirColumn& column) { return column.x % 15 != 0; });
        QCOMPARE(diagnose(table, hall()).verdict, Verdict::Same);
    }

    void aTextureColumnThatFitsNothingIsADifference()
    {
        TheirColumns table = tableOf(hall());
        for (TheirColumn& column : table)
            column.u = 0;
        QCOMPARE(diagnose(table, hall()).verdict, Verdict::OtherTextures);
    }

    void aFewWrongColumnsAreMarkedWithoutACause()
    {
        TheirColumns table = distancesOf(hall());
        table[100].distance = 40;
        const Diagnosis diagnosis = diagnose(table, hall());
        QVERIFY(diagnosis.differences.empty());
        QCOMPARE(std::ranges::count(diagnosis.differs, true), 1);
        QVERIFY(diagnosis.differs[100]);
    }
};

RAYWRIGHT_TEST(DiagnosisTest)

} // namespace raywright

#include "diagnosis_test.moc"
