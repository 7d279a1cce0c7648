#include "app/dialogs/slice_dialog.h"

#include "app/browser/browser_fields.h"
#include "app/browser/catalogue.h"
#include "app/browser/picture_model.h"
#include "app/browser/series_buttons.h"
#include "app/browser/sheet_view.h"
#include "app/dialogs/image_browser.h"
#include "app/widgets/controls.h"
#include "engine/level/limits.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace raywright {
namespace {

class SliceDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SliceDialog)

public:
    SliceDialog(QWidget* parent, Workspace& workspace, const Surface& image, PaletteRole role)
        : QDialog(parent), m_textures(workspace.textures()), m_layers(workspace.current().layers()),
          m_draws(workspace.current().layers().offers), m_roles(new RoleButtons(tr("Pick as"), role)),
          m_seeThrough(new SeeThroughField(m_textures))
    {
        const Sheet sheet = sheetOf(image, workspace.level(), m_textures);
        m_name = pictureFor(sheet.surface, {}).name;
        auto* content = new QGridLayout;
        content->setSpacing(6);
        content->addLayout(makePickingBar(), 0, 0);
        content->addWidget(m_view, 1, 0);
        content->addWidget(m_fields, 2, 0);
        content->addWidget(m_hint, 0, 1);
        content->addWidget(makeTable(), 1, 1);
        content->addWidget(m_seeThrough, 2, 1);
        content->setColumnStretch(0, 1);
        QDialogButtonBox* buttons = layOutDialog(*this, tr("Slice “%1”").arg(m_name), content, {});
        m_add = buttons->button(QDialogButtonBox::Ok);
        m_add->setDefault(true);
        QPushButton* whole = buttons->addButton(tr("Add as One &Image"), QDialogButtonBox::ResetRole);
        whole->setAutoDefault(false);
        connect(whole, &QPushButton::clicked, this, [this] {
            m_single = {m_name, m_view->sheet().surface, m_roles->role()};
            accept();
        });
        connect(m_series, &SeriesButtons::made, this, [this](const Surface& surface) {
            const PaletteRole role = m_picks.empty() ? m_roles->role() : m_picks.begin()->second;
            m_single = entryForSeries({.role = role}, surface);
            m_single->name = m_name;
            accept();
        });
        putBesideButtons(*buttons, m_series);
        resize(920, 470);

        connect(m_view, &SheetView::picked, this, [this](const std::vector<int>& squares) { toggle(squares); });
        connect(m_fields, &GridFields::edited, this, [this](const SheetGrid& grid) {
            m_picks.clear();
            m_names.clear();
            showSheet({m_view->sheet().surface, m_view->sheet().image, grid});
        });
        connect(m_seeThrough, &SeeThroughField::edited, this, [this](std::optional<Colour> colour) {
            Surface surface = m_view->sheet().surface;
            surface.seeThrough = colour;
            showSheet({surface, m_textures.image(surface), m_view->sheet().grid});
        });
        m_fields->setSheet(sheet);
        showSheet(sheet);
        m_view->setFocus();
    }

    std::vector<PaletteEntry> entries() const
    {
        if (m_single)
            return {*m_single};
        std::vector<PaletteEntry> entries;
        entries.reserve(m_picks.size());
        for (const auto& [square, role] : m_picks)
            entries.push_back({nameOfSquare(square), surfaceOfSquare(square, role), role});
        return entries;
    }

