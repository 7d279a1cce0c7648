// The part of BrowserDialog that deals with what is chosen.

#include "app/browser/browser_dialog.h"
#include "app/browser/browser_fields.h"
#include "app/browser/chosen_pane.h"
#include "app/browser/picture_grid.h"
#include "app/browser/series_buttons.h"
#include "app/browser/sheet_page.h"
#include "app/dialogs/slice_dialog.h"
#include "app/widgets/controls.h"
#include "app/widgets/marks.h"
#include "editor/images/series.h"
#include "editor/images/sheet.h"

#include <QPushButton>
#include <QStackedWidget>

namespace raywright {

void BrowserDialog::showChosen()
{
    const Pictures& chosen = m_grid->chosen();
    TextureLibrary& textures = m_workspace.textures();
    const Surface surface = chosen.empty() ? Surface() : chosen.back().surface;
    const QString problem = textures.whyMissing(surface);
    const QImage image = problem.isEmpty() ? textures.image(surface) : QImage();
    const bool isImage = surface.kind == Surface::Kind::Image && problem.isEmpty();
    const bool canOpen = isImage && chosen.size() == 1 && m_pages->currentWidget() != m_sheet;
    const bool isSheet = canOpen && !surface.square && surface.isStill() && m_question.purpose != Purpose::Sheet
                         && m_question.use != SurfaceUse::Sky && apparentSquareSide(image);

    QStringList remarks = remarksOn(surface, image, problem);
    if (isSheet)
        remarks << tr("This looks like a sheet.");
    if (chosen.empty())
        m_chosen->showText(m_question.unsetText,
                           choosesSeveral() ? tr("Click a picture, or tick several.") : tr("Click a picture."));
    else
        m_chosen->showPicture(chosen.back(), image, remarks.join('\n'));

    m_seeThrough->setSurface(isImage ? surface : Surface());
    m_squares->setEnabled(canOpen);
    m_accept->setEnabled(chosen.size() > 1 ? m_roles != nullptr : surface.isSet() && problem.isEmpty());
    if (m_roles)
        m_accept->setText(chosen.size() > 1 ? tr("Add %1").arg(chosen.size()) : tr("Add"));
    m_squares->setDefault(isSheet);
    m_accept->setDefault(!isSheet);
    offerSeries();
}

QStringList BrowserDialog::remarksOn(const Surface& surface, const QImage& image, const QString& problem) const
{
    const Pictures& chosen = m_grid->chosen();
    QStringList remarks;
    if (!problem.isEmpty())
        remarks << sentenceOf({.message = problem});
    else if (surface.isSet() && surface.kind != Surface::Kind::Colour)
        remarks << tr("%1 × %2 pixels").arg(image.width()).arg(image.height());
    for (const Mark& mark : marksOf(surface, Features::all()))
        remarks << mark.text;
    if (m_pages->currentWidget() == m_sheet && !surface.square)
        remarks << (choosesSeveral() ? tr("Click a square, or drag across several.") : tr("Click a square."));
    if (chosen.size() < 2)
        return remarks;
    if (std::ranges::any_of(chosen, std::bind_front(&PictureModel::isBroken, &m_grid->pictureModel())))
        remarks << tr("Images that cannot be read are left out.");
    if (!m_roles)
        remarks << tr("%1 are ticked. The first is “%2”.").arg(chosen.size()).arg(chosen.front().name);
    return remarks;
}

void BrowserDialog::offerSeries()
{
    if (!m_draws.animation && !m_draws.views)
        return;
    // Until a picture is chosen, a folder stands for all of its own.
    const Pictures& chosen = m_grid->chosen();
    const bool isFolder = shownSources() == PictureSources(PictureSource::Folder) && m_pages->currentWidget() != m_sheet
                          && (chosen.empty() || (chosen.size() == 1 && chosen.front().surface == m_question.current));
    std::vector<Surface> surfaces;
    for (const Picture& picture : isFolder ? m_grid->pictureModel().pictures() : chosen)
        surfaces.push_back(picture.surface);
    m_series->offer(seriesOf(std::move(surfaces), m_question.use, m_workspace.textures()), m_draws,
                    isFolder  ? tr("Folder")
                    : m_roles ? tr("Add")
                              : tr("Use"));
}

void BrowserDialog::openSheet()
{
    const Surface surface = m_grid->chosen().back().surface;
    if (m_roles) {
        m_made = askHowToSlice(this, m_workspace, surface, m_roles->role());
        if (!m_made.empty())
            accept();
        return;
    }
    m_pages->setCurrentWidget(m_sheet);
    m_sheet->open(sheetOf(surface, m_workspace.level(), m_workspace.textures()), surface.square);
    showChosen();
}

void BrowserDialog::takeSquares(const std::vector<Surface>& squares)
{
    Pictures pictures;
    for (const Surface& square : squares)
        pictures.push_back(pictureFor(square, PictureSource::Squares, m_levelFolder));
    m_grid->setChosen(std::move(pictures));
}

void BrowserDialog::setSeeThrough(std::optional<Colour> colour)
{
    Pictures chosen = m_grid->chosen();
    for (Picture& picture : chosen) {
        changeStills(picture.surface, [&](Surface& still) {
            if (still.kind == Surface::Kind::Image)
                still.seeThrough = colour;
        });
    }
    const Surface surface = chosen.back().surface;
    m_grid->setChosen(std::move(chosen));
    if (m_pages->currentWidget() == m_sheet)
        m_sheet->setImage(wholeImageOf(surface), m_workspace.textures().image(wholeImageOf(surface)));
}

std::vector<PaletteEntry> BrowserDialog::entries() const
{
    if (!m_made.empty())
        return m_made;
    std::vector<PaletteEntry> entries;
    for (const Picture& picture : m_grid->chosen()) {
        if (m_workspace.textures().whyMissing(picture.surface).isEmpty())
            entries.push_back({picture.name, picture.surface, m_roles ? m_roles->role() : m_question.role});
    }
    return entries;
}

} // namespace raywright
