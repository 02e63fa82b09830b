#include "picture/drawing/glyphs.h"

#include "picture/drawing/style.h"

#include <QHash>
#include <QPainterPathStroker>
#include <QTransform>

#include <array>
#include <cmath>
#include <vector>

namespace wings::drawing {
namespace {

constexpr int outlinePixels = 100;

QPainterPath outline(QFont font, const QString& text)
{
    static QHash<QString, QPainterPath> known;
    QPainterPath& path = known[font.key() + text];
    if (path.isEmpty()) {
        font.setPixelSize(outlinePixels);
        path.addText(0, 0, font, text);
    }
    return path;
}

/// The ways to write each digit. A word is a stroke, and each two figures in it are the x and y of
/// a point that guides the pen. A point that is given twice makes a corner.
constexpr std::array<std::array<const char*, 3>, Digit::count> penPaths{{
    {"505459", "2350505459", "3250505459 295979"},
    {"2230707446191989", "22407265291737597988", "12307063282888"},
    {"21408073444484884918", "207070444484784928", "2160824444877928"},
    {"30151585 626569", "60161686 606569", "20142575 707469"},
    {"80303024246386894918", "30242474874918 3080", "80302254866918"},
    {"703015285987643427", "60231849875526", "50242969866436"},
    {"1080805439", "1080805449 2585", "12101070706459"},
    {"7140113476894927256371", "50202254875917448250", "50202344737050 44162969867444"},
    {"724011144572717569", "72401014457271784928", "713012457370707459"},
}};

} // namespace

double digitHeight(const QFont& font)
{
    return outline(font, "8").boundingRect().height() / outlinePixels;
}

QPainterPath printed(const QFont& font, const QString& text)
{
    const QPainterPath path = outline(font, text);
    const double scale = 1 / (digitHeight(font) * outlinePixels);
    return QTransform::fromScale(scale, scale).map(path.translated(-path.boundingRect().center()));
}

QPainterPath handwritten(Digit digit, Random& random)
{
    const double tremor = between(random, 0.3, 0.9);
    QPainterPath line;
    for (const QString& stroke : QString(random.pick(penPaths[digit.index()])).split(' ')) {
        std::vector<QPointF> points;
        for (qsizetype at = 0; at < stroke.size(); at += 2) {
            const bool isCorner = at > 0 && stroke.mid(at, 2) == stroke.mid(at - 2, 2);
            points.push_back(
                isCorner ? points.back()
                         : QPointF{stroke[at].digitValue() + between(random, -tremor, tremor),
                                   stroke[at + 1].digitValue() + between(random, -tremor, tremor)});
        }
        line.moveTo(points.front());
        for (std::size_t at = 1; at + 1 < points.size(); ++at) {
            line.quadTo(points[at], (points[at] + points[at + 1]) / 2);
        }
        line.lineTo(points.back());
    }
    QTransform slant;
    slant.shear(between(random, -0.35, 0.15), between(random, -0.2, 0.1));
    slant.scale(between(random, 0.06, 0.12), 0.11);
    line = slant.map(line);
    QPainterPathStroker pen;
    pen.setWidth(between(random, 0.05, 0.13));
    pen.setCapStyle(Qt::RoundCap);
    pen.setJoinStyle(Qt::RoundJoin);
    pen.setCurveThreshold(0.01);
    return pen.createStroke(line.translated(-line.boundingRect().center()));
}

} // namespace wings::drawing
