#pragma once

#include "editor/files/diagnostic.h"
#include "engine/level/clip.h"

#include <QObject>
#include <QStringList>

namespace raywright {

/// The user's named clips, kept as small .level files in one folder so that every level can use them.
class StampLibrary : public QObject {
    Q_OBJECT

public:
    explicit StampLibrary(QString folder, QObject* parent = nullptr);

    QStringList names() const;
    Result<Clip> load(const QString& name) const;
    std::optional<Error> keep(const QString& name, const Clip& clip);
    void remove(const QString& name);

Q_SIGNALS:
    void changed();

private:
    QString pathOf(const QString& name) const;

    QString m_folder;
};

} // namespace raywright
