#include "app/views/text_pane.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QPushButton>

#include <ranges>

namespace raywright {

TextPane::TextPane()
    : m_chooser(new QComboBox), m_otherFile(new QPushButton(tr("Another File…"))), m_note(plainLabel()),
      m_code(new CodeView)
{
    m_chooser->setAccessibleName(tr("File"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_note->setWordWrap(true);
    m_note->setMargin(6);
    m_note->hide();
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 4, 3);
    bar->addWidget(m_chooser, 1);
    bar->addWidget(m_otherFile);
    m_otherFile->setAutoDefault(false);
    m_otherFile->hide();
    connect(m_otherFile, &QPushButton::clicked, this, &TextPane::askForFile);
    QBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_note);
    column->addWidget(m_code, 1);
    setFocusProxy(m_code);
    connect(m_chooser, &QComboBox::activated, this, [this] {
        showFile();
        if (const auto choices = choicesInSight(); !choices.empty())
            m_code->reveal(choices[0].first.line, choices[0].first.column);
        else if (const PendingFile* file = shownFile(); file && !file->changes.empty())
            m_code->reveal(file->changes[0].line, file->changes[0].column);
        else
            m_code->reveal(1, 1);
    });
    connect(m_code, &CodeView::clicked, this, &TextPane::pick);
    connect(m_code, &CodeView::typed, this, &TextPane::takeTyping);
}

void TextPane::allowTyping(std::function<void(const QString&)> take)
{
    m_takeTyping = std::move(take);
}

void TextPane::takeTyping()
{
    if (!m_code->isReadOnly())
        m_takeTyping(m_code->text());
}

void TextPane::goToLine(TextPlace place)
{
    if (m_text.files.empty()) {
        m_wantedLine = place;
        return;
    }
    listFiles(m_text.files[0].path);
    m_code->setMarks(CodeView::Mark::Evidence, {{place.line, 1}});
    m_code->reveal(place.line, place.column);
}

void TextPane::addToBar(QWidget* widget)
{
    layout()->itemAt(0)->layout()->addWidget(widget);
}

const PendingFile* TextPane::shownFile() const
{
    const int index = m_chooser->currentIndex();
    return index >= 0 && index < std::ssize(m_text.files) ? &m_text.files[index] : nullptr;
}

void TextPane::setText(PendingText text)
{
    // A newer text follows when the user pauses.
    if (m_code->isTyping() && !text.files.empty())
        return;
    const QString shown = shownFile() ? shownFile()->path : QString();
    const PendingText before = std::exchange(m_text, std::move(text));
    const bool isSameMap =
        !before.files.empty() && !m_text.files.empty() && before.files[0].path == m_text.files[0].path;
    addFilesOfQuestion();
    listFiles(isSameMap ? shown : QString());
    if (const auto wanted = std::exchange(m_wanted, std::nullopt)) {
        goTo(*wanted);
    } else if (const auto line = std::exchange(m_wantedLine, std::nullopt)) {
        goToLine(*line);
    } else if (const TextPlace start = m_text.locator && !isSameMap ? m_text.locator({}) : TextPlace();
               start.line > 0 && !m_text.isTypable) {
        m_code->reveal(start.line, 1);
    }
}

void TextPane::addFilesOfQuestion()
{
    if (m_text.files.empty())
        return;
    for (const Choice& choice : m_question.choices)
        indexOfFile(choice.place.path);
    for (const QString& path : std::as_const(m_question.files))
        indexOfFile(path);
}

void TextPane::askForFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, m_question.title, shownFile() ? folderOf(shownFile()->path) : QString());
    if (path.isEmpty() || !m_take)
        return;
    m_question.files << path;
    addFilesOfQuestion();
    listFiles(path);
    m_code->reveal(1, 1);
    m_code->setFocus();
}

void TextPane::listFiles(const QString& current)
{
    m_chooser->clear();
    for (const PendingFile& file : m_text.files) {
        const QString name = QDir::toNativeSeparators(
            QDir(folderOf(m_text.files[0].path))
                .relativeFilePath(folderOf(file.path) + '/' + QFileInfo(file.path).fileName()));
        m_chooser->addItem(file.changes.empty() ? name : tr("%1 (changed)").arg(name));
        if (file.path == current)
            m_chooser->setCurrentIndex(m_chooser->count() - 1);
    }
    showFile();
}

int TextPane::indexOfFile(const QString& path)
{
    const auto found =
        path.isEmpty() ? m_text.files.begin() : std::ranges::find(m_text.files, path, &PendingFile::path);
    const int index = int(found - m_text.files.begin());
    if (found == m_text.files.end()) {
        const auto bytes = readFile(path);
        m_text.files.push_back(bytes ? pendingFile(path, {}, *bytes)
                                     : PendingFile{.path = path, .absence = sentenceOf(bytes.error())});
    }
    return index;
}

