#include "app/dialogs/generate_dialog.h"

#include "app/views/cell_layer.h"
#include "app/views/map_painter.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "app/widgets/waiting.h"
#include "editor/formats/format.h"
#include "engine/games/game.h"
#include "engine/level/limits.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSpinBox>

namespace raywright {

/// Part of a level, as the map would show it.
class LevelPicture : public QWidget {
public:
    explicit LevelPicture(TextureLibrary& textures) : m_cells(textures) { setMinimumSize(480, 380); }

    void setLevel(Level level, CellSet selection)
    {
        m_level = std::move(level);
        m_selection = std::move(selection);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const double ratio = devicePixelRatio();
        const QSize pixels = size() * ratio;
        const Area shown = m_selection.isEmpty() ? m_level.grid.area() : m_selection.bounds().grown(2);
        const double scale = Viewport::fitting(shown.size(), pixels, 6 * ratio, 32 * ratio).scale;
        const Vec2 middle{(shown.left + shown.right) / 2.0, (shown.top + shown.bottom) / 2.0};
        const Viewport viewport = Viewport::holding(middle, QRectF({}, pixels).center(), scale);
        QPainter painter(this);
        painter.scale(1 / ratio, 1 / ratio);
        painter.drawImage(0, 0, m_cells.draw(m_level, {viewport, pixels, backdropColour()}));
        MapPainter map(painter, viewport, pixels, ratio);
        map.outlineCells(m_selection, colours::kSelection);
        if (m_level.player)
            map.drawDot(m_level.player->position, 4, colours::kPlayer);
    }

private:
    CellLayer m_cells;
    Level m_level;
    CellSet m_selection;
};

namespace {

/// More than this take too long for a picture that follows the fields.
constexpr std::int64_t kMostPicturedCells = std::int64_t{2048} * 1024;

} // namespace

GenerateDialog::GenerateDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent), m_workspace(workspace), m_form(new QFormLayout), m_kind(new QComboBox), m_target(new QComboBox),
      m_game(new QComboBox), m_width(new QSpinBox), m_height(new QSpinBox), m_seed(new QSpinBox), m_note(noteLabel()),
      m_picture(new LevelPicture(workspace.textures()))
{
    const QSettings settings;
    for (const Generator& one : generators())
        m_kind->addItem(QCoreApplication::translate("Generators", one.title));
    m_kind->setCurrentIndex(std::clamp(settings.value("generate/kind").toInt(), 0, m_kind->count() - 1));
    m_target->addItem(tr("A new level"));
    if (!workspace.current().selection().cells.isEmpty())
        m_target->addItem(tr("The selection"));
    m_target->setCurrentIndex(m_target->count() - 1);
    for (const Game& game : games())
        m_game->addItem(QString::fromStdString(game.title), QString::fromStdString(game.name));
    m_game->setCurrentIndex(std::max(m_game->findData(QString::fromStdString(workspace.level().game)), 0));
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(kLeastGeneratedSide, kMaxSide);
        side->setSuffix(tr(" cells"));
        side->setSingleStep(2);
    }
    m_width->setValue(settings.value("generate/width", kUsualGeneratedSize.width).toInt());
    m_height->setValue(settings.value("generate/height", kUsualGeneratedSize.height).toInt());
    m_seed->setRange(0, INT_MAX);
    m_seed->setValue(QRandomGenerator::global()->bounded(kShortSeeds));

    auto* content = new QHBoxLayout;
    content->setSpacing(12);
    addFields();
    content->addLayout(m_form);
    content->addWidget(m_picture, 1);
    m_accept = layOutDialog(*this, tr("Generate"), content, tr("Generate"))->button(QDialogButtonBox::Ok);
    m_accept->setDefault(true);
    for (const QComboBox* box : {m_kind, m_target, m_game})
        connect(box, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
    for (const QSpinBox* box : {m_width, m_height, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    refresh();
}

void GenerateDialog::addFields()
{
    const auto add = [this](const QString& label, QWidget* field) {
        field->setAccessibleName(QString(label).remove('&'));
        m_form->addRow(label, field);
    };
    add(tr("&Kind"), m_kind);
    add(tr("&Fill"), m_target);
    add(tr("&Game"), m_game);
    add(tr("&Width"), m_width);
    add(tr("&Height"), m_height);
    add(tr("&Seed"), m_seed);
    auto* another = new QPushButton(icon("random"), tr("&Another Seed"));
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, m_seed,
            [this] { m_seed->setValue(QRandomGenerator::global()->bounded(kShortSeeds)); });
    m_form->addRow(QString(), another);
    m_form->addRow(m_note);
}

const Generator& GenerateDialog::generator() const
{
    return generators()[m_kind->currentIndex()];
}

int GenerateDialog::seed() const
{
    return m_seed->value();
}

bool GenerateDialog::fillsSelection() const
{
    return m_target->currentIndex() == 1;
}

std::optional<Level> GenerateDialog::level() const
{
    return m_made ? m_made : resultUnlessCancelled(*parentWidget(), tr("Generating…"), maker());
}

void GenerateDialog::accept()
{
    QSettings settings;
    settings.setValue("generate/kind", m_kind->currentIndex());
    settings.setValue("generate/width", m_width->value());
    settings.setValue("generate/height", m_height->value());
    QDialog::accept();
}

Size GenerateDialog::wantedSize() const
{
    return fillsSelection() ? m_workspace.current().selection().cells.bounds().size()
                            : Size{m_width->value(), m_height->value()};
}

std::function<Level()> GenerateDialog::maker() const
{
    const Document& document = m_workspace.current();
    const Recipe recipe{generator(), std::uint64_t(seed()), document.ink().wall, document.ink().floor};
    if (fillsSelection()) {
        return [recipe, level = document.level(), cells = document.selection().cells] {
            return withGenerated(level, cells, recipe);
        };
    }
    return [recipe, size = wantedSize(), game = m_game->currentData().toString().toStdString()] {
        return generatedLevel(recipe.generator, size, recipe.seed, newLevelFor(game));
    };
}

void GenerateDialog::refresh()
{
    for (QWidget* field : std::array<QWidget*, 3>{m_game, m_width, m_height}) {
        field->setHidden(fillsSelection());
        m_form->labelForField(field)->setHidden(fillsSelection());
    }
    m_made.reset();
    m_job.cancel();
    const auto [width, height] = wantedSize();
    const int mostSide =
        fillsSelection() ? 0 : gameOf({.game = m_game->currentData().toString().toStdString()}).rules.mostSide;
    QString refusal;
    if (!isWithinLimits(width, height))
        refusal = tr("A level holds at most %L1 cells.").arg(kMaxCells);
    else if (mostSide > 0 && std::max(width, height) > mostSide)
        refusal = tr("This game takes at most %1 cells a side.").arg(mostSide);
    m_accept->setEnabled(refusal.isEmpty());
    if (!refusal.isEmpty() || std::int64_t{width} * height > kMostPicturedCells) {
        m_note->setText(refusal.isEmpty() ? tr("This is too large to show before it is made.") : refusal);
        return m_picture->setLevel({}, {});
    }

    m_note->setText(
        fillsSelection()
            ? tr("Uses the wall and floor last chosen in the palette, and joins the result to the floor around it.")
            : tr("The same seed and size always give the same level."));
    m_job.start([this, make = maker()](const std::stop_token& /*stop*/) {
        return [this, made = make()] {
            m_made = made;
            m_picture->setLevel(made, fillsSelection() ? m_workspace.current().selection().cells : CellSet());
        };
    });
}

} // namespace raywright
