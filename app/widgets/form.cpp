#include "app/widgets/form.h"

#include "app/widgets/controls.h"
#include "app/widgets/form_fields.h"
#include "app/widgets/property_table.h"
#include "app/widgets/series_field.h"
#include "app/widgets/slider_field.h"
#include "app/widgets/surface_button.h"
#include "app/widgets/texture_choosers.h"
#include "app/widgets/theme.h"
#include "engine/level/changes.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <array>

namespace raywright {

Form::Form(Workspace& workspace) : m_workspace(workspace), m_layout(new QGridLayout), m_refusal(plainLabel())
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
    m_refusal->setParent(content);
    m_refusal->setObjectName("refusal");
    m_refusal->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_refusal->setWordWrap(true);
    m_refusal->setStyleSheet(
        QString("#refusal { background: %1; border-left: 2px solid %2; padding: 3px; }")
            .arg(withAlpha(colours::kWarning, 45).name(QColor::HexArgb), colours::kWarning.name()));
    m_refusal->hide();
    connect(&workspace, &Workspace::levelChanged, this, &Form::followLevel);
    connect(&workspace, &Workspace::levelSettled, this, [this] {
        if (std::exchange(m_draft, std::nullopt))
            refresh();
    });
    for (const auto signal : {&Workspace::currentChanged, &Workspace::selectionChanged, &Workspace::inkChanged})
        connect(&workspace, signal, this, &Form::followOwner);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &Form::revealTyping, Qt::QueuedConnection);
}

template <typename T>
Form::Set<T> Form::setterOf(QWidget* field, Set<T> set)
{
    return [this, field, set = std::move(set)](const T& value) { take(field, [&] { set(value); }); };
}

QWidget* Form::addHeading(Get<QString> get)
{
    auto* label = new ElidedLabel;
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setContentsMargins(0, m_layout->count() > 0 ? 8 : 0, 0, 2);
    addWideRow(label);
    m_readers.emplace_back([label, get = std::move(get)] { label->setText(get()); });
    return label;
}

QWidget* Form::addHeading(const QString& text)
{
    return addHeading([text] { return text; });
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
    auto* field = new TextBox;
    set = setterOf(field, std::move(set));
    if (takes == Takes::EachKey) {
        connect(field, &QLineEdit::textEdited, this, std::move(set));
    } else {
        connect(field, &QLineEdit::editingFinished, this, [field, set = std::move(set)] {
            if (field->isModified()) {
                field->setModified(false);
                set(field->text());
            }
        });
    }
    connect(field, &QLineEdit::editingFinished, this, &Form::refresh);
    m_droppers.emplace_back([field] { field->forgetTyping(); });
    return addField(label, field, [field, get = std::move(get)] {
        if (const QString text = get(); field->text() != text)
            field->setText(text);
    });
}

NumberBox* Form::makeNumberBox(const Range& range)
{
    auto* box = new NumberBox;
    box->setDecimals(range.decimals);
    box->setRange(range.min, range.max);
    box->setSingleStep(range.step);
    box->setSuffix(range.suffix);
    box->setKeyboardTracking(false);
    m_droppers.emplace_back([box] { box->forgetTyping(); });
    return box;
}

void Form::connectNumber(NumberBox* box, QWidget* field, Set<double> set)
{
    connect(box, &QDoubleSpinBox::valueChanged, this, setterOf(field, std::move(set)));
    connect(box, &NumberBox::refused, this, setterOf<QString>(field, std::bind_front(&Form::refuse, this)));
}

QWidget* Form::addNumber(const QString& label, const Range& range, Get<std::optional<double>> get, Set<double> set)
{
    NumberBox* field = makeNumberBox(range);
    connectNumber(field, field, std::move(set));
    return addField(label, field, [field, get = std::move(get)] { field->show(get()); });
}

QWidget* Form::addSlider(const QString& label, const Range& range, std::pair<double, double> usual,
                         Get<std::optional<double>> get, Set<double> set)
{
    NumberBox* box = makeNumberBox(range);
    auto* field = new SliderField(box, usual.first, usual.second);
    connectNumber(box, field, std::move(set));
    for (QWidget* part : std::array<QWidget*, 2>{box, &field->slider()}) {
        part->setAccessibleName(label);
        part->installEventFilter(this);
    }
    return addField(label, field, [field, get = std::move(get)] { field->showValue(get()); });
}

QWidget* Form::addFlag(const QString& label, Get<std::optional<bool>> get, Set<bool> set)
{
    auto* field = new QCheckBox;
    connect(field, &QCheckBox::clicked, this, setterOf(field, std::move(set)));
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
            [field, set = setterOf(field, std::move(set))] { set(field->currentData().toString()); });
    return addField(label, field, [field, choices = std::move(choices), get = std::move(get)] {
        field->clear();
        for (const Choice& choice : choices())
            field->addItem(choice.title, choice.value);
        const QString value = get();
        field->setPlaceholderText(value.isEmpty() ? tr("mixed") : QString());
        field->setCurrentIndex(field->findData(value));
    });
}

QWidget* Form::addColour(const QString& label, Get<Colour> get, Set<Colour> set, std::function<QString(Colour)> spell)
{
    auto* field = new QPushButton;
    connect(field, &QPushButton::clicked, this, [this, label, get, set = setterOf(field, std::move(set))] {
        if (const auto colour = askForColour(this, label, get()))
            set(*colour);
    });
    return addField(label, field, [field, get = std::move(get), spell = std::move(spell)] {
        QPixmap swatch(32, 32);
        swatch.fill(QColor(get()));
        field->setIcon(swatch);
        field->setText(spell ? spell(get()) : QColor(get()).name());
    });
}

