#include "app/dialogs/generate_dialog.h"

#include "app/views/cell_layer.h"
#include "app/views/map_painter.h"
#include "app/widgets/controls.h"
#include "app/widgets/layer_looks.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnails.h"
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
#include <QSignalBlocker>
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
        painter.drawImage(0, 0, m_cells.draw(m_level, {viewport, pixels, {backdropColour()}}));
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

constexpr int kMostRoomsAsked = 1'000'000;

/// Several controls as one field, which shares out its width between the spin boxes.
QWidget* fieldOf(std::initializer_list<QWidget*> parts)
{
    auto* field = new QWidget;
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    for (QWidget* part : parts)
        row->addWidget(part, int(qobject_cast<QSpinBox*>(part) != nullptr));
    field->setFocusProxy(*parts.begin());
    return field;
}

/// Void for an entry that stands for a tile yet to be added.
TileIndex chosenTileOf(const QComboBox& list)
{
    return TileIndex(list.currentData().toInt());
}

} // namespace

GenerateDialog::GenerateDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent), m_workspace(workspace), m_form(new QFormLayout), m_kind(new QComboBox), m_target(new QComboBox),
      m_game(new QComboBox), m_width(new QSpinBox), m_height(new QSpinBox), m_rooms(new QSpinBox),
      m_leastRoom(new QSpinBox), m_mostRoom(new QSpinBox), m_palette(new QComboBox), m_wall(new QComboBox),
      m_floor(new QComboBox), m_door(new QComboBox), m_planes{new QComboBox, new QComboBox}, m_seed(new QSpinBox),
      m_note(noteLabel()), m_picture(new LevelPicture(workspace.textures()))
{
    setUpFields();
    auto* content = new QHBoxLayout;
    content->setSpacing(12);
    addFields();
    content->addLayout(m_form);
    content->addWidget(m_picture, 1);
    m_accept = layOutDialog(*this, tr("Generate"), content, tr("Generate"))->button(QDialogButtonBox::Ok);
    m_accept->setDefault(true);
    followFields();
    refresh();
}

void GenerateDialog::setUpFields()
{
    const QSettings settings;
    for (const Generator& one : generators())
        m_kind->addItem(QCoreApplication::translate("Generators", one.title));
    m_kind->setCurrentIndex(std::clamp(settings.value("generate/kind").toInt(), 0, m_kind->count() - 1));
    m_target->addItem(tr("A new level"));
    if (!m_workspace.current().selection().cells.isEmpty())
        m_target->addItem(tr("The selection"));
    m_target->setCurrentIndex(m_target->count() - 1);
    for (const Game& one : games())
        m_game->addItem(QString::fromStdString(one.title), QString::fromStdString(one.name));
    m_game->setCurrentIndex(std::max(m_game->findData(QString::fromStdString(m_workspace.level().game)), 0));
    m_palette->addItem(tr("The game's own"));
    if (m_workspace.count() > 0)
        m_palette->addItem(tr("The open level's"));
    m_palette->setCurrentIndex(m_palette->count() - 1);
    m_palette->setToolTip(tr("Whose tiles, sprite types and look the new level has"));

    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(kLeastGeneratedSide, kMaxSide);
        side->setSingleStep(2);
    }
    m_width->setValue(settings.value("generate/width", kUsualGeneratedSize.width).toInt());
    m_height->setValue(settings.value("generate/height", kUsualGeneratedSize.height).toInt());
    m_rooms->setRange(0, kMostRoomsAsked);
    m_rooms->setSpecialValueText(tr("Automatic"));
    m_rooms->setValue(settings.value("generate/rooms").toInt());
    for (QSpinBox* side : {m_leastRoom, m_mostRoom})
        side->setRange(kLeastRoomSide, kMaxSide);
    m_leastRoom->setValue(settings.value("generate/leastRoom", RoomPlan().leastSide).toInt());
    m_mostRoom->setValue(settings.value("generate/mostRoom", RoomPlan().mostSide).toInt());
    m_seed->setRange(0, INT_MAX);
    m_seed->setValue(QRandomGenerator::global()->bounded(kShortSeeds));
    listPlanes();
    for (QComboBox* list : {m_wall, m_floor, m_door, m_planes[0], m_planes[1]})
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
}

