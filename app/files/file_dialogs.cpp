#include "app/files/file_dialogs.h"

#include "app/files/file_work.h"

#include <QFileDialog>

namespace raywright {
namespace {

QString filterFor(QString title, QStringList extensions)
{
    extensions.removeDuplicates();
    return title.remove('(').remove(')') + " (*." + extensions.join(" *.") + ')';
}

} // namespace

QStringList askForMapsToOpen(QWidget* parent, const QString& folder)
{
    QStringList extensions;
    QStringList filters;
    for (const Format& format : formats()) {
        extensions << format.extensions;
        filters << filterFor(format.title, format.extensions);
    }
    filters.prepend(filterFor(QObject::tr("All maps"), extensions));
    filters << QObject::tr("All files (*)");
    return QFileDialog::getOpenFileNames(parent, QObject::tr("Open a Map"), folder, filters.join(";;"), nullptr,
                                         QFileDialog::HideNameFilterDetails);
}

std::optional<Result<Destination>> askWhereToSave(QWidget* parent, const Level& level, const Destination& suggestion)
{
    QStringList filters;
    for (const Format& format : formats())
        filters << filterFor(format.title, format.extensions);
    QFileDialog dialog(parent, QObject::tr("Save As"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters[suggestion.format - formats().data()]);
    dialog.setDefaultSuffix(suggestion.format->extensions.front());
    dialog.selectFile(suggestion.path);
    const auto formatOf = [&](const QString& filter) -> const Format& {
        return formats()[std::max<qsizetype>(filters.indexOf(filter), 0)];
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(formatOf(filter).extensions.front()); });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    const QString path = dialog.selectedFiles().front();
    if (const Format& chosen = formatOf(dialog.selectedNameFilter());
        chosen.extensions.contains(QFileInfo(path).suffix().toLower()))
        return Destination{path, &chosen};
    const auto format = formatForOutputInWindow(*parent, path, level, suggestion.format);
    if (!format)
        return std::nullopt;
    return *format ? Result(Destination{path, **format}) : format->error();
}

QString withExtensionOf(const Format& format, const QString& path)
{
    const QFileInfo file(path);
    return format.extensions.contains(file.suffix().toLower())
               ? path
               : file.dir().filePath(file.completeBaseName() + '.' + format.extensions.front());
}

} // namespace raywright
