#include "app/widgets/slider_field.h"

#include "app/widgets/form_fields.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace raywright {
namespace {

/// A click goes straight to its place, where Qt's would move a page towards it.
class JumpingSlider : public QSlider {
public:
    JumpingSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        if (event->button() == Qt::LeftButton) {
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), int(event->position().x()) - handle / 2,
                                                     width() - handle));
        }
        QSlider::mousePressEvent(event);
    }
};

} // namespace

SliderField::SliderField(NumberBox* box, double from, double to) : m_box(box), m_slider(new JumpingSlider)
{
    m_slider->setRange(qRound(from / box->singleStep()), qRound(to / box->singleStep()));
    m_slider->setPageStep(1);
    m_slider->setFocusPolicy(Qt::TabFocus);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setFixedWidth(fontMetrics().horizontalAdvance("100 %") + 26);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_slider, 1);
    row->addWidget(box);
    setFocusProxy(box);
    connect(m_slider, &QSlider::valueChanged, box, [box](int steps) { box->setValue(steps * box->singleStep()); });
}

void SliderField::showValue(std::optional<double> value)
{
    const QSignalBlocker quietBox(m_box);
    const QSignalBlocker quietSlider(m_slider);
    m_box->show(value);
    m_slider->setValue(qRound(m_box->value() / m_box->singleStep()));
}

} // namespace raywright