void GenerateDialog::addFields()
{
    const auto add = [this](const QString& label, QWidget* field) {
        field->setAccessibleName(QString(label).remove('&'));
        m_form->addRow(label, field);
    };
    m_width->setAccessibleName(tr("Width"));
    m_height->setAccessibleName(tr("Height"));
    m_leastRoom->setAccessibleName(tr("Shortest side of a room"));
    m_mostRoom->setAccessibleName(tr("Longest side of a room"));
    m_seed->setAccessibleName(tr("Seed"));
    QToolButton* another = toolButton("random", tr("Another Seed"));
    another->setShortcut(QKeySequence::mnemonic(tr("&Another Seed")));
    connect(another, &QToolButton::clicked, m_seed,
            [this] { m_seed->setValue(QRandomGenerator::global()->bounded(kShortSeeds)); });

    add(tr("&Kind"), m_kind);
    add(tr("&Fill"), m_target);
    add(tr("&Game"), m_game);
    add(tr("Si&ze"), fieldOf({m_width, plainLabel("×"), m_height, plainLabel(tr("cells"))}));
    add(tr("&Rooms"), m_rooms);
    add(tr("Roo&m size"), fieldOf({m_leastRoom, plainLabel(tr("to")), m_mostRoom, plainLabel(tr("cells"))}));
    add(tr("&Palette"), m_palette);
    add(tr("&Wall"), m_wall);
    add(tr("F&loor"), m_floor);
    add(tr("La&yers"), fieldOf({m_planes[0], m_planes[1]}));
    add(tr("&Door"), m_door);
    add(tr("&Seed"), fieldOf({m_seed, another}));
    m_form->addRow(m_note);
}

