#pragma once

#include "app/browser/catalogue.h"
#include "editor/checks/latest_job.h"
#include "editor/document/workspace.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QStackedWidget;

namespace raywright {

class ChosenPane;
class PictureGrid;
class RoleButtons;
class SeeThroughField;
class SeriesButtons;
class SheetPage;

/// The image browser. The functions in app/dialogs/image_browser.h open it.
class BrowserDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Surface, Palette, Sheet };

    struct Question {
        Purpose purpose = Purpose::Surface;
        QString title;
        PaletteRole role = PaletteRole::Wall;
        Surface current;
        /// What shows where there is no surface. With this, the user may choose none.
        QString unsetText;
        /// For one surface.
        SurfaceUse use = SurfaceUse::Still;
    };

    BrowserDialog(QWidget* parent, Workspace& workspace, Question question);

    /// Once it is accepted. Images that cannot be read are left out.
    std::vector<PaletteEntry> entries() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A folder's images, which are looked for on another thread.
    struct Search {
        QString folder;
        /// Files that the user named, which are listed whatever the search finds.
        Pictures named;
        Pictures found;
        bool isRunning = false;
        bool isComplete = true;
        LatestJob job;
    };

    bool choosesSeveral() const;
    QLayout* makeSourceColumn();
    QWidget* makePicturePage();
    QLayout* makeChosenColumn();
    void addButtons(QLayout* content);
    void fillCatalogue();

    void search(PictureSource source, const QString& folder);
    void stock(PictureSource source);
    void goToFolder(const QString& folder);
    void takeFiles(const QStringList& files);
    void chooseColour();

    PictureSources shownSources() const;
    void showSources(PictureSources sources);
    void showPictures();
    void showSearchState();
    void showChosen();
    QStringList remarksOn(const Surface& surface, const QImage& image, const QString& problem) const;
    void offerSeries();
    void openSheet();
    void takeSquares(const std::vector<Surface>& squares);
    void setSeeThrough(std::optional<Colour> colour);

    Workspace& m_workspace;
    Question m_question;
    /// Of frames and views, what the chosen pictures may have.
    Features m_draws;
    QString m_levelFolder;
    /// Where the game's images are, which may be above the level's folder.
    QString m_projectFolder;
    Catalogue m_catalogue;
    std::map<PictureSource, Search> m_searches;
    /// Slices, frames or views, in place of the chosen pictures.
    std::vector<PaletteEntry> m_made;

    QListWidget* m_sources;
    QLineEdit* m_words;
    QStackedWidget* m_pages;
    PictureGrid* m_grid;
    SheetPage* m_sheet;
    QLabel* m_searchState;
    ChosenPane* m_chosen;
    SeeThroughField* m_seeThrough;
    SeriesButtons* m_series;
    QPushButton* m_squares;
    QPushButton* m_accept = nullptr;
    RoleButtons* m_roles = nullptr;
};

} // namespace raywright
