#include "ui/widgets/appearance.h"

#include "ui/system/qt_text.h"
#include "ui/system/system.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QSvgRenderer>

namespace mazewright {
namespace {

constexpr QLatin1StringView appearanceKey("appearance");

QPalette paletteFor(bool dark)
{
    const QColor window = dark ? QRgb{0x252932} : QRgb{0xF5F6F8};
    const QColor text = dark ? QRgb{0xE4E8EF} : QRgb{0x1C2330};
    QPalette palette(dark ? QColor(QRgb{0x333945}) : window, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.42));
    }
    palette.setColor(QPalette::Base, dark ? QRgb{0x1B1F26} : QRgb{0xFFFFFF});
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::PlaceholderText, mixed(window, text, 0.62));
    palette.setColor(QPalette::Highlight, QRgb{0x1F78C8});
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, (dark ? Theme::dark() : Theme::light()).trail);
    return palette;
}

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1()))
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine(svg_); }

private:
    QByteArray svg_;
};

/// Some styles barely show which button is down, above all in the dark. A style sheet would do the same, but
/// it keeps the palette that it began with.
class CheckedButtonStyle : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (const auto* box = qstyleoption_cast<const QStyleOptionButton*>(option);
            box != nullptr && element == PE_IndicatorCheckBox) {
            // Fusion outlines it in a darker window colour, which the dark hides.
            QStyleOptionButton outlined = *box;
            if (&themeFor(box->palette) == &Theme::dark())
                outlined.palette.setColor(QPalette::Window, Theme::light().faint);
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
            return;
        }
        if (element == PE_PanelMenu && &themeFor(option->palette) == &Theme::dark()) {
            // Its outline is lost in the same way.
            painter->fillRect(option->rect, Theme::dark().faint);
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), option->palette.base());
            return;
        }
        if (element != PE_PanelButtonTool || !option->state.testFlag(State_On)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(withAlpha(Theme::light().accent, 72));
        painter->drawRoundedRect(option->rect, 4, 4);
        painter->restore();
    }
};

/// The styles of Windows and macOS draw in the system's colours whatever the palette, so a light or dark that
/// the user chooses there takes Qt's own style.
void installStyleFor(Appearance appearance)
{
    const bool isSystems = appearance == Appearance::System || thisSystem == System::Linux;
    const QString base = isSystems ? QString() : QStringLiteral("Fusion");
    static std::optional<QString> installed;
    if (std::exchange(installed, base) != base)
        QApplication::setStyle(new CheckedButtonStyle(base));
}

} // namespace

Appearance chosenAppearance()
{
    return static_cast<Appearance>(
        std::clamp(QSettings().value(appearanceKey).toInt(), 0, static_cast<int>(Appearance::Dark)));
}

void setAppearance(Appearance appearance)
{
    QSettings().setValue(appearanceKey, static_cast<int>(appearance));
    installStyleFor(appearance);
    // An empty palette gives the choice back to the system.
    QApplication::setPalette(appearance == Appearance::System ? QPalette()
                                                              : paletteFor(appearance == Appearance::Dark));
}

const Theme& themeFor(const QPalette& palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness() ? Theme::dark()
                                                                                           : Theme::light();
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    for (const QString& family : QFontDatabase::families(QFontDatabase::Latin)) {
        const QFontMetrics metrics(font);
        if (metrics.horizontalAdvance(u' ') == metrics.horizontalAdvance(u'#'))
            break;
        if (QFontDatabase::isFixedPitch(family) && QFontDatabase::isScalable(family))
            font.setFamilies({family});
    }
    return font;
}

QIcon iconNamed(std::string_view name)
{
    QFile file(QStringLiteral(":/icons/%1.svg").arg(toQt(name)));
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIconEngine(file.readAll())) : QIcon();
}

} // namespace mazewright
