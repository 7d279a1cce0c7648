#include "app/files/export_dialog.h"

#include "app/dialogs/loss_dialog.h"
#include "app/files/file_dialogs.h"
#include "app/files/file_work.h"
#include "app/files/game_folders.h"
#include "app/widgets/controls.h"
#include "editor/document/selection_edits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace raywright {
namespace {

constexpr qsizetype kMostBytesShown = 200'000;

/// The files that the export touches, as notes.
Diagnostics fileNotes(const SavePlan& plan, const WriteOptions& options)
{
    const QFileInfo map(plan.map.path);
    Diagnostics notes = plan.fileNotes();
    const auto add = [&](Severity severity, const QString& message) {
        notes.push_back({.severity = severity, .message = message});
    };
    if (map.exists() && options.replacesFile)
        add(Severity::Warning, ExportDialog::tr("all that is in %1 now will be lost").arg(map.fileName()));
    else if (map.exists())
        add(Severity::Note, ExportDialog::tr("the file %1 exists, and is edited in place").arg(map.fileName()));
    if (plan.notes.empty() && !options.replacesFile)
        add(Severity::Note, ExportDialog::tr("nothing is lost from the level. Comments, and keys that Raywright does "
                                             "not show, are not copied to another format"));
    return notes;
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Workspace& workspace, const ExportTarget& start)
    : QDialog(parent), m_workspace(workspace), m_form(new QFormLayout), m_format(new QComboBox),
      m_path(new QLineEdit(start.path)), m_dialect(new QComboBox), m_imageType(new QComboBox), m_map(new QComboBox),
      m_texels(new QCheckBox(tr("Include the te&xtures' pixels"))),
      m_light(new QCheckBox(tr("Include the computed &light"))),
      m_replaceImages(new QCheckBox(tr("&Replace images that differ"))),
      m_replaceFile(new QCheckBox(tr("Replace the &whole file"))),
      m_onSave(new QCheckBox(tr("Export again at every &save"))), m_texts(new QTabWidget),
      m_text(makeCodeView(tr("The text to be written"))), m_toPaste(makeCodeView(tr("Text to paste by hand"))),
      m_noteList(makeNoteList())
{
    buildForm(start);
    m_texts->addTab(m_text, tr("The file"));
    m_texts->addTab(m_toPaste, tr("To paste by hand"));
    auto* left = new QVBoxLayout;
    left->addLayout(m_form);
    left->addWidget(m_noteList, 1);
    auto* content = new QHBoxLayout;
    content->setSpacing(12);
    content->addLayout(left, 4);
    content->addWidget(m_texts, 5);
    m_accept = layOutDialog(*this, tr("Export"), content, tr("Export"))->button(QDialogButtonBox::Ok);
    resize(920, 540);

    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &ExportDialog::followPath);
    connect(m_path, &QLineEdit::textEdited, this, [this] {
        m_accept->setEnabled(false);
        m_pause.start();
    });
    connect(m_format, &QComboBox::activated, this, &ExportDialog::followFormat);
    for (const QComboBox* box : {m_dialect, m_imageType, m_map})
        connect(box, &QComboBox::activated, this, &ExportDialog::showPlan);
    for (const QCheckBox* box : {m_texels, m_light, m_replaceImages, m_replaceFile})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::showPlan);
    connect(m_noteList, &QListWidget::currentRowChanged, this, &ExportDialog::showCellsOf);
    showPlan();
}

void ExportDialog::buildForm(const ExportTarget& start)
{
    for (const Format& format : formats())
        m_format->addItem(format.title, format.name);
    m_format->setCurrentIndex(m_format->findData(start.format));
    m_format->setMaxVisibleItems(m_format->count());
    if (!start.game.isEmpty())
        m_lastPath = start.path;
    m_dialect->addItem({}, start.game.isEmpty() ? QString::fromStdString(m_workspace.level().game) : start.game);
    m_imageType->addItems({tr("As the game has"), "XPM", "PNG"});
    m_imageType->setCurrentIndex(int(start.options.imageType));
    m_map->addItem(start.options.map);
    m_texels->setChecked(start.options.withTexels);
    m_light->setChecked(start.options.withLight);
    m_replaceImages->setChecked(start.options.replaceImages);
    m_replaceImages->setToolTip(tr("Otherwise an image of ours gets a free name."));
    m_replaceFile->setToolTip(tr("Otherwise only the level in it is changed."));
    m_onSave->setChecked(start.runsOnSave);

    m_path->setAccessibleName(tr("File"));
    QToolButton* browseButton = toolButton("folder", tr("Choose the file"));
    connect(browseButton, &QToolButton::clicked, this, &ExportDialog::browse);
    auto* file = new QHBoxLayout;
    file->addWidget(m_path, 1);
    file->addWidget(browseButton);
    m_form->addRow(tr("&Format"), m_format);
    m_form->addRow(tr("File"), file);
    m_form->addRow(tr("&Map"), m_map);
    m_form->addRow(tr("&Dialect"), m_dialect);
    m_form->addRow(tr("&Images"), m_imageType);
    m_form->addRow(m_texels);
    m_form->addRow(m_light);
    m_form->addRow(m_replaceImages);
    m_form->addRow(m_replaceFile);
    m_form->addRow(m_onSave);
}

