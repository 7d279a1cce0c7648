#include "app/preview/compare_bar.h"

#include "app/preview/preview_pane.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "engine/cast/caster.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>

namespace raywright {

CompareBar::CompareBar(Workspace& workspace, PreviewPane& pane)
    : m_workspace(workspace), m_first(pane.view()),
      m_other(new FrameView([this] { return otherShot(m_workspace.shot()); })), m_game(new QComboBox),
      m_caster(new QComboBox), m_count(new ElidedLabel)
{
    m_other->setAccessibleName(tr("The view to compare with"));
    m_game->addItem(tr("The same game"));
    for (const Game& game : games())
        m_game->addItem(QString::fromStdString(game.title), QString::fromStdString(game.name));
    m_caster->addItem(tr("Its own caster"));
    for (const Caster& caster : casters()) {
        const QString name = QString::fromUtf8(caster.name.data(), std::ssize(caster.name));
        m_caster->addItem(name, name);
    }
    m_game->setAccessibleName(tr("Game to compare with"));
    m_caster->setAccessibleName(tr("Caster to compare with"));

    auto* choices = new QHBoxLayout;
    choices->addWidget(plainLabel(tr("On the right")));
    for (QComboBox* box : {m_game, m_caster}) {
        box->setFocusPolicy(Qt::TabFocus);
        choices->addWidget(box, 1);
        connect(box, &QComboBox::currentIndexChanged, &m_first, &FrameView::refresh);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(4);
    layout->addWidget(m_count);
    layout->addLayout(choices);

    pane.addBeside(m_other);
    pane.addBelow(this);
    for (FrameView* view : {&m_first, m_other})
        view->addOverlay([this, view](QPainter& painter) { drawMarks(painter, view->imageSize()); });
    connect(&m_first, &FrameView::frameShown, this, &CompareBar::compare);
    setComparing(false);
}

void CompareBar::setComparing(bool compares)
{
    // Start from something that can differ.
    if (compares && m_game->currentIndex() == 0 && m_caster->currentIndex() == 0)
        m_caster->setCurrentText(gameOf(m_workspace.level()).caster == "dda" ? "fixed" : "dda");
    setVisible(compares);
    m_other->setVisible(compares);
    m_comparison = {};
    m_first.refresh();
}

Shot CompareBar::otherShot(Shot shot) const
{
    // Both keep the first's size, so that their columns correspond.
    const Size size = shot.game.size;
    if (const Game* game = findGame(m_game->currentData().toString().toStdString()))
        shot.game = *game;
    shot.game.size = size;
    if (m_caster->currentIndex() > 0)
        shot.game.caster = m_caster->currentText().toStdString();
    return shot;
}

void CompareBar::compare()
{
    if (!isComparing())
        return;
    m_other->setResolution(m_first.resolution());
    const Shot& shot = m_first.frame().shot;
    m_columns = shot.game.size.width;
    m_comparison = compareShots(shot, otherShot(shot), shot.game.size);
    m_first.update();
    m_other->update();
    m_count->setText(m_comparison.columns.empty()
                         ? tr("All %1 columns meet the same face, within a pixel.").arg(m_columns)
                         : tr("%1 of %2 columns differ, by up to %3 px.")
                               .arg(m_comparison.columns.size())
                               .arg(m_columns)
                               .arg(m_comparison.worstPixels));
}

void CompareBar::drawMarks(QPainter& painter, Size frame) const
{
    const double width = double(frame.width) / m_columns;
    for (const ColumnDifference& difference : m_comparison.columns) {
        const double left = std::floor(difference.column * width);
        painter.fillRect(QRectF(left, 0.94 * frame.height,
                                std::max(1.0, std::floor((difference.column + 1) * width) - left), frame.height),
                         colours::kError);
    }
}

} // namespace raywright
