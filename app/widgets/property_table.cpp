#include "app/widgets/property_table.h"

#include "editor/syntax/toml/toml_value.h"
#include "editor/syntax/tree/spelling.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QLocale>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace raywright {
namespace {

constexpr int kNameColumn = 0;
constexpr int kValueColumn = 1;

PropertyValue typedValue(const QString& text)
{
    if (text == "true" || text == "false")
        return text == "true";
    bool isNumber = false;
    if (const std::int64_t whole = text.toLongLong(&isNumber); isNumber)
        return whole;
    if (const double number = text.toDouble(&isNumber); isNumber && std::isfinite(number))
        return number;
    const bool isQuoted = text.size() >= 2 && text.startsWith('"') && text.endsWith('"');
    return (isQuoted ? text.mid(1, text.size() - 2) : text).toStdString();
}

/// A link stays a link, and a list, table or date stays one for as long as its text is one.
PropertyValue retypedValue(const QString& text, const PropertyValue& old)
{
    if (const auto* link = std::get_if<FileValue>(&old))
        return FileValue{text.toStdString(), link->folder};
    const bool isRich = std::holds_alternative<CompoundValue>(old) || std::holds_alternative<DateValue>(old);
    const auto parsed = isRich ? parseTomlValue(text.toStdString()) : std::nullopt;
    return parsed ? *parsed : typedValue(text);
}

struct ValueSpelling {
    QString operator()(bool flag) const { return flag ? "true" : "false"; }
    QString operator()(std::int64_t whole) const { return QString::number(whole); }
    QString operator()(double number) const { return QString::number(number, 'g', QLocale::FloatingPointShortest); }
    QString operator()(const auto& other) const { return QString::fromStdString(plainText(other)); }
    QString operator()(const std::string& text) const
    {
        const QString bare = QString::fromStdString(text);
        return typedValue(bare) == PropertyValue(text) ? bare : '"' + bare + '"';
    }
};

/// Offers each key of an open cell to the table first, and says what the blank row is for.
class PropertyCells : public QStyledItemDelegate {
public:
    PropertyCells(QObject* parent, std::function<bool(QWidget&, QKeyEvent&)> takeKey)
        : QStyledItemDelegate(parent), m_takeKey(std::move(takeKey))
    {
    }

protected:
    bool eventFilter(QObject* editor, QEvent* event) override
    {
        return (event->type() == QEvent::KeyPress
                && m_takeKey(*static_cast<QWidget*>(editor), *static_cast<QKeyEvent*>(event)))
               || QStyledItemDelegate::eventFilter(editor, event);
    }

    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == kNameColumn && index.row() + 1 == index.model()->rowCount() && option->text.isEmpty()) {
            option->text = PropertyTable::tr("Add…");
            option->palette.setBrush(QPalette::Text, option->palette.placeholderText());
        }
    }

private:
    std::function<bool(QWidget&, QKeyEvent&)> m_takeKey;
};

} // namespace

bool applyPropertyEdit(Properties& properties, const PropertyEdit& edit)
{
    if (edit.name && edit.name != edit.oldName && properties.contains(*edit.name)) {
        if (edit.oldName)
            return false;
        if (edit.value == PropertyValue(std::string()))
            return true;
    }
    if (edit.oldName)
        properties.erase(*edit.oldName);
    if (edit.name)
        properties[*edit.name] = edit.value;
    return true;
}

