#include "app/manual/manual_window.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>

namespace raywright {
namespace {

constexpr int kPageMargin = 18;

/// Roughly as it is read: without marks, the targets of links, or the ends of lines.
QString readableText(QString markdown)
{
    static const QRegularExpression marks(R"(\]\([^)]*\)|\*\*|[`\[])");
    return markdown.remove(marks).simplified();
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_words(new QLineEdit), m_list(new QListWidget), m_text(new QTextBrowser),
      m_matches(plainLabel()), m_back(toolButton("back", tr("Back"))), m_forward(toolButton("forward", tr("Forward")))
{
    setWindowTitle(tr("Manual"));
    m_list->setAccessibleName(tr("Pages"));
    m_list->setFixedWidth(220);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setStyleSheet("QListView { background: palette(window); } QListView::item { padding: 3px 6px; }");
    for (const ManualPage& page : m_pages)
        m_list->addItem(page.title);
    m_text->setAccessibleName(tr("Page"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(kPageMargin);
    m_text->installEventFilter(this);

    auto* body = new QHBoxLayout;
    body->addWidget(m_list);
    body->addWidget(m_text, 1);
    QBoxLayout* column = tightColumn(this);
    column->addLayout(makeBar());
    column->addLayout(body, 1);
    resize(QSize(1040, 720).boundedTo(screen()->availableSize() * 0.9));

    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualWindow::followLink);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        goTo({m_pages[row].path});
        showMatch(0);
    });
    const auto onKeys = [this](QKeySequence::StandardKey keys, const auto& run) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this, run);
    };
    onKeys(QKeySequence::Find, [this] {
        m_words->setFocus();
        m_words->selectAll();
    });
    onKeys(QKeySequence::FindNext, [this] { stepThroughMatches(1); });
    onKeys(QKeySequence::FindPrevious, [this] { stepThroughMatches(-1); });
    onKeys(QKeySequence::Back, [this] { stepThroughVisits(-1); });
    onKeys(QKeySequence::Forward, [this] { stepThroughVisits(1); });
    onKeys(QKeySequence::Cancel, [this] { close(); });
    onKeys(QKeySequence::Close, [this] { close(); });
    showVisit();
    m_words->setFocus();
}

QLayout* ManualWindow::makeBar()
{
    m_words->setPlaceholderText(tr("Search the manual"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_words->setClearButtonEnabled(true);
    m_words->setFixedWidth(m_list->width() - 6);
    m_matches->setForegroundRole(QPalette::PlaceholderText);
    m_matches->setObjectName("matches");
    auto* next = new QToolButton;
    next->setText(tr("Next Match"));
    next->setAutoRaise(true);
    connect(m_words, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_words, &QLineEdit::textChanged, next, [next](const QString& text) { next->setVisible(!text.isEmpty()); });
    connect(m_words, &QLineEdit::returnPressed, next, &QToolButton::click);
    connect(next, &QToolButton::clicked, this, [this] { stepThroughMatches(1); });
    connect(m_back, &QToolButton::clicked, this, [this] { stepThroughVisits(-1); });
    connect(m_forward, &QToolButton::clicked, this, [this] { stepThroughVisits(1); });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 6, 6, 6);
    bar->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_words, m_back, m_forward})
        bar->addWidget(widget);
    bar->addStretch();
    bar->addWidget(m_matches);
    bar->addWidget(next);
    next->hide();
    return bar;
}

void ManualWindow::goTo(const ManualPlace& place)
{
    if (place.path != path() || !place.anchor.isEmpty()) {
        m_visits[m_visit].scrolled = m_text->verticalScrollBar()->value();
        m_visits.resize(++m_visit);
        m_visits.push_back({place.path});
        showVisit();
    }
    m_text->scrollToAnchor(place.anchor);
}

void ManualWindow::followLink(const QUrl& link)
{
    if (const ManualPlace place = placeOfLink(link.toString(), path()); !place.path.isEmpty())
        goTo(place);
    else
        QDesktopServices::openUrl(link);
}

void ManualWindow::stepThroughVisits(int by)
{
    if (m_visit + by < 0 || m_visit + by >= std::ssize(m_visits))
        return;
    m_visits[m_visit].scrolled = m_text->verticalScrollBar()->value();
    m_visit += by;
    showVisit();
}

