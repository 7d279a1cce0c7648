#include "app/widgets/property_table.h"

#include "editor/syntax/toml/toml_value.h"
#include "editor/syntax/tree/spelling.h"

#include <QHeaderView>
#include <QLocale>

#include <cmath>

namespace raywright {
namespace {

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

} // namespace

PropertyTable::PropertyTable() : QTableWidget(0, 2)
{
    setHorizontalHeaderLabels({tr("Name"), tr("Value")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setSelectionMode(NoSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(tr("Type a name in the last row to add a property. Clear a name to remove one."));
    connect(this, &QTableWidget::clicked, this, qOverload<const QModelIndex&>(&QTableWidget::edit));
    connect(this, &QTableWidget::itemChanged, this, &PropertyTable::takeEdit);
    fill();
}

void PropertyTable::setProperties(const Properties& properties)
{
    if (std::exchange(m_properties, properties) != properties)
        fill();
}

void PropertyTable::fill()
{
    const QSignalBlocker quiet(this);
    setRowCount(int(m_properties.size()) + 1);
    const auto show = [this](int row, int column, const QString& text) {
        if (!item(row, column))
            setItem(row, column, new QTableWidgetItem);
        item(row, column)->setText(text);
    };
    int row = 0;
    for (const auto& [name, value] : m_properties) {
        show(row, 0, QString::fromStdString(name));
        show(row++, 1, std::visit(ValueSpelling{}, value));
    }
    show(row, 0, {});
    show(row, 1, {});
    setFixedHeight(horizontalHeader()->sizeHint().height() + std::min(rowCount(), 8) * rowHeight(0) + 2 * frameWidth());
}

void PropertyTable::takeEdit(const QTableWidgetItem* changed)
{
    const int row = changed->row();
    const std::string name = item(row, 0)->text().trimmed().toStdString();
    const Properties before = m_properties;
    Properties after = before;
    PropertyValue value = typedValue(item(row, 1)->text());
    if (row < std::ssize(before)) {
        const auto& [oldName, oldValue] = *std::next(before.begin(), row);
        after.erase(oldName);
        value = changed->column() == 0 ? oldValue : retypedValue(item(row, 1)->text(), oldValue);
    }
    if (!name.empty())
        after[name] = value;
    if (after != before)
        Q_EMIT edited(before, after);
}

void applyPropertyEdit(Properties& properties, const Properties& before, const Properties& after)
{
    std::erase_if(properties,
                  [&](const auto& entry) { return before.contains(entry.first) && !after.contains(entry.first); });
    for (const auto& [name, value] : after) {
        if (!before.contains(name) || before.at(name) != value)
            properties[name] = value;
    }
}

} // namespace raywright
