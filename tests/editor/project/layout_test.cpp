#include "editor/formats/format.h"
#include "engine/games/game.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace raywright {

/// The rules of docs/architecture.md that linking cannot enforce.
class LayoutTest : public QObject {
    Q_OBJECT

    /// "file: match" for each match under the folder.
    static QStringList matchesIn(const QString& folder, const QString& pattern)
    {
        QStringList found;
        const QRegularExpression expression(pattern);
        QDirIterator files(RAYWRIGHT_SOURCE_DIR "/" + folder, {"*.cpp", "*.h"}, QDir::Files,
                           QDirIterator::Subdirectories);
        if (!files.hasNext())
            found << "there is no " + folder;
        while (files.hasNext()) {
            for (const QRegularExpressionMatch& match : expression.globalMatch(QString(*readFile(files.next()))))
                found << files.fileName() + ": " + match.captured();
        }
        return found;
    }

private Q_SLOTS:
    void syntaxKnowsNoLevel()
    {
        QCOMPARE(matchesIn(
                     "editor/syntax",
                     R"(#include "(?!editor/(syntax|files)/|engine/level/(limits|properties|geometry|stopping)\.h).*)"),
                 QStringList());
    }

    void noFormatIncludesAnother()
    {
        for (const QString& folder :
             QDir(RAYWRIGHT_SOURCE_DIR "/editor/formats").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QCOMPARE(matchesIn("editor/formats/" + folder,
                               R"(#include "editor/(project/|document/|formats/(?!common/|)" + folder + R"(/)\w+/).*)"),
                     QStringList());
        }
    }

    void theAppNamesNoFormatAndNoGame()
    {
        QStringList names;
        for (const Format& format : formats())
            names << format.name;
        for (const Game& game : games())
            names << QString::fromStdString(game.name);
        const QString name = "\"(" + names.join('|') + ")\"";
        QCOMPARE(
            matchesIn("app", R"(([=!]= |(findFormat|findGame|starts_with|startsWith|endsWith|contains)\())" + name),
            QStringList());
    }
};

RAYWRIGHT_TEST(LayoutTest)

} // namespace raywright

#include "layout_test.moc"
