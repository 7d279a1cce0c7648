#include "app/browser/browser_dialog.h"

#include "app/browser/browser_fields.h"
#include "app/browser/chosen_pane.h"
#include "app/browser/picture_grid.h"
#include "app/browser/series_buttons.h"
#include "app/browser/sheet_page.h"
#include "app/files/game_folders.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/texture_choosers.h"
#include "editor/images/image_search.h"
#include "editor/images/series.h"
#include "editor/images/sheet.h"
#include "engine/level/limits.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QStackedWidget>

namespace raywright {
namespace {

constexpr QLatin1String kBrowserFolderKey("browser/folder");
constexpr QLatin1String kBrowserSourcesKey("browser/sources");
constexpr PictureSources kAllSources = PictureSources::fromInt(0xff);

QPushButton* sideButton(const QString& iconName, const QString& text)
{
    auto* button = new QPushButton(icon(iconName), text);
    button->setAutoDefault(false);
    return button;
}

QListWidgetItem* itemOfSources(const QListWidget& list, PictureSources sources)
{
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->data(Qt::UserRole).toUInt() == uint(sources.toInt()))
            return list.item(row);
    }
    return nullptr;
}

BuiltinGroup groupThatSuits(const BrowserDialog::Question& question)
{
    if (question.role == PaletteRole::Door)
        return BuiltinGroup::Doors;
    constexpr std::array byUse{BuiltinGroup::Walls, BuiltinGroup::Floors, BuiltinGroup::Sprites, BuiltinGroup::Skies,
                               BuiltinGroup::Walls};
    return byUse[std::size_t(question.purpose == BrowserDialog::Purpose::Palette ? useOf(question.role)
                                                                                 : question.use)];
}

QString projectFolderOf(const Document& document)
{
    const QString map = document.file().nearestPath();
    return map.isEmpty() ? QString() : gameFolderOf(document.level(), map);
}

} // namespace

BrowserDialog::BrowserDialog(QWidget* parent, Workspace& workspace, Question question)
    : QDialog(parent), m_workspace(workspace), m_question(std::move(question)),
      m_draws(featuresFor(m_question.purpose == Purpose::Palette ? SurfaceUse::Sprite : m_question.use,
                          workspace.current().layers().offers)),
      m_levelFolder(workspace.current().folder()), m_projectFolder(projectFolderOf(workspace.current())),
      m_sources(new QListWidget), m_words(new QLineEdit), m_pages(new QStackedWidget),
      m_grid(new PictureGrid(workspace.textures(),
                             choosesSeveral() ? PictureGrid::Choosing::Several : PictureGrid::Choosing::One, this)),
      m_sheet(new SheetPage(choosesSeveral() ? kMaxFrames : 1)), m_searchState(noteLabel()), m_chosen(new ChosenPane),
      m_seeThrough(new SeeThroughField(workspace.textures())),
      m_series(new SeriesButtons(workspace.textures(), Qt::Vertical)),
      m_squares(sideButton("slice", m_question.purpose == Purpose::Palette ? tr("S&lice…") : tr("Show S&quares")))
{
    m_pages->addWidget(makePicturePage());
    m_pages->addWidget(m_sheet);
    auto* content = new QHBoxLayout;
    content->setSpacing(10);
    content->addLayout(makeSourceColumn());
    content->addWidget(m_pages, 1);
    content->addLayout(makeChosenColumn());
    addButtons(content);
    setAcceptDrops(true);
    resize(920, 470);

    connect(m_sheet, &SheetPage::chosen, this, &BrowserDialog::takeSquares);
    connect(m_sheet, &SheetPage::taken, m_accept, &QPushButton::click);
    connect(m_sheet, &SheetPage::closed, this, &BrowserDialog::showPictures);
    connect(this, &QDialog::accepted, this, [this] {
        if (m_words->text().isEmpty() && m_question.use != SurfaceUse::Sky)
            QSettings().setValue(kBrowserSourcesKey, shownSources().toInt());
    });

    fillCatalogue();
    const Picture current = pictureFor(m_question.current, PictureSource::Level, m_levelFolder);
    const Pictures known = m_catalogue.find(PictureSource::Level, {});
    const auto listed = std::ranges::find(known, current.key, &Picture::key);
    m_grid->setChosen(m_question.current.isSet() ? Pictures{listed == known.end() ? current : *listed} : Pictures());
    const bool wantsSky = m_question.use == SurfaceUse::Sky && m_question.current.kind != Surface::Kind::Image;
    showSources(wantsSky ? PictureSource::Builtin
                         : PictureSources::fromInt(QSettings().value(kBrowserSourcesKey).toUInt()));
    m_words->setFocus();
}

