#pragma once

#include "tests/editor/support/exchange_levels.h"

#include <QImage>
#include <QStandardPaths>
#include <QTest>

namespace raywright {

constexpr const char* kSheet = "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='4' columns='2'>"
                               "<image source='sheet.png' width='16' height='16'/></tileset>\n";
constexpr const char* kRoomLayer = "<layer id='1' name='Walls' width='4' height='3'><data encoding='csv'>\n"
                                   "1,1,1,1,\n1,0,0,2,\n1,1,1,1\n</data></layer>\n";

/// Of 4 x 3 cells of 8 pixels.
inline QByteArray tiledMapOf(const QByteArray& contents)
{
    return "<map version='1.8' orientation='orthogonal' width='4' height='3' tilewidth='8' tileheight='8' "
           "nextlayerid='9' nextobjectid='20'>\n"
           + contents + "</map>\n";
}

inline QByteArray tiledRoomWith(const QByteArray& objects, const QByteArray& others = {})
{
    return tiledMapOf(kSheet + others + kRoomLayer + "<objectgroup id='2' name='Things'>\n" + objects
                      + "</objectgroup>\n");
}

/// Squares of 8 pixels in two rows. The left half of each has the number of the square as its blue.
inline void putSheet(const ScratchFolder& folder, const QString& name, int columns = 2, int spacing = 0)
{
    QImage image(columns * (8 + spacing) - spacing, 16 + spacing, QImage::Format_RGB32);
    image.fill(Qt::red);
    forEachCell(Area::of({}, {columns, 2}), [&](Cell square) {
        forEachCell(Area::of({square.x * (8 + spacing), square.y * (8 + spacing)}, {4, 8}),
                    [&](Cell pixel) { image.setPixel(pixel.x, pixel.y, qRgb(0, 0, square.y * columns + square.x)); });
    });
    image.save(folder.put(name, {}));
}

/// Saves, and gives the bytes. A loss fails the test.
inline QByteArray savedWhole(const ScratchFolder& folder, const Level& level, const QString& name,
                             const WriteOptions& options = {})
{
    const SavePlan plan = folder.save(level, name, options);
    QByteArray warnings;
    for (const Diagnostic& note : plan.notes)
        warnings += note.severity == Severity::Note ? "" : note.message.toUtf8() + '\n';
    if (!warnings.isEmpty())
        QTest::qFail(warnings.constData(), __FILE__, __LINE__);
    return plan.map.bytes;
}

inline bool hasTiled()
{
    return !QStandardPaths::findExecutable("tiled").isEmpty();
}

} // namespace raywright

#define VERIFY_HOLDS(text, part) QVERIFY2((text).contains(part), QByteArray(text).constData())
