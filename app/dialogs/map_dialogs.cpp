#include "app/dialogs/map_dialogs.h"

#include "app/panels/reading_panel.h"
#include "app/views/text_pane.h"
#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace raywright {

QStringList askWhichMaps(QWidget* parent, const QString& folder, const std::vector<FoundMap>& maps)
{
    QDialog dialog(parent);
    auto* list = new QTreeWidget;
    list->setAccessibleName(QObject::tr("Maps"));
    list->setHeaderLabels({QObject::tr("File"), QObject::tr("Cells"), QObject::tr("Start")});
    list->setRootIsDecorated(false);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setTextElideMode(Qt::ElideMiddle);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const auto& [path, size, hasPlayer] : maps) {
        list->addTopLevelItem(new QTreeWidgetItem({QDir::toNativeSeparators(QDir(folder).relativeFilePath(path)),
                                                   QString("%1 × %2").arg(size.width).arg(size.height),
                                                   hasPlayer ? QObject::tr("found") : QObject::tr("not found")}));
    }
    list->setCurrentItem(list->topLevelItem(0));
    QObject::connect(list, &QTreeWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    auto* content = new QVBoxLayout;
    content->addWidget(list);
    layOutDialog(dialog, QObject::tr("Maps in %1").arg(QDir(folder).dirName()), content, QObject::tr("Open"));
    dialog.resize(560, 360);
    QStringList paths;
    for (QTreeWidgetItem* item : dialog.exec() == QDialog::Accepted ? list->selectedItems() : QList<QTreeWidgetItem*>())
        paths << maps[list->indexOfTopLevelItem(item)].path;
    return paths;
}

bool askWhereTheMapIs(QWidget* parent, const QString& path, const std::vector<Choice>& candidates,
                      const std::function<std::optional<Error>(const QString& map)>& take)
{
    QDialog dialog(parent);
    auto* panel = new ReadingPanel;
    auto* text = new TextPane;
    const auto bytes = readFile(path);
    text->setText({{pendingFile(path, {}, bytes ? *bytes : QByteArray())}});
    Fact fact{.evidence =
                  QObject::tr("no map was found in this file; choose it here, or click it if it is in the text below"),
              .question = {Topic::Map, QObject::tr("Walls"), candidates, QObject::tr("The map’s name in the file")}};
    std::function<void(const QString&)> tryMap;
    const auto ask = [&] {
        panel->showReading({.facts = {{kMapFact, fact}}}, path);
        text->beginPicking(fact.question, [&](const QString& map) {
            tryMap(map);
            return false;
        });
    };
    tryMap = [&](const QString& map) {
        const auto error = take(map);
        if (!error)
            return dialog.accept();
        fact.value = map;
        fact.evidence = error->message;
        fact.place.line = error->line;
        ask();
    };
    QObject::connect(
        panel, &ReadingPanel::corrected, &dialog,
        [&](const QString&, const std::optional<QString>& value) { tryMap(value.value_or(QString())); },
        Qt::QueuedConnection);
    QObject::connect(panel, &ReadingPanel::placeWanted, text, &TextPane::goTo);
    QObject::connect(panel, &ReadingPanel::pickWanted, text, ask);
    auto* content = new QVBoxLayout;
    content->addWidget(panel);
    content->addWidget(text, 1);
    layOutDialog(dialog, QObject::tr("Where Is the Map in %1?").arg(QFileInfo(path).fileName()), content, {})
        ->button(QDialogButtonBox::Ok)
        ->hide();
    ask();
    dialog.resize(760, 560);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace raywright
