#include "editor/document/edit_steps.h"
#include "editor/document/saver.h"
#include "editor/document/selection_edits.h"
#include "editor/project/recovery_file.h"
#include "engine/level/palette.h"
#include "tests/editor/model/level_facts.h"
#include "tests/editor/model/salted_maps.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

#include <set>

namespace raywright {
namespace {

struct BrokenPromise {
    QString what;
};

void promise(bool holds, const QString& what)
{
    if (!holds)
        throw BrokenPromise{what};
}

void promiseSame(const Facts& expected, const Facts& found, const QString& when)
{
    const QString difference = differenceOf(expected, found);
    promise(difference.isEmpty(), when + ": " + difference);
}

/// A user and another program at work on one map, beside a model of what each should see.
class Sitting {
public:
    Sitting(const Format& format, unsigned seed) : m_random(seed), m_map(putSaltedMap(m_folder, format))
    {
        const Snapshot opened = freshReading();
        promise(opened.format == &format && std::ssize(opened.level.layers) == m_map.layerCount
                    && opened.files.paths().size() >= m_map.files.size(),
                "the sample is misread");
        m_document = std::make_unique<Document>(opened.level, FileLink::to(opened));
        for (qsizetype i = 0; i < m_map.spriteMarks.size(); ++i)
            m_marks[*opened.level.sprites->at(i).identity] = m_map.spriteMarks[i];
        m_mine = m_saved = m_base = m_theirs = factsOf(level());
    }

    void step()
    {
        using Action = std::pair<int, void (Sitting::*)()>;
        constexpr std::array<Action, 9> actions{{{40, &Sitting::edit},
                                                 {12, &Sitting::undo},
                                                 {4, &Sitting::redo},
                                                 {16, &Sitting::save},
                                                 {7, &Sitting::remarkOutside},
                                                 {11, &Sitting::editOutside},
                                                 {5, &Sitting::follow},
                                                 {2, &Sitting::failToSave},
                                                 {3, &Sitting::crash}}};
        int roll = below(100);
        const auto* action = std::ranges::find_if(actions, [&](const Action& one) { return (roll -= one.first) < 0; });
        (this->*action->second)();
        checkDocument("after the step");
    }

    QString story() const
    {
        QString text = m_story.join('\n');
        for (const QString& file : m_map.files)
            text += "\n--- " + file + '\n' + m_folder.get(file).left(2500);
        return text;
    }

    int savesWithLosses = 0;
    int savesWithout = 0;

private:
    const Level& level() const { return m_document->level(); }
    bool holdsAnyLevel() const { return m_document->file().format->holdsAnyLevel; }
    int below(int count) { return m_random.bounded(count); }
    Side anySide() { return below(2) == 0 ? Side::Mine : Side::Theirs; }
    QString anyCell(const Level& in)
    {
        return QString("%1 %2").arg(below(in.grid.width())).arg(below(in.grid.height()));
    }

    QString anyPoint(const Level& in)
    {
        const auto along = [&](int side) { return below(side) + (below(2) == 0 ? 0.5 : (1 + below(15)) / 16.0); };
        const double x = along(in.grid.width());
        return QString("%1 %2").arg(x).arg(along(in.grid.height()));
    }

    Snapshot freshReading() const
    {
        auto opened = openMap(m_folder.path(m_map.files[0]));
        promise(bool(opened), opened ? "" : describe(opened.error(), "the file does not open"));
        return *opened;
    }

    QByteArrayList allBytes() const
    {
        QByteArrayList bytes;
        for (const QString& file : m_map.files)
            bytes << m_folder.get(file);
        return bytes;
    }

