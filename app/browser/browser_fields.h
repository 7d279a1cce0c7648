#pragma once

#include "editor/document/palette_import.h"
#include "editor/images/sheet.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QDialogButtonBox;
class QSpinBox;
class QToolButton;

namespace raywright {

QString titleOfRole(PaletteRole role);
QColor colourOfRole(PaletteRole role);
QPixmap colourSquare(const QColor& colour);
/// To the left of the buttons that layOutDialog() made, which saves a row on a small screen.
void putBesideButtons(QDialogButtonBox& buttons, QWidget* widget);

/// A row of buttons, one for each thing that a picture can become.
class RoleButtons : public QWidget {
    Q_OBJECT

public:
    RoleButtons(const QString& label, PaletteRole role);

    PaletteRole role() const;

private:
    QButtonGroup* m_buttons;
};

/// Whether an image has a see-through colour, and which.
class SeeThroughField : public QWidget {
    Q_OBJECT

public:
    explicit SeeThroughField(TextureLibrary& textures);

    void setSurface(const Surface& surface);

Q_SIGNALS:
    void edited(std::optional<raywright::Colour> colour);

private:
    Surface m_surface;
    QCheckBox* m_isOn;
    QToolButton* m_colour;
};

/// The size of a sheet's squares, and the space round them.
class GridFields : public QWidget {
    Q_OBJECT

public:
    GridFields();

    void setSheet(const Sheet& sheet);

Q_SIGNALS:
    void edited(const raywright::SheetGrid& grid);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeEdit();

    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_margin;
    QSpinBox* m_gap;
    SheetGrid m_grid;
};

} // namespace raywright