QWidget* Form::addSurface(const QString& label, const QString& unsetText, SurfaceUse use, Get<Surface> get,
                          Set<Surface> set)
{
    auto* field = new SurfaceButton(m_workspace, unsetText, use);
    auto* series = new SeriesField(m_workspace, use);
    connect(field, &SurfaceButton::chosen, this, setterOf(field, set));
    connect(field, &SurfaceButton::leftOut, this,
            setterOf<QString>(field, [this](const QString& why) { refuse(why); }));
    connect(series, &SeriesField::edited, this, setterOf(field, std::move(set)));
    addField(label, field, [this, field, series, get = std::move(get)] {
        const Surface surface = get();
        field->setSurface(surface);
        series->setSurface(surface);
        series->setVisible(!surface.isStill() && (!m_conditions.contains(field) || m_conditions[field]()));
    });
    addWideRow(series);
    series->hide();
    auto* speed = series->findChild<NumberBox*>();
    speed->setFocusPolicy(Qt::StrongFocus);
    speed->installEventFilter(this);
    m_droppers.emplace_back([speed] { speed->forgetTyping(); });
    return field;
}

QWidget* Form::addProperties(Get<Properties> get, Set<std::function<void(Properties&)>> set)
{
    auto* table = new PropertyTable;
    m_labels[table] = static_cast<QLabel*>(addHeading(tr("Custom properties")));
    table->setAccessibleName(tr("Custom properties"));
    connect(table, &PropertyTable::edited, this,
            setterOf<PropertyEdit>(table, [this, set = std::move(set)](const PropertyEdit& edit) {
                bool isWhole = true;
                set([&](Properties& properties) { isWhole = applyPropertyEdit(properties, edit) && isWhole; });
                if (!isWhole) {
                    refuse(tr("Some of these already have a property “%1”, and are left as they were.")
                               .arg(QString::fromStdString(edit.name.value_or(""))));
                }
            }));
    connect(table, &PropertyTable::refused, this, setterOf<QString>(table, std::bind_front(&Form::refuse, this)));
    connect(table, &PropertyTable::cellOpened, this, &Form::revealTyping);
    addWideRow(table);
    m_readers.emplace_back([table, get = std::move(get)] { table->setProperties(get()); });
    m_droppers.emplace_back([table] { table->startAfresh(); });
    return table;
}

QWidget* Form::addButton(const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, run);
    addWideRow(button);
    return button;
}

void Form::addOffer(Get<QString> note, const QString& buttonText, const std::function<void()>& run)
{
    addNote(note);
    showOnlyIf(addButton(buttonText, run), [note = std::move(note)] { return !note().isEmpty(); });
}

void Form::showOnlyIf(QWidget* field, Get<bool> condition)
{
    m_conditions[field] = condition;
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
    const int row = addRowFor(field);
    m_layout->addWidget(name, row, 0);
    m_layout->addWidget(field, row, 1);
    m_readers.emplace_back([field, read = std::move(read)] {
        const QSignalBlocker quiet(field);
        read();
    });
    return field;
}

void Form::addWideRow(QWidget* widget)
{
    m_layout->addWidget(widget, addRowFor(widget), 0, 1, 2);
}

int Form::addRowFor(QWidget* field)
{
    const int row = 2 * int(m_rows.size());
    m_rows[field] = row;
    return row;
}

void Form::take(QWidget* field, const std::function<void()>& set)
{
    const QScopedValueRollback taking(m_taking, field);
    m_refusal->hide();
    set();
    if (!m_refusal->isHidden())
        refresh();
}

void Form::refuse(const QString& why)
{
    m_layout->removeWidget(m_refusal);
    m_layout->addWidget(m_refusal, m_rows.value(m_taking) + 1, 0, 1, 2);
    m_refusal->setText(why);
    m_refusal->show();
    m_isKeyRefused = m_taking && m_taking->hasFocus();
    QMetaObject::invokeMethod(this, &Form::revealTyping, Qt::QueuedConnection);
}

void Form::followOwner()
{
    // What was typed for one tile or sprite must not land on another.
    if (!m_taking) {
        m_refusal->hide();
        for (const auto& drop : m_droppers)
            drop();
    }
    refresh();
}

void Form::revealTyping()
{
    constexpr int kMargin = 16;
    if (m_refusal->isVisible())
        ensureWidgetVisible(m_refusal, 0, 0);
    if (QWidget* editor = QApplication::focusWidget(); qobject_cast<QLineEdit*>(editor))
        ensureWidgetVisible(editor, 0, kMargin);
}

void Form::followLevel()
{
    const Document& document = m_workspace.current();
    const auto before =
        std::exchange(m_draft, document.hasDraft() && isVisible() ? std::optional(document.level()) : std::nullopt);
    if (!before || !m_draft || !differsOnlyInCells(*before, *m_draft))
        refresh();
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

void Form::keyPressEvent(QKeyEvent* event)
{
    // Otherwise Enter goes on to the window, which gives the keyboard to the map.
    if (!std::exchange(m_isKeyRefused, false))
        QScrollArea::keyPressEvent(event);
    else if (auto* text = qobject_cast<QLineEdit*>(focusWidget()))
        text->selectAll();
}

bool Form::eventFilter(QObject* watched, QEvent* event)
{
    // Qt has this watch the scroll bars too.
    if (m_rows.contains(qobject_cast<QWidget*>(watched))
        || m_rows.contains(qobject_cast<QWidget*>(watched->parent()))) {
        if (event->type() == QEvent::KeyPress)
            m_isKeyRefused = false;
        // The wheel scrolls the form, and never changes the field that passes under the pointer. Undo is the level's.
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (event->type() == QEvent::Wheel
            || (key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))) {
            event->ignore();
            return true;
        }
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace raywright