    /// A sprite that the other program added has an identity that the model cannot know before.
    void checkDocument(const QString& when)
    {
        const Facts found = factsOf(level());
        if (m_mine.contains("sprite new")) {
            const auto added = std::ranges::find_if(found, [&](const auto& fact) {
                return fact.first.startsWith("sprite") && !m_mine.contains(fact.first);
            });
            for (Facts* facts :
                 {&m_mine, &m_saved, &m_base, &m_theirs, m_steps.empty() ? &m_mine : &m_steps.back().first,
                  m_steps.empty() ? &m_mine : &m_steps.back().second}) {
                if (auto fact = facts->extract("sprite new"); fact && added != found.end())
                    facts->emplace(added->first, fact.mapped());
            }
            promise(added != found.end(), when + ": the other program's sprite is missing");
        }
        promiseSame(m_mine, found, when);
        m_mine = found;
    }

    QString anyStep()
    {
        const Size size = level().grid.size();
        const int sprites = int(level().sprites->size());
        const auto anyType = [&] {
            return level().spriteTypes->empty()
                       ? "barrel"
                       : QString::fromStdString(level().spriteTypes->at(below(int(level().spriteTypes->size()))).name);
        };
        const auto nudged = [&](int side) { return side < 20 ? std::clamp(side + below(4) - 1, 5, 12) : side; };
        if (holdsAnyLevel() && below(8) == 0)
            return QString("set %1 %2 #%3")
                .arg(below(2) == 0 ? "floors" : "ceilings", anyCell(level()))
                .arg(kModelColour, 6, 16);
        if (holdsAnyLevel() && below(16) == 0)
            return QString("set floor-heights %1 0.%2").arg(anyCell(level())).arg(1 + below(3));
        switch (below(sprites > 0 ? 14 : 11)) {
        case 0:
            return "erase " + anyCell(level());
        case 1:
            return below(2) == 0 ? "flip x" : "flip y";
        case 2:
            return "turn";
        case 3:
            return QString("resize %1 %2").arg(nudged(size.width)).arg(nudged(size.height));
        case 4:
            return QString("shift %1 %2").arg(below(3) - 1).arg(below(3) - 1);
        case 5:
            return QString("move %1 %2 2 2 %3 %4")
                .arg(1 + below(size.width - 3))
                .arg(1 + below(size.height - 3))
                .arg(below(3) - 1)
                .arg(below(3) - 1);
        case 6:
            return QString("player %1 %2").arg(anyPoint(level())).arg(45 * below(8));
        case 7:
            return below(2) == 0 ? "sprite add " + anyType() + ' ' + anyPoint(level()) : "flip x";
        case 8:
            if (!level().layers.empty())
                return QString("set %1 %2 %3")
                    .arg(QString::fromStdString(level().layers[0].name), anyCell(level()))
                    .arg(below(5));
            [[fallthrough]];
        case 9:
        case 10:
            return QString("paint %1 %2").arg(anyCell(level())).arg(below(20) == 0 ? 2 - 3 * below(2) : below(2));
        case 11:
            return QString("sprite move %1 %2").arg(below(sprites)).arg(anyPoint(level()));
        case 12:
            return QString("sprite type %1 %2").arg(below(sprites)).arg(anyType());
        default:
            return QString("sprite remove %1").arg(below(sprites));
        }
    }

    void useClipboard()
    {
        const Level before = level();
        const Cell corner{below(before.grid.width() - 1), below(before.grid.height() - 1)};
        if (m_clip && below(2) == 0) {
            m_story << QString("paste %1 %2").arg(corner.x).arg(corner.y);
            m_document->edit("Paste", [&](const Level& old) { return withClipPasted({old}, *m_clip, corner).level; });
            return;
        }
        const EditState state{before, selectionOf({before}, CellSet(Area::of(corner, {2, 2})))};
        m_clip = copyOfSelection(state);
        const bool cuts = below(2) == 0;
        m_story << QString(cuts ? "cut %1 %2" : "copy %1 %2").arg(corner.x).arg(corner.y);
        if (cuts)
            m_document->edit("Cut", [&](const Level&) { return withSelectionCut(state).level; });
    }

