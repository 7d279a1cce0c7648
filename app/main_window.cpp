#include "app/main_window.h"

#include "app/files/exporter.h"
#include "app/files/file_flow.h"
#include "app/files/open_files.h"
#include "app/keyboard_focus.h"
#include "app/panels/forms.h"
#include "app/panels/history_panel.h"
#include "app/panels/level_panel.h"
#include "app/panels/palette_panel.h"
#include "app/panels/panel_tabs.h"
#include "app/panels/properties_panel.h"
#include "app/preview/preview_pane.h"
#include "app/tool_bars.h"
#include "app/views/document_tabs.h"
#include "app/views/layer_list.h"
#include "app/views/map_view.h"
#include "app/views/start_page.h"
#include "app/views/status_bar.h"
#include "app/views/text_pane.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/small_screens.h"
#include "app/widgets/texture_choosers.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QToolBar>

namespace raywright {
namespace {

/// The shares are of the window at its first size, and hold as it grows.
QSplitter* splitter(const QString& name, Qt::Orientation orientation, QWidget* first, int firstShare, QWidget* second,
                    int secondShare)
{
    auto* result = new QSplitter(orientation);
    result->setObjectName(name);
    result->setHandleWidth(1);
    result->setChildrenCollapsible(false);
    result->addWidget(first);
    result->addWidget(second);
    result->setSizes({firstShare * 100, secondShare * 100});
    return result;
}

} // namespace

/// What the widgets look at, and so what must outlive them.
struct MainWindow::Models {
    Workspace workspace;
    ToolDriver tools{workspace};
    StampLibrary stamps{QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/stamps"};
};

MainWindow::MainWindow() : m_models(std::make_unique<Models>())
{
    auto& [workspace, tools, stamps] = *m_models;
    const auto owned = [this]<typename Part>(Part* part) -> Part& {
        part->setParent(this);
        return *part;
    };
    auto* messages = new MessageBar(workspace);
    auto* map = new MapView(workspace, tools);
    auto* preview = new PreviewPane(workspace, tools);
    m_shell = std::make_unique<Shell>(Shell{.window = *this,
                                            .workspace = workspace,
                                            .tools = tools,
                                            .stamps = stamps,
                                            .actions = owned(new ActionSet(workspace, *menuBar())),
                                            .files = owned(new FileFlow(workspace, *messages, *this)),
                                            .exporter = owned(new Exporter(workspace, *messages, *this)),
                                            .messages = *messages,
                                            .map = *map,
                                            .text = *new TextPane,
                                            .preview = *preview,
                                            .palette = *new PalettePanel(workspace, tools, stamps, *messages),
                                            .panels = *new SidePanels,
                                            .drawer = *new Drawer,
                                            .status = *new StatusBar(workspace, tools, *map, preview->view())});
    setWindowIcon(icon("raywright"));
    setAcceptDrops(true);
    addPanels();
    layOut();
    installFeatures(*m_shell);
    addToolBar(Qt::TopToolBarArea, m_mainBar = makeMainBar(*m_shell));
    addToolBar(Qt::LeftToolBarArea, m_toolStrip = makeToolStrip(*m_shell));
    fillPreviewBar(*m_shell);
    restoreLayout();
    keepKeyboardWithTheMap(*this, workspace, *map, preview->view());
    fitDialogsToTheScreen(*this);

    connect(&m_models->workspace, &Workspace::documentsChanged, this, &MainWindow::showCurrent);
    connect(&m_models->workspace, &Workspace::currentChanged, this, &MainWindow::showCurrent);
    connect(&m_models->workspace, &Workspace::currentChanged, map, qOverload<>(&QWidget::setFocus));
    connect(preview, &PreviewPane::placeChanged, this, &MainWindow::showPreviewPlace);
    showCurrent();
    m_shell->actions.refresh();
}

MainWindow::~MainWindow()
{
    // The widgets and features go first, and hear nothing more as they do.
    hide();
    m_models->workspace.blockSignals(true);
    m_models->tools.blockSignals(true);
    while (!children().isEmpty())
        delete children().back();
}

void MainWindow::addPanels()
{
    Shell& shell = *m_shell;
    auto* properties = new PropertiesPanel(shell.workspace);
    connect(&shell.palette, &PalettePanel::inspected, properties, &PropertiesPanel::inspect);
    shell.panels.addTab(properties, tr("Properties"));
    auto* level = new LevelPanel(shell.workspace);
    connect(level, &LevelPanel::textWanted, &shell.text, [&shell] {
        Q_EMIT shell.text.lineWanted({1, 1});
        shell.text.setFocus();
    });
    shell.panels.addTab(level, tr("Level"));
    shell.panels.addTab(makeGameForm(shell.workspace), tr("Game"));
    shell.panels.addTab(makeHistoryPanel(shell.workspace), tr("History"));
}

void MainWindow::layOut()
{
    Shell& shell = *m_shell;
    auto* tabs = new DocumentTabs(shell.workspace);
    connect(tabs, &DocumentTabs::closeWanted, &shell.files, &FileFlow::close);
    auto* mapWithLayers = new QWidget;
    tightColumn(mapWithLayers)->addWidget(&shell.map, 1);
    mapWithLayers->layout()->addWidget(new LayerList(shell.workspace));
    shell.text.hide();
    auto* mapColumn = new QWidget;
    tightColumn(mapColumn)->addWidget(tabs);
    mapColumn->layout()->addWidget(splitter("map", Qt::Vertical,
                                            splitter("text", Qt::Horizontal, mapWithLayers, 50, &shell.text, 50), 55,
                                            &shell.drawer, 45));
    static_cast<QBoxLayout*>(mapColumn->layout())->setStretch(1, 1);

    m_lowerRight = splitter("panels", Qt::Horizontal, &shell.palette, 46, &shell.panels, 54);
    m_columns = splitter("columns", Qt::Horizontal, mapColumn, 53,
                         splitter("preview", Qt::Vertical, &shell.preview, 61, m_lowerRight, 39), 47);
    m_pages = new QStackedWidget;
    m_pages->addWidget(scrolling(new StartPage(shell.files, shell.workspace.textures())));
    m_pages->addWidget(m_columns);
    // Several messages squeeze the views, and never push the window off a small screen.
    m_pages->setMinimumHeight(200);
    shell.palette.setMinimumWidth(190);

    setCentralWidget(new QWidget);
    QBoxLayout* layout = tightColumn(centralWidget());
    layout->addWidget(&shell.messages);
    layout->addWidget(m_pages, 1);
    setStatusBar(&shell.status);
}

void MainWindow::showCurrent()
{
    const Workspace& workspace = m_models->workspace;
    const bool hasLevel = workspace.count() > 0;
    // Qt reads [*] as the place of the modified mark, and a doubled one as itself.
    setWindowTitle(hasLevel ? workspace.current().fileName().replace("[*]", "[*][*]") + "[*] — Raywright"
                            : "Raywright");
    setWindowModified(workspace.current().isModified());
    if (!hasLevel) {
        m_shell->preview.setFloating(false);
        m_shell->preview.setAlone(false);
    }
    m_pages->setCurrentIndex(hasLevel ? 1 : 0);
    m_mainBar->setVisible(hasLevel);
    statusBar()->setVisible(hasLevel);
    showPreviewPlace();
}

void MainWindow::showPreviewPlace()
{
    const bool showsRest = !m_shell->preview.isAlone();
    m_columns->widget(0)->setVisible(showsRest);
    m_lowerRight->setVisible(showsRest);
    m_toolStrip->setVisible(showsRest && m_models->workspace.count() > 0);
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value("layout/geometry").toByteArray())) {
        const QSize liked(1440, 860);
        resize(liked.boundedTo(screen()->availableSize() * 0.9));
        if (size() != liked)
            setWindowState(Qt::WindowMaximized);
    }
    for (QSplitter* part : findChildren<QSplitter*>())
        part->restoreState(settings.value("layout/" + part->objectName()).toByteArray());
}

void MainWindow::saveLayout() const
{
    QSettings settings;
    settings.setValue("layout/geometry", saveGeometry());
    for (const QSplitter* part : findChildren<QSplitter*>())
        settings.setValue("layout/" + part->objectName(), part->saveState());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_shell->preview.view().stopPlaying();
    event->setAccepted(m_shell->files.settleAll());
    if (!event->isAccepted())
        return;
    m_shell->preview.setFloating(false);
    saveLayout();
    rememberOpenFiles(m_models->workspace);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    openDropped(*m_shell, localPathsIn(*event->mimeData()));
}

} // namespace raywright
