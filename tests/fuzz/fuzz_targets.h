#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace raywright {

// A target is a parser, or the formats that share one. An input is two bytes that choose the format and what is done
// with the level, and then the file.

QStringList fuzzTargets();

/// Our samples, and a level as we write it. `folder` is where the files pretend to be; nothing is written there.
QByteArrayList fuzzSeeds(const QString& target, const QString& folder);

/// Reads the file, and checks, draws, edits and saves whatever loads. Gives the promise that was broken, if any.
QString fuzzOnce(const QString& target, const QByteArray& input, const QString& folder);

} // namespace raywright