void TextPane::showFile()
{
    const PendingFile* file = shownFile();
    m_code->showText(file ? file->text : QString());
    m_code->setTypable(file && m_text.isTypable && m_chooser->currentIndex() == 0 && file->absence.isEmpty()
                       && !m_take);
    m_code->setMarks(CodeView::Mark::Change, file ? file->changes : std::vector<LineSpan>());
    std::vector<LineSpan> marks;
    std::ranges::copy(choicesInSight() | std::views::keys, std::back_inserter(marks));
    m_code->setMarks(CodeView::Mark::Choice, marks);
    m_code->viewport()->setCursor(m_take ? Qt::PointingHandCursor : Qt::IBeamCursor);
    const QString request = m_question.files.isEmpty() ? tr("%1: click it in the text.")
                                                       : tr("%1: click its number, in any file. Esc cancels.");
    const bool isAbsent = file && !file->absence.isEmpty();
    m_note->setText(isAbsent ? file->absence : m_take ? request.arg(m_question.title) : m_text.whyUnused);
    m_otherFile->setVisible(!m_question.files.isEmpty());
    m_note->setVisible(!m_note->text().isEmpty());
}

void TextPane::markCell(std::optional<Cell> cell)
{
    const TextPlace place = cell && m_text.locator && !m_take ? m_text.locator(*cell) : TextPlace();
    if (place.line == 0 || m_chooser->currentIndex() != 0)
        return m_code->setMarks(CodeView::Mark::Cell, {});
    LineSpan span = m_code->wordAt(place.line, place.column);
    // In a string, cells have nothing between them.
    for (const int side : {-1, 1}) {
        if (const TextPlace next = m_text.locator(*cell + Cell{side, 0});
            next.line == place.line && next.column == place.column + side)
            span.length = 1;
    }
    m_code->setMarks(CodeView::Mark::Cell, {span});
    if (m_code->isReadOnly() || !m_code->hasFocus())
        m_code->reveal(place.line, place.column);
}

void TextPane::goTo(const FilePlace& place)
{
    if (m_text.files.empty()) {
        m_wanted = place;
        return;
    }
    const int index = indexOfFile(place.path);
    listFiles(m_text.files[index].path);
    const int line = m_text.files[index].lineAfterSave(place.line);
    m_code->setMarks(CodeView::Mark::Evidence, {{line, 1}});
    m_code->reveal(line, place.column);
}

std::vector<std::pair<LineSpan, QString>> TextPane::choicesInSight() const
{
    std::vector<std::pair<LineSpan, QString>> found;
    const PendingFile* file = shownFile();
    for (const auto& [value, label, place] : m_question.choices) {
        if (!file || place.line == 0 || (place.path.isEmpty() ? m_text.files[0].path : place.path) != file->path)
            continue;
        const int line = file->lineAfterSave(place.line);
        found.emplace_back(place.column > 0 ? m_code->wordAt(line, place.column) : LineSpan{line, 1}, value);
    }
    return found;
}

void TextPane::beginPicking(const Question& question, std::function<bool(const QString&)> take)
{
    m_question = question;
    m_take = std::move(take);
    addFilesOfQuestion();
    listFiles(shownFile() ? shownFile()->path : QString());
    m_code->setFocus();
}

void TextPane::endPicking()
{
    m_question = {};
    m_take = {};
    showFile();
}

void TextPane::pick(int line, int column, const QString& word)
{
    if (!m_take)
        return;
    auto choices = choicesInSight();
    int chosenLine = line;
    // A map is marked where it begins, and may be clicked on any of its cells.
    if (m_question.topic == Topic::Map && (word.isEmpty() || !word[0].isLetter())) {
        chosenLine = 0;
        for (const auto& [span, value] : choices)
            chosenLine = span.line <= line ? std::max(chosenLine, span.line) : chosenLine;
    }
    std::erase_if(choices, [&](const auto& choice) { return choice.first.line != chosenLine; });
    // The last that begins before the click, or else the first on its line.
    const auto nearest = std::ranges::min_element(choices, {}, [&](const auto& choice) {
        return std::pair(choice.first.column > column, std::abs(choice.first.column - column));
    });
    QString value = nearest != choices.end() ? nearest->second : m_question.typed.isEmpty() ? QString() : word;
    if (const PendingFile* file = shownFile(); file && !m_question.files.isEmpty()) {
        const auto isBefore = [&](const LineSpan& change) { return change.line == line && change.column < column; };
        if (std::ranges::any_of(file->changes, isBefore))
            return m_note->setText(tr("This line has changes that are not saved. Save, and then click it."));
        value = file->path + QString(":%1:%2").arg(file->lineBeforeSave(line)).arg(column);
    }
    if (value.isEmpty())
        return m_note->setText(tr("%1: click one of the marked places, in any of the files.").arg(m_question.title));
    // A click that is not taken leaves the question open.
    const auto take = m_take;
    if (take(value))
        endPicking();
}

void TextPane::keyPressEvent(QKeyEvent* event)
{
    if (m_take && event->key() == Qt::Key_Escape)
        endPicking();
    else
        QWidget::keyPressEvent(event);
}

} // namespace raywright
