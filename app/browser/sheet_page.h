#pragma once

#include "editor/images/sheet.h"

#include <QWidget>

namespace raywright {

class GridFields;
class SheetView;

/// The browser's page for choosing one square of a sheet.
class SheetPage : public QWidget {
    Q_OBJECT

public:
    SheetPage();

    void open(Sheet sheet, std::optional<int> square);
    /// The same sheet, with another see-through colour.
    void setImage(const Surface& surface, const QImage& image);

Q_SIGNALS:
    /// The whole image, where a new way of cutting leaves no square chosen.
    void chosen(const raywright::Surface& surface);
    void taken();
    void closed();

private:
    void choose(int square);

    SheetView* m_view;
    GridFields* m_fields;
};

} // namespace raywright