    void giveCellAKey()
    {
        const Cell cell{below(level().grid.width()), below(level().grid.height())};
        m_story << QString("key %1 %2").arg(cell.x).arg(cell.y);
        m_document->edit("Key", [&](Level edited) {
            std::erase_if(edited.zones.edit(), [&](const Zone& zone) { return zone.cell() == cell; });
            edited.zones.edit().push_back(
                {.kind = Zone::Kind::Cell, .points = {centreOf(cell)}, .key = "k" + std::to_string(m_story.size())});
            return edited;
        });
    }

    void edit()
    {
        checkDocument("before an edit");
        const int index = m_document->history().index();
        if (below(6) == 0) {
            useClipboard();
        } else if (holdsAnyLevel() && below(12) == 0) {
            giveCellAKey();
        } else {
            m_story << anyStep();
            const auto error = makeStep(*m_document, m_story.last());
            promise(!error, error ? error->message : "");
        }
        const Facts after = factsOf(level());
        if (m_story.last().startsWith("flip") || m_story.last() == "turn")
            promiseSame(m_mine, after, "not everything moved together");
        for (const Sprite& sprite : *level().sprites) {
            if (m_marks.contains(*sprite.original))
                m_marks[*sprite.identity] = m_marks[*sprite.original];
        }
        if (m_document->history().index() > index)
            record(after);
    }

    void record(const Facts& after)
    {
        m_steps.resize(m_done++);
        m_steps.emplace_back(std::exchange(m_mine, after), after);
    }

    void replay(Facts& from, Facts& to)
    {
        to = mergedFacts(from, to, m_mine, Side::Theirs);
        from = std::exchange(m_mine, to);
        checkDocument("in the history");
        to = m_mine;
    }

    void undo()
    {
        m_story << "undo";
        m_document->undo();
        if (m_done > 0) {
            auto& [before, after] = m_steps[--m_done];
            replay(after, before);
        }
    }

    void redo()
    {
        m_story << "redo";
        m_document->redo();
        if (m_done < m_steps.size()) {
            auto& [before, after] = m_steps[m_done++];
            replay(before, after);
        }
    }

    void remarkOutside()
    {
        const QString file = m_map.files[below(int(m_map.files.size()))];
        const QByteArray word = "Q" + QByteArray::number(m_remarks.size()) + "z";
        m_story << "outside: a remark in " + file;
        m_folder.put(file, m_folder.get(file).replace(kRemark, kRemark + word));
        m_remarks.emplace_back(file, word);
    }

    /// By a second editor, so that it suits any format. It makes only edits that the files can hold.
    void editOutside()
    {
        Snapshot opened = freshReading();
        opened.level.frame = m_document->file().disk->level.frame;
        const Level& known = m_document->file().disk->level;
        const int sprites = int(opened.level.sprites->size());
        const int sprite = sprites > 0 ? below(sprites) : 0;
        // Without keys in the file, only one change to the sprites at a time can be told for what it is.
        const bool mayTouchSprites =
            sprites > 0 && differenceOf(m_base, m_theirs, "sprite").isEmpty() && !m_map.spriteMarks.isEmpty();
        const int choice = below(mayTouchSprites ? 7 : 4);
        QString step = QString("paint %1 %2").arg(anyCell(opened.level)).arg(below(2));
        if (choice == 0 && !opened.level.layers.empty())
            step =
                QString("set %1 %2 7").arg(QString::fromStdString(opened.level.layers[0].name), anyCell(opened.level));
        else if (choice == 1 && opened.level.player)
            step = QString("player %1 %2").arg(anyPoint(opened.level)).arg(90 * below(4));
        else if (choice == 4)
            step =
                QString("sprite move %1 %2").arg(sprite).arg(anyCell(opened.level).replace(' ', ".03125 ") + ".03125");
        else if (choice == 5)
            step = QString("sprite remove %1").arg(sprite);
        else if (choice == 6)
            step = QString("sprite add %1 %2")
                       .arg(QString::fromStdString(opened.level.sprites->at(sprite).type),
                            anyCell(opened.level).replace(' ', ".09375 ") + ".09375");
        if (choice >= 4 && hasTwins(opened.level))
            return;

        Document other(opened.level, FileLink::to(opened));
        promise(!makeStep(other, step), step);
        if (choice >= 4 && hasTwins(other.level()))
            return;
        const auto saved =
            saveDocument(other, {opened.path, opened.format}, {planAtOnce, {}, [](const SavePlan&) { return false; }});
        if (!saved || !*saved)
            return;
        m_story << "outside: " + step;
        const Facts before = factsOf(opened.level);
        const Facts after = factsOf(other.level());
        for (const auto& [key, value] : after) {
            if (!key.startsWith("sprite") && (!before.contains(key) || before.at(key) != value))
                m_theirs[key] = value;
        }
        if (choice == 4)
            m_theirs[keyOf(known.sprites->at(sprite))] =
                factOf(known, other.level().sprites->at(sprite).position, known.sprites->at(sprite).type);
        else if (choice == 5)
            m_theirs.erase(keyOf(known.sprites->at(sprite)));
        else if (choice == 6)
            m_theirs["sprite new"] =
                factOf(known, other.level().sprites->back().position, known.sprites->at(sprite).type);
    }

