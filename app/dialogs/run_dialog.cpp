#include "app/dialogs/run_dialog.h"

#include "app/widgets/controls.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace raywright {
namespace {

/// Empty where the commands can be run.
QString faultOf(const GameCommands& commands)
{
    if (!QDir::isAbsolutePath(commands.folder) || !QDir(commands.folder).exists())
        return QObject::tr("There is no such folder.");
    if (const QString syntax = shellSyntaxIn(commands.build) + shellSyntaxIn(commands.start); !syntax.isEmpty()) {
        return QObject::tr("There is no shell to read %1. Put the line in a script, or put double quotes round an "
                           "argument to pass it as it is.")
            .arg(syntax);
    }
    return commands.build.isEmpty() && commands.start.isEmpty() ? QObject::tr("Type the command that starts your game.")
                                                                : QString();
}

} // namespace

std::optional<GameCommands> askForGameCommands(QWidget* parent, const GameCommands& commands, const QString& mapPath,
                                               const QString& acceptText)
{
    QDialog dialog(parent);
    auto* folder = new QLineEdit(QDir::toNativeSeparators(commands.folder));
    auto* build = new QLineEdit(commands.build);
    auto* start = new QLineEdit(commands.start);
    folder->setAccessibleName(QObject::tr("Folder"));
    build->setAccessibleName(QObject::tr("Build"));
    start->setAccessibleName(QObject::tr("Start"));
    build->setPlaceholderText(QObject::tr("Nothing to build"));
    start->setPlaceholderText(QObject::tr("Such as ./game {map}"));
    start->setMinimumWidth(420);
    QToolButton* browse = toolButton("folder", QObject::tr("Choose the folder"));
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(folder);
    folderRow->addWidget(browse);
    QLabel* fault = plainLabel();
    fault->setWordWrap(true);
    fault->setMinimumHeight(2 * fault->fontMetrics().lineSpacing());

    auto* form = new QFormLayout;
    form->addRow(QObject::tr("Run in"), folderRow);
    form->addRow(QObject::tr("&Build"), build);
    form->addRow(QObject::tr("&Start"), start);
    form->addRow(noteLabel(QObject::tr("{map} stands for the full path of %1. These commands serve every map under "
                                       "the folder. They are kept in your settings, never in a map.")
                               .arg(QFileInfo(mapPath).fileName())));
    form->addRow(fault);
    const QDialogButtonBox* buttons = layOutDialog(dialog, QObject::tr("The Game’s Commands"), form, acceptText);

    const auto typed = [&] {
        return GameCommands{QDir::cleanPath(folder->text()), build->text().trimmed(), start->text().trimmed()};
    };
    const auto judge = [&] {
        fault->setText(faultOf(typed()));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(fault->text().isEmpty());
    };
    for (const QLineEdit* field : {folder, build, start})
        QObject::connect(field, &QLineEdit::textChanged, &dialog, judge);
    QObject::connect(browse, &QToolButton::clicked, &dialog, [&] {
        const QString chosen = QFileDialog::getExistingDirectory(&dialog, QObject::tr("Run In"), folder->text());
        if (!chosen.isEmpty())
            folder->setText(QDir::toNativeSeparators(chosen));
    });
    judge();
    start->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(typed()) : std::nullopt;
}

} // namespace raywright
