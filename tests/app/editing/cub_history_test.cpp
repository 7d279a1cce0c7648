#include "editor/document/edit_steps.h"
#include "editor/document/typing.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

namespace raywright {

/// What typing, saves, undo and other programs do to a `.cub`'s text, in any order.
class CubHistoryTest : public QObject {
    Q_OBJECT

    static inline const QByteArray kHeader = "NO n.xpm\nSO n.xpm\nWE n.xpm\nEA n.xpm\nF 0,0,0\nC 0,0,0\n";
    static inline const QByteArray kRows = "\n1111111\n1E00001\n1000001\n1111111\n";

    struct Desk {
        explicit Desk(const QByteArray& map)
        {
            studio.write("raywright.toml", "format = 1\n[maps.'.'.reading]\nspaces = 'floor'\n");
            document = &studio.open("a.cub", map);
        }

        void type(const QByteArray& from, const QByteArray& to) const
        {
            QVERIFY(!retype(*document, "Type", [&](QByteArray text) { return text.replace(from, to); }));
        }

        void changeOutside(const QByteArray& from, const QByteArray& to)
        {
            studio.write("a.cub", studio.read("a.cub").replace(from, to));
            const auto update = updateFromDisk(document->level(), *document->file().disk);
            QVERIFY(update && *update);
            document->takeUpdate(**update, Side::Mine);
        }

        QByteArray saved() { return studio.shell.files.save(*document) ? studio.read("a.cub") : "not saved"; }

        Studio studio;
        Document* document = nullptr;
    };

    /// Each header line by its key, and each painted cell by its place.
    using Values = QMap<QByteArray, QByteArray>;

    /// Makes random changes, and keeps what the file should say at each step of the history.
    class Walk {
    public:
        explicit Walk(int seed) : m_random(seed), m_states{valuesIn(m_desk.saved())} {}

        void step()
        {
            const std::array moves{&Walk::addLine, &Walk::changeLines,   &Walk::setFloor, &Walk::paint, &Walk::save,
                                   &Walk::save,    &Walk::changeOutside, &Walk::undo,     &Walk::undo,  &Walk::redo};
            ++m_serial;
            (this->*moves[m_random.bounded(int(moves.size()))])();
        }

        void save()
        {
            const QByteArray text = m_desk.saved();
            m_log += "save; ";
            QVERIFY2(valuesIn(text) == now(), (m_log + '\n' + text).constData());
        }

        void undo()
        {
            m_log += "undo; ";
            m_desk.document->undo();
            m_index = std::max(m_index - 1, 0);
        }

    private:
        /// A key that is doubled has both its lines.
        static Values valuesIn(const QByteArray& text)
        {
            Values values;
            const QByteArrayList lines = text.split('\n');
            const qsizetype blank = lines.indexOf("");
            for (const QByteArray& line : lines.mid(0, blank))
                values[line.split(' ')[0]] += line + '\n';
            for (int x = 1; x <= 5; ++x)
                values[QByteArray::number(x)] = lines.value(blank + 3).mid(x, 1);
            return values;
        }

        const Values& now() const { return m_states[m_index]; }
        QByteArray anyOf(const QByteArrayList& keys) { return keys[m_random.bounded(int(keys.size()))]; }
        /// One with a digit would be read as a row.
        QByteArray newKey() const { return QByteArray("KEY_") + char('A' + m_serial / 26) + char('A' + m_serial % 26); }

        static QByteArrayList keysIn(const Values& values)
        {
            QByteArrayList keys = values.keys();
            keys.removeIf([](const QByteArray& key) { return key != "F" && key != "C" && !key.startsWith("KEY"); });
            return keys;
        }

        /// With a value that it has never had.
        QByteArray lineFor(const QByteArray& key) const
        {
            return key + (key.size() == 1 ? " 0,0," : " ") + QByteArray::number(m_serial) + '\n';
        }

        void record(const QByteArray& name, const Values& changes)
        {
            m_log += name + ' ' + changes.values().join().simplified() + "; ";
            m_states.resize(++m_index);
            m_states.push_back(m_states.back());
            m_states.back().insert(changes);
        }

        void addLine()
        {
            const QByteArray below = now()[anyOf(keysIn(now()))];
            m_desk.type(below, lineFor(newKey()) + below);
            record("type", {{newKey(), lineFor(newKey())}});
        }

        /// Perhaps with a new one above it, in the same step.
        void changeLines()
        {
            const QByteArray key = anyOf(keysIn(now()));
            Values changes{{key, lineFor(key)}};
            if (m_random.bounded(2) == 0)
                changes[newKey()] = lineFor(newKey());
            m_desk.type(now()[key], changes.value(newKey()) + lineFor(key));
            record("type", changes);
        }

        void setFloor()
        {
            m_desk.document->edit("Colour", [&](Level level) {
                level.floor = Surface::ofColour(m_serial);
                return level;
            });
            record("form", {{"F", lineFor("F")}});
        }

        void paint()
        {
            const QByteArray x = QByteArray::number(m_random.bounded(1, 6));
            const QByteArray symbol = now()[x] == "0" ? "1" : "0";
            QVERIFY(!makeStep(*m_desk.document, QString("paint %1 2 %2").arg(x, symbol)));
            record("paint " + x, {{x, symbol}});
        }

