// QSvgGenerator will not do here. It writes each shape with all of the painter's state, which for 30 x 30
// hexagons is more than a whole page may take, and its colours are fixed.

#include "ui/web/web_drawing.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

struct ColourRole {
    const char* name;
    QColor Theme::* colour;
};

constexpr std::array<ColourRole, 15> colourRoles{{{"backdrop", &Theme::backdrop},
                                                  {"floor", &Theme::floor},
                                                  {"wall", &Theme::wall},
                                                  {"solid", &Theme::solid},
                                                  {"faint", &Theme::faint},
                                                  {"accent", &Theme::accent},
                                                  {"start", &Theme::start},
                                                  {"goal", &Theme::goal},
                                                  {"portal", &Theme::portal},
                                                  {"solution", &Theme::solution},
                                                  {"problem", &Theme::problem},
                                                  {"unvisited", &Theme::unvisited},
                                                  {"listed", &Theme::listed},
                                                  {"trail", &Theme::trail},
                                                  {"current", &Theme::current}}};

/// `path` is in the page's units.
QString pathData(const QPainterPath& path)
{
    QString data;
    QPoint first;
    QPoint last;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        const QPoint to = QPointF(element).toPoint();
        const QString both = u"%1 %2"_s.arg(to.x()).arg(to.y());
        if (element.isMoveTo()) {
            data += u'M' + both;
            first = to;
        } else if (!element.isLineTo()) {
            data += (element.isCurveTo() ? u'C' : u' ') + both;
        } else if (to == first && to != last) {
            data += u'Z';
        } else {
            data += to.y() == last.y()   ? u"H%1"_s.arg(to.x())
                    : to.x() == last.x() ? u"V%1"_s.arg(to.y())
                                         : u'L' + both;
        }
        last = to;
    }
    return data;
}

class ShapeEngine : public QPaintEngine {
public:
    ShapeEngine() : QPaintEngine(AllFeatures) {}

    QList<WebShape> shapes;

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    /// The painter is asked as each shape comes.
    void updateState(const QPaintEngineState& /*state*/) override {}
    /// Painters use none when they paint exact shapes.
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}

    void drawPath(const QPainterPath& path) override { add(path, painter()->brush().style() != Qt::NoBrush); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        add(path, mode != PolylineMode && painter()->brush().style() != Qt::NoBrush);
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        const QTransform& toPage = painter()->worldTransform();
        const QPoint middle =
            toPage.map(baseline + QPointF(item.width(), item.descent() - item.ascent()) / 2).toPoint();
        shapes.append({u"x='%1' y='%2'"_s.arg(middle.x()).arg(middle.y()),
                       u"font-size:%1px;fill:%2"_s.arg(qRound(item.font().pixelSize() * toPage.m11()))
                           .arg(cssColour(painter()->pen().color())),
                       item.text()});
    }

private:
    void add(const QPainterPath& path, bool isFilled)
    {
        const QPen& pen = painter()->pen();
        const QTransform& toPage = painter()->worldTransform();
        QString style = u"fill:"_s + (isFilled ? cssColour(painter()->brush().color()) : u"none"_s);
        const QString data = pathData(toPage.map(path));
        // Shapes with this rule cannot be joined, since they would cut holes in each other.
        const bool hasHoles = isFilled && path.fillRule() == Qt::OddEvenFill && data.count(u'M') > 1;
        if (hasHoles)
            style += u";fill-rule:evenodd"_s;
        if (pen.style() != Qt::NoPen) {
            const int width = std::max(1, qRound(pen.widthF() * toPage.m11()));
            style += u";stroke:%1;stroke-width:%2;stroke-linecap:%3"_s.arg(
                cssColour(pen.color()), QString::number(width),
                pen.capStyle() == Qt::RoundCap    ? u"round"_s
                : pen.capStyle() == Qt::SquareCap ? u"square"_s
                                                  : u"butt"_s);
            style += pen.joinStyle() == Qt::RoundJoin ? u";stroke-linejoin:round"_s : QString();
            style += pen.style() == Qt::SolidLine ? QString() : u";stroke-dasharray:%1"_s.arg(3 * width);
        }
        const bool isOpaque = !isFilled || painter()->brush().color().alpha() == 255;
        if (!shapes.isEmpty() && shapes.last().style == style && !hasHoles && isOpaque)
            shapes.last().path += data;
        else if (!data.isEmpty())
            shapes.append({data, style});
    }
};

/// An image only so that it answers for its resolution.
class ShapeDevice : public QImage {
public:
    ShapeDevice() : QImage(1, 1, Format_RGB32) {}

    [[nodiscard]] int devType() const override { return QInternal::UnknownDevice; }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine; }

    mutable ShapeEngine engine;
};

} // namespace

const Theme& webTheme()
{
    static const Theme theme = [] {
        Theme own = Theme::light();
        // Told from the white of a marker's letter, which stays white in the dark.
        own.floor = QRgb{0xFFFFFE};
        return own;
    }();
    return theme;
}

QString webColours(const Theme& theme)
{
    QString css;
    for (const ColourRole& role : colourRoles)
        css += u"--%1:%2;"_s.arg(QLatin1StringView(role.name), (theme.*role.colour).name());
    return u":root{%1}"_s.arg(css);
}

QString cssColour(const QColor& colour)
{
    for (const ColourRole& role : colourRoles) {
        // What is nearly opaque may as well be.
        if ((webTheme().*role.colour).rgb() == colour.rgb() && colour.alpha() > 127)
            return u"var(--%1)"_s.arg(QLatin1StringView(role.name));
    }
    return colour.name() +
           (colour.alpha() == 255 ? QString() : u"%1"_s.arg(colour.alpha(), 2, 16, QChar(u'0')));
}

QList<WebShape> shapesOf(const std::function<void(QPainter&)>& paint)
{
    ShapeDevice device;
    QPainter painter(&device);
    painter.scale(webUnitsPerRoom, webUnitsPerRoom);
    paint(painter);
    return device.engine.shapes;
}

QString svgOf(const QList<WebShape>& shapes)
{
    QString svg;
    QString shared;
    for (const auto& [path, style, text] : shapes) {
        if (std::exchange(shared, style) != style)
            svg += u"%1<g style='%2'>"_s.arg(svg.isEmpty() ? QString() : u"</g>"_s, style);
        svg += text.isEmpty() ? u"<path d='%1'/>"_s.arg(path)
                              : u"<text %1>%2</text>"_s.arg(path, text.toHtmlEscaped());
    }
    return svg.isEmpty() ? svg : svg + u"</g>"_s;
}

QString svgPathOf(const QPainterPath& path)
{
    return pathData(QTransform::fromScale(webUnitsPerRoom, webUnitsPerRoom).map(path));
}

QJsonArray webPointOf(QPointF point)
{
    return {qRound(point.x() * webUnitsPerRoom), qRound(point.y() * webUnitsPerRoom)};
}

QString svgOpening(const QRectF& area)
{
    const QRect box = QRectF(area.topLeft() * webUnitsPerRoom, area.size() * webUnitsPerRoom).toAlignedRect();
    return u"<svg viewBox='%1 %2 %3 %4'>"_s.arg(box.x()).arg(box.y()).arg(box.width()).arg(box.height());
}

} // namespace mazewright
