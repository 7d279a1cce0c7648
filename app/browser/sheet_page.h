#pragma once

#include "editor/images/sheet.h"

#include <QWidget>

#include <vector>

namespace raywright {

class GridFields;
class SheetView;

/// The browser's page for choosing squares of a sheet.
class SheetPage : public QWidget {
    Q_OBJECT

public:
    /// A drag chooses no more than so many squares.
    explicit SheetPage(int mostSquares);

    void open(Sheet sheet, std::optional<int> square);
    /// The same sheet, with another see-through colour.
    void setImage(const Surface& surface, const QImage& image);

Q_SIGNALS:
    /// The whole image, where a new way of cutting leaves no square chosen.
    void chosen(const std::vector<raywright::Surface>& squares);
    void taken();
    void closed();

private:
    void choose(const std::vector<int>& squares);

    int m_mostSquares;
    SheetView* m_view;
    GridFields* m_fields;
};

} // namespace raywright
