#include "app/preview/compare_bar.h"

#include "app/preview/bug_finder.h"
#include "app/preview/preview_pane.h"
#include "app/preview/their_view.h"
#include "app/widgets/controls.h"
#include "engine/cast/caster.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>

#include <array>

namespace raywright {
namespace {

/// In the list of games.
constexpr int kPlaceOfTheirs = 1;

} // namespace

CompareBar::CompareBar(Workspace& workspace, PreviewPane& pane)
    : m_workspace(workspace), m_first(pane.view()),
      m_other(new FrameView([this] { return otherShot(m_workspace.shot()); })), m_game(new QComboBox),
      m_caster(new QComboBox), m_count(new ElidedLabel), m_finder(new BugFinder(workspace, m_first))
{
    m_other->setAccessibleName(tr("The view to compare with"));
    m_game->addItem(tr("The same game"));
    m_game->addItem(tr("My game: a screenshot or CSV"));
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
        connect(box, &QComboBox::currentIndexChanged, this, &CompareBar::showChoice);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(4);
    layout->addWidget(m_count);
    layout->addLayout(choices);

    pane.addBeside(m_other);
    pane.addBeside(&m_finder->theirView());
    pane.addBelow(this);
    for (FrameView* view : {&m_first, m_other})
        view->addOverlay(
            [this, view](QPainter& painter) { markColumns(painter, view->frame().image.rect(), m_differs); });
    connect(&m_first, &FrameView::frameShown, this, &CompareBar::compare);
    setComparing(false);
}

void CompareBar::setComparing(bool compares)
{
    // Start from something that can differ.
    if (compares && m_game->currentIndex() == 0 && m_caster->currentIndex() == 0)
        m_caster->setCurrentText(gameOf(m_workspace.level()).caster == "dda" ? "fixed" : "dda");
    setVisible(compares);
    showChoice();
}

bool CompareBar::hasTheirsChosen() const
{
    return m_game->currentIndex() == kPlaceOfTheirs;
}

bool CompareBar::isFindingBug() const
{
    return isComparing() && hasTheirsChosen();
}

void CompareBar::findBug()
{
    if (isFindingBug())
        return;
    m_game->setCurrentIndex(kPlaceOfTheirs);
    setComparing(true);
    m_finder->theirView().setFocus();
}

void CompareBar::showChoice()
{
    for (QWidget* ofOurs : std::array<QWidget*, 3>{m_other, m_caster, m_count})
        ofOurs->setVisible(isComparing() && !hasTheirsChosen());
    m_finder->theirView().setVisible(isFindingBug());
    m_comparison = {};
    m_differs.clear();
    m_first.update();
    m_first.refresh();
    Q_EMIT choiceChanged();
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
    if (!isComparing() || hasTheirsChosen())
        return;
    m_other->setResolution(m_first.resolution());
    if (m_first.frame().isOnlyLater && !m_differs.empty())
        return;
    const Shot& shot = m_first.frame().shot;
    const int columns = shot.game.size.width;
    m_comparison = compareShots(shot, otherShot(shot), shot.game.size);
    m_differs.assign(columns, false);
    for (const ColumnDifference& difference : m_comparison.columns)
        m_differs[difference.column] = true;
    m_first.update();
    m_other->update();
    m_count->setText(m_comparison.columns.empty()
                         ? tr("All %1 columns meet the same face, within a pixel.").arg(columns)
                         : tr("%1 of %2 columns differ, by up to %3 px.")
                               .arg(m_comparison.columns.size())
                               .arg(columns)
                               .arg(m_comparison.worstPixels));
}

} // namespace raywright
