#pragma once

#include <QWidget>

#include <optional>

class QSlider;

namespace raywright {

class NumberBox;

/// A slider for the usual values of a number, beside its box for any other.
class SliderField : public QWidget {
    Q_OBJECT

public:
    /// The slider moves in the box's steps.
    SliderField(NumberBox* box, double from, double to);

    QSlider& slider() const { return *m_slider; }
    void showValue(std::optional<double> value);

private:
    NumberBox* m_box;
    QSlider* m_slider;
};

} // namespace raywright