ExportTarget ExportDialog::target() const
{
    ExportTarget target{.path = QFileInfo(m_path->text()).absoluteFilePath(),
                        .format = m_format->currentData().toString(),
                        .runsOnSave = m_onSave->isChecked()};
    if (findFormat(target.format)->games.size() > 1)
        target.game = m_dialect->currentData().toString();
    target.options.map = m_map->currentText();
    target.options.withTexels = m_texels->isChecked();
    target.options.withLight = m_light->isChecked();
    target.options.replaceImages = m_replaceImages->isChecked();
    target.options.replacesFile = m_replaceFile->isChecked();
    target.options.imageType = ImageType(m_imageType->currentIndex());
    return target;
}

void ExportDialog::browse()
{
    // No question about overwriting: in a game's source file only the map is rewritten, and the dialog shows the
    // result.
    const QString path = QFileDialog::getSaveFileName(this, tr("Export To"), m_path->text(), {}, nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    m_path->setText(path);
    followPath();
}

void ExportDialog::followFormat()
{
    m_replaceFile->setChecked(false);
    m_path->setText(withExtensionOf(*findFormat(target().format), m_path->text()));
    showPlan();
}

void ExportDialog::followPath()
{
    m_replaceFile->setChecked(false);
    const QFileInfo file(m_path->text());
    const bool suitsFormat = findFormat(target().format)->extensions.contains(file.suffix().toLower());
    if (const auto format =
            formatForOutputInWindow(*this, file.filePath(), m_workspace.level(), findFormat(target().format))
                .value_or(Error{});
        format && (file.exists() || !suitsFormat))
        m_format->setCurrentIndex(m_format->findData((*format)->name));
    showPlan();
}

void ExportDialog::showPlan()
{
    // The first plan is made before this dialog shows.
    QWidget& window = isVisible() ? *this : *parentWidget();
    const auto existing =
        openMapInWindow(window, m_path->text(), withRememberedOptions({}, target().path)).value_or(Error{});
    const QString chosenMap = m_map->currentText();
    m_map->clear();
    if (existing && existing->maps.size() > 1) {
        m_map->addItems(existing->maps);
        m_map->setCurrentText(existing->maps.contains(chosenMap) ? chosenMap : existing->binding.map);
    }
    const Format& format = *findFormat(target().format);
    if (format.games.size() > 1) {
        // A file that is newly named brings its own, unless the level asks for one.
        const bool followsFile = existing && std::exchange(m_lastPath, existing->path) != existing->path;
        const QVariant chosenGame = followsFile && format.games.indexOf(m_dialect->currentData().toString()) <= 0
                                        ? QString::fromStdString(existing->level.game)
                                        : m_dialect->currentData();
        m_dialect->clear();
        for (const QString& game : format.games)
            m_dialect->addItem(QString::fromStdString(findGame(game.toStdString())->title), game);
        m_dialect->setCurrentIndex(std::max(0, m_dialect->findData(chosenGame)));
    }
    showRow(m_form->labelForField(m_map), *m_map, m_map->count() > 1);
    showRow(m_form->labelForField(m_dialect), *m_dialect, format.games.size() > 1);
    showRow(m_form->labelForField(m_imageType), *m_imageType, format.choosesImageType);
    m_texels->setVisible(format.holdsTexels);
    m_light->setVisible(format.holdsLight);
    m_replaceFile->setVisible(QFileInfo::exists(m_path->text()));

    const ExportTarget chosen = target();
    const Document& document = m_workspace.current();
    const auto written = planExport(window, document.settledLevel(), document.file().disk, chosen)
                             .value_or(Error{.severity = Severity::Note,
                                             .message = tr("cancelled; choose a format or a file to see the export")});
    m_notes = written ? written->notes : Diagnostics{written.error()};
    const Diagnostics files = written ? fileNotes(*written, chosen.options) : Diagnostics();
    m_notes.insert(m_notes.begin(), files.rbegin(), files.rend());
    std::ranges::stable_sort(m_notes, {}, &Diagnostic::severity);
    showNotes(*m_noteList, m_notes);

    const QByteArray bytes = written ? written->map.bytes : QByteArray();
    m_text->setPlainText(QString::fromUtf8(bytes.left(kMostBytesShown))
                         + (bytes.size() > kMostBytesShown
                                ? tr("\n… and %L1 bytes more").arg(bytes.size() - kMostBytesShown)
                                : QString()));
    m_toPaste->setPlainText(written ? written->toPaste : QString());
    m_texts->setTabVisible(1, !m_toPaste->document()->isEmpty());
    m_accept->setEnabled(bool(written));
    m_accept->setText(written && hasAny(written->notes, Severity::Error) ? tr("Export Anyway") : tr("Export"));
}

void ExportDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter after typing a name must not write over a file before the list has been seen.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isRisky =
        hasAny(m_notes, Severity::Error)
        || (QFileInfo::exists(m_path->text()) && (m_path->isModified() || hasAny(m_notes, Severity::Warning)));
    if (!isEnter || !isRisky)
        QDialog::keyPressEvent(event);
}

void ExportDialog::showCellsOf(int note)
{
    if (note < 0 || note >= std::ssize(m_notes) || m_notes[note].cells.empty())
        return;
    std::vector<CellSet::Run> runs;
    for (const Cell cell : m_notes[note].cells)
        runs.push_back({cell.y, cell.x, cell.x + 1});
    m_workspace.current().select(selectionOf(m_workspace.current().state(), CellSet(std::move(runs))));
}

} // namespace raywright
