#include "app/trainer/drawing/figures.h"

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

// The forms of each digit, with commas between them. A word is a stroke, and each two figures in it
// are the x and y of a point that guides the pen. A point that is given twice makes a corner.
using Forms = std::array<const char*, Digit::count>;

constexpr Forms handForms{
    "505459,2350505459,3250505459 295979",
    "2230707446191989,22407265291737597988,12307063282888",
    "21408073444484884918,207070444484784928,2160824444877928",
    "30151585 626569,60161686 606569,20142575 707469",
    "80303024246386894918,30242474874918 3080,80302254866918",
    "703015285987643427,60231849875526,50242969866436",
    "1080805439,1080805449 2585,12101070706459",
    "7140113476894927256371,50202254875917448250,50202344737050 44162969867444",
    "724011144572717569,72401014457271784928,713012457370707459",
};

/// Many of these are rare in Debian's fonts and common on phones, such as the 4 with an open top.
constexpr Forms typeForms{
    "4049,12404049,12404049 0989,20404049,10404049 0989,03505059",
    "03008084090989,008084040909 0989,1220708355090989,02008085050909 0989",
    "008080343484890907,0200808434 3484890907,008080898909 2484,107070343484891909,00808434 "
    "34848909",
    "40060686 6369,00050585 6069,30060686 6469,00050585 8089,000585 8089,50070787 6469,"
    "20060686 7279,696060060686,401606060686 6269,30070787 6369",
    "801010141483890907,8000000404848909,702020141484891909",
    "6005 060484890906,82800006 060383890906,700006 060484890906,5005 060484890906",
    "00808029,020000808039,00808029 2575,0080803539,008080834549",
    "121070741412 060484890906,44131070731509897544,020080840402 060484890906",
    "2984 838505008083,07098983 838606008083,8389 838505008083,198983 838505008083,"
    "3984 838505008083",
};

/// The middle line of one of a digit's `forms`, with each point moved by up to `tremor`.
QPainterPath skeleton(const char* forms, double tremor, Random& random)
{
    QPainterPath line;
    for (const QString& stroke : random.pick(QString(forms).split(',')).split(' ')) {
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
    return line;
}

QPainterPath inked(const QPainterPath& line, double width, bool isRound)
{
    QPainterPathStroker pen;
    pen.setWidth(width);
    pen.setCapStyle(isRound ? Qt::RoundCap : Qt::SquareCap);
    pen.setJoinStyle(isRound ? Qt::RoundJoin : Qt::MiterJoin);
    pen.setMiterLimit(0.7);
    pen.setCurveThreshold(0.01);
    return pen.createStroke(line.translated(-line.boundingRect().center()));
}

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

QPainterPath lettered(Digit digit, const Lettering& lettering, QFont::Weight weight)
{
    Random random = Random::forItem(lettering.seed, digit.index());
    const double stroke = lettering.stroke * std::pow(static_cast<int>(weight) / 400.0, 0.7);
    const QTransform size = QTransform::fromScale((lettering.width - stroke) / 8, (1 - stroke) / 9);
    return inked(size.map(skeleton(typeForms[digit.index()], 0, random)), stroke,
                 lettering.isRound);
}

QPainterPath handwritten(Digit digit, Random& random)
{
    const double tremor = between(random, 0.3, 0.9);
    const QPainterPath line = skeleton(handForms[digit.index()], tremor, random);
    const QPointF lean{between(random, -0.35, 0.15), between(random, -0.2, 0.1)};
    QTransform slant;
    slant.shear(lean.x(), lean.y());
    slant.scale(between(random, 0.06, 0.12), 0.11);
    return inked(slant.map(line), between(random, 0.05, 0.13), true);
}

} // namespace wings::drawing
