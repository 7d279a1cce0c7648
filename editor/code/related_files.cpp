#include "editor/code/related_files.h"

#include "editor/files/repository.h"
#include "editor/syntax/source/source_file.h"
#include "editor/syntax/text.h"
#include "engine/level/stopping.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace raywright::source {
namespace {

constexpr std::size_t kLongestImportLine = 300;
constexpr std::size_t kMostImports = 200;

/// Files of one kin can make one program.
QString kinOf(const QString& path)
{
    const QString extension = path.mid(path.lastIndexOf('.') + 1).toLower();
    if (isOneOf(extension.toStdString(), "c cc cpp cxx h hh hpp hxx inc inl ino"))
        return "c";
    return isOneOf(extension.toStdString(), "js mjs cjs jsx ts tsx html htm") ? "js" : extension;
}

/// No one file of such a game has so much code, though it may have as much data.
bool isLibrary(const QByteArray& bytes)
{
    return bytes.size() > 200'000 && bytes.count('(') > bytes.size() / 400;
}

bool isWithin(const QString& path, const QString& folder)
{
    return path == folder || path.startsWith(folder + '/');
}

/// A step up counts for more than any way down.
int stepsBetween(const QString& from, const QString& to)
{
    int steps = 0;
    QString common = from;
    for (; !common.isEmpty() && !isWithin(to, common); steps += 16)
        common.truncate(std::max<qsizetype>(0, common.lastIndexOf('/')));
    return steps + int(QStringView(to).mid(common.size()).count('/'));
}

struct SourceNode {
    QString path;
    QString folder;
    QString name;
    QString kin;
    bool isCode = true;
    bool isRead = false;
    QByteArray bytes;
    /// A program starts in it.
    bool isEntry = false;
    std::vector<int> imports;
    QString includer;
};

class ProgramFinder {
public:
    ProgramFinder(const QString& mapPath, FileSet& files) : m_files(files), m_repository(repositoryOf(mapPath))
    {
        add(mapPath, false);
        for (const QFileInfo& file : filesUnder(m_repository)) {
            if (const QString path = file.filePath(); path != mapPath && !path.endsWith(".min.js"))
                add(path, languageOfPath(path).has_value());
        }
    }

    std::vector<RelatedFile> run(std::string_view code)
    {
        m_nodes[0].isRead = true;
        scan(0, code);
        std::vector<int> near = nearestOf(code.empty() || !languageOfPath(m_nodes[0].path) ? "" : m_nodes[0].kin);
        for (const int node : near)
            read(node);
        const int seed = code.empty() ? loaderAmong(near) : 0;
        if (seed < 0)
            return {};
        if (languageOfPath(m_nodes[seed].path))
            std::erase_if(near, [&](int node) { return m_nodes[node].kin != m_nodes[seed].kin; });
        near.insert(near.begin(), seed);
        return programOf(seed, near, !code.empty() || m_isNamed);
    }

private:
    void add(const QString& path, bool isCode)
    {
        const qsizetype slash = path.lastIndexOf('/');
        const QString name = path.mid(slash + 1);
        m_byStem[name.section('.', 0, 0).toLower()].push_back(int(m_nodes.size()));
        m_nodes.push_back({path, path.left(slash), name, kinOf(name), isCode});
    }

    std::vector<int> nearestOf(const QString& kin) const
    {
        std::vector<std::pair<int, int>> ranked;
        for (int node = 1; node < std::ssize(m_nodes); ++node) {
            const SourceNode& one = m_nodes[node];
            if (!one.isCode || (!kin.isEmpty() && one.kin != kin))
                continue;
            const bool isTelling = hasWord(one.name.toStdString(), "main index game player camera setting config "
                                                                   "constant const def map level world");
            ranked.emplace_back(2 * stepsBetween(m_nodes[0].folder, one.folder) + int(!isTelling), node);
        }
        std::ranges::sort(ranked);
        std::vector<int> nodes;
        for (std::size_t i = 0; i < std::min<std::size_t>(ranked.size(), kMaxSearchedFiles); ++i)
            nodes.push_back(ranked[i].second);
        return nodes;
    }

    void read(int node)
    {
        if (std::exchange(m_nodes[node].isRead, true) || m_bytesLeft <= 0 || ++m_readCount > 2 * kMaxSearchedFiles)
            return;
        throwIfStopped();
        if (const auto bytes = m_files.read(m_nodes[node].path, kMaxCodeFileBytes)) {
            m_bytesLeft -= bytes->size();
            if (isLibrary(*bytes))
                return;
            m_nodes[node].bytes = *bytes;
            const auto wide = QStringConverter::encodingForData(*bytes) ? decodeText(*bytes) : DecodedText{*bytes};
            scan(node, viewOf(wide ? wide->utf8 : *bytes));
        }
    }

    void scan(int node, std::string_view text)
    {
        static const QRegularExpression quoted(
            R"((?:^#\s*include|^%include|^include|^import|\bfrom|\brequire|\bdofile|\bsrc\s*=|@import|\bpreload))"
            R"(\s*\(?\s*["'<]([^"'<>?]+)|^#include\s+([\w./-]+))");
        static const QRegularExpression bare(R"(^(?:pub )?(?:from|import|mod|use)\s+([\w.:, {}*]+))");
        static const QRegularExpression entry(
            R"(^(?:[\w*]+\s+){0,4}(?:w?Win)?[mM]ain\s*\((?![^{]*;)|^void setup\s*\(|^if __name__)"
            R"(|^function (?:love\.load|_init)\b)");
        m_nodes[node].isEntry = m_nodes[node].name.contains(".htm", Qt::CaseInsensitive);
        const bool mayStart = m_nodes[node].kin != "js";
        for (std::size_t at = 0; at < text.size() && m_nodes[node].imports.size() < kMostImports;) {
            const std::size_t end = std::min(text.find('\n', at), text.size());
            const std::string_view line = trimmed(text.substr(at, std::min(end - at, kLongestImportLine)));
            at = end + 1;
            if (line.size() < 6 || isDigit(line[1]) || line.starts_with("//")
                || !containsOneOf(line, "include import from require dofile src preload mod use ain setup load _init"))
                continue;
            const QString words = QString::fromLatin1(line.data(), std::ssize(line));
            m_nodes[node].isEntry |= mayStart && !words.startsWith("def ") && words.contains(entry);
            bool isQuoted = false;
            for (const QRegularExpressionMatch& match : quoted.globalMatch(words)) {
                link(node, match.captured(match.lastCapturedIndex()));
                isQuoted = true;
            }
            static const QRegularExpression apart(R"(\W+)");
            for (const QString& word :
                 isQuoted ? QStringList() : bare.match(words).captured(1).split(apart, Qt::SkipEmptyParts))
                link(node, word);
        }
        // A header stands for the file that implements it.
        if (const QString name = m_nodes[node].name; m_nodes[node].kin == "c" && name.contains(".h")) {
            for (const char* extension : {".c", ".cpp", ".cc"})
                link(node, name.section('.', 0, 0) + extension, true);
        }
    }

    /// To the nearest file that the name may mean.
    void link(int from, const QString& spelling, bool isImplementation = false)
    {
        const SourceNode& importer = m_nodes[from];
        const QString name = spelling.section('/', -1).section('\\', -1);
        const QString beside = QDir::cleanPath(importer.folder + '/' + spelling);
        std::pair<int, int> best{INT_MAX, -1};
        // Lua has `require "folder.name"`.
        for (const QString& stem : {name.section('.', 0, 0), name.section('.', -1)}) {
            for (const int node : m_byStem.value(stem.toLower())) {
                const SourceNode& one = m_nodes[node];
                const bool fits = importer.kin == "c" ? one.name.compare(name, Qt::CaseInsensitive) == 0
                                                      : one.kin == importer.kin && !one.name.contains(".htm")
                                                            && one.name.startsWith(stem + '.');
                if (fits && node != from)
                    best = std::min(best, {one.path == beside ? -1 : stepsBetween(importer.folder, one.folder), node});
            }
        }
        if (best.second < 0 || (isImplementation && best.first >= 48))
            return;
        m_nodes[from].imports.push_back(best.second);
        if (!m_nodes[best.second].isCode)
            m_nodes[best.second].includer = importer.path;
    }

    /// The file that names a data file, or else its folder or its kind, or else the nearest.
    int loaderAmong(const std::vector<int>& near)
    {
        const SourceNode& map = m_nodes[0];
        const QByteArray name = map.name.toUtf8();
        const QByteArray suffix = name.contains('.') ? name.mid(name.lastIndexOf('.')) : name;
        const QByteArray folder = map.folder.section('/', -1).toUtf8();
        // A resource goes by its name without the extension.
        static const QRegularExpression numbered(R"(^[A-Za-z]\w{2,}\d(?=\.))");
        const QByteArray stem = numbered.match(map.name).captured().toUtf8();
        const std::vector<QByteArrayList> clues{{name + '"', name + '\''},
                                                {'"' + folder + '/', '\'' + folder + '/', '/' + folder + '/'},
                                                {suffix + '"', suffix + '\'', suffix + '`'},
                                                {'"' + (stem.isEmpty() ? name : stem) + '"'}};
        for (const QByteArrayList& clue : clues) {
            const auto found = std::ranges::find_if(near, [&](int node) {
                return std::ranges::any_of(clue,
                                           [&](const QByteArray& one) { return m_nodes[node].bytes.contains(one); });
            });
            if (found != near.end()) {
                m_isNamed = true;
                return *found;
            }
        }
        return near.empty() ? -1 : near[0];
    }

    /// The node and all that it imports, the nearest first.
    std::vector<int> reachOf(int start)
    {
        std::vector<int> reach{start};
        std::set<int> seen{start};
        for (std::size_t next = 0; next < reach.size(); ++next) {
            read(reach[next]);
            for (const int node : m_nodes[reach[next]].imports) {
                if (seen.insert(node).second)
                    reach.push_back(node);
            }
        }
        return reach;
    }

    bool isNamesake(int node, int seed) const { return node != seed && m_nodes[node].name == m_nodes[seed].name; }

    QString rootOf(int entry, int seed) const
    {
        QString root = m_nodes[entry].isEntry ? m_nodes[entry].folder : m_repository;
        while (!isWithin(m_nodes[seed].folder, root) && root.size() > m_repository.size())
            root.truncate(root.lastIndexOf('/'));
        return root;
    }

    static bool isInAny(const QString& inner, const std::set<QString>& folders)
    {
        return std::ranges::any_of(folders, [&](const QString& folder) { return isWithin(inner, folder); });
    }

    static bool isBuiltBeside(const SourceNode& one, const SourceNode& seed, bool isBuilt)
    {
        return isBuilt && one.kin == "c" && one.folder == seed.folder && !seed.isEntry;
    }

    std::vector<RelatedFile> programOf(int seed, const std::vector<int>& near, bool isSeedLinked)
    {
        std::map<int, std::vector<int>> reaches;
        for (const int node : near)
            reaches[node] = reachOf(node);
        const auto reachesSeed = [&](int node) { return std::ranges::count(reaches[node], seed) > 0; };
        const auto rankAsEntry = [&](int node) {
            const bool isUsual = hasWord(m_nodes[node].name.toStdString(), "main index");
            const bool isOurs = reachesSeed(node);
            return std::tuple(!m_nodes[node].isEntry, !isOurs, node != seed || m_nodes[node].kin == "py",
                              stepsBetween(m_nodes[seed].folder, m_nodes[node].folder), !isUsual);
        };
        int entry = std::ranges::min(near, {}, rankAsEntry);
        const bool needsNoImports = isOneOf(m_nodes[seed].kin.toStdString(), "java cs go pde gd kt");
        // One that does not lead to the map is another program's, where imports would show it.
        const bool hasRival = std::ranges::any_of(reaches[entry], [&](int node) { return isNamesake(node, seed); });
        if (!m_nodes[entry].isEntry || hasRival)
            entry = seed;

        std::set<int> others;
        std::set<QString> othersFolders;
        for (const int node : near) {
            if (m_nodes[node].isEntry && std::ranges::count(reaches[entry], node) == 0) {
                others.insert(reaches[node].begin(), reaches[node].end());
                othersFolders.insert(m_nodes[node].folder);
            } else if (isNamesake(node, seed)) {
                othersFolders.insert(m_nodes[node].folder);
            }
        }
        const QString root = rootOf(entry, seed);
        std::erase_if(othersFolders, [&](const QString& folder) {
            return isWithin(m_nodes[seed].folder, folder) || isWithin(m_nodes[entry].folder, folder);
        });

        // A header that nothing includes is built into no program.
        const bool isBuilt = !m_nodes[seed].name.contains(".h")
                             || std::ranges::any_of(near, [&](int node) { return node != seed && reachesSeed(node); });

        std::vector<RelatedFile> related;
        std::set<int> taken{0};
        std::set<QString> names{m_nodes[0].name};
        const auto take = [&](const std::vector<int>& nodes, bool isLinked, bool isBeside = false) {
            for (const int node : nodes) {
                const SourceNode& one = m_nodes[node];
                if (!one.bytes.isEmpty() && taken.insert(node).second)
                    related.push_back(
                        {one.path, one.bytes, isLinked && isSeedLinked, isBeside && isSeedLinked, one.includer});
                names.insert(one.name);
            }
        };
        take(reaches[seed], true);
        if (reachesSeed(entry))
            take(reaches[entry], true);
        for (const int node : near) {
            if (!others.contains(node) && reachesSeed(node))
                take(reaches[node], true);
        }
        for (const int node : near) {
            const SourceNode& one = m_nodes[node];
            if (!others.contains(node) && isWithin(one.folder, root) && !names.contains(one.name)
                && !isInAny(one.folder, othersFolders))
                take({node}, needsNoImports, isBuiltBeside(one, m_nodes[seed], isBuilt));
        }
        return related;
    }

    FileSet& m_files;
    QString m_repository;
    /// The first is the map.
    std::vector<SourceNode> m_nodes;
    QHash<QString, std::vector<int>> m_byStem;
    std::int64_t m_bytesLeft = kMaxSearchedBytes;
    int m_readCount = 0;
    bool m_isNamed = false;
};

} // namespace

std::vector<RelatedFile> filesRelatedTo(const QString& mapPath, std::string_view code, FileSet& files)
{
    return ProgramFinder(mapPath, files).run(code);
}

} // namespace raywright::source
