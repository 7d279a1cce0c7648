#pragma once

#include <QDoubleSpinBox>
#include <QLineEdit>

#include <optional>

namespace raywright {

/// A form's text field. Escape takes back what was typed.
class TextBox : public QLineEdit {
    Q_OBJECT

public:
    /// What has been typed so far will be neither taken nor taken back.
    void forgetTyping();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    std::optional<QString> m_beforeTyping;
};

/// Shows 1.5 and not 1.500, takes a point or a comma, and is blank for values that differ.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberBox();

    void show(std::optional<double> number);
    void forgetTyping();

    QString textFromValue(double number) const override;
    QValidator::State validate(QString& text, int& position) const override;
    void stepBy(int steps) override;

Q_SIGNALS:
    void refused(const QString& why);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void refuseIfOutOfRange();

    bool m_isMixed = false;
};

} // namespace raywright
