#include "app/preview/diagnosis_list.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "editor/compare/diagnosis_words.h"
#include "editor/document/game_edits.h"

#include <QBoxLayout>
#include <QPushButton>

namespace raywright {

DiagnosisList::DiagnosisList(Workspace& workspace) : m_workspace(workspace)
{
    setAccessibleName(tr("What differs"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void DiagnosisList::clear()
{
    // A button's click may be what leads here.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    auto* page = new QWidget;
    auto* column = tightColumn(page);
    m_rows = new QVBoxLayout;
    m_rows->setSpacing(3);
    m_rows->setContentsMargins(0, 0, 8, 6);
    column->addLayout(m_rows);
    column->addStretch(1);
    setWidget(page);
}

void DiagnosisList::addHeading(const QString& text, const QColor& colour, const QString& button,
                               const std::function<void()>& run)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setStyleSheet(QString("font-weight: bold; color: %1").arg(colour.name()));
    auto* row = new QHBoxLayout;
    m_rows->addSpacing(3);
    m_rows->addLayout(row);
    row->addWidget(label, 1);
    if (run) {
        auto* push = new QPushButton(button);
        connect(push, &QPushButton::clicked, this, run);
        row->addWidget(push);
    }
}

void DiagnosisList::addText(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_rows->addWidget(label);
}

void DiagnosisList::addDifference(const Difference& difference, const Game& game)
{
    const DifferenceWords words = wordsOf(difference, game);
    const QColor colour = colourOf(difference.settings.empty() ? Severity::Error : Severity::Warning);
    if (const std::optional<Pose> pose = difference.pose) {
        addHeading(words.title, colour, tr("Look from There"),
                   [this, pose] { m_workspace.current().setCamera(Viewpoint{*pose}); });
    } else if (!difference.settings.empty()) {
        addHeading(words.title, colour, tr("Use as Setting"),
                   [this, settings = difference.settings] { setGameSettings(m_workspace.current(), settings); });
    } else {
        addHeading(words.title, colour);
    }
    addText(words.advice);
}

void DiagnosisList::showDiagnosis(const Diagnosis& diagnosis, const Shot& shot)
{
    clear();
    const QColor plain = palette().color(QPalette::WindowText);
    const bool hasLeftStart = shot.level.player && shot.level.player != shot.camera.pose;
    if (diagnosis.verdict == Diagnosis::Verdict::Unexplained && hasLeftStart) {
        addHeading(summaryOf(diagnosis), plain, tr("Look from the Start"),
                   [this] { m_workspace.current().setCamera(std::nullopt); });
    } else {
        addHeading(summaryOf(diagnosis), diagnosis.isSame() ? colours::kGood : plain);
    }
    for (const Difference& difference : diagnosis.differences)
        addDifference(difference, shot.game);
    if (!diagnosis.rivals.empty())
        addHeading(tr("Or else:"), plain);
    for (const Difference& difference : diagnosis.rivals)
        addDifference(difference, shot.game);
    for (const QString& note : notesOf(diagnosis))
        m_rows->addWidget(noteLabel(note));
}

void DiagnosisList::showNote(const QString& text)
{
    clear();
    m_rows->addWidget(noteLabel(text));
}

void DiagnosisList::showError(const QString& text)
{
    clear();
    addHeading(tr("This cannot be compared"), colourOf(Severity::Error));
    addText(text);
}

} // namespace raywright
