#pragma once

#include "editor/checks/ignoring.h"

#include <QObject>
#include <QTimer>

#include <map>

namespace raywright {

class Document;
class Workspace;

/// Holds what is ignored in each open level, and keeps it in the user's settings under the map's path.
class IgnoreKeeper : public QObject {
    Q_OBJECT

public:
    explicit IgnoreKeeper(Workspace& workspace);
    ~IgnoreKeeper() override;

    Ignores ignoresOf(const Document& document) const;
    void setIgnores(const Document& document, Ignores ignores);

Q_SIGNALS:
    /// After a recovery.
    void reloaded();

private:
    struct Kept {
        Ignores ignores;
        QString path;
        /// That of the level in the file, which is how the cells will lie when it is next opened.
        Isometry fileFrame;
        bool isStored = true;
    };

    void follow(Document& document);
    void load(const Document& document);
    void store();

    std::map<const Document*, Kept> m_kept;
    /// A recovery changes the file's frame too, and says only afterwards that it was no save.
    QTimer m_storeSoon;
};

} // namespace raywright