PropertyTable::PropertyTable() : QTableWidget(0, 2)
{
    setHorizontalHeaderLabels({tr("Name"), tr("Value")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setItemDelegate(new PropertyCells(this, std::bind_front(&PropertyTable::takeKey, this)));
    setSelectionMode(NoSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    // It is as tall as its rows, and the form scrolls.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(tr("Type a name in the last row to add a property. Clear a name to remove one."));
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        m_isTypingRows = false;
        openCell(row, column);
    });
    connect(this, &QTableWidget::itemChanged, this, &PropertyTable::takeEdit);
    fill();
}

void PropertyTable::setProperties(const Properties& properties)
{
    if (std::exchange(m_properties, properties) == properties)
        return;
    // Its row may be another property's now.
    if (!m_isTaking)
        dropOpenCell();
    fill();
}

void PropertyTable::startAfresh()
{
    dropOpenCell();
    setCurrentIndex({});
    if (m_draftName.isEmpty() && m_draftValue.isEmpty() && std::ranges::is_sorted(m_names))
        return;
    m_names.clear();
    m_draftName.clear();
    m_draftValue.clear();
    fill();
}

void PropertyTable::fill()
{
    Properties unplaced = m_properties;
    std::erase_if(m_names, [&](const std::string& name) { return unplaced.erase(name) == 0; });
    for (const auto& entry : unplaced)
        m_names.push_back(entry.first);
    if (!m_draftName.isEmpty() && m_properties.contains(m_draftName.toStdString())) {
        m_draftName.clear();
        m_draftValue.clear();
    }

    const QSignalBlocker quiet(this);
    setRowCount(blankRow() + 1);
    const auto show = [this](int row, int column, const QString& text) {
        if (!item(row, column))
            setItem(row, column, new QTableWidgetItem);
        item(row, column)->setText(text);
    };
    for (int row = 0; row < blankRow(); ++row) {
        show(row, kNameColumn, QString::fromStdString(m_names[row]));
        show(row, kValueColumn, std::visit(ValueSpelling{}, m_properties.at(m_names[row])));
    }
    show(blankRow(), kNameColumn, m_draftName);
    show(blankRow(), kValueColumn, m_draftValue);
    setFixedHeight(horizontalHeader()->sizeHint().height() + rowCount() * rowHeight(0) + 2 * frameWidth());
}

void PropertyTable::takeEdit(const QTableWidgetItem* changed)
{
    const QScopedValueRollback taking(m_isTaking, true);
    const int row = changed->row();
    const QString text = changed->text();
    if (changed->column() == kNameColumn) {
        takeName(row, text.trimmed().toStdString());
    } else if (row == blankRow()) {
        m_draftValue = text;
        offerDraft();
    } else {
        Q_EMIT edited({m_names[row], m_names[row], retypedValue(text, m_properties.at(m_names[row]))});
    }
    fill();
}

void PropertyTable::takeName(int row, const std::string& name)
{
    if (row < blankRow() && name == m_names[row])
        return;
    if (!name.empty() && m_properties.contains(name)) {
        m_outcome = Outcome::NameInUse;
        Q_EMIT refused(tr("There is already a property “%1”. Choose another name.").arg(QString::fromStdString(name)));
    } else if (row == blankRow()) {
        m_draftName = QString::fromStdString(name);
        offerDraft();
    } else if (name.empty()) {
        m_outcome = Outcome::Removed;
        Q_EMIT edited({m_names[row], std::nullopt, {}});
    } else {
        const std::string oldName = std::exchange(m_names[row], name);
        Q_EMIT edited({oldName, name, m_properties.at(oldName)});
    }
}

void PropertyTable::offerDraft()
{
    if (!m_draftName.isEmpty())
        Q_EMIT edited({std::nullopt, m_draftName.toStdString(), typedValue(m_draftValue)});
    else if (!m_draftValue.isEmpty())
        Q_EMIT refused(tr("Give this value a name to keep it."));
}

void PropertyTable::openCell(int row, int column)
{
    setCurrentCell(row, column);
    if (state() != EditingState)
        edit(currentIndex());
    Q_EMIT cellOpened();
}

void PropertyTable::dropOpenCell()
{
    for (QLineEdit* editor : viewport()->findChildren<QLineEdit*>()) {
        if (!editor->isHidden())
            closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

bool PropertyTable::takeKey(QWidget& editor, QKeyEvent& key)
{
    constexpr std::array closers{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab,   Qt::Key_Backtab,
                                 Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Escape};
    if (std::ranges::count(closers, key.key()) == 0)
        return false;
    const int row = currentRow();
    const int column = currentColumn();
    const bool isCancelled = key.key() == Qt::Key_Escape;
    const bool hadDraft = row == blankRow() && !m_draftValue.isEmpty();
    m_outcome = Outcome::Kept;
    if (!isCancelled)
        commitData(&editor);
    closeEditor(&editor, QAbstractItemDelegate::NoHint);

    // A name that completes its row goes on as the value would.
    const bool completesRow = hadDraft && row < blankRow() && key.key() != Qt::Key_Backtab;
    m_isTypingRows = m_isTypingRows || completesRow;
    // A key that ends the typing is passed on, as a field's is.
    key.setAccepted(!isCancelled && goOn(row, completesRow ? kValueColumn : column, key.key()));
    return true;
}

bool PropertyTable::goOn(int row, int column, int key)
{
    const bool wasTypingRows = std::exchange(m_isTypingRows, false);
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isBlank = row == blankRow() && m_draftName.isEmpty();
    const bool lacksName = isBlank && column == kValueColumn && !m_draftValue.isEmpty();
    if (m_outcome == Outcome::NameInUse || lacksName) {
        openCell(row, kNameColumn);
        return true;
    }
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const int step = key == Qt::Key_Up ? -1 : int(m_outcome != Outcome::Removed);
        openCell(std::clamp(row + step, 0, blankRow()), column);
        return true;
    }
    const bool awaitsValue = column == kNameColumn && item(row, kValueColumn)->text().isEmpty();
    if (isEnter && (isBlank || m_outcome == Outcome::Removed || !(awaitsValue || wasTypingRows)))
        return false;

    const int place = 2 * row + column + (key == Qt::Key_Backtab ? -1 : int(m_outcome != Outcome::Removed));
    if (place < 0 || place >= 2 * rowCount()) {
        focusNextPrevChild(place > 0);
    } else {
        m_isTypingRows = key != Qt::Key_Backtab && place % 2 == kValueColumn;
        openCell(place / 2, place % 2);
    }
    return true;
}

bool PropertyTable::event(QEvent* event)
{
    // Here a letter starts a name, and does not choose a tool.
    if (event->type() == QEvent::ShortcutOverride && currentIndex().isValid()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isCommand = key->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
        if (!isCommand && key->key() < Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return QTableWidget::event(event);
}

void PropertyTable::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace raywright
