#include "app/widgets/form.h"

#include "app/widgets/controls.h"
#include "app/widgets/property_table.h"
#include "app/widgets/surface_button.h"
#include "app/widgets/texture_choosers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>

namespace raywright {
namespace {

/// Shows 1.5 and not 1.500, takes a point or a comma, and is blank for values that differ.
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox()
    {
        setLocale(QLocale::c());
        connect(this, &QDoubleSpinBox::valueChanged, this, [this] { m_isMixed = false; });
    }

    void show(std::optional<double> number)
    {
        const bool wasMixed = std::exchange(m_isMixed, !number);
        if (wasMixed != m_isMixed || value() != number.value_or(minimum()))
            setValue(number.value_or(minimum()));
        lineEdit()->setPlaceholderText(m_isMixed ? Form::tr("mixed") : QString());
    }

    QString textFromValue(double number) const override
    {
        return m_isMixed && number == minimum() ? QString() : QString::number(number, 'g', 10);
    }

    QValidator::State validate(QString& text, int& position) const override
    {
        return QDoubleSpinBox::validate(text.replace(',', '.'), position);
    }

    void stepBy(int steps) override
    {
        if (!m_isMixed)
            QDoubleSpinBox::stepBy(steps);
    }

private:
    bool m_isMixed = false;
};

} // namespace

Form::Form(Workspace& workspace) : m_workspace(workspace), m_layout(new QGridLayout)
{
    auto* content = new QWidget;
    QBoxLayout* column = tightColumn(content);
    column->addLayout(m_layout);
    column->addStretch();
    m_layout->setContentsMargins(8, 6, 8, 8);
    m_layout->setVerticalSpacing(4);
    m_layout->setHorizontalSpacing(6);
    m_layout->setColumnStretch(1, 1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&Workspace::levelChanged, &Workspace::selectionChanged, &Workspace::inkChanged})
        connect(&workspace, signal, this, &Form::refresh);
}

void Form::addHeading(Get<QString> get)
{
    auto* label = new ElidedLabel;
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setContentsMargins(0, m_layout->count() > 0 ? 8 : 0, 0, 2);
    addWideRow(label);
    m_readers.emplace_back([label, get = std::move(get)] { label->setText(get()); });
}

void Form::addHeading(const QString& text)
{
    addHeading([text] { return text; });
}

void Form::addNote(Get<QString> get)
{
    QLabel* label = noteLabel();
    addWideRow(label);
    m_readers.emplace_back([label, get = std::move(get)] { label->setText(get()); });
    showOnlyIf(label, [label] { return !label->text().isEmpty(); });
}

QWidget* Form::addText(const QString& label, Get<QString> get, Set<QString> set, Takes takes)
{
    auto* field = new QLineEdit;
    if (takes == Takes::EachKey)
        connect(field, &QLineEdit::textEdited, this, std::move(set));
    else
        connect(field, &QLineEdit::editingFinished, this, [field, set = std::move(set)] { set(field->text()); });
    connect(field, &QLineEdit::editingFinished, this, &Form::refresh);
    return addField(label, field, [field, get = std::move(get)] {
        if (const QString text = get(); field->text() != text)
            field->setText(text);
    });
}

QWidget* Form::addNumber(const QString& label, const Range& range, Get<std::optional<double>> get, Set<double> set)
{
    auto* field = new NumberBox;
    field->setDecimals(range.decimals);
    field->setRange(range.min, range.max);
    field->setSingleStep(range.step);
    field->setSuffix(range.suffix);
    field->setKeyboardTracking(false);
    connect(field, &QDoubleSpinBox::valueChanged, this, std::move(set));
    return addField(label, field, [field, get = std::move(get)] { field->show(get()); });
}

QWidget* Form::addFlag(const QString& label, Get<std::optional<bool>> get, Set<bool> set)
{
    auto* field = new QCheckBox;
    connect(field, &QCheckBox::clicked, this, std::move(set));
    return addField(label, field, [field, get = std::move(get)] {
        const auto flag = get();
        field->setTristate(!flag);
        field->setCheckState(!flag ? Qt::PartiallyChecked : *flag ? Qt::Checked : Qt::Unchecked);
    });
}

