#include "app/views/layer_list.h"

#include "app/dialogs/layer_dialogs.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/layer_looks.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace raywright {

LayerList::LayerList(Workspace& workspace)
    : m_workspace(workspace), m_tabs(new QTabBar), m_add(toolButton("add", tr("Add a layer")))
{
    m_tabs->setAccessibleName(tr("Layers"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tabs->setStyleSheet("QTabBar::tab { padding: 3px 2px 3px 8px; margin-right: 6px; }");
    m_add->setIconSize({16, 16});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_tabs);
    row->addWidget(m_add);
    row->addStretch();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&workspace, &Workspace::inkChanged, this, &LayerList::showLayers);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_workspace.takePendingInput();
        m_workspace.current().chooseLayer(choice().listed[index]);
    });
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, [this](int index) {
        if (index > 0 && choice().mayAdd)
            askToRenameLayer(this, m_workspace.current());
    });
    connect(m_tabs, &QWidget::customContextMenuRequested, this, &LayerList::showMenu);
    connect(m_add, &QToolButton::clicked, this, [this] { askToAddLayer(this, m_workspace.current()); });
    hide();
}

QWidget* LayerList::buttonsFor(int index)
{
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(0);
    const auto add = [&](const char* name, const std::function<void(const LayerName&)>& run) {
        QToolButton* button = toolButton({}, {});
        button->setObjectName(name);
        button->setIconSize({15, 15});
        button->setFixedSize(20, 20);
        connect(button, &QToolButton::clicked, this, [=, this] { run(LayerName(choice().listed[index])); });
        row->addWidget(button);
    };
    add("eye",
        [this](const LayerName& layer) { setShowing(layer, Showing((int(choice().showingOf(layer)) + 1) % 3)); });
    add("lock", [this](const LayerName& layer) { toggleLock(layer); });
    return buttons;
}

void LayerList::showLayers()
{
    if (std::exchange(m_shown, choice()) == choice())
        return;
    const std::vector<LayerName>& layers = choice().listed;
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > std::ssize(layers))
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int index = 0; index < std::ssize(layers); ++index) {
        if (index == m_tabs->count())
            m_tabs->setTabButton(m_tabs->addTab({}), QTabBar::RightSide, buttonsFor(index));
        const LayerName& layer = layers[index];
        const QString title = layerTitle(layer);
        m_tabs->setTabText(index, withoutMnemonics(m_tabs->fontMetrics().elidedText(title, Qt::ElideMiddle, 160)));
        m_tabs->setTabToolTip(index, plainToolTip(tr("Paint on %1. Right-click for more.").arg(title)));
        const auto show = [&](const char* name, const QString& picture, const QString& text) {
            auto* button = m_tabs->tabButton(index, QTabBar::RightSide)->findChild<QToolButton*>(name);
            button->setIcon(icon(picture));
            button->setAccessibleName(text.arg(title));
            button->setToolTip(plainToolTip(text.arg(title)));
        };
        const auto showing = std::size_t(choice().showingOf(layer));
        show("eye", std::array{"shown", "dimmed", "hidden"}[showing],
             std::array{tr("%1: shown while you paint another layer. Click to dim."),
                        tr("%1: dimmed while you paint another layer. Click to hide."),
                        tr("%1: hidden while you paint another layer. Click to show.")}[showing]);
        const bool isLocked = choice().locked.contains(layer.name);
        show("lock", isLocked ? "locked" : "unlocked", isLocked ? tr("Unlock %1") : tr("Lock %1"));
        if (layer == choice().active)
            m_tabs->setCurrentIndex(index);
    }
    m_tabs->updateGeometry();
    m_add->setVisible(choice().mayAdd);
    setVisible(layers.size() > 1);
}

void LayerList::changeChoice(const std::function<void(LayerChoice&)>& change)
{
    LayerChoice changed = choice();
    change(changed);
    m_workspace.current().setLayers(std::move(changed));
}

void LayerList::setShowing(const LayerName& layer, Showing showing)
{
    changeChoice([&](LayerChoice& changed) { changed.showing[layer.name] = showing; });
}

void LayerList::toggleLock(const LayerName& layer)
{
    changeChoice([&](LayerChoice& changed) {
        if (changed.locked.erase(layer.name) == 0)
            changed.locked.insert(layer.name);
    });
}

void LayerList::showMenu(QPoint position)
{
    if (const int index = m_tabs->tabAt(position); index >= 0)
        m_tabs->setCurrentIndex(index);
    Document& document = m_workspace.current();
    const LayerName layer = choice().active;
    QMenu menu(this);
    const auto addToggle = [&](const QString& text, bool isOn, const std::function<void()>& run) {
        QAction* action = menu.addAction(text, this, run);
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    const std::array titles{tr("&Show"), tr("&Dim"), tr("&Hide")};
    for (const Showing showing : {Showing::Full, Showing::Dimmed, Showing::Hidden})
        addToggle(titles[std::size_t(showing)], choice().showingOf(layer) == showing,
                  [=, this] { setShowing(layer, showing); });
    menu.addSeparator();
    addToggle(tr("&Lock"), choice().locked.contains(layer.name), [&] { toggleLock(layer); });
    if (choice().mayAdd) {
        menu.addSeparator();
        menu.addAction(icon("add"), tr("&Add a Layer…"), this, [&] { askToAddLayer(this, document); });
        menu.addAction(icon("edit"), tr("Re&name…"), this, [&] { askToRenameLayer(this, document); })
            ->setEnabled(!layer.isWalls());
        menu.addAction(icon("remove"), tr("&Remove"), this, [&] { removeLayer(document); })
            ->setEnabled(canChangeLayer(document));
    }
    menu.exec(m_tabs->mapToGlobal(position));
}

} // namespace raywright