    static bool hasTwins(const Level& level)
    {
        return std::ranges::any_of(factsOf(level, SpriteKeys::Places),
                                   [](const auto& fact) { return fact.second.startsWith("**"); });
    }

    /// The model's side of an update.
    void absorb(Side winner, bool wasAsked)
    {
        QStringList conflicts;
        const Facts saved = std::exchange(m_saved, mergedFacts(m_base, m_saved, m_theirs, Side::Theirs));
        const Facts theirWay = mergedFacts(saved, m_mine, m_saved, Side::Theirs);
        m_mine = mergedFacts(saved, m_mine, m_saved, Side::Mine, &conflicts);
        promise(wasAsked || conflicts.isEmpty(), "nobody was asked about " + conflicts.join(", "));
        m_base = m_theirs;
        if (wasAsked && winner == Side::Theirs)
            record(theirWay);
    }

    /// To keep the file's changes is a step only where that changes the level.
    void matchHistory()
    {
        if (int(m_done) == m_document->history().index() + 1)
            m_steps.resize(--m_done);
        if (m_done > 0 && m_done == m_steps.size() && differenceOf(m_steps.back().second, factsOf(level())).isEmpty()
            && m_document->history().undoText().startsWith("Take"))
            m_steps.back().second = factsOf(level());
    }

    void follow()
    {
        const auto update = updateFromDisk(level(), *m_document->file().disk);
        promise(bool(update), update ? "" : update.error().message);
        if (!*update)
            return;
        const bool wasModified = m_document->isModified();
        const Side winner = anySide();
        m_story << (winner == Side::Mine ? "follow: mine" : "follow: theirs");
        promise(wasModified || (*update)->conflicts.empty(), "a conflict with no edit");
        m_document->takeUpdate(**update, winner);
        absorb(winner, !(*update)->conflicts.empty());
        matchHistory();
        promise(wasModified || !m_document->isModified(), "their change made the document modified");
    }

    /// While a dialog is open, or between the plan and the writing.
    void meanwhile(bool mayEdit)
    {
        const int roll = below(12);
        if (roll == 0)
            remarkOutside();
        else if (roll == 1)
            editOutside();
        else if (roll == 2 && mayEdit)
            edit();
    }

