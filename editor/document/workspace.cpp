#include "editor/document/workspace.h"

#include <QFileInfo>

namespace raywright {

Workspace::Workspace(QObject* parent) : QObject(parent)
{
    // The first listener, so that no view meets a hovered sprite that has gone.
    connect(this, &Workspace::levelChanged, this, [this] {
        if (m_hover && m_hover->kind == Target::Kind::Sprite && m_hover->sprite >= std::ssize(*level().sprites))
            setHover(std::nullopt);
    });
}

int Workspace::indexOf(const Document& document) const
{
    const auto found = std::ranges::find(m_documents, &document, &std::unique_ptr<Document>::get);
    return found == m_documents.end() ? -1 : int(found - m_documents.begin());
}

Document* Workspace::findByPath(const QString& path) const
{
    for (const auto& document : m_documents) {
        const QString& own = document->file().path;
        if (!own.isEmpty() && (own == path || (QFileInfo::exists(path) && QFileInfo(own) == QFileInfo(path))))
            return document.get();
    }
    return nullptr;
}

void Workspace::setCurrent(Document& document)
{
    if (&document == m_current)
        return;
    takePendingInput();
    m_current->dropDraft();
    for (const auto& relay : m_relays)
        disconnect(relay);
    m_current = &document;
    m_hover.reset();
    m_relays = {connect(&document, &Document::levelChanged, this, &Workspace::levelChanged),
                connect(&document, &Document::levelSettled, this, &Workspace::levelSettled),
                connect(&document, &Document::selectionChanged, this, &Workspace::selectionChanged),
                connect(&document, &Document::draftDropped, this, &Workspace::draftDropped),
                connect(&document, &Document::drifted, this, &Workspace::drifted),
                connect(&document, &Document::inkChanged, this, &Workspace::inkChanged),
                connect(&document, &Document::metLockedLayer, this, &Workspace::metLockedLayer),
                connect(&document, &Document::cameraChanged, this, &Workspace::cameraChanged),
                connect(&document, &Document::historyChanged, this, &Workspace::historyChanged)};

    for (const auto signal :
         {&Workspace::currentChanged, &Workspace::levelChanged, &Workspace::levelSettled, &Workspace::selectionChanged,
          &Workspace::inkChanged, &Workspace::cameraChanged, &Workspace::historyChanged, &Workspace::hoverChanged})
        Q_EMIT(this->*signal)();
}

Document& Workspace::add(Level level, FileLink file)
{
    Document& document = *m_documents.emplace_back(std::make_unique<Document>(std::move(level), std::move(file)));
    document.keepThingsInCells();
    connect(&document, &Document::fileChanged, this, &Workspace::documentsChanged);
    Q_EMIT added(document);
    Q_EMIT documentsChanged();
    setCurrent(document);
    return document;
}

void Workspace::close(Document& document)
{
    const int index = indexOf(document);
    if (index < 0)
        return;
    if (&document == m_current)
        setCurrent(count() == 1 ? m_standIn : at(index + 1 < count() ? index + 1 : index - 1));
    Q_EMIT aboutToClose(document);
    m_documents.erase(m_documents.begin() + index);
    Q_EMIT documentsChanged();
}

void Workspace::move(int from, int to)
{
    auto document = std::move(m_documents[from]);
    m_documents.erase(m_documents.begin() + from);
    m_documents.insert(m_documents.begin() + to, std::move(document));
}

Shot Workspace::shot()
{
    return {.level = level(),
            .game = gameOf(level()),
            .camera = m_current->camera(),
            .images = m_textures.imagesOf(level()),
            .doors = m_current->doors(),
            .seconds = m_seconds};
}

void Workspace::setHover(const std::optional<Target>& hover)
{
    if (std::exchange(m_hover, hover) != hover)
        Q_EMIT hoverChanged();
}

} // namespace raywright