QWidget* Form::addChoice(const QString& label, Get<std::vector<Choice>> choices, Get<QString> get, Set<QString> set)
{
    auto* field = new QComboBox;
    connect(field, &QComboBox::activated, this,
            [field, set = std::move(set)] { set(field->currentData().toString()); });
    return addField(label, field, [field, choices = std::move(choices), get = std::move(get)] {
        field->clear();
        for (const Choice& choice : choices())
            field->addItem(choice.title, choice.value);
        field->setCurrentIndex(field->findData(get()));
    });
}

QWidget* Form::addColour(const QString& label, Get<Colour> get, Set<Colour> set)
{
    auto* field = new QPushButton;
    connect(field, &QPushButton::clicked, this, [this, label, get, set = std::move(set)] {
        if (const auto colour = askForColour(this, label, get()))
            set(*colour);
    });
    return addField(label, field, [field, get = std::move(get)] {
        QPixmap swatch(32, 32);
        swatch.fill(QColor(get()));
        field->setIcon(swatch);
        field->setText(QColor(get()).name());
    });
}

QWidget* Form::addSurface(const QString& label, const QString& unsetText, Get<Surface> get, Set<Surface> set)
{
    auto* field = new SurfaceButton(m_workspace, unsetText);
    connect(field, &SurfaceButton::chosen, this, std::move(set));
    return addField(label, field, [field, get = std::move(get)] { field->setSurface(get()); });
}

void Form::addProperties(Get<Properties> get, Set<std::function<void(Properties&)>> set)
{
    addHeading(tr("Custom properties"));
    auto* table = new PropertyTable;
    table->setAccessibleName(tr("Custom properties"));
    connect(table, &PropertyTable::edited, this,
            [set = std::move(set)](const Properties& before, const Properties& after) {
                set([&](Properties& properties) { applyPropertyEdit(properties, before, after); });
            });
    addWideRow(table);
    m_readers.emplace_back([table, get = std::move(get)] { table->setProperties(get()); });
}

QWidget* Form::addButton(const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, run);
    addWideRow(button);
    return button;
}

void Form::showOnlyIf(QWidget* field, Get<bool> condition)
{
    m_readers.emplace_back([field, label = m_labels.value(field), condition = std::move(condition)] {
        showRow(label, *field, condition());
    });
}

void Form::enableOnlyIf(QWidget* field, Get<bool> condition)
{
    m_readers.emplace_back([field, condition = std::move(condition)] { field->setEnabled(condition()); });
}

void Form::markIf(QWidget* field, Get<bool> condition)
{
    m_readers.emplace_back([label = m_labels.value(field), condition = std::move(condition)] {
        QFont font = label->font();
        font.setBold(condition());
        label->setFont(font);
    });
}

QWidget* Form::addField(const QString& label, QWidget* field, std::function<void()> read)
{
    field->setAccessibleName(label);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->installEventFilter(this);
    QLabel* name = m_labels[field] = new QLabel(label);
    name->setBuddy(field);
    m_layout->addWidget(name, m_layout->rowCount(), 0);
    m_layout->addWidget(field, m_layout->rowCount() - 1, 1);
    m_readers.emplace_back([field, read = std::move(read)] {
        const QSignalBlocker quiet(field);
        read();
    });
    return field;
}

void Form::addWideRow(QWidget* widget)
{
    m_layout->addWidget(widget, m_layout->rowCount(), 0, 1, 2);
}

void Form::refresh()
{
    if (!isVisible())
        return;
    for (const auto& read : m_readers)
        read();
}

void Form::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    refresh();
}

bool Form::eventFilter(QObject* watched, QEvent* event)
{
    // Scrolling the form must not change whichever field passes under the pointer.
    if (const auto* field = qobject_cast<QWidget*>(watched);
        event->type() == QEvent::Wheel && field != widget() && !field->hasFocus()) {
        event->ignore();
        return true;
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace raywright
