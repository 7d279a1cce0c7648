#include "editor/project/recovery_file.h"

#include "editor/images/texture_library.h"
#include "editor/project/saving.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raywright {
namespace {

constexpr int kRecoveryFormat = 1;

QString digestOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

/// The level's text stands where its file does, so that its image paths are spelled the same.
QString levelPathFor(const QString& original)
{
    return QDir(original.isEmpty() ? QDir::rootPath() : folderOf(original)).filePath("recovered.level");
}

Result<QJsonObject> headerOf(const QByteArray& bytes)
{
    const QJsonObject header = QJsonDocument::fromJson(bytes.left(bytes.indexOf('\n'))).object();
    if (header["recovery"].toInt() > kRecoveryFormat)
        return Error{.message = QObject::tr("it was written by a newer Raywright")};
    if (header["recovery"].toInt() < 1 || !findFormat(header["format"].toString()))
        return Error{.message = QObject::tr("its first line is damaged")};
    return header;
}

/// What .level text does not say about a level that came from another format.
QJsonObject tiesToOrigin(const Level& level)
{
    QJsonArray sprites;
    for (const Sprite& sprite : *level.sprites)
        sprites << sprite.originIndex.value_or(-1);
    std::u32string guessed;
    for (const Tile& tile : *level.tiles)
        guessed.append(tile.isGuessed ? 1 : 0, tile.symbol);
    const Origin& origin = *level.origin;
    return {{"format", QString::fromStdString(origin.format)},
            {"path", QString::fromStdString(origin.path)},
            {"map", QString::fromStdString(origin.map)},
            {"sprites", sprites},
            {"guessed", QString::fromStdU32String(guessed)}};
}

void tieToOrigin(Level& level, const QJsonObject& ties, const QByteArray& bytes)
{
    level.origin = Origin{ties["format"].toString().toStdString(), ties["path"].toString().toStdString(),
                          bytes.toStdString(), ties["map"].toString().toStdString()};
    const QJsonArray sprites = ties["sprites"].toArray();
    for (qsizetype index = 0; index < std::ssize(*level.sprites); ++index) {
        const int place = sprites.at(index).toInt(-1);
        level.sprites.edit()[index].originIndex = place < 0 ? std::nullopt : std::optional(place);
    }
    const std::u32string guessed = ties["guessed"].toString().toStdU32String();
    for (Tile& tile : level.tiles.edit())
        tile.isGuessed = guessed.find(tile.symbol) != std::u32string::npos;
}

} // namespace

Result<QByteArray> recoveryBytes(const Level& level, const FileLink& file)
{
    TextureLibrary textures;
    const auto written =
        findFormat("level")->write({.level = level, .path = levelPathFor(file.path), .textures = textures});
    if (!written)
        return written.error();
    QByteArray body = written->map.bytes;
    QJsonObject header{{"recovery", kRecoveryFormat},   {"path", file.path},
                       {"name", file.suggestedName},    {"format", file.format},
                       {"saved", digestOf(file.bytes)}, {"level-bytes", body.size()}};
    if (!level.origin->format.empty() && level.origin->format != "level") {
        header["origin"] = tiesToOrigin(level);
        body += level.origin->bytes;
    }
    header["digest"] = digestOf(body);
    return QByteArray(QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + body);
}

Result<QString> recoveryTitle(const QByteArray& bytes)
{
    const auto header = headerOf(bytes);
    if (!header)
        return header.error();
    return FileLink{.path = header->value("path").toString(), .suggestedName = header->value("name").toString()}.name();
}

Result<Recovered> readRecovery(const QByteArray& bytes)
{
    const auto header = headerOf(bytes);
    if (!header)
        return header.error();
    const QByteArray body = bytes.mid(bytes.indexOf('\n') + 1);
    if (digestOf(body) != header->value("digest").toString())
        return Error{.message = QObject::tr("it is cut short or damaged")};

    FileLink file{.path = header->value("path").toString(),
                  .format = header->value("format").toString(),
                  .suggestedName = header->value("name").toString()};
    const qsizetype levelBytes = header->value("level-bytes").toInteger();
    auto loaded = readMap({body.left(levelBytes), levelPathFor(file.path)});
    if (!loaded)
        return loaded.error();
    if (header->contains("origin")) {
        tieToOrigin(loaded->level, header->value("origin").toObject(), body.mid(levelBytes));
        file.options = readOptionsOf(loaded->level);
    }
    if (const auto saved = readFile(file.path); saved && digestOf(*saved) == header->value("saved").toString())
        file.bytes = *saved;
    return Recovered{loaded->level, file};
}

} // namespace raywright