    void save()
    {
        m_story << "save";
        bool wasWarned = false;
        const auto plan = [&](const Level& planned, const Shared<Snapshot>& source, const Destination& destination) {
            matchHistory();
            return planAtOnce(planned, source, destination);
        };
        const auto settle = [&](const Diagnostics& conflicts) {
            const Side winner = anySide();
            m_story << (winner == Side::Mine ? "  mine wins: " : "  theirs wins: ") + conflicts.front().message;
            absorb(winner, true);
            return winner;
        };
        const auto accepts = [&](const SavePlan&) {
            m_story << "  Save Anyway";
            meanwhile(true);
            return wasWarned = true;
        };
        const auto commit = [&](const SavePlan& made) {
            meanwhile(false);
            return commitSave(made);
        };
        const FileLink link = m_document->file();
        const auto saved = saveDocument(*m_document, {link.path, link.format}, {plan, settle, accepts, commit});
        if (!*saved) {
            // Some formats cannot take a level at all, such as one with no floor left.
            promise(saved->error().code == kUnwritableLevel && m_document->isModified(), saved->error().message);
            m_story << "  refused: " + saved->error().message;
            return;
        }
        absorb(Side::Mine, false);
        checkDocument("after the save");
        const SavePlan& made = **saved;
        promise(made.holdsLevel || wasWarned || !link.acceptedLosses.isEmpty(), "a loss was not asked about");
        promise(m_document->isModified() != made.holdsLevel, "the modified mark is wrong");
        ++(made.holdsLevel ? savesWithout : savesWithLosses);
        checkFiles(made);
        noteSaved();
    }

    void noteSaved()
    {
        m_saved = m_mine;
        m_base = m_theirs = factsOf(m_document->file().disk->level);
    }

    void checkFiles(const SavePlan& plan)
    {
        for (const QByteArray& salt : m_map.salt)
            promise(m_folder.get(m_map.files[0]).contains(salt), "the file has lost " + salt);
        for (const auto& [file, word] : m_remarks)
            promise(m_folder.get(file).contains(word), file + " has lost the remark " + word);

        const QString warnings = codesOf(plan.notes, Severity::Warning);
        for (const Diagnostic& note : plan.notes)
            m_story << "  " + note.message;
        if (warnings.contains("read-otherwise"))
            throw Ended();
        Snapshot fresh = freshReading();
        fresh.level.frame = {level().frame->then({.shift = Cell{} - plan.firstCell})};
        const Facts meant = factsOf(level(), SpriteKeys::Places);
        const Facts found = factsOf(fresh.level, SpriteKeys::Places);
        const std::map<QString, QStringList> codes{
            {"wall", {"lost-cells", "lost-void", "lost-doors", "merged-walls", "padded"}},
            {"layer", {"lost-layers"}},
            {"cell", {"lost-cell-properties"}},
            {"player", {"lost-player", "kept-player", "moved-player"}},
            {"sprite", {"lost-sprites", "kept-sprites", "moved-sprites"}}};
        const bool isRenumbered = std::ranges::any_of(
            plan.notes, [](const Diagnostic& note) { return note.message.contains("tile numbers"); });
        for (const auto& [kind, ofKind] : codes) {
            const QString difference = differenceOf(meant, found, kind);
            const bool isReported =
                std::ranges::any_of(ofKind, [&](const QString& code) { return warnings.contains(code); });
            promise(difference.isEmpty() || isReported || (kind == "wall" && isRenumbered),
                    "a loss was not reported: " + difference);
            promise(!difference.isEmpty() || !isReported, "a loss was invented: " + warnings);
        }
        if (!warnings.contains("sprites"))
            checkMarks(fresh);
    }

    void checkMarks(const Snapshot& fresh)
    {
        // Nothing tells apart two sprites in one place.
        if (hasTwins(level()))
            m_hasMetTwins = true;
        for (std::size_t i = 0; i < fresh.spriteEntries.size() && !m_hasMetTwins; ++i) {
            const QString place = placeOf(fresh.level, fresh.level.sprites->at(i).position);
            const auto sprite = std::ranges::find_if(
                *level().sprites, [&](const Sprite& one) { return placeOf(level(), one.position) == place; });
            const QByteArray entry = QByteArray::fromStdString(fresh.spriteEntries[i].text);
            for (const QByteArray& mark : m_map.spriteMarks) {
                const bool isOwn = m_marks.contains(*sprite->identity) && m_marks[*sprite->identity] == mark;
                promise(entry.contains(mark) == isOwn,
                        "the sprite at " + place + (isOwn ? " has lost " : " has gained ") + mark);
            }
        }
        promise(m_map.spriteMarks.isEmpty() || fresh.spriteEntries.size() == fresh.level.sprites->size(),
                "the sprites have no entries");
    }