        /// No undo or redo takes it back, so it holds at every step.
        void changeOutside()
        {
            const Values file = valuesIn(m_desk.studio.read("a.cub"));
            const QByteArray old = anyOf(keysIn(file));
            const bool adds = file[old] != now()[old] || m_random.bounded(3) == 0;
            const QByteArray key = adds ? newKey() : old;
            m_desk.changeOutside(file[old], lineFor(key) + (adds ? file[old] : ""));
            m_log += "outside " + lineFor(key).trimmed() + "; ";
            for (Values& state : m_states)
                state[key] = lineFor(key);
        }

        void redo()
        {
            m_log += "redo; ";
            m_desk.document->redo();
            m_index = std::min(m_index + 1, int(m_states.size()) - 1);
        }

        Desk m_desk{kHeader + "KEY 0\n" + kRows};
        QRandomGenerator m_random;
        std::vector<Values> m_states;
        int m_index = 0;
        int m_serial = 0;
        QByteArray m_log;
    };

private Q_SLOTS:
    void undoKeepsTheLineBesideOneThatAnotherProgramChanged_data()
    {
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QByteArray>("left");
        const auto add = [](const char* name, const QByteArray& mark, const QByteArray& from, const QByteArray& to,
                            const QByteArray& left) { QTest::newRow(name) << mark << from << to << left; };
        add("the added key", "", "FOG 7", "FOG 8", "FOG 8\nSPEED 3\n");
        add("the changed key", "", "SPEED 5", "SPEED 6", "SPEED 6\n");
        add("the added remark", "# ", "FOG 7", "FOG 8", "# FOG 8\n# SPEED 3\n");
        add("the changed remark", "# ", "SPEED 5", "SPEED 6", "# SPEED 6\n");
    }

    void undoKeepsTheLineBesideOneThatAnotherProgramChanged()
    {
        QFETCH(const QByteArray, mark);
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QByteArray, left);
        Desk desk(kHeader + mark + "SPEED 3\n" + kRows);
        desk.type("SPEED", "FOG 7\n" + mark + "SPEED");
        desk.type("SPEED 3", "SPEED 5");
        QByteArray latest = desk.saved();
        desk.changeOutside(from, to);
        desk.document->goToStep(0);
        QCOMPARE(desk.saved(), kHeader + left + kRows);
        desk.document->goToStep(2);
        QCOMPARE(desk.saved(), latest.replace(from, to));
    }

    void noLineIsDoubledLostOrTakenBack_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(6, qEnvironmentVariableIntValue("RAYWRIGHT_MODEL_STEPS") / 100); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void noLineIsDoubledLostOrTakenBack()
    {
        constexpr int kSteps = 100;
        QFETCH(const int, seed);
        Walk walk(seed);
        for (int step = 0; step < kSteps; ++step) {
            walk.step();
            if (QTest::currentTestFailed())
                return;
        }
        for (int step = 0; step < kSteps; ++step)
            walk.undo();
        walk.save();
    }

    void spacesFollowAFlipBeforeOrAfterTyping_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QByteArray>("rows");
        const auto add = [](const char* steps, const QByteArray& rows) { QTest::newRow(steps) << steps << rows; };
        add("type,flip x", "1000 N1\n1000001\n");
        add("flip x,type", "1000 N1\n1000001\n");
        add("paint 1 2 1,type,flip x", "1000 N1\n1000011\n");
        add("flip x,save,type,flip x", "1N 0001\n1000001\n");
        add("type,flip y", "1000001\n1S 0001\n");
    }

    void spacesFollowAFlipBeforeOrAfterTyping()
    {
        QFETCH(const QString, steps);
        QFETCH(const QByteArray, rows);
        Desk desk(kHeader + "\n1111111\n1N 0001\n1000001\n1111111\n");
        for (const QString& step : steps.split(',')) {
            if (step == "type")
                desk.type("NO ", "# remark\nNO ");
            else
                QVERIFY(step == "save" ? desk.saved() != "not saved" : !makeStep(*desk.document, step));
        }
        QCOMPARE(desk.saved(), "# remark\n" + kHeader + "\n1111111\n" + rows + "1111111\n");
    }

    void tabsAndSpacesComeBackPastAChangeToAnotherLine()
    {
        for (const bool isTyped : {false, true}) {
            const QByteArray map = kHeader + "SPEED 3\n\n\t111111\n\t1N 001\n\t111111\n";
            Desk desk(map);
            QVERIFY(!makeStep(*desk.document, "paint 3 1 1") && !makeStep(*desk.document, "paint 6 1 1"));
            QVERIFY(desk.saved().contains("\n   11N1001\n"));
            isTyped ? desk.type("SPEED 3", "SPEED 4") : desk.changeOutside("SPEED 3", "SPEED 4");
            QVERIFY(desk.saved().contains("SPEED 4"));
            desk.document->goToStep(0);
            QCOMPARE(desk.saved(), isTyped ? map : QByteArray(map).replace("SPEED 3", "SPEED 4"));
        }
    }
};

RAYWRIGHT_TEST(CubHistoryTest)

} // namespace raywright

#include "cub_history_test.moc"
