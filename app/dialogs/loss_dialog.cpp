#include "app/dialogs/loss_dialog.h"

#include "app/widgets/controls.h"
#include "editor/project/losses.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace raywright {

LossChoice askAboutLosses(QWidget* parent, const SavePlan& plan)
{
    QDialog dialog(parent);
    const QString name = QFileInfo(plan.map.path).fileName();
    QLabel* summary = plainLabel(plan.holdsLevel ? QObject::tr("Check this before %1 is written.").arg(name)
                                                 : QObject::tr("%1 cannot hold all of this level. A .level file "
                                                               "can hold more, and can be exported for the game.")
                                                       .arg(name));
    summary->setWordWrap(true);
    QListWidget* notes = makeNoteList();
    Diagnostics shown = plan.notes;
    std::erase_if(shown, [](const Diagnostic& note) { return note.code == kLostSettings; });
    std::ranges::stable_sort(shown, {}, &Diagnostic::severity);
    showNotes(*notes, shown);
    auto* content = new QVBoxLayout;
    content->addWidget(summary);
    content->addWidget(notes, 1);
    if (!plan.toPaste.isEmpty()) {
        QPlainTextEdit* code = makeCodeView(QObject::tr("Text to paste by hand"));
        code->setPlainText(plan.toPaste);
        content->addWidget(plainLabel(QObject::tr("To paste into the game’s source by hand:")));
        content->addWidget(code, 1);
    }

    QDialogButtonBox* buttons = layOutDialog(
        dialog, plan.holdsLevel ? QObject::tr("Before Saving") : QObject::tr("Some of the Level Would Be Lost"),
        content, QObject::tr("Save as &Level…"));
    if (plan.holdsLevel) {
        buttons->button(QDialogButtonBox::Ok)->hide();
        buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    }
    LossChoice choice = LossChoice::Cancel;
    const auto addButton = [&](const QString& text, QDialogButtonBox::ButtonRole role, LossChoice meaning) {
        QPushButton* button = buttons->addButton(text, role);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, meaning] {
            choice = meaning;
            dialog.reject();
        });
        return button;
    };
    addButton(QObject::tr("Save &Anyway"), QDialogButtonBox::DestructiveRole, LossChoice::SaveAnyway);
    if (std::ranges::count(shown, QString("unsure"), &Diagnostic::code) > 0)
        addButton(QObject::tr("Check the &Guesses"), QDialogButtonBox::ActionRole, LossChoice::CheckGuesses)
            ->setDefault(plan.holdsLevel);
    dialog.resize(560, plan.toPaste.isEmpty() ? 280 : 440);
    return dialog.exec() == QDialog::Accepted ? LossChoice::SaveAsLevel : choice;
}

QString conflictsInWords(const Diagnostics& conflicts)
{
    constexpr std::size_t kMost = 4;
    QStringList words;
    for (const Diagnostic& conflict : std::span(conflicts).first(std::min(kMost, conflicts.size())))
        words << conflict.message;
    if (conflicts.size() > kMost)
        words << QObject::tr("and %1 more").arg(conflicts.size() - kMost);
    return words.join("; ");
}

std::optional<Side> askAboutConflicts(QWidget* parent, const QString& fileName, const Diagnostics& conflicts)
{
    QMessageBox box(QMessageBox::Warning, QObject::tr("The File Has Changed"),
                    QObject::tr("You and another program have both changed %1 here: %2.\n\nAll other changes, yours "
                                "and the file’s, are kept.")
                        .arg(fileName, conflictsInWords(conflicts)),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* mine = box.addButton(QObject::tr("Keep &Mine"), QMessageBox::AcceptRole);
    const QPushButton* theirs = box.addButton(QObject::tr("Keep the &File’s"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == mine)
        return Side::Mine;
    return box.clickedButton() == theirs ? std::optional(Side::Theirs) : std::nullopt;
}

bool askToReplace(QWidget* parent, const QString& path)
{
    QMessageBox box(
        QMessageBox::Warning, QObject::tr("Replace the File"),
        QObject::tr(
            "%1 will be written again from the level in this tab. What other programs have changed in it will be lost.")
            .arg(QFileInfo(path).fileName()),
        QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(QObject::tr("&Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace;
}

QPlainTextEdit* makeCodeView(const QString& name)
{
    auto* view = new QPlainTextEdit;
    view->setAccessibleName(name);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

QListWidget* makeNoteList()
{
    auto* list = new QListWidget;
    list->setAccessibleName(QObject::tr("What is lost"));
    list->setWordWrap(true);
    list->setSpacing(2);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setResizeMode(QListView::Adjust);
    return list;
}

void showNotes(QListWidget& list, const Diagnostics& notes)
{
    list.clear();
    for (const Diagnostic& note : notes)
        list.addItem(new QListWidgetItem(iconOf(note.severity), sentenceOf(note)));
}

} // namespace raywright
