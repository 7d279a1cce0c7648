#include "app/browser/browser_fields.h"

#include "app/widgets/controls.h"
#include "app/widgets/texture_choosers.h"
#include "editor/images/texture_library.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QSpinBox>

namespace raywright {
namespace {

QBoxLayout* fieldRow(QWidget* owner)
{
    auto* row = new QHBoxLayout(owner);
    row->setContentsMargins({});
    row->setSpacing(4);
    return row;
}

constexpr Colour kMagenta = 0xff00ff;

/// That of a sprite is nearly always in its corner. A sheet's corner may be a wall's.
Colour likelyBackgroundOf(const QImage& image)
{
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    const auto* end = pixels + qsizetype(image.width()) * image.height();
    return std::find(pixels, end, 0xff000000 | kMagenta) == end ? *pixels & RGB_MASK : kMagenta;
}

/// The arrows go through the sizes that squares usually have. Any other can be typed.
class SideBox : public QSpinBox {
public:
    void stepBy(int steps) override
    {
        constexpr std::array sides{4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 512, 1024, 2048, 4096};
        const auto next = steps > 0 ? std::ranges::upper_bound(sides, value()) - sides.begin()
                                    : std::ranges::lower_bound(sides, value()) - sides.begin() - 1;
        if (next >= 0 && next < std::ssize(sides))
            setValue(sides[next]);
    }
};

} // namespace

QString titleOfRole(PaletteRole role)
{
    const std::map<PaletteRole, QString> titles{{PaletteRole::Wall, RoleButtons::tr("Wall")},
                                                {PaletteRole::Door, RoleButtons::tr("Door")},
                                                {PaletteRole::Floor, RoleButtons::tr("Floor")},
                                                {PaletteRole::Ceiling, RoleButtons::tr("Ceiling")},
                                                {PaletteRole::Sprite, RoleButtons::tr("Sprite")}};
    return titles.at(role);
}

QColor colourOfRole(PaletteRole role)
{
    const std::map<PaletteRole, QRgb> colours{{PaletteRole::Wall, 0xffc145},
                                              {PaletteRole::Door, 0xff8a65},
                                              {PaletteRole::Floor, 0x7fd88f},
                                              {PaletteRole::Ceiling, 0x7cc4ff},
                                              {PaletteRole::Sprite, 0xdca0ff}};
    return colours.at(role);
}

QPixmap colourSquare(const QColor& colour)
{
    QPixmap swatch(32, 32);
    swatch.fill(colour);
    return swatch;
}

void putBesideButtons(QDialogButtonBox& buttons, QWidget* widget)
{
    auto* column = static_cast<QBoxLayout*>(buttons.parentWidget()->layout());
    column->removeWidget(&buttons);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(widget, 1);
    row->addWidget(&buttons);
}

RoleButtons::RoleButtons(const QString& label, PaletteRole role) : m_buttons(new QButtonGroup(this))
{
    QBoxLayout* row = fieldRow(this);
    row->addWidget(plainLabel(label));
    for (const PaletteRole one :
         {PaletteRole::Wall, PaletteRole::Door, PaletteRole::Floor, PaletteRole::Ceiling, PaletteRole::Sprite}) {
        auto* button = new QToolButton;
        button->setText('&' + titleOfRole(one));
        button->setIcon(colourSquare(colourOfRole(one)));
        button->setIconSize({10, 10});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setChecked(one == role);
        button->setMinimumHeight(26);
        m_buttons->addButton(button, int(one));
        row->addWidget(button);
    }
    row->addStretch();
}

PaletteRole RoleButtons::role() const
{
    return PaletteRole(m_buttons->checkedId());
}

SeeThroughField::SeeThroughField(TextureLibrary& textures)
    : m_isOn(new QCheckBox(tr("See-&through colour"))),
      m_colour(toolButton("fill", tr("Change the see-through colour")))
{
    m_isOn->setToolTip(tr("Treats one colour of the image as clear"));
    QBoxLayout* row = fieldRow(this);
    row->addWidget(m_isOn);
    row->addWidget(m_colour);
    row->addStretch();
    connect(m_isOn, &QCheckBox::clicked, this, [this, &textures](bool isOn) {
        Q_EMIT edited(isOn ? std::optional(likelyBackgroundOf(textures.image(m_surface))) : std::nullopt);
    });
    connect(m_colour, &QToolButton::clicked, this, [this] {
        if (const auto colour = askForColour(this, tr("See-through Colour"), m_surface.seeThrough.value_or(kMagenta)))
            Q_EMIT edited(colour);
    });
}

void SeeThroughField::setSurface(const Surface& surface)
{
    m_surface = surface;
    setEnabled(surface.kind == Surface::Kind::Image);
    m_isOn->setChecked(surface.seeThrough.has_value());
    m_colour->setEnabled(surface.seeThrough.has_value());
    m_colour->setIcon(colourSquare(surface.seeThrough ? QColor(*surface.seeThrough) : QColor(Qt::transparent)));
}

GridFields::GridFields() : m_width(new SideBox), m_height(new SideBox), m_margin(new QSpinBox), m_gap(new QSpinBox)
{
    QBoxLayout* row = fieldRow(this);
    const auto add = [&](const QString& label, QSpinBox* field, const QString& name) {
        QLabel* text = plainLabel(label);
        text->setBuddy(field);
        field->setAccessibleName(name);
        field->setToolTip(tr("%1, in pixels").arg(name));
        field->setKeyboardTracking(false);
        row->addWidget(text);
        row->addWidget(field);
        connect(field, &QSpinBox::valueChanged, this, &GridFields::takeEdit);
    };
    add(tr("Si&ze"), m_width, tr("Width of a square"));
    add("×", m_height, tr("Height of a square"));
    row->addSpacing(6);
    add(tr("&Margin"), m_margin, tr("Margin before the first square"));
    row->addSpacing(6);
    add(tr("&Gap"), m_gap, tr("Gap between squares"));
    row->addStretch();
}

void GridFields::setSheet(const Sheet& sheet)
{
    // Each square that is picked becomes a tile, and a level has only so many.
    const int least = std::max(4, int(std::ceil(std::sqrt(double(sheet.image.width()) * sheet.image.height()) / 128)));
    const auto show = [](QSpinBox* field, int value, int low, int high) {
        const QSignalBlocker quiet(field);
        field->setRange(std::min({low, value, high}), std::max(high, value));
        field->setValue(value);
    };
    m_grid = sheet.grid;
    show(m_width, m_grid.square.width(), least, sheet.image.width());
    show(m_height, m_grid.square.height(), least, sheet.image.height());
    show(m_margin, m_grid.margin, 0, 99);
    show(m_gap, m_grid.gap, 0, 99);
}

void GridFields::keyPressEvent(QKeyEvent* event)
{
    // Enter only ends the typing of a number, and leaves the dialog open.
    event->setAccepted(event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
}

void GridFields::takeEdit()
{
    if (m_grid.square.width() == m_grid.square.height() && m_width->value() != m_grid.square.width()) {
        const QSignalBlocker quiet(m_height);
        m_height->setValue(m_width->value());
    }
    m_grid = {{m_width->value(), m_height->value()}, m_margin->value(), m_gap->value()};
    Q_EMIT edited(m_grid);
}

} // namespace raywright
