#include "app/widgets/series_field.h"

#include "app/dialogs/image_browser.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_fields.h"
#include "app/widgets/thumbnails.h"
#include "editor/formats/common/surface_text.h"
#include "engine/level/limits.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QPointer>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace raywright {
namespace {

constexpr int kPartSide = 26;
constexpr QSize kPartCell(kPartSide + 6, kPartSide + 6);
constexpr int kMostPartRows = 3;

/// Of the first view that moves.
std::optional<double> speedOf(const Surface& surface)
{
    for (const Surface& view : viewsOf(surface)) {
        if (!view.laterFrames.empty())
            return view.fps;
    }
    return std::nullopt;
}

QString titleOfView(std::size_t view)
{
    const std::array titles{SeriesField::tr("From the front"), SeriesField::tr("From its front right"),
                            SeriesField::tr("From its right"), SeriesField::tr("From its back right"),
                            SeriesField::tr("From the back"),  SeriesField::tr("From its back left"),
                            SeriesField::tr("From its left"),  SeriesField::tr("From its front left")};
    return titles.at(view);
}

} // namespace

SeriesField::SeriesField(Workspace& workspace, SurfaceUse use)
    : m_workspace(workspace), m_use(use), m_list(new QListWidget),
      m_earlier(toolButton("back", tr("Move this picture earlier"))),
      m_later(toolButton("forward", tr("Move this picture later"))),
      m_remove(toolButton("remove", tr("Remove this frame"))), m_speed(new NumberBox)
{
    m_list->setAccessibleName(tr("Frames or views"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({kPartSide, kPartSide});
    m_list->setGridSize(kPartCell);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setStyleSheet("QListWidget::item:selected { background: palette(highlight); }");
    m_speed->setAccessibleName(tr("Frames a second"));
    m_speed->setToolTip(m_speed->accessibleName());
    m_speed->setDecimals(2);
    m_speed->setRange(0.1, kMaxFps);
    m_speed->setSuffix(tr(" fps"));
    m_speed->setKeyboardTracking(false);
    QToolButton* more = toolButton("edit", tr("Add or replace a picture, or keep only one"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(liveMenu(more, [this](QMenu& menu) { fillMenu(menu); }));

    auto* bar = new QHBoxLayout;
    for (QToolButton* button : {m_earlier, m_later, m_remove, more})
        bar->addWidget(button);
    bar->addStretch();
    bar->addWidget(m_speed);
    QBoxLayout* column = tightColumn(this);
    column->setSpacing(2);
    column->addWidget(m_list);
    column->addLayout(bar);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_list, &QListWidget::currentRowChanged, this, &SeriesField::showButtons);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &SeriesField::replace, Qt::QueuedConnection);
    connect(m_earlier, &QToolButton::clicked, this, [this] { move(-1); });
    connect(m_later, &QToolButton::clicked, this, [this] { move(1); });
    connect(m_remove, &QToolButton::clicked, this, &SeriesField::remove);
    connect(m_speed, &NumberBox::valueChanged, this, &SeriesField::setSpeed);
    connect(&workspace.textures(), &TextureLibrary::changed, this, &SeriesField::showParts);
}

void SeriesField::setSurface(const Surface& surface)
{
    if (std::exchange(m_surface, surface) != surface)
        showParts();
}

std::vector<Surface> SeriesField::parts() const
{
    return hasViews() ? viewsOf(m_surface) : framesOf(m_surface);
}

void SeriesField::takeParts(const std::vector<Surface>& parts, int current)
{
    Q_EMIT edited(hasViews() ? surfaceOfViews(parts) : surfaceOfFrames(parts, m_surface.fps));
    m_list->setCurrentRow(std::min(current, m_list->count() - 1));
}

void SeriesField::showParts()
{
    const int current = std::max(m_list->currentRow(), 0);
    const std::vector<Surface> shown = m_surface.isStill() ? std::vector<Surface>() : parts();
    m_list->clear();
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const Surface& part = shown[index];
        auto* item = new QListWidgetItem(m_list);
        const QPixmap thumbnail = QPixmap::fromImage(surfaceThumbnail(m_workspace.textures(), part, 2 * kPartSide));
        QIcon untinted(thumbnail);
        untinted.addPixmap(thumbnail, QIcon::Selected);
        item->setIcon(untinted);
        item->setSizeHint(kPartCell);
        const QString title = hasViews() ? titleOfView(index) : tr("Frame %1 of %2").arg(index + 1).arg(shown.size());
        const QString source = isEmbedded(part) ? shownPathOf(part) : surfaceText(part, m_workspace.current().folder());
        item->setData(Qt::AccessibleTextRole, title);
        item->setToolTip(plainToolTip(title + '\n' + source + '\n' + tr("Double-click to replace it.")));
    }
    m_list->setCurrentRow(std::min(current, m_list->count() - 1));
    const QSignalBlocker quiet(m_speed);
    const auto speed = speedOf(m_surface);
    m_speed->setVisible(speed.has_value());
    m_speed->show(speed.value_or(kUsualFps));
    showButtons();
    fitList();
}

void SeriesField::showButtons()
{
    m_earlier->setEnabled(m_list->currentRow() > 0);
    m_later->setEnabled(m_list->currentRow() + 1 < m_list->count());
    m_remove->setVisible(!hasViews());
}

void SeriesField::resizeEvent(QResizeEvent* /*event*/)
{
    fitList();
}

void SeriesField::fitList()
{
    const int across = std::max(1, (width() - 2) / kPartCell.width());
    const int rows = std::max(1, (m_list->count() + across - 1) / across);
    m_list->setVerticalScrollBarPolicy(rows > kMostPartRows ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    m_list->setFixedHeight(std::min(rows, kMostPartRows) * kPartCell.height() + 1);
}

void SeriesField::fillMenu(QMenu& menu)
{
    const Features draws = featuresFor(m_use, m_workspace.current().layers().offers);
    const Series series{parts()};
    menu.addAction(tr("&Replace This Picture…"), this, &SeriesField::replace);
    if (!hasViews() && draws.animation)
        menu.addAction(tr("&Add Frames After It…"), this, &SeriesField::add);
    menu.addAction(tr("Re&verse the Order"), this, [this] {
        std::vector<Surface> all = parts();
        // The front stays the front, and the views go round the other way.
        std::reverse(all.begin() + int(hasViews()), all.end());
        takeParts(all, m_list->currentRow());
    });
    if (hasViews() && series.canBeFrames(draws))
        menu.addAction(tr("Use as &Frames"), this, [this, series] { Q_EMIT edited(series.asFrames()); });
    if (!hasViews() && series.canBeViews(draws))
        menu.addAction(tr("Use as &Eight Views"), this, [this, series] { Q_EMIT edited(series.asViews()); });
    menu.addSeparator();
    menu.addAction(
        tr("&Keep Only This Picture"), this,
        [this, still = stillOf(series.pictures[std::max(m_list->currentRow(), 0)])] { Q_EMIT edited(still); });
}

void SeriesField::move(int by)
{
    std::vector<Surface> all = parts();
    const int from = m_list->currentRow();
    if (std::min(from, from + by) < 0 || from + by >= std::ssize(all))
        return;
    std::swap(all[from], all[from + by]);
    takeParts(all, from + by);
}

void SeriesField::remove()
{
    std::vector<Surface> all = parts();
    if (const int row = m_list->currentRow(); row >= 0) {
        all.erase(all.begin() + row);
        takeParts(all, row);
    }
}

void SeriesField::replace()
{
    const QPointer<SeriesField> self(this);
    const Surface before = m_surface;
    std::vector<Surface> all = parts();
    const int row = m_list->currentRow();
    if (row < 0)
        return;
    // A view may have frames of its own, but no views.
    const SurfaceUse use = hasViews() ? SurfaceUse::Wall : SurfaceUse::Still;
    const auto chosen = askForSurface(window(), m_workspace, tr("Replace a Picture"), all[row], {}, use);
    // A change on the disk may have changed the form meanwhile.
    if (!chosen || !self || m_surface != before)
        return;
    all[row] = hasViews() ? *chosen : stillOf(*chosen);
    takeParts(all, row);
}

void SeriesField::add()
{
    const QPointer<SeriesField> self(this);
    const Surface before = m_surface;
    const auto chosen = askForSurface(window(), m_workspace, tr("Add Frames"), {}, {},
                                      m_use == SurfaceUse::Sprite ? SurfaceUse::Wall : m_use);
    if (!chosen || !self || m_surface != before)
        return;
    std::vector<Surface> all = parts();
    std::vector<Surface> added = framesOf(*chosen);
    added.resize(std::clamp<std::ptrdiff_t>(kMaxFrames - std::ssize(all), 0, std::ssize(added)));
    const int row = m_list->currentRow() + 1;
    all.insert(all.begin() + row, added.begin(), added.end());
    takeParts(all, row);
}

void SeriesField::setSpeed(double fps)
{
    std::vector<Surface> views = viewsOf(m_surface);
    for (Surface& view : views)
        view.fps = view.laterFrames.empty() ? kUsualFps : fps;
    Q_EMIT edited(hasViews() ? surfaceOfViews(views) : views.front());
}

} // namespace raywright
