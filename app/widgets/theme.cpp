#include "app/widgets/theme.h"

#include "app/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace raywright {
namespace {

struct Shades {
    QColor window;
    QColor base;
    QColor button;
    QColor line;
    QColor text;
    QColor dimText;
    QColor accent;
};

constexpr Shades kDarkShades{{0x25, 0x27, 0x2e}, {0x1a, 0x1c, 0x21}, {0x33, 0x36, 0x3f}, {0x41, 0x45, 0x50},
                             {0xe2, 0xe4, 0xea}, {0x96, 0x9b, 0xa8}, {0x3d, 0x74, 0xd6}};
constexpr Shades kLightShades{{0xf0, 0xf1, 0xf4}, {0xff, 0xff, 0xff}, {0xf6, 0xf7, 0xf9}, {0xc3, 0xc6, 0xce},
                              {0x1f, 0x22, 0x29}, {0x66, 0x6b, 0x78}, {0x2f, 0x6b, 0xd8}};

/// Fusion, with check boxes that can be seen on a dark ground and buttons without the desktop's icons.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        // Alt+click picks, and must not leave the menu bar holding the keyboard.
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_MenuBar_AltKeyNavigation
            || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText || hint == SH_ComboBox_AllowWheelScrolling)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    /// Qt's own button for the rest of a toolbar is black, and too thin to find.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        if (which == SP_ToolBarHorizontalExtensionButton || which == SP_ToolBarVerticalExtensionButton)
            return icon(which == SP_ToolBarHorizontalExtensionButton ? "more-right" : "more-below");
        return QProxyStyle::standardIcon(which, option, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_ToolBarExtensionExtent ? 20 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

QPalette paletteOf(const Shades& shades)
{
    QPalette palette(shades.button, shades.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(shades.dimText, 150));
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, shades.window);
    palette.setColor(QPalette::AlternateBase, shades.window);
    palette.setColor(QPalette::ToolTipBase, shades.button);
    palette.setColor(QPalette::Mid, shades.line);
    palette.setColor(QPalette::PlaceholderText, shades.dimText);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.accent.lighter(shades.base.lightness() < 128 ? 135 : 100));
    return palette;
}

QString styleSheetOf(const Shades& shades)
{
    return QString(R"(
        QToolBar { border: none; spacing: 1px; padding: 2px; background: %1; }
        QToolBar::separator { background: %2; width: 1px; height: 1px; margin: 4px; }
        QToolButton[autoRaise="true"] { border: 1px solid transparent; border-radius: 4px; padding: 2px; }
        QToolButton[autoRaise="true"]:hover { background: %3; }
        QToolButton[autoRaise="true"]:checked, QToolButton[autoRaise="true"]:pressed { background: %4; border-color: %5; }
        QToolButton[autoRaise="true"]:focus { border-color: %7; }
        QToolButton#qt_toolbar_ext_button { padding: 0; }
        QToolButton::menu-indicator { image: none; }
        QSplitter::handle { background: %2; }
        QTabWidget::pane { border: none; border-top: 1px solid %2; }
        QTabBar::tab { padding: 5px 8px; border: none; border-bottom: 2px solid transparent; color: %6; }
        QTabBar::tab:hover { color: %7; }
        QTabBar::tab:selected { color: %7; border-bottom-color: %5; }
        QTabBar::tab:selected:focus { background: %4; }
        QTableView { gridline-color: %2; }
        QTableView QLineEdit { border: 1px solid %5; }
        QStatusBar { border-top: 1px solid %2; }
        QStatusBar::item { border: none; }
    )")
        .arg(shades.window.name(), shades.line.name(), withAlpha(shades.line, 150).name(QColor::HexArgb),
             withAlpha(shades.accent, 70).name(QColor::HexArgb), shades.accent.name(), shades.dimText.name(),
             shades.text.name());
}

} // namespace

void applyTheme(Theme theme)
{
    const Shades& shades = theme == Theme::Dark ? kDarkShades : kLightShades;
    qApp->setStyleSheet({});
    QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(paletteOf(shades));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheetOf(shades));
}

Theme currentTheme()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? Theme::Dark : Theme::Light;
}

QColor backdropColour()
{
    return currentTheme() == Theme::Dark ? QColor(0x13, 0x14, 0x18) : QColor(0xdc, 0xde, 0xe4);
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace raywright