private:
    QLayout* makePickingBar()
    {
        auto* all = new QPushButton(tr("&All"));
        auto* none = new QPushButton(tr("&None"));
        all->setToolTip(tr("Picks every square that is not empty or already picked"));
        connect(all, &QPushButton::clicked, this, [this] { pickTheRest(); });
        connect(none, &QPushButton::clicked, this, [this] {
            m_picks.clear();
            showPicks();
        });
        auto* bar = new QHBoxLayout;
        bar->addWidget(m_roles, 1);
        for (QPushButton* button : {all, none}) {
            button->setAutoDefault(false);
            bar->addWidget(button);
        }
        return bar;
    }

    QWidget* makeTable()
    {
        m_table->setAccessibleName(tr("Picked squares"));
        m_table->setFixedWidth(270);
        m_table->setIconSize({kIconSide, kIconSide});
        m_table->setShowGrid(false);
        m_table->setWordWrap(false);
        m_table->setTabKeyNavigation(false);
        m_table->setSelectionMode(QAbstractItemView::SingleSelection);
        m_table->setHorizontalHeaderLabels({tr("Name"), tr("Becomes")});
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_table->horizontalHeader()->setSectionsClickable(false);
        m_table->setColumnWidth(1, 84);
        m_table->verticalHeader()->setDefaultSectionSize(kIconSide + 4);
        m_table->verticalHeader()->hide();
        m_hint->setFixedWidth(m_table->width());
        connect(m_table, &QTableWidget::itemClicked, this, [this](const QTableWidgetItem* item) {
            m_view->setCurrentSquare(squareInRow(item->row()));
            if (QTableWidgetItem* name = m_table->item(item->row(), 0); name->flags().testFlag(Qt::ItemIsEditable))
                m_table->editItem(name);
        });
        connect(m_table, &QTableWidget::itemChanged, this, [this](QTableWidgetItem* item) {
            const int square = squareInRow(item->row());
            m_names[square] = item->text().trimmed();
            item->setText(nameOfSquare(square));
        });
        return m_table;
    }

    int squareInRow(int row) const { return std::next(m_picks.begin(), row)->first; }

    /// A layer's value is called after its picture.
    bool takesName(PaletteRole role) const { return !layerOfRole(m_layers, role); }

    QString nameOfSquare(int square) const
    {
        const auto own = m_names.find(square);
        return own == m_names.end() || own->second.isEmpty() || !takesName(m_picks.at(square))
                   ? m_name + ' ' + QString::number(square)
                   : own->second;
    }

    /// A sheet's see-through colour is for its sprites and bars, and would only make holes in a floor.
    Surface surfaceOfSquare(int square, PaletteRole role) const
    {
        Surface surface = m_view->sheet().surfaceOf(square);
        if (role == PaletteRole::Floor || role == PaletteRole::Ceiling)
            surface.seeThrough.reset();
        return surface;
    }

    /// Gives them the role, or drops them if all have it.
    void toggle(const std::vector<int>& squares)
    {
        const PaletteRole role = m_roles->role();
        const bool allHaveIt = std::ranges::all_of(
            squares, [&](int square) { return m_picks.contains(square) && m_picks[square] == role; });
        for (const int square : squares) {
            if (allHaveIt)
                m_picks.erase(square);
            else
                m_picks[square] = role;
        }
        showPicks();
        m_table->doItemsLayout();
        m_table->scrollToItem(m_table->item(int(std::distance(m_picks.begin(), m_picks.find(squares.back()))), 0));
    }

    void pickTheRest()
    {
        for (int square = 0; square < m_view->sheet().count(); ++square) {
            if (!m_view->sheet().isEmpty(square))
                m_picks.emplace(square, m_roles->role());
        }
        showPicks();
    }

    void showSheet(const Sheet& sheet)
    {
        m_view->setSheet(sheet);
        m_seeThrough->setSurface(sheet.surface);
        m_icons.clear();
        std::erase_if(m_picks,
                      [&](const auto& pick) { return pick.first >= sheet.count() || sheet.isEmpty(pick.first); });
        showPicks();
    }

    void showPicks()
    {
        const Sheet& sheet = m_view->sheet();
        const QSignalBlocker quiet(m_table);
        m_table->setRowCount(0);
        m_table->setRowCount(int(m_picks.size()));
        std::map<int, SheetView::Mark> marks;
        for (const auto& [square, role] : m_picks) {
            QIcon& picture = m_icons[square];
            if (picture.isNull())
                picture = QPixmap::fromImage(previewOf(sheet.image.copy(sheet.rectOf(square)), 2 * kIconSide));
            auto* becomes = new QTableWidgetItem(titleOfRole(role));
            becomes->setFlags(Qt::ItemIsEnabled);
            auto* name = new QTableWidgetItem(picture, nameOfSquare(square));
            if (!takesName(role)) {
                name->setFlags(Qt::ItemIsEnabled);
                name->setForeground(palette().placeholderText());
                name->setToolTip(tr("Floors and ceilings are named after their pictures."));
            }
            m_table->setItem(int(marks.size()), 0, name);
            m_table->setItem(int(marks.size()), 1, becomes);
            marks[square] = {colourOfRole(role), becomes->text()};
        }
        m_view->setMarks(std::move(marks));
        m_hint->setText(m_picks.empty() ? tr("Click squares, or drag across them.") : tr("Click a name to change it."));
        m_add->setText(m_picks.empty() ? tr("Add") : tr("Add %1").arg(m_picks.size()));
        m_add->setEnabled(!m_picks.empty());
        m_series->offer(series(), m_draws, tr("Add"));
    }

    /// The picked squares, or while there are none, all that are not empty.
    Series series() const
    {
        const Sheet& sheet = m_view->sheet();
        Series series;
        for (const auto& [square, role] : m_picks)
            series.pictures.push_back(surfaceOfSquare(square, role));
        for (int square = 0; m_picks.empty() && square < sheet.count() && sheet.count() <= kMaxFrames; ++square) {
            if (!sheet.isEmpty(square))
                series.pictures.push_back(sheet.surfaceOf(square));
        }
        return series;
    }

    static constexpr int kIconSide = 28;

    TextureLibrary& m_textures;
    LayerChoice m_layers;
    Features m_draws;
    QString m_name;
    /// These three are by square.
    std::map<int, PaletteRole> m_picks;
    std::map<int, QString> m_names;
    std::map<int, QIcon> m_icons;
    /// In place of the picks: the whole image, or frames or views.
    std::optional<PaletteEntry> m_single;

    RoleButtons* m_roles;
    SeeThroughField* m_seeThrough;
    SeriesButtons* m_series = new SeriesButtons(m_textures, Qt::Horizontal);
    SheetView* m_view = new SheetView;
    GridFields* m_fields = new GridFields;
    QTableWidget* m_table = new QTableWidget(0, 2);
    QLabel* m_hint = noteLabel();
    QPushButton* m_add = nullptr;
};

} // namespace

std::vector<PaletteEntry> askHowToSlice(QWidget* parent, Workspace& workspace, const Surface& image, PaletteRole role)
{
    SliceDialog dialog(parent, workspace, image, role);
    return dialog.exec() == QDialog::Accepted ? dialog.entries() : std::vector<PaletteEntry>();
}

std::vector<PaletteEntry> askHowToSlice(QWidget* parent, Workspace& workspace, PaletteRole role)
{
    const auto image = askForSheet(parent, workspace);
    return image && image->isSet() ? askHowToSlice(parent, workspace, *image, role) : std::vector<PaletteEntry>();
}

} // namespace raywright
