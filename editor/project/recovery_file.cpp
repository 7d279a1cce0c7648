#include "editor/project/recovery_file.h"

#include "editor/project/first_recovery.h"
#include "editor/project/level_cbor.h"
#include "editor/project/recognition.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QJsonDocument>

namespace raywright {
namespace {

constexpr int kRecoveryFormat = 2;

Result<QJsonObject> headerOf(const QByteArray& bytes)
{
    const QJsonObject header = QJsonDocument::fromJson(bytes.left(bytes.indexOf('\n'))).object();
    if (header["recovery"].toInt() > kRecoveryFormat)
        return Error{.message = QObject::tr("it was written by a newer Raywright")};
    if (header["recovery"].toInt() < 1 || !findFormat(header["format"].toString()))
        return Error{.message = QObject::tr("its first line is damaged")};
    return header;
}

FileLink linkOf(const QJsonObject& header)
{
    return {.path = header["path"].toString(),
            .format = findFormat(header["format"].toString()),
            .suggestedName = header["name"].toString()};
}

/// Only what the reader was told: the rest it finds again.
QCborValue cborOf(const Binding& binding)
{
    QCborMap facts;
    for (const auto& [key, fact] : binding.told().facts)
        facts.insert(key, QCborArray{fact.value, fact.evidence});
    QCborMap symbols;
    for (const auto& [symbol, definition] : binding.symbols)
        symbols.insert(qint64(symbol), QCborArray{int(definition.meaning), cborOf(definition.texture)});
    return QCborMap{{"game", binding.game}, {"map", binding.map}, {"facts", facts}, {"symbols", symbols}};
}

Binding bindingOfCbor(const QCborValue& stored)
{
    Binding binding{stored["game"].toString(), stored["map"].toString()};
    for (const auto& [key, fact] : stored["facts"].toMap())
        binding.facts[key.toString()] = {fact[0].toString(), fact[1].toString(), Fact::Standing::Told};
    for (const auto& [symbol, definition] : stored["symbols"].toMap())
        binding.symbols[char32_t(symbol.toInteger())] = {SymbolMeaning(definition[0].toInteger() & 3),
                                                         surfaceOfCbor(definition[1])};
    return binding;
}

QCborValue cborOf(const Snapshot& snapshot)
{
    QCborMap files;
    for (const QString& path : snapshot.files.paths()) {
        if (const QByteArray bytes = snapshot.files.bytesOf(path); !bytes.isEmpty())
            files.insert(path, bytes);
    }
    QCborMap entries;
    for (const auto& [identity, text] : *snapshot.formerEntries)
        entries.insert(qint64(identity), QByteArray::fromStdString(text));
    // The files give all but the identities again.
    Level things = snapshot.level;
    things.grid = {};
    for (Layer& layer : things.layers)
        layer = {.name = layer.name, .identity = layer.identity};
    return QCborMap{{"path", snapshot.path},
                    {"format", snapshot.format->name},
                    {"binding", cborOf(snapshot.binding)},
                    {"things", cborOf(things)},
                    {"saved", snapshot.saved ? cborOf(*snapshot.saved) : QCborValue()},
                    {"doubt", int(snapshot.doubt)},
                    {"typed", snapshot.typed ? QCborValue(*snapshot.typed) : QCborValue()},
                    {"files", files},
                    {"former-entries", entries}};
}

Result<Snapshot> snapshotOfCbor(const QCborValue& stored)
{
    const QString path = stored["path"].toString();
    FileSet files;
    files.suppose({path, {}});
    for (const auto& [name, bytes] : stored["files"].toMap())
        files.suppose({name.toString(), bytes.toByteArray()});
    const Format* format = findFormat(stored["format"].toString());
    const auto things = levelOfCbor(stored["things"]);
    if (!format || !things)
        return Error{.message = QObject::tr("its level is damaged")};

    auto snapshot = openMapAs(*format, path, bindingOfCbor(stored["binding"]), files);
    if (!snapshot) {
        // The work is worth more than knowing which changes are the user's; each difference will be asked about.
        std::ignore = files.read(path);
        return Snapshot{{.binding = bindingOfCbor(stored["binding"]), .format = format},
                        path,
                        files.members(),
                        std::nullopt,
                        Snapshot::Doubt::All};
    }
    snapshot->level.frame = things->frame;
    snapshot->doubt = Snapshot::Doubt(stored["doubt"].toInteger());
    // The reader has found a source file that was not there before.
    if (format->holdsCode && (snapshot->level.player != things->player || snapshot->level.sprites != things->sprites))
        snapshot->doubt = std::max(snapshot->doubt, Snapshot::Doubt::Scene);
    recognise(*snapshot, *things);
    if (stored["typed"].isByteArray())
        snapshot->typed = stored["typed"].toByteArray();
    if (const auto saved = levelOfCbor(stored["saved"]); saved && stored["saved"].isMap())
        snapshot->saved = *saved;
    for (const auto& [identity, text] : stored["former-entries"].toMap())
        snapshot->formerEntries.edit()[Identity(identity.toInteger())] = text.toByteArray().toStdString();
    return snapshot;
}

std::optional<UnusedText> unusedTextOfCbor(const QCborValue& stored)
{
    if (!stored.isMap())
        return std::nullopt;
    return UnusedText{stored["text"].toString(),
                      {.line = int(stored["line"].toInteger()),
                       .column = int(stored["column"].toInteger()),
                       .message = stored["why"].toString()}};
}

} // namespace

QByteArray recoveryBytes(const Level& level, const FileLink& file, const std::optional<UnusedText>& unusedText)
{
    QCborMap content{{"level", cborOf(level)}};
    if (file.disk->format)
        content.insert(QLatin1StringView("disk"), cborOf(*file.disk));
    if (unusedText) {
        const auto& [text, why] = *unusedText;
        content.insert(QLatin1StringView("unused-text"),
                       QCborMap{{"text", text}, {"why", why.message}, {"line", why.line}, {"column", why.column}});
    }
    const QByteArray body = content.toCborValue().toCbor();
    const QJsonObject header{{"recovery", kRecoveryFormat},
                             {"path", file.path},
                             {"name", file.suggestedName},
                             {"format", file.format->name},
                             {"digest", digestOf(body)}};
    return QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + body;
}

Result<QString> recoveryTitle(const QByteArray& bytes)
{
    const auto header = headerOf(bytes);
    if (!header)
        return header.error();
    const FileLink file = linkOf(*header);
    return file.path.isEmpty() ? file.name() : QDir::toNativeSeparators(file.path);
}

Result<Recovered> readRecovery(const QByteArray& bytes)
{
    const auto header = headerOf(bytes);
    if (!header)
        return header.error();
    const QByteArray body = bytes.mid(bytes.indexOf('\n') + 1);
    if (digestOf(body) != header->value("digest").toString())
        return Error{.message = QObject::tr("it is cut short or damaged")};
    FileLink file = linkOf(*header);
    if (header->value("recovery").toInt() == 1)
        return readFirstRecovery(*header, body, file);

    const QCborValue content = QCborValue::fromCbor(body);
    auto level = levelOfCbor(content["level"]);
    if (!level || level->grid.area().isEmpty())
        return Error{.message = QObject::tr("its level is damaged")};
    if (content["disk"].isMap()) {
        auto snapshot = snapshotOfCbor(content["disk"]);
        if (!snapshot)
            return snapshot.error();
        file.disk = std::move(*snapshot);
    }
    return Recovered{std::move(*level), std::move(file), unusedTextOfCbor(content["unused-text"])};
}

} // namespace raywright
