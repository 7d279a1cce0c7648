#include "editor/formats/tiled/links.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/tiled/markup.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/tree/xml_nodes.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>

namespace raywright {
namespace {

QString linkedPath(const std::string& link, const QString& folder)
{
    return QDir::cleanPath(QDir(folder).absoluteFilePath(stringOf(link)));
}

bool isLinkOf(const Node& owner, const Node& child, bool isInProperty)
{
    if (!child.isScalar() || child.kind == Node::Kind::Word)
        return false;
    if (const Node* type = child.name == "value" ? owner.find("type") : nullptr)
        return type->content == "file";
    // The members of a class have names of the user's choosing.
    return !isInProperty
           && (child.name == "source" || child.name == "image" || child.name == "template"
               || (child.name == "target" && owner.name == "export"));
}

} // namespace

bool isUrl(const std::string& link)
{
    static const QRegularExpression scheme(R"(\A[A-Za-z][A-Za-z0-9+.-]*:)");
    return scheme.match(stringOf(std::string_view(link).substr(0, 64))).hasMatch();
}

LinkBase::LinkBase(const QString& file, const FileSet& files)
    : m_named(QDir::cleanPath(QFileInfo(file).absolutePath())), m_real(folderOf(file)), m_files(&files)
{
}

const QString& LinkBase::folderFor(const std::string& link) const
{
    if (m_named == m_real)
        return m_real;
    const QString named = linkedPath(link, m_named);
    return m_files->hasFile(named) && QFileInfo(named) != QFileInfo(linkedPath(link, m_real)) ? m_named : m_real;
}

QString LinkBase::pathOf(const std::string& link) const
{
    return linkedPath(link, folderFor(link));
}

void moveLinks(TreeEditor& editor, const Node& node, const LinkBase& from, const QString& to, bool isInProperty)
{
    if (from.folder() == to)
        return;
    for (const Node& child : node.children) {
        moveLinks(editor, child, from, to, isInProperty || child.name == "properties");
        const std::string& link = child.content;
        if (isLinkOf(node, child, isInProperty) && !link.empty() && !isUrl(link)
            && QDir::isRelativePath(stringOf(link))) {
            const std::string path = QDir(to).relativeFilePath(from.pathOf(link)).toStdString();
            editor.replace(child.value, child.isXml() ? xmlValue(path) : jsonString(path));
        }
    }
}

void LinkedFiles::read(const QString& path, const std::function<void(const Node& root, const LinkBase& base)>& use)
{
    if (m_filesLeft < 0)
        return;
    const auto bytes = m_filesLeft-- > 0 ? m_files->read(path, m_bytesLeft)
                                         : Error{.message = QObject::tr("the map names too many files")};
    m_bytesLeft -= bytes ? bytes->size() : 0;
    const auto done = !bytes ? bytes.error() : withDecodedText<bool>(xmlAsUtf8(*bytes), [&](const DecodedText& text) {
        use(m_parsed.emplace_back(text.utf8, parseMarkup(viewOf(text.utf8))).second, LinkBase(path, *m_files));
        return true;
    });
    if (done)
        return;
    const QString place = done.error().line > 0 ? path + ':' + QString::number(done.error().line) : path;
    const QString message = QObject::tr("%1: %2; its tiles are shown as plain walls").arg(place, done.error().message);
    m_notes.push_back(loss("missing-tileset", message));
}

Size LinkedFiles::sizeOf(const Surface& image, Size declared)
{
    auto bytes = isEmbedded(image) ? embeddedBytesOf(image) : m_files->read(fileOf(image), m_imageBytesLeft);
    if (!bytes)
        return declared;
    m_imageBytesLeft = std::max<std::int64_t>(m_imageBytesLeft - bytes->size(), 0);
    QBuffer buffer(&*bytes);
    const QSize size = QImageReader(&buffer).size();
    return size.isEmpty() ? declared : Size{size.width(), size.height()};
}

} // namespace raywright
