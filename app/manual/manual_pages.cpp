#include "app/manual/manual_pages.h"

#include <QDirIterator>
#include <QFontDatabase>
#include <QHash>
#include <QPalette>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>
#include <QUrl>

namespace raywright {
namespace {

QString textOfResource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchorOfHeading(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

bool isCodeBlock(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

/// Qt's own Markdown has links in dark blue whatever the theme, and code in a size of its own.
void styleSpans(const QTextBlock& block, const QString& page, const QPalette& palette)
{
    const bool isInCode = isCodeBlock(block);
    for (const QTextLayout::FormatRange& span : block.textFormats()) {
        QTextCharFormat format = span.format;
        if (format.isAnchor())
            format.setForeground(palette.link());
        if (format.isImageFormat())
            format.setProperty(QTextFormat::ImageName, placeOfLink(format.toImageFormat().name(), page).path);
        if (isInCode || format.fontFixedPitch()) {
            format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "monospace"});
            format.clearProperty(QTextFormat::FontPointSize);
            format.clearProperty(QTextFormat::FontPixelSize);
            format.setBackground(palette.alternateBase());
        }
        if (format == span.format)
            continue;
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + span.start);
        cursor.setPosition(cursor.position() + span.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void styleBlock(const QTextBlock& block, const QPalette& palette, QHash<QString, int>& anchors)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 20);
        format.setBottomMargin(8);
        const QString anchor = anchorOfHeading(block.text());
        const int earlier = anchors[anchor]++;
        QTextCharFormat named;
        named.setAnchor(true);
        named.setAnchorNames({earlier == 0 ? anchor : anchor + '-' + QString::number(earlier)});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(named);
    } else if (isCodeBlock(block)) {
        format.setBackground(palette.alternateBase());
        format.setNonBreakableLines(false);
        format.setTopMargin(isCodeBlock(block.previous()) ? 0 : 8);
        format.setBottomMargin(isCodeBlock(block.next()) ? 0 : 8);
    } else if (block.textList()) {
        format.setTopMargin(3);
        format.setBottomMargin(3);
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(palette.mid());
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
}

} // namespace

ManualPlace placeOfLink(const QString& link, const QString& fromPage)
{
    const QUrl url(link);
    if (!url.isRelative())
        return {};
    const QString folder = fromPage.mid(1, fromPage.lastIndexOf('/'));
    return {url.path().isEmpty() ? fromPage : ':' + QDir::cleanPath(folder + url.path()), url.fragment()};
}

std::vector<ManualPage> manualPages()
{
    static const QRegularExpression link(R"(\]\(([^)#]+\.md))");
    static const QRegularExpression heading("^# (.+)$", QRegularExpression::MultilineOption);
    const QString readme = ":/README.md";
    const QString contents = textOfResource(readme);
    QStringList paths{readme};
    for (const auto& match : link.globalMatch(contents, std::max<qsizetype>(0, contents.indexOf("## Manual"))))
        paths << placeOfLink(match.captured(1), readme).path;
    QStringList others;
    for (QDirIterator files(":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        others << files.next();
    others.sort();
    paths << others;
    paths.removeDuplicates();

    std::vector<ManualPage> pages;
    for (const QString& path : std::as_const(paths)) {
        if (const QString markdown = textOfResource(path); !markdown.isEmpty())
            pages.push_back({path, heading.match(markdown).captured(1).remove('`'), markdown});
    }
    return pages;
}

void typesetManualPage(QTextDocument& document, const QString& path, const QPalette& palette)
{
    const QString text = textOfResource(path);
    document.setMarkdown(path.endsWith(".md") ? text : "~~~~~~\n" + text + "\n~~~~~~\n",
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                             | QTextDocument::MarkdownNoHTML);
    QTextCursor edit(&document);
    edit.beginEditBlock();
    QHash<QString, int> anchors;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        styleSpans(block, path, palette);
        styleBlock(block, palette, anchors);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, palette);
    }
    edit.endEditBlock();
}

} // namespace raywright
