#include "app/widgets/form_fields.h"

#include <QKeyEvent>

#include <utility>

namespace raywright {

void TextBox::forgetTyping()
{
    m_beforeTyping.reset();
    setModified(false);
}

void TextBox::keyPressEvent(QKeyEvent* event)
{
    if (!m_beforeTyping)
        m_beforeTyping = text();
    if (const QString before = *m_beforeTyping; event->key() == Qt::Key_Escape && before != text()) {
        setText(before);
        Q_EMIT textEdited(before);
    }
    QLineEdit::keyPressEvent(event);
}

void TextBox::focusOutEvent(QFocusEvent* event)
{
    m_beforeTyping.reset();
    QLineEdit::focusOutEvent(event);
}

NumberBox::NumberBox()
{
    setLocale(QLocale::c());
    connect(this, &QDoubleSpinBox::valueChanged, this, [this] { m_isMixed = false; });
}

void NumberBox::show(std::optional<double> number)
{
    const bool wasMixed = std::exchange(m_isMixed, !number);
    if (wasMixed != m_isMixed || value() != number.value_or(minimum()))
        setValue(number.value_or(minimum()));
    lineEdit()->setPlaceholderText(m_isMixed ? tr("mixed") : QString());
}

void NumberBox::forgetTyping()
{
    const QSignalBlocker quiet(this);
    if (lineEdit()->isModified())
        setValue(value());
}

QString NumberBox::textFromValue(double number) const
{
    return m_isMixed && number == minimum() ? QString() : QString::number(number, 'g', 10);
}

QValidator::State NumberBox::validate(QString& text, int& position) const
{
    const QValidator::State state = QDoubleSpinBox::validate(text.replace(',', '.'), position);
    // Qt would drop the key that leaves the range, and 200 would silently become 20.
    const QString digits = QString(text).remove(suffix()).trimmed();
    bool isNumber = false;
    const double number = digits.toDouble(&isNumber);
    const bool leavesRange = digits == "-" || (isNumber && (number < minimum() || number > maximum()));
    return state == QValidator::Invalid && leavesRange ? QValidator::Intermediate : state;
}

void NumberBox::stepBy(int steps)
{
    if (!m_isMixed)
        QDoubleSpinBox::stepBy(steps);
}

void NumberBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        forgetTyping();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        refuseIfOutOfRange();
    QDoubleSpinBox::keyPressEvent(event);
}

void NumberBox::focusInEvent(QFocusEvent* event)
{
    QDoubleSpinBox::focusInEvent(event);
    // A number is nearly always typed anew. This waits for the click to place the cursor.
    if (event->reason() == Qt::MouseFocusReason)
        QMetaObject::invokeMethod(this, &NumberBox::selectAll, Qt::QueuedConnection);
}

void NumberBox::focusOutEvent(QFocusEvent* event)
{
    refuseIfOutOfRange();
    QDoubleSpinBox::focusOutEvent(event);
}

void NumberBox::refuseIfOutOfRange()
{
    if (lineEdit()->isModified() && !hasAcceptableInput() && !cleanText().isEmpty())
        Q_EMIT refused(tr("Type a number from %1 to %2.").arg(minimum()).arg(maximum()));
}

} // namespace raywright
