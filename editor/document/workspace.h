#pragma once

#include "editor/document/document.h"
#include "editor/images/texture_library.h"
#include "engine/render/picking.h"
#include "engine/render/shot.h"

#include <memory>
#include <vector>

namespace raywright {

/// The open documents. It repeats the current one's signals, and emits them all when another becomes current, so
/// that a view connects once and never holds a document.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    int count() const { return int(m_documents.size()); }
    Document& at(int index) const { return *m_documents[index]; }
    /// -1 where it is not open.
    int indexOf(const Document& document) const;
    Document* findByPath(const QString& path) const;

    /// An empty stand-in while nothing is open.
    Document& current() const { return *m_current; }
    const Level& level() const { return m_current->level(); }
    void setCurrent(Document& document);

    Document& add(Level level, FileLink file = {});
    void close(Document& document);
    void move(int from, int to);

    /// Makes an edit of any text that is still being typed in a field.
    void takePendingInput() { Q_EMIT inputWanted(); }

    TextureLibrary& textures() { return m_textures; }
    /// The current level as its camera sees it.
    Shot shot();
    /// The time at which surfaces with frames are shown.
    double seconds() const { return m_seconds; }
    void setSeconds(double seconds) { m_seconds = seconds; }

    /// What the pointer is over, in either view.
    const std::optional<Target>& hover() const { return m_hover; }
    void setHover(const std::optional<Target>& hover);

Q_SIGNALS:
    void added(raywright::Document& document);
    void aboutToClose(raywright::Document& document);
    /// Which are open, their order, or the name or modified mark of any.
    void documentsChanged();
    void currentChanged();

    void levelChanged();
    void levelSettled();
    void selectionChanged();
    void draftDropped();
    void drifted(raywright::Cell by);
    void inkChanged();
    void metLockedLayer(const std::string& layer);
    void cameraChanged();
    void historyChanged();
    void hoverChanged();
    void inputWanted();

private:
    TextureLibrary m_textures{TextureLibrary::Watching::On};
    Document m_standIn{Level{}};
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = &m_standIn;
    std::vector<QMetaObject::Connection> m_relays;
    std::optional<Target> m_hover;
    double m_seconds = 0;
};

} // namespace raywright
