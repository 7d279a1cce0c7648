#include "editor/document/typing.h"

#include "editor/images/texture_library.h"
#include "editor/syntax/text.h"
#include "editor/syntax/unified_diff.h"

namespace raywright {

bool canBeTypedIn(const FileLink& file)
{
    return file.format->header && file.disk->format == file.format && file.disk->doubt == Snapshot::Doubt::None;
}

std::optional<Error> retype(Document& document, const QString& name, const TextChange& change, const QString& mergeKey)
{
    if (!canBeTypedIn(document.file()))
        return Error{.message = QObject::tr("save the map first")};
    const Snapshot& disk = *document.file().disk;
    TextureLibrary textures;
    // What other programs have changed is left to the next merge.
    const auto plan =
        planSave(document.settledLevel(), disk, {disk.path, disk.format, {.replacesFile = true}}, textures);
    if (!plan)
        return plan.error();
    const QByteArray text = change(plan->map.bytes);
    if (text == plan->map.bytes)
        return std::nullopt;
    FileSet files = plan->after.files.asSupposed();
    files.suppose({disk.path, text});
    auto read = openMapAs(*disk.format, disk.path, toldApartFromProject(plan->after), files);
    if (!read)
        return read.error();
    Update update = updateTo(std::move(*read), plan->level, plan->after);
    document.takeTyping(name, std::move(update.theirWay ? *update.theirWay : update.level), text, mergeKey);
    return std::nullopt;
}

TextChange changeToPlainText(const QString& text)
{
    return [typed = text.toStdString()](const QByteArray& bytes) {
        const auto old = decodeText(bytes);
        if (!old)
            return bytes;
        std::vector<std::string_view> endings;
        std::string plain;
        for (std::string_view rest = viewOf(old->utf8); !rest.empty();) {
            const TextLine line = takeLine(rest);
            plain.append(line.text).append(line.ending.empty() ? "" : "\n");
            endings.push_back(line.ending);
        }
        const std::string_view usual = lineEndingOf(viewOf(old->utf8));
        std::string result;
        auto ending = endings.begin();
        for (auto [mark, line] : diffLinesOf(plain, typed)) {
            const std::string_view own = mark == '+' ? usual : *ending++;
            if (mark != '-')
                result.append(line.substr(0, line.find('\n'))).append(line.ends_with('\n') ? own : "");
        }
        return encodeText(result, old->marked);
    };
}

} // namespace raywright