void ManualWindow::showVisit()
{
    m_text->setExtraSelections({});
    typesetManualPage(*m_text->document(), path(), palette());
    m_text->moveCursor(QTextCursor::Start);
    fitImages();
    // Asking for the size lays out the whole page, and so gives the scroll bar its range.
    std::ignore = m_text->document()->size();
    m_text->verticalScrollBar()->setValue(m_visits[m_visit].scrolled);
    m_back->setEnabled(m_visit > 0);
    m_forward->setEnabled(m_visit + 1 < std::ssize(m_visits));
    const QSignalBlocker quiet(m_list);
    const auto page = std::ranges::find(m_pages, path(), &ManualPage::path);
    m_list->setCurrentRow(page == m_pages.end() ? -1 : int(page - m_pages.begin()));
    markMatches();
}

void ManualWindow::fitImages()
{
    QTextDocument& document = *m_text->document();
    const int room =
        std::max(100, m_text->width() - m_text->verticalScrollBar()->sizeHint().width() - 2 * kPageMargin - 4);
    const QString image(QChar::ObjectReplacementCharacter);
    for (QTextCursor at = document.find(image); !at.isNull(); at = document.find(image, at)) {
        QTextImageFormat format = at.charFormat().toImageFormat();
        const QImage whole(format.name());
        if (whole.isNull())
            continue;
        // The document would scale it without smoothing.
        format.setWidth(std::min(room, whole.width()));
        format.setHeight(format.width() * whole.height() / whole.width());
        QImage fitted = whole.scaledToWidth(int(format.width() * devicePixelRatio()), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        document.addResource(QTextDocument::ImageResource, QUrl("qrc" + format.name()), fitted);
        at.setCharFormat(format);
    }
}

void ManualWindow::search()
{
    const QString words = m_words->text().simplified();
    int best = -1;
    qsizetype most = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        const ManualPage& page = m_pages[row];
        const qsizetype count = words.isEmpty() ? 0 : readableText(page.markdown).count(words, Qt::CaseInsensitive);
        m_list->item(row)->setText(count > 0 ? QString("%1 (%2)").arg(page.title).arg(count) : page.title);
        m_list->item(row)->setHidden(count == 0 && !words.isEmpty());
        if (count > most) {
            most = count;
            best = row;
        }
    }
    markMatches();
    if (m_text->extraSelections().isEmpty() && best >= 0)
        goTo({m_pages[best].path});
    if (best < 0 && !words.isEmpty())
        m_matches->setText(tr("No page has that."));
    showMatch(0);
}

void ManualWindow::markMatches()
{
    const QString words = m_words->text().simplified();
    QTextCharFormat marked;
    marked.setBackground(withAlpha(colours::kPlayer, 110));
    QList<QTextEdit::ExtraSelection> matches;
    const QTextDocument& document = *m_text->document();
    for (QTextCursor at = document.find(words); !at.isNull(); at = document.find(words, at))
        matches.append({at, marked});
    m_text->setExtraSelections(matches);
    m_match = -1;
    m_matches->clear();
}

void ManualWindow::stepThroughMatches(int by)
{
    if (m_words->text().simplified().isEmpty())
        return;
    if (m_match + by >= 0 && m_match + by < m_text->extraSelections().size())
        return showMatch(m_match + by);
    const int count = m_list->count();
    for (int step = 1; step <= count; ++step) {
        if (const int row = (m_list->currentRow() + step * by + 2 * count) % count; !m_list->item(row)->isHidden()) {
            goTo({m_pages[row].path});
            return showMatch(by > 0 ? 0 : int(m_text->extraSelections().size()) - 1);
        }
    }
}

void ManualWindow::showMatch(int match)
{
    QList<QTextEdit::ExtraSelection> matches = m_text->extraSelections();
    if (match < 0 || match >= matches.size())
        return;
    if (m_match >= 0)
        std::swap(matches[m_match].format, matches[match].format);
    matches[match].format.setBackground(colours::kPlayer);
    matches[match].format.setForeground(colours::kOutline);
    m_text->setExtraSelections(matches);
    m_match = match;
    QScrollBar* bar = m_text->verticalScrollBar();
    bar->setValue(bar->value() + m_text->cursorRect(matches[match].cursor).top() - m_text->height() / 3);
    m_matches->setText(tr("%1 of %2 on this page").arg(match + 1).arg(matches.size()));
}

bool ManualWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitImages();
    return QWidget::eventFilter(watched, event);
}

void ManualWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && layout())
        QMetaObject::invokeMethod(
            this, [this] { stepThroughVisits(0); }, Qt::QueuedConnection);
    QWidget::changeEvent(event);
}

void ManualWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        stepThroughVisits(event->button() == Qt::BackButton ? -1 : 1);
}

} // namespace raywright