void GenerateDialog::followFields()
{
    connect(m_game, &QComboBox::currentIndexChanged, this,
            [this] { m_palette->setCurrentIndex(game() == m_workspace.level().game ? m_palette->count() - 1 : 0); });
    // Not while a number is typed: the 1 of 12 would drag the other end down.
    for (QSpinBox* side : {m_leastRoom, m_mostRoom})
        side->setKeyboardTracking(false);
    connect(m_leastRoom, &QSpinBox::valueChanged, this,
            [this](int side) { m_mostRoom->setValue(std::max(side, m_mostRoom->value())); });
    connect(m_mostRoom, &QSpinBox::valueChanged, this,
            [this](int side) { m_leastRoom->setValue(std::min(side, m_leastRoom->value())); });
    for (const QComboBox* box :
         {m_kind, m_target, m_game, m_palette, m_wall, m_floor, m_door, m_planes[0], m_planes[1]})
        connect(box, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
    for (const QSpinBox* box : {m_width, m_height, m_rooms, m_leastRoom, m_mostRoom, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    // The result must not take back what another program changes meanwhile.
    connect(&m_workspace, &Workspace::levelSettled, this, &GenerateDialog::refresh);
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
    return m_made
               ? m_made
               : resultUnlessCancelled(*parentWidget(), tr("Generating…"), [make = maker()] { return make().level; });
}

void GenerateDialog::accept()
{
    QSettings settings;
    settings.setValue("generate/kind", m_kind->currentIndex());
    settings.setValue("generate/width", m_width->value());
    settings.setValue("generate/height", m_height->value());
    settings.setValue("generate/rooms", m_rooms->value());
    settings.setValue("generate/leastRoom", m_leastRoom->value());
    settings.setValue("generate/mostRoom", m_mostRoom->value());
    m_workspace.disconnect(this);
    QDialog::accept();
}

Size GenerateDialog::wantedSize() const
{
    return fillsSelection() ? m_workspace.current().selection().cells.bounds().size()
                            : Size{m_width->value(), m_height->value()};
}

bool GenerateDialog::usesOpenPalette() const
{
    return fillsSelection() || m_palette->currentIndex() == 1;
}

std::string GenerateDialog::game() const
{
    return fillsSelection() ? m_workspace.level().game : m_game->currentData().toString().toStdString();
}

Level GenerateDialog::chosenPalette() const
{
    return usesOpenPalette() ? paletteOf(m_workspace.level(), game())
                             : starterPalette(generator(), newLevelFor(game()));
}

void GenerateDialog::listTiles()
{
    const Level level = chosenPalette();
    if (std::exchange(m_listedTiles, level.tiles) == level.tiles)
        return;
    const Ink ink = usesOpenPalette() ? m_workspace.current().ink() : Ink();
    const auto fill = [&](QComboBox& list, TileKind kind, const QString& ifNone) {
        const QSignalBlocker quiet(list);
        list.clear();
        const int side = int(list.iconSize().height() * devicePixelRatio());
        for (int index = 0; index < std::ssize(*level.tiles); ++index) {
            const auto tile = TileIndex(index);
            if (level.tile(tile).kind != kind)
                continue;
            list.addItem(QPixmap::fromImage(tileThumbnail(m_workspace.textures(), level, tile, side)),
                         tileTitle(level.tile(tile)), index);
            if (kind == TileKind::Door ? std::ranges::count(ink.tiles, tile) > 0
                                       : tile == ink.wall || tile == ink.floor)
                list.setCurrentIndex(list.count() - 1);
        }
        if (list.count() == 0)
            list.addItem(ifNone, int(kVoid));
    };
    fill(*m_wall, TileKind::Wall, tr("A new wall"));
    fill(*m_floor, TileKind::Floor, tr("A new floor"));
    fill(*m_door, TileKind::Door, tr("A new door"));
    m_door->addItem(tr("No doors"));
}

void GenerateDialog::listPlanes()
{
    const Document& document = m_workspace.current();
    for (const Plane plane : {Plane::Floor, Plane::Ceiling}) {
        QComboBox& list = *m_planes[std::size_t(plane)];
        std::vector<LayerValue>& values = m_planeValues[std::size_t(plane)];
        list.setAccessibleName(plane == Plane::Floor ? tr("Floors") : tr("Ceilings"));
        list.setToolTip(list.accessibleName());
        list.addItem(plane == Plane::Floor ? tr("No floors") : tr("No ceilings"));
        const auto layer = document.layers().listedPlane(plane);
        if (!layer)
            continue;
        const std::vector<LayerValue> chosen =
            valuesInHand(document.ink(), document.level(), document.layers(), *layer);
        for (const LayerValue& value : offeredValues(document.level(), *layer, document.layers().mayAdd)) {
            if (!value.surface.isSet())
                continue;
            values.push_back(value);
            list.addItem(QPixmap::fromImage(valueThumbnail(m_workspace.textures(), value, 32)), valueTitle(value));
            if (!chosen.empty() && chosen.front().isSameAs(value))
                list.setCurrentIndex(list.count() - 1);
        }
    }
}

void GenerateDialog::showUsedFields()
{
    const auto showIf = [this](QWidget* field, bool isUsed) { showRow(m_form->labelForField(field), *field, isUsed); };
    const bool makesRooms = generator().makesRooms;
    showIf(m_target, m_target->count() > 1);
    showIf(m_game, !fillsSelection());
    showIf(m_width->parentWidget(), !fillsSelection());
    showIf(m_rooms, makesRooms);
    showIf(m_leastRoom->parentWidget(), makesRooms);
    showIf(m_palette, !fillsSelection() && m_palette->count() > 1);
    showIf(m_wall, m_wall->count() > 1);
    showIf(m_floor, m_floor->count() > 1);
    showIf(m_planes[0]->parentWidget(), usesOpenPalette() && m_planes[0]->count() + m_planes[1]->count() > 2);
    showIf(m_door, makesRooms && gameOf(chosenPalette()).rules.hasDoors);
}

std::function<Generated()> GenerateDialog::maker() const
{
    const Document& document = m_workspace.current();
    const auto valueOf = [this](Plane plane) {
        const int choice = usesOpenPalette() ? m_planes[std::size_t(plane)]->currentIndex() : 0;
        return choice > 0 ? std::optional(m_planeValues[std::size_t(plane)][choice - 1]) : std::nullopt;
    };
    const Recipe recipe{.generator = generator(),
                        .seed = std::uint64_t(seed()),
                        .wall = chosenTileOf(*m_wall),
                        .floor = chosenTileOf(*m_floor),
                        .door = m_door->currentData().isValid() ? std::optional(chosenTileOf(*m_door)) : std::nullopt,
                        .rooms = {m_rooms->value(), m_leastRoom->value(), m_mostRoom->value()},
                        .planes = {valueOf(Plane::Floor), valueOf(Plane::Ceiling)}};
    if (fillsSelection()) {
        return [recipe, level = document.level(), cells = document.selection().cells] {
            return withGenerated(level, cells, recipe);
        };
    }
    return [recipe, size = wantedSize(), level = chosenPalette()] { return newGenerated(level, size, recipe); };
}

QString GenerateDialog::refusal() const
{
    const auto [width, height] = wantedSize();
    const int mostSide = fillsSelection() ? 0 : gameOf({.game = game()}).rules.mostSide;
    if (!isWithinLimits(width, height))
        return tr("A level holds at most %L1 cells.").arg(kMaxCells);
    if (mostSide > 0 && std::max(width, height) > mostSide)
        return tr("This game takes at most %1 cells a side.").arg(mostSide);
    return {};
}

void GenerateDialog::refresh()
{
    listTiles();
    showUsedFields();
    m_made.reset();
    m_job.cancel();
    const QString why = refusal();
    m_accept->setEnabled(why.isEmpty());
    if (const Size size = wantedSize(); !why.isEmpty() || std::int64_t{size.width} * size.height > kMostPicturedCells) {
        m_note->setForegroundRole(QPalette::WindowText);
        m_note->setText(why.isEmpty() ? tr("This is too large to show before it is made.") : why);
        return m_picture->setLevel({}, {});
    }
    m_job.start([this, make = maker()](const std::stop_token& /*stop*/) {
        return [this, made = make()] { showResult(made); };
    });
}

void GenerateDialog::showResult(const Generated& made)
{
    m_made = made.level;
    m_picture->setLevel(made.level, fillsSelection() ? m_workspace.current().selection().cells : CellSet());
    const bool lacksRooms = generator().makesRooms && made.rooms < m_rooms->value();
    m_note->setForegroundRole(lacksRooms ? QPalette::WindowText : QPalette::PlaceholderText);
    if (lacksRooms) {
        m_note->setText(tr("There is space for only %1 of the %2 rooms. Make the area larger, or the rooms smaller.")
                            .arg(made.rooms)
                            .arg(m_rooms->value()));
    } else {
        m_note->setText(fillsSelection() ? tr("The result is joined to the floor around it.")
                                         : tr("The same seed and settings always give the same level."));
    }
}

} // namespace raywright
