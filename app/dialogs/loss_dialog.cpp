#include "app/dialogs/loss_dialog.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace raywright {

bool losesSomething(const Written& written)
{
    return std::ranges::any_of(written.notes, [](const Diagnostic& note) { return note.severity != Severity::Note; });
}

LossChoice askAboutLosses(QWidget* parent, const Written& written, const Format& format)
{
    QDialog dialog(parent);
    const QString name = QFileInfo(written.map.path).fileName();
    QLabel* summary = plainLabel(QObject::tr("%1 cannot hold all of this level, as its format is %2. A .level file "
                                             "holds everything, and can be exported for the game.")
                                     .arg(name, format.title));
    summary->setWordWrap(true);
    QListWidget* notes = makeNoteList();
    showNotes(*notes, written.notes);
    auto* content = new QVBoxLayout;
    content->addWidget(summary);
    content->addWidget(notes, 1);
    if (!written.toPaste.isEmpty()) {
        QPlainTextEdit* code = makeCodeView(QObject::tr("Text to paste by hand"));
        code->setPlainText(written.toPaste);
        content->addWidget(plainLabel(QObject::tr("To paste into the game’s source by hand:")));
        content->addWidget(code, 1);
    }

    QDialogButtonBox* buttons =
        layOutDialog(dialog, QObject::tr("Some of the Level Would Be Lost"), content, QObject::tr("Save as &Level…"));
    constexpr int anyway = 2;
    QObject::connect(buttons->addButton(QObject::tr("Save &Anyway"), QDialogButtonBox::DestructiveRole),
                     &QPushButton::clicked, &dialog, [&] { dialog.done(anyway); });
    dialog.resize(560, written.toPaste.isEmpty() ? 280 : 440);
    const int answer = dialog.exec();
    if (answer == QDialog::Accepted)
        return LossChoice::SaveAsLevel;
    return answer == anyway ? LossChoice::SaveAnyway : LossChoice::Cancel;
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