    void failToSave()
    {
        m_story << "save to files that cannot be written";
        const QByteArrayList before = allBytes();
        const bool wasModified = m_document->isModified();
        for (const QString& file : m_map.files)
            QFile::setPermissions(m_folder.path(file), QFile::ReadOwner);
        const auto saved = saveDocument(
            *m_document, {m_document->file().path, m_document->file().format},
            {planAtOnce, [](const Diagnostics&) { return std::nullopt; }, [](const SavePlan&) { return true; }});
        for (const QString& file : m_map.files)
            QFile::setPermissions(m_folder.path(file), QFile::ReadOwner | QFile::WriteOwner);
        promise(allBytes() == before, "a failed save changed a file");
        if (saved && *saved) {
            // There was nothing to write.
            absorb(Side::Mine, false);
            checkDocument("after a save that wrote nothing");
            noteSaved();
        } else {
            promise(m_document->isModified() == wasModified, "a failed save changed the modified mark");
        }
    }

    void crash()
    {
        m_story << "crash and recover";
        const auto recovered = readRecovery(recoveryBytes(level(), m_document->file()));
        promise(recovered && recovered->level == level(), "the recovered level differs");
        m_document = std::make_unique<Document>(recovered->level, recovered->file);
        m_document->takeRecovered(recovered->level, recovered->file);
        m_steps.clear();
        m_done = 0;
        m_clip.reset();
    }

public:
    /// The user was told that the file will be read otherwise from now on, so a second editor is no longer a witness.
    struct Ended {};

private:
    QRandomGenerator m_random;
    ScratchFolder m_folder;
    SaltedMap m_map;
    std::unique_ptr<Document> m_document;
    std::optional<Clip> m_clip;
    QStringList m_story;

    /// The document, what it last saved, the files as it knows them, and the files as they are.
    Facts m_mine;
    Facts m_saved;
    Facts m_base;
    Facts m_theirs;
    std::vector<std::pair<Facts, Facts>> m_steps;
    std::size_t m_done = 0;
    std::vector<std::pair<QString, QByteArray>> m_remarks;
    std::map<Identity, QByteArray> m_marks;
    bool m_hasMetTwins = false;
};

} // namespace

/// RAYWRIGHT_MODEL_STEPS sets how many steps are made, over all formats, and RAYWRIGHT_MODEL_SEED where they start.
class SavingModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noMixOfEditsAndSavesLosesAnything_data()
    {
        QTest::addColumn<QString>("name");
        for (const Format& format : formats())
            QTest::addRow("%s", qPrintable(format.name)) << format.name;
    }

    void noMixOfEditsAndSavesLosesAnything()
    {
        QFETCH(const QString, name);
        constexpr int kStepsOfASitting = 50;
        const int wanted = std::max(qEnvironmentVariableIntValue("RAYWRIGHT_MODEL_STEPS"), 2600);
        int steps = 0;
        int whole = 0;
        int lossy = 0;
        for (unsigned seed = std::max(qEnvironmentVariableIntValue("RAYWRIGHT_MODEL_SEED"), 1);
             steps * std::ssize(formats()) < wanted; ++seed) {
            std::optional<Sitting> sitting;
            try {
                sitting.emplace(*findFormat(name), seed);
                for (const int last = steps + kStepsOfASitting; steps < last; ++steps)
                    sitting->step();
            } catch (const BrokenPromise& broken) {
                std::fputs(sitting ? qPrintable(sitting->story() + '\n') : "", stderr);
                QFAIL(qPrintable(QString("seed %1: %2").arg(seed).arg(broken.what)));
            } catch (const Sitting::Ended&) {
                ++steps;
            }
            whole += sitting->savesWithout;
            lossy += sitting->savesWithLosses;
        }
        qInfo("%d steps, %d whole saves, %d with losses", steps, whole, lossy);
        QVERIFY(whole > 0);
    }
};

RAYWRIGHT_TEST(SavingModelTest)

} // namespace raywright

#include "saving_model_test.moc"
