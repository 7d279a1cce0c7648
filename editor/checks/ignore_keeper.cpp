#include "editor/checks/ignore_keeper.h"

#include "editor/document/workspace.h"
#include "engine/level/limits.h"

#include <QFileInfo>
#include <QSettings>

namespace raywright {
namespace {

/// By path, a list of lists of text. A kind is its code alone. A place is its code, its message, and numbers: six for
/// the way from the file's cells to its own, then three for each run of those.
constexpr QLatin1String kIgnoredKey("checks/ignored");

QString ignoredPathOf(const Document& document)
{
    const QString real = QFileInfo(document.file().path).canonicalFilePath();
    return real.isEmpty() ? document.file().path : real;
}

QStringList textOfPlace(const Ignores::Place& place, const Isometry& fileFrame)
{
    const Isometry way = fileFrame.inverse().then(place.frame);
    QStringList numbers;
    for (const Cell part : {way.east, way.south, way.shift})
        numbers << QString::number(part.x) << QString::number(part.y);
    for (const CellSet::Run& run : place.cells.runs())
        numbers << QString::number(run.y) << QString::number(run.left) << QString::number(run.right);
    return {place.code, place.message, numbers.join(' ')};
}

std::optional<Ignores::Place> placeOfText(const QStringList& text, const Isometry& fileFrame)
{
    std::vector<int> numbers;
    for (const QString& word : text.value(2).split(' '))
        numbers.push_back(std::clamp(word.toInt(), -kMaxSide * 1024, kMaxSide * 1024));
    if (numbers.size() < 6 || std::any_of(numbers.begin(), numbers.begin() + 4, [](int n) { return std::abs(n) > 1; }))
        return std::nullopt;
    const Isometry way{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
    std::vector<CellSet::Run> runs;
    for (std::size_t at = 6; at + 2 < numbers.size(); at += 3)
        runs.push_back({numbers[at], numbers[at + 1], numbers[at + 2]});
    return Ignores::Place{text[0], text[1], CellSet(std::move(runs)), fileFrame.then(way)};
}

} // namespace

IgnoreKeeper::IgnoreKeeper(Workspace& workspace)
{
    m_storeSoon.setSingleShot(true);
    connect(&m_storeSoon, &QTimer::timeout, this, &IgnoreKeeper::store);
    connect(&workspace, &Workspace::added, this, &IgnoreKeeper::follow);
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Document& document) {
        store();
        m_kept.erase(&document);
    });
    for (int index = 0; index < workspace.count(); ++index)
        follow(workspace.at(index));
}

IgnoreKeeper::~IgnoreKeeper()
{
    store();
}

Ignores IgnoreKeeper::ignoresOf(const Document& document) const
{
    const auto kept = m_kept.find(&document);
    return kept == m_kept.end() ? Ignores() : kept->second.ignores;
}

void IgnoreKeeper::setIgnores(const Document& document, Ignores ignores)
{
    if (const auto kept = m_kept.find(&document); kept != m_kept.end()) {
        kept->second.ignores = std::move(ignores);
        kept->second.isStored = false;
        store();
    }
}

void IgnoreKeeper::follow(Document& document)
{
    load(document);
    connect(&document, &Document::recovered, this, [this, &document] {
        load(document);
        Q_EMIT reloaded();
    });
    connect(&document, &Document::fileChanged, this, [this, &document] {
        const auto found = m_kept.find(&document);
        const QString path = ignoredPathOf(document);
        const Isometry frame = *document.file().disk->meant().frame;
        if (found == m_kept.end() || (path == found->second.path && frame == found->second.fileFrame))
            return;
        found->second = {found->second.ignores, path, frame, false};
        m_storeSoon.start(0);
    });
}

void IgnoreKeeper::load(const Document& document)
{
    Kept& kept = m_kept[&document] = {{}, ignoredPathOf(document), *document.file().disk->meant().frame};
    for (const QVariant& entry : QSettings().value(kIgnoredKey).toMap().value(kept.path).toList()) {
        if (const QStringList text = entry.toStringList(); text.size() == 1)
            kept.ignores.kinds << text.front();
        else if (const auto place = placeOfText(text, kept.fileFrame))
            kept.ignores.places.push_back(*place);
    }
}

void IgnoreKeeper::store()
{
    for (auto& [document, kept] : m_kept) {
        if (std::exchange(kept.isStored, true) || kept.path.isEmpty())
            continue;
        QVariantList entries;
        for (const QString& kind : std::as_const(kept.ignores.kinds))
            entries << QVariant(QStringList{kind});
        for (const Ignores::Place& place : kept.ignores.places)
            entries << QVariant(textOfPlace(place, kept.fileFrame));
        QSettings settings;
        QVariantMap all = settings.value(kIgnoredKey).toMap();
        const bool wasThere = all.remove(kept.path) > 0;
        if (!entries.isEmpty())
            all[kept.path] = entries;
        if (wasThere || !entries.isEmpty())
            settings.setValue(kIgnoredKey, all);
    }
}

} // namespace raywright