bool BrowserDialog::choosesSeveral() const
{
    return m_question.purpose == Purpose::Palette || m_draws.animation || m_draws.views;
}

QLayout* BrowserDialog::makeSourceColumn()
{
    const auto addSources = [this](PictureSources sources, const QString& iconName, const QString& title) {
        auto* item = new QListWidgetItem(icon(iconName), title, m_sources);
        item->setData(Qt::UserRole, sources.toInt());
        item->setSizeHint({1, 28});
    };
    addSources(kAllSources, "search", tr("Everything"));
    addSources(PictureSource::Level, "minimap", tr("This level"));
    addSources(PictureSource::Squares, "slice", tr("Sheet squares"));
    addSources(PictureSource::Project, "home", tr("Project"));
    addSources(PictureSource::Folder, "folder", {});
    addSources(PictureSource::Builtin, "image", tr("Built-in art"));
    addSources(PictureSource::Colours, "fill", tr("Colours"));
    m_sources->setAccessibleName(tr("Places"));
    m_sources->setFixedWidth(150);
    m_sources->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_sources, &QListWidget::currentRowChanged, this, &BrowserDialog::showPictures);
    connect(m_sources, &QListWidget::clicked, this, [this] { m_pages->setCurrentIndex(0); });

    const auto start = [this] { return QSettings().value(kBrowserFolderKey, m_projectFolder).toString(); };
    QPushButton* folder = sideButton("folder", tr("&Other Folder…"));
    connect(folder, &QPushButton::clicked, this, [this, start] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Choose a Folder of Images"), start());
            !chosen.isEmpty())
            goToFolder(chosen);
    });
    QPushButton* file = sideButton("open", tr("&Image File…"));
    connect(file, &QPushButton::clicked, this, [this, start] {
        const QString filter = tr("Images (%1);;All files (*)").arg("*." + imageExtensions().join(" *."));
        takeFiles(QFileDialog::getOpenFileNames(this, tr("Choose Images"), start(), filter));
    });
    QPushButton* colour = sideButton("fill", tr("Other Colou&r…"));
    connect(colour, &QPushButton::clicked, this, &BrowserDialog::chooseColour);

    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(m_sources, 1);
    for (QPushButton* button : {folder, file, colour})
        column->addWidget(button);
    if (m_question.purpose == Purpose::Sheet)
        colour->hide();
    return column;
}

QWidget* BrowserDialog::makePicturePage()
{
    m_words->setPlaceholderText(tr("Search, or drop images here"));
    m_words->setAccessibleName(tr("Search the images"));
    m_words->setClearButtonEnabled(true);
    m_words->installEventFilter(this);
    m_searchState->setObjectName("search-state");
    connect(m_words, &QLineEdit::textChanged, this, [this] {
        // A word that the open place lacks is looked for everywhere.
        showSources(m_catalogue.find(shownSources(), m_words->text()).empty() && !m_words->text().isEmpty()
                        ? kAllSources
                        : shownSources());
    });
    connect(m_grid, &PictureGrid::typed, this, [this](const QString& text) {
        if (text.trimmed().isEmpty() || !text.front().isPrint())
            return;
        m_words->setFocus();
        m_words->setText(text);
    });
    connect(m_grid, &PictureGrid::chosenChanged, this, &BrowserDialog::showChosen);
    connect(m_grid, &PictureGrid::taken, this, [this] { (m_squares->isDefault() ? m_squares : m_accept)->click(); });

    auto* page = new QWidget;
    QBoxLayout* column = tightColumn(page);
    column->setSpacing(6);
    column->addWidget(m_words);
    column->addWidget(m_grid, 1);
    column->addWidget(m_searchState);
    return page;
}

QLayout* BrowserDialog::makeChosenColumn()
{
    m_squares->setToolTip(tr("Opens the image as a strip or sheet"));
    connect(m_squares, &QPushButton::clicked, this, &BrowserDialog::openSheet);
    connect(m_seeThrough, &SeeThroughField::edited, this, &BrowserDialog::setSeeThrough);
    connect(m_series, &SeriesButtons::made, this, [this](const Surface& surface) {
        const PaletteEntry first{.name = pictureFor(stillOf(surface), {}).name,
                                 .role = m_roles ? m_roles->role() : m_question.role};
        m_made = {entryForSeries(first, surface)};
        // A GIF's frames have no names of their own.
        if (isEmbedded(surface) && !m_grid->chosen().empty())
            m_made.front().name = m_grid->chosen().front().name;
        accept();
    });
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(m_chosen, 1);
    column->addWidget(m_series);
    column->addWidget(m_seeThrough);
    column->addWidget(m_squares);
    if (m_question.purpose == Purpose::Sheet) {
        m_seeThrough->hide();
        m_squares->hide();
    }
    return column;
}

