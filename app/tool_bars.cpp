#include "app/tool_bars.h"

#include "app/preview/preview_pane.h"
#include "app/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/room_swatches.h"
#include "editor/document/game_edits.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolBar>

namespace raywright {
namespace {

QToolBar* fixedBar(const QString& title)
{
    auto* bar = new QToolBar(title);
    bar->setObjectName(title);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    return bar;
}

QList<QAction*> addLabelled(QToolBar& bar, const QString& label, QWidget* field)
{
    QLabel* text = plainLabel(label);
    text->setContentsMargins(8, 0, 5, 0);
    field->setAccessibleName(label);
    // A click must not take the keyboard from the views.
    field->setFocusPolicy(qobject_cast<QComboBox*>(field) ? Qt::TabFocus : Qt::StrongFocus);
    return {bar.addWidget(text), bar.addWidget(field)};
}

void addToolOptions(QToolBar& bar, Shell& shell)
{
    ToolDriver& tools = shell.tools;
    QLabel* name = plainLabel();
    name->setContentsMargins(6, 0, 6, 0);
    name->setStyleSheet("font-weight: bold");
    bar.addWidget(name);

    auto* size = new QSpinBox;
    size->setRange(1, ToolOptions::kLargestBrush);
    size->setToolTip(QObject::tr("Brush size, in cells"));
    auto* snap = new QComboBox;
    snap->addItems({QObject::tr("Cell"), QObject::tr("Half"), QObject::tr("Quarter"), QObject::tr("Nothing")});
    const auto button = [&](const QString& id) { return bar.addWidget(toolButton(shell.actions[id])); };
    const std::map<Tool::Option, QList<QAction*>> controls{
        {Tool::BrushSize, addLabelled(bar, QObject::tr("Size"), size)},
        {Tool::Filling, {button("filled")}},
        {Tool::RoomSurfaces, {bar.addWidget(makeRoomSwatches(shell.workspace))}},
        {Tool::Mirroring, {button("mirror-x"), button("mirror-y")}},
        {Tool::Snapping, addLabelled(bar, QObject::tr("Snap to"), snap)}};
    const QList<QAction*> transforms{button("flip-x"), button("flip-y"), button("turn-left"), button("turn-right"),
                                     button("keep-stamp")};

    const auto take = [=, &tools] {
        ToolOptions options = tools.options();
        options.brushSize = size->value();
        options.snap = Snap(snap->currentIndex());
        tools.setOptions(options);
    };
    const auto show = [=, &tools] {
        const Tool& tool = tools.mapTool();
        const QSignalBlocker quiet(size);
        name->setText(tool.title);
        size->setValue(tools.options().brushSize);
        snap->setCurrentIndex(int(tools.options().snap));
        for (const auto& [option, actions] : controls) {
            for (QAction* action : actions)
                action->setVisible((tool.options | tools.previewTool().options) & option);
        }
        for (QAction* action : transforms)
            action->setVisible(tool.uses == Tool::Uses::Selection || tool.uses == Tool::Uses::Stamp);
    };
    QObject::connect(size, &QSpinBox::valueChanged, &bar, take);
    QObject::connect(snap, &QComboBox::activated, &bar, take);
    QObject::connect(&tools, &ToolDriver::changed, &bar, show);
    show();
}

void addGameChoices(QToolBar& bar, Shell& shell)
{
    auto* game = new QComboBox;
    for (const Game& one : games())
        game->addItem(QString::fromStdString(one.title), QString::fromStdString(one.name));
    game->setToolTip(QObject::tr("Whose look and rules apply"));
    const GameSetting* setting = findGameSetting("caster");
    auto* caster = new QComboBox;
    for (const std::string_view name : setting->choices)
        caster->addItem(QString::fromUtf8(name.data(), std::ssize(name)));
    caster->setToolTip(plainToolTip(gameText(setting->help)));
    addLabelled(bar, QObject::tr("Game"), game);
    addLabelled(bar, QObject::tr("Caster"), caster);

    QObject::connect(game, &QComboBox::activated, &bar,
                     [game, &shell] { setGame(shell.document(), game->currentData().toString().toStdString()); });
    QObject::connect(caster, &QComboBox::textActivated, &bar, [setting, &shell](const QString& name) {
        setGameSetting(shell.document(), *setting, name.toStdString());
    });
    QObject::connect(&shell.workspace, &Workspace::levelSettled, &bar, [=, &shell] {
        game->setCurrentIndex(game->findData(QString::fromStdString(shell.level().game)));
        caster->setCurrentText(QString::fromStdString(gameOf(shell.level()).caster));
    });
}

} // namespace

QToolBar* makeMainBar(Shell& shell)
{
    QToolBar* bar = fixedBar(QObject::tr("Main toolbar"));
    addToToolBar(*bar, shell.actions.list({"new", "open", "save", "", "undo", "redo", ""}));
    addToolOptions(*bar, shell);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    addGameChoices(*bar, shell);
    addToToolBar(*bar, shell.actions.list({"", "export", "play", "run-game"}));
    for (QAction* action : shell.actions.list({"export", "play"}))
        static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

QToolBar* makeToolStrip(Shell& shell)
{
    QToolBar* bar = fixedBar(QObject::tr("Tools"));
    QStringList ids;
    for (const Tool& tool : mapTools()) {
        if (tool.id == "select" || tool.id == "sprite")
            ids << QString();
        ids << "tool-" + tool.id;
    }
    addToToolBar(*bar, shell.actions.list(ids));
    return bar;
}

void fillPreviewBar(Shell& shell)
{
    QStringList tools;
    for (const Tool& tool : previewTools())
        tools << "tool-" + tool.id;
    shell.preview.setControls(shell.actions.list(tools << QString()),
                              shell.actions.list({"", "camera-home", "player-here", "fly", "bookmarks", "",
                                                  "pause-animation", "preview-alone", "preview-float"}));
}

} // namespace raywright
