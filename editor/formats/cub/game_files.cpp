#include "editor/formats/cub/game_files.h"

#include "editor/files/repository.h"
#include "editor/syntax/source/tokens.h"
#include "engine/level/stopping.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace raywright {
namespace {

/// Short rows are filled out to the longest.
std::int64_t mostCellsIn(const QByteArray& text)
{
    const QByteArrayList lines = text.split('\n');
    return lines.size() * std::ranges::max(lines, {}, &QByteArray::size).size();
}

} // namespace

bool isNamedAsFailingTest(const QString& mapPath)
{
    static const QRegularExpression testWords("invalid|test|map|char", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression failing(
        R"(invalid|wrong|(^|[^a-z])(bad|err|errors?|fail(s|ed)?|broken|ko|ng)([^a-z]|$))",
        QRegularExpression::CaseInsensitiveOption);
    // Not breaking_bad.cub.
    const QString name = mapPath.section('/', -1);
    const QRegularExpressionMatch inName = failing.match(name);
    return mapPath.section('/', -2, -2).contains(failing)
           || (inName.hasMatch() && (inName.capturedStart() == 0 || name.contains(testWords)));
}

std::vector<CubDocument> siblingsOf(const QString& mapPath)
{
    constexpr std::size_t kMostSiblings = 40;
    constexpr int kMostBytes = 256 << 10;
    const QDir folder(folderOf(mapPath));
    std::vector<CubDocument> siblings;
    std::int64_t cellsLeft = 1 << 20;
    for (const QString& name : folder.entryList({"*.cub"}, QDir::Files, QDir::Name)) {
        if (siblings.size() == kMostSiblings || name == QFileInfo(mapPath).fileName()
            || isNamedAsFailingTest(folder.filePath(name)))
            continue;
        const auto bytes = readFile(folder.filePath(name), kMostBytes);
        const std::int64_t cells = bytes ? mostCellsIn(*bytes) : 0;
        if (cells > cellsLeft)
            continue;
        cellsLeft -= cells;
        if (auto document = bytes ? readCubDocument(*bytes, CubFamily::Cub) : bytes.error())
            siblings.push_back(std::move(*document));
    }
    return siblings;
}

void ChangeTimes::add(const QString& path)
{
    constexpr int kCoarsestSeconds = 2;
    if (m_times.contains(path))
        return;
    const QDateTime time = m_times[path] = QFileInfo(path).lastModified();
    m_hasRecent = m_hasRecent || time.secsTo(QDateTime::currentDateTimeUtc()) < kCoarsestSeconds;
}

bool ChangeTimes::areCurrent() const
{
    return !m_hasRecent && std::ranges::all_of(m_times, [](const auto& entry) {
        return QFileInfo(entry.first).lastModified() == entry.second;
    });
}

ChangeTimes forEachCodeFile(const QString& mapPath, std::string_view suffixes,
                            const std::function<void(const QString&, const QByteArray&)>& visit)
{
    constexpr int kMostFileBytes = 100'000;
    static const QRegularExpression library(
        R"(libft|libx|(^|/)(mlx|mlx42|mlx_\w+|lib|libs|tests?)/|gnl|get_next|printf)",
        QRegularExpression::CaseInsensitiveOption);
    const QDir repository(repositoryOf(mapPath));
    std::int64_t bytesLeft = 4 << 20;
    ChangeTimes times;
    QStringList folders;
    const QFileInfoList files = filesUnder(repository.path(), &folders);
    for (const QString& folder : std::as_const(folders))
        times.add(folder);
    for (const QFileInfo& file : files) {
        if (bytesLeft <= 0 || !source::isOneOf(file.suffix().toStdString(), suffixes)
            || repository.relativeFilePath(file.filePath()).contains(library))
            continue;
        throwIfStopped();
        times.add(file.filePath());
        if (const auto bytes = readFile(file.filePath(), kMostFileBytes)) {
            bytesLeft -= bytes->size() + 1000;
            visit(file.filePath(), *bytes);
        }
    }
    return times;
}

} // namespace raywright