void BrowserDialog::addButtons(QLayout* content)
{
    QDialogButtonBox* buttons = layOutDialog(*this, m_question.title, content,
                                             m_question.purpose == Purpose::Sheet ? tr("Slice…") : tr("Choose"));
    m_accept = buttons->button(QDialogButtonBox::Ok);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    if (m_question.purpose == Purpose::Palette) {
        m_roles = new RoleButtons(tr("Add as"), m_question.role);
        putBesideButtons(*buttons, m_roles);
    }
    if (m_question.unsetText.isEmpty())
        return;
    QPushButton* unset = sideButton("close", tr("&Unset"));
    unset->setToolTip(plainToolTip(m_question.unsetText));
    buttons->addButton(unset, QDialogButtonBox::ResetRole);
    unset->setEnabled(m_question.current.isSet());
    connect(unset, &QPushButton::clicked, this, [this] {
        m_grid->setChosen({});
        accept();
    });
}

void BrowserDialog::fillCatalogue()
{
    const Level& level = m_workspace.level();
    std::map<PictureSource, Pictures> sources{{PictureSource::Level, levelPictures(level, m_levelFolder)}};
    if (m_question.purpose == Purpose::Sheet) {
        Pictures& images = sources[PictureSource::Level];
        std::erase_if(images, [](const Picture& one) { return one.surface.kind != Surface::Kind::Image; });
        for (Picture& image : images)
            image = pictureFor(wholeImageOf(image.surface), PictureSource::Level, m_levelFolder);
    } else {
        sources[PictureSource::Squares] = squarePictures(level, m_levelFolder, m_workspace.textures());
        sources[PictureSource::Builtin] = builtinPictures(groupThatSuits(m_question), m_draws);
        sources[PictureSource::Colours] = colourPictures();
    }
    for (int row = 1; row < m_sources->count(); ++row)
        m_sources->item(row)->setHidden(true);
    for (auto& [source, pictures] : sources) {
        itemOfSources(*m_sources, source)->setHidden(pictures.empty());
        m_catalogue.setSource(source, std::move(pictures));
    }
    if (!m_projectFolder.isEmpty())
        search(PictureSource::Project, m_projectFolder);
    if (const QString folder = QSettings().value(kBrowserFolderKey).toString();
        folder != m_projectFolder && QFileInfo(folder).isDir())
        search(PictureSource::Folder, folder);
}

void BrowserDialog::search(PictureSource source, const QString& folder)
{
    QListWidgetItem* item = itemOfSources(*m_sources, source);
    item->setHidden(false);
    item->setToolTip(plainToolTip(tr("The images in and under %1").arg(QDir::toNativeSeparators(folder))));
    if (source == PictureSource::Folder)
        item->setText(QDir(folder).isRoot() ? folder : QDir(folder).dirName());

    Search& search = m_searches[source];
    search.folder = folder;
    search.named.clear();
    search.found.clear();
    search.isRunning = true;
    m_catalogue.setSource(source, {});
    search.job.start([this, &search, source, folder, levelFolder = m_levelFolder](const std::stop_token& stop) {
        const FoundImages images = findImages(folder, {}, stop);
        Pictures pictures;
        for (const QString& file : images.files)
            pictures.push_back(pictureFor(imageSurface(file, levelFolder), source, folder));
        return [this, &search, source, pictures = std::move(pictures), isComplete = images.isComplete] {
            search.found = pictures;
            search.isComplete = isComplete;
            search.isRunning = false;
            stock(source);
        };
    });
}

void BrowserDialog::stock(PictureSource source)
{
    const Search& search = m_searches[source];
    Pictures pictures = search.named;
    pictures.insert(pictures.end(), search.found.begin(), search.found.end());
    m_catalogue.setSource(source, std::move(pictures));
    if (shownSources().testFlag(source)) {
        // The user may be in the middle of the list, or on a sheet's page.
        const int scrolled = m_grid->verticalScrollBar()->value();
        m_grid->showPictures(m_catalogue.find(shownSources(), m_words->text()));
        m_grid->doItemsLayout();
        if (scrolled > 0)
            m_grid->verticalScrollBar()->setValue(scrolled);
        offerSeries();
    }
    showSearchState();
}

