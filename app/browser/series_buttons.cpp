#include "app/browser/series_buttons.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "editor/images/texture_library.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <utility>

namespace raywright {

SeriesButtons::SeriesButtons(TextureLibrary& textures, Qt::Orientation orientation)
    : m_frames(new QPushButton(icon("mark-frames"), {})), m_views(new QPushButton(icon("mark-views"), {})),
      m_whyStill(noteLabel())
{
    m_frames->setToolTip(tr("One texture that shows these pictures in turn"));
    m_views->setToolTip(tr("One sprite that shows these pictures from eight sides, the front first"));
    auto* layout =
        new QBoxLayout(orientation == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QPushButton* button : {m_frames, m_views}) {
        button->setAutoDefault(false);
        layout->addWidget(button);
        button->hide();
    }
    layout->addWidget(m_whyStill);
    m_whyStill->hide();
    layout->addStretch();
    connect(m_frames, &QPushButton::clicked, this, [this, &textures] {
        Series readable = m_series;
        std::erase_if(readable.pictures, [&](const Surface& one) { return !textures.whyMissing(one).isEmpty(); });
        if (!readable.pictures.empty())
            Q_EMIT made(readable.asFrames());
    });
    connect(m_views, &QPushButton::clicked, this, [this] { Q_EMIT made(m_series.asViews()); });
}

void SeriesButtons::offer(Series series, Features draws, const QString& opening)
{
    m_series = std::move(series);
    m_frames->setText(tr("%1 as %2 Frames").arg(opening).arg(m_series.frameCount()));
    m_views->setText(tr("%1 as %2 Views").arg(opening).arg(kViewCount));
    m_frames->setVisible(m_series.canBeFrames(draws));
    m_views->setVisible(m_series.canBeViews(draws));
    const bool isOneImage = m_series.pictures.size() == 1 && !m_series.pictures.front().square;
    m_whyStill->setText(draws.animation && isOneImage ? whyAnimationIsStill(m_series.pictures.front()) : QString());
    m_whyStill->setVisible(!m_whyStill->text().isEmpty());
}

} // namespace raywright
