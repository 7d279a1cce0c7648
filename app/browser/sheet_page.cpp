#include "app/browser/sheet_page.h"

#include "app/browser/browser_fields.h"
#include "app/browser/sheet_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>
#include <map>
#include <span>

namespace raywright {

SheetPage::SheetPage(int mostSquares) : m_mostSquares(mostSquares), m_view(new SheetView), m_fields(new GridFields)
{
    auto* back = new QPushButton(icon("back"), tr("&Back"));
    back->setAutoDefault(false);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(12);
    bar->addWidget(back);
    bar->addWidget(m_fields, 1);
    QBoxLayout* column = tightColumn(this);
    column->setSpacing(6);
    column->addLayout(bar);
    column->addWidget(m_view, 1);

    connect(back, &QPushButton::clicked, this, &SheetPage::closed);
    connect(m_view, &SheetView::picked, this, &SheetPage::choose);
    connect(m_view, &SheetView::reached, this, [this](int square) { choose({square}); });
    connect(m_view, &SheetView::doubleClicked, this, &SheetPage::taken);
    connect(m_fields, &GridFields::edited, this, [this](const SheetGrid& grid) {
        m_view->setSheet({m_view->sheet().surface, m_view->sheet().image, grid});
        m_view->setMarks({});
        Q_EMIT chosen({m_view->sheet().surface});
    });
}

void SheetPage::open(Sheet sheet, std::optional<int> square)
{
    m_fields->setSheet(sheet);
    m_view->setSheet(std::move(sheet));
    m_view->setMarks({});
    m_view->setFocus();
    if (square) {
        m_view->setMarks({{*square, {colours::kPlayer}}});
        m_view->setCurrentSquare(*square);
    }
}

void SheetPage::setImage(const Surface& surface, const QImage& image)
{
    m_view->setSheet({surface, image, m_view->sheet().grid});
}

void SheetPage::choose(const std::vector<int>& squares)
{
    std::map<int, SheetView::Mark> marks;
    std::vector<Surface> surfaces;
    for (const int square : std::span(squares).first(std::min<std::size_t>(squares.size(), m_mostSquares))) {
        marks[square] = {colours::kPlayer};
        surfaces.push_back(m_view->sheet().surfaceOf(square));
    }
    m_view->setMarks(std::move(marks));
    Q_EMIT chosen(surfaces);
}

} // namespace raywright
