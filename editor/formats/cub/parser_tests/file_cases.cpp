#include "editor/formats/cub/parser_tests/case_list.h"
#include "editor/formats/cub/parser_tests/suite_images.h"

#include <QObject>

namespace raywright {
namespace {

using FileKind = SuiteFile::Kind;

void addBadTextures(CaseList& list)
{
    const auto use = [&](const QString& name, const QString& about, const QString& key, const QString& image) {
        const Diagnostic fault{
            .line = list.base.lineOf(key) + 1, .column = int(key.size()) + 2, .code = "missing-texture"};
        list.add({.name = "invalid/texture-" + name + ".cub", .about = about.arg(key), .fault = fault},
                 list.base.with(key, pathToSuiteFile(list.suite.folders, image)).bytes());
    };
    const auto image = [&](const QString& name, const QByteArray& bytes, FileKind kind = FileKind::File) {
        list.suite.files.push_back({"images/" + name, bytes, kind});
        return "images/" + name;
    };
    const QString ending = '.' + list.imageExtension;
    const QString missing = image("missing" + ending, {}, FileKind::Absent);
    for (const QString& key : list.imageKeys())
        use("missing-" + key.toLower(), QObject::tr("The image of %1 does not exist."), key, missing);
    // A different key each time, as a game may check only its first image, or leak those that it has loaded.
    use("is-a-folder", QObject::tr("The image of %1 is a folder."), "NO",
        image("folder" + ending, {}, FileKind::Folder));
    use("is-empty", QObject::tr("The image of %1 is an empty file."), "SO", image("empty" + ending, {}));
    use("is-not-an-image", QObject::tr("The image of %1 has the right extension, but holds words."), "EA",
        image("words" + ending, "This is not an image.\n"));
    use("is-a-text-file", QObject::tr("The image of %1 is a .txt file."), "WE",
        image("words.txt", "This is not an image.\n"));
    if (!list.isBonus()) {
        use("wrong-type", QObject::tr("The image of %1 is a BMP, which the game’s library cannot load."), "NO",
            image("wrong-type.bmp", sampleImage("bmp")));
    }
    use("wrong-type-inside", QObject::tr("The image of %1 has the right extension, but is of another type."), "WE",
        image("wrong-type" + ending, sampleImage(list.imageExtension == "png" ? "xpm" : "png")));

    const QString locked = image("unreadable" + ending, sampleImage(list.imageExtension));
    list.add({.name = "bad-files/texture-unreadable.cub",
              .about = QObject::tr("The game has no permission to read the image of SO."),
              .lockedFile = locked},
             list.base.with("SO", pathToSuiteFile(list.suite.folders, locked)).bytes());
}

/// These have a folder of their own, so that invalid/*.cub is only files that a script can read.
void addBadFiles(CaseList& list)
{
    const QByteArray sound = list.base.bytes();
    const auto misnamed = [&](const QString& name) {
        list.add(
            {.name = "bad-files/" + name, .about = QObject::tr("The map is good, but its name does not end in .cub.")},
            sound);
    };
    for (const char* name : {"wrong-extension.txt", "no-extension", "no-dot-before-cub", "extension-too-short.cu",
                             "extension-too-long.cube", "cub-in-the-middle.cub.txt"})
        misnamed(name);
    list.add({.name = "bad-files/missing-file.cub", .about = QObject::tr("The file does not exist.")}, {},
             FileKind::Absent);
    list.add({.name = "bad-files/folder.cub", .about = QObject::tr("It is a folder.")}, {}, FileKind::Folder);
    list.add({.name = "bad-files/unreadable.cub",
              .about = QObject::tr("The game has no permission to read the file."),
              .lockedFile = "bad-files/unreadable.cub"},
             sound);
    QByteArray everyByte;
    for (int value = 255; value >= 0; --value)
        everyByte += char(value);
    list.add({.name = "bad-files/not-text.cub", .about = QObject::tr("The file is not text.")}, everyByte.repeated(4));
}

} // namespace

void addFileCases(CaseList& list)
{
    addBadTextures(list);
    addBadFiles(list);
    list.accept("name.with.dots", QObject::tr("The name has several dots, and ends in .cub."), list.base);
    Draft ending = list.base;
    ending.endsWithNewline = true;
    list.accept("newline-at-end", QObject::tr("The last row has a newline after it, as most editors write."), ending);
    ending.endsWithNewline = false;
    list.accept("no-newline-at-end", QObject::tr("The last row has no newline after it."), ending);
}

} // namespace raywright
