#include "app/browser/chosen_pane.h"

#include "app/browser/picture_model.h"
#include "app/widgets/controls.h"

#include <QBoxLayout>

namespace raywright {
namespace {

constexpr int kChosenSide = 160;

} // namespace

ChosenPane::ChosenPane()
    : m_preview(new QLabel), m_name(new ElidedLabel), m_origin(new ElidedLabel), m_remark(noteLabel())
{
    setFixedWidth(kChosenSide + 24);
    m_preview->setFixedHeight(kChosenSide + 12);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setBackgroundRole(QPalette::Base);
    m_preview->setAutoFillBackground(true);
    QFont bold = font();
    bold.setBold(true);
    m_name->setFont(bold);
    m_name->setObjectName("chosen-name");
    m_origin->setForegroundRole(QPalette::PlaceholderText);
    m_remark->setObjectName("chosen-remark");
    m_remark->setAlignment(Qt::AlignTop);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* column = tightColumn(this);
    column->setSpacing(4);
    column->addWidget(m_preview);
    column->addWidget(m_name);
    column->addWidget(m_origin);
    column->addWidget(m_remark, 1);
}

void ChosenPane::showPicture(const Picture& picture, const QImage& image, const QString& remark)
{
    showText(picture.name, remark);
    // The end of a path says the most.
    m_origin->setText(fontMetrics().elidedText(picture.origin, Qt::ElideLeft, width()));
    m_origin->setToolTip(plainToolTip(picture.origin));
    m_origin->setVisible(picture.origin != picture.name);
    if (image.isNull())
        return m_preview->setPixmap(iconOf(Severity::Error).pixmap(QSize(40, 40), devicePixelRatio()));
    QPixmap preview = QPixmap::fromImage(previewOf(image, int(kChosenSide * devicePixelRatio())));
    preview.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(preview);
}

void ChosenPane::showText(const QString& title, const QString& remark)
{
    m_preview->clear();
    m_name->setText(title);
    m_origin->hide();
    m_remark->setText(remark);
}

} // namespace raywright