void BrowserDialog::goToFolder(const QString& folder)
{
    const PictureSource source = folder == m_projectFolder ? PictureSource::Project : PictureSource::Folder;
    if (source == PictureSource::Folder)
        QSettings().setValue(kBrowserFolderKey, folder);
    search(source, folder);
    m_words->clear();
    showSources(source);
}

void BrowserDialog::takeFiles(const QStringList& files)
{
    if (files.isEmpty())
        return;
    const bool isInProject = !m_projectFolder.isEmpty() && files.front().startsWith(m_projectFolder + '/');
    goToFolder(isInProject ? m_projectFolder : QFileInfo(files.front()).absolutePath());
    const PictureSource source = isInProject ? PictureSource::Project : PictureSource::Folder;
    Search& search = m_searches[source];
    for (const QString& file : inNaturalOrder(files))
        search.named.push_back(pictureFor(imageSurface(file, m_levelFolder), source, search.folder));
    stock(source);
    m_grid->setChosen(choosesSeveral() ? search.named : Pictures{search.named.front()});
}

void BrowserDialog::chooseColour()
{
    const Surface shown = m_grid->chosen().empty() ? m_question.current : m_grid->chosen().back().surface;
    if (const auto colour = askForColour(this, tr("Colour"), startingColour(shown, m_workspace.textures()))) {
        const Picture picture = pictureFor(Surface::ofColour(*colour), PictureSource::Colours);
        Pictures colours = m_catalogue.find(PictureSource::Colours, {});
        colours.insert(colours.begin(), picture);
        m_catalogue.setSource(PictureSource::Colours, std::move(colours));
        m_words->clear();
        showSources(PictureSource::Colours);
        m_grid->setChosen({picture});
        if (m_question.purpose == Purpose::Surface)
            accept();
    }
}

PictureSources BrowserDialog::shownSources() const
{
    const QListWidgetItem* item = m_sources->currentItem();
    return item ? PictureSources::fromInt(item->data(Qt::UserRole).toUInt()) : kAllSources;
}

void BrowserDialog::showSources(PictureSources sources)
{
    QListWidgetItem* item = itemOfSources(*m_sources, sources);
    if (!item || item->isHidden())
        item = m_sources->item(0);
    if (item == m_sources->currentItem())
        showPictures();
    else
        m_sources->setCurrentItem(item);
}

void BrowserDialog::showPictures()
{
    m_pages->setCurrentIndex(0);
    m_grid->showPictures(m_catalogue.find(shownSources(), m_words->text()));
    m_grid->scrollTo(m_grid->currentIndex());
    showSearchState();
    showChosen();
}

void BrowserDialog::showSearchState()
{
    bool isRunning = false;
    bool isComplete = true;
    for (const auto& [source, search] : m_searches) {
        isRunning = isRunning || (shownSources().testFlag(source) && search.isRunning);
        isComplete = isComplete && (!shownSources().testFlag(source) || search.isComplete);
    }
    m_searchState->setText(isRunning ? tr("Looking for images…")
                                     : tr("Not all are listed: the search stops at %L1 images or %L2 files. Choose a "
                                          "smaller folder to see the rest.")
                                           .arg(SearchLimits().images)
                                           .arg(SearchLimits().entries));
    m_searchState->setVisible(isRunning || !isComplete);
    const QString empty = m_words->text().isEmpty()
                              ? tr("No images here. Drop some on this window, or choose another folder.")
                              : tr("Nothing has “%1” in its name.").arg(m_words->text());
    m_grid->setEmptyText(isRunning ? QString() : empty);
}

bool BrowserDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_words || event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Down || (isEnter && !m_words->text().isEmpty()))
        m_grid->enter();
    // Enter goes on to the default button, unless the search found nothing.
    return key == Qt::Key_Down || (isEnter && m_grid->pictureModel().rowCount() == 0);
}

void BrowserDialog::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void BrowserDialog::dropEvent(QDropEvent* event)
{
    QStringList paths = localPathsIn(*event->mimeData());
    const QString first = paths.value(0);
    paths.removeIf([](const QString& path) { return QFileInfo(path).isDir(); });
    if (!paths.isEmpty())
        takeFiles(paths);
    else if (!first.isEmpty())
        goToFolder(QDir::cleanPath(first));
}

} // namespace raywright
