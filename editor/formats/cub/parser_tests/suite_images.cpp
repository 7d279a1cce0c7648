#include "editor/formats/cub/parser_tests/suite_images.h"

#include "editor/files/file_io.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/images/image_reader.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"

#include <QBuffer>
#include <QDir>
#include <QImage>

#include <algorithm>

namespace raywright {
namespace {

constexpr int kSampleSide = 64;

QString pathFromGameFolder(const SuiteFolders& folders, const QString& file)
{
    const QString relative = "./" + QDir(folders.game).relativeFilePath(file);
    const bool isUnderGame = isInside(file, folders.game) && isInside(folders.output, folders.game);
    return isUnderGame || hasSpace(file) ? relative : file;
}

void addOnce(CaseList& list, SuiteFile file)
{
    if (std::ranges::find(list.suite.files, file.name, &SuiteFile::name) == list.suite.files.end())
        list.suite.files.push_back(std::move(file));
}

/// Some parsers insist on "./" or on a folder's name, so a path stays as it is typed wherever that works.
QString workingPath(CaseList& list, const QString& typed, const QString& file)
{
    const SuiteFolders& folders = list.suite.folders;
    const bool worksForGame = QFileInfo(QDir(folders.game).filePath(typed)).isFile();
    if (worksForGame && (QDir::isAbsolutePath(typed) || isInside(folders.output, folders.game)))
        return typed;
    QString path = worksForGame ? typed : pathFromGameFolder(folders, file);
    const QString name = QDir::cleanPath(path);
    if (QDir::isAbsolutePath(name) || name.startsWith("../"))
        return hasSpace(file) ? path : file;
    // The map chooses this name, so it must be plainly an image's.
    const bool isPlain = imageExtensions().contains(QFileInfo(name).suffix().toLower()) && !('/' + name).contains("/.");
    if (const auto bytes = isPlain && !isInside(folders.output, folders.game) ? readFile(file) : Error{};
        bytes && !imageTypeOf(*bytes).isEmpty())
        addOnce(list, {name, *bytes, SuiteFile::Kind::Extra});
    return path;
}

QString standInPath(CaseList& list, const CubElement& element)
{
    const QString name = "images/stand-in." + list.imageExtension;
    addOnce(list, {name, sampleImage(list.imageExtension)});
    list.suite.notes.push_back(
        {.severity = Severity::Warning,
         .line = element.line + 1,
         .message =
             QObject::tr("the image of %1 was not found; the tests use a plain one").arg(stringOf(element.key))});
    return pathToSuiteFile(list.suite.folders, name);
}

} // namespace

QByteArray sampleImage(const QString& extension)
{
    const QByteArray row(kSampleSide, 'a');
    if (extension == "xpm42")
        return "!XPM42\n64 64 1 1 c\na #808080FF\n" + (row + '\n').repeated(kSampleSide);
    if (extension == "xpm") {
        return "/* XPM */\nstatic char *grey[] = {\n\"64 64 1 1\",\n\"a c #808080\""
               + (",\n\"" + row + '"').repeated(kSampleSide) + "\n};\n";
    }
    QImage image(kSampleSide, kSampleSide, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QBuffer buffer;
    image.save(&buffer, qPrintable(extension));
    return buffer.data();
}

QString pathToSuiteFile(const SuiteFolders& folders, const QString& name)
{
    return pathFromGameFolder(folders, QDir(folders.output).filePath(name));
}

std::optional<Error> placeImages(CaseList& list, const CubDocument& document, const ImageFinder& finder)
{
    for (const CubElement& element : document.elements) {
        const int index = element.line - document.elements[0].line;
        if (index >= list.base.header.size())
            break;
        QStringList words = list.base.header[index].split(' ');
        for (const std::string_view path : pathsOf(element)) {
            const QString typed = stringOf(path);
            const QString file = QDir::cleanPath(fileOf(finder.imageAt(path)));
            QString placed = typed;
            if (QFileInfo(file).isFile())
                placed = workingPath(list, typed, file);
            else if (list.imageKeys().contains(words[0]) && !QFileInfo(QDir(list.suite.folders.game), typed).isFile())
                placed = standInPath(list, element);
            if (placed != typed && hasSpace(placed)) {
                return Error{.message = QObject::tr("the game would need the path \"%1\", which has a space; run it in "
                                                    "its own folder, and put the tests there")
                                            .arg(placed)};
            }
            if (const qsizetype word = words.indexOf(typed, 1); word > 0)
                words[word] = placed;
        }
        list.base.header[index] = words.join(' ');
    }
    return std::nullopt;
}

} // namespace raywright
