#include "app/trainer/drawing/board.h"

#include "app/trainer/drawing/style.h"
#include "grid/candidate.h"
#include "solve/random.h"

#include <QFont>
#include <QHash>
#include <QPainter>
#include <QPainterPath>
#include <QPainterPathStroker>
#include <QTransform>
#include <algorithm>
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

/// The height of an 8, as a share of the font's pixel size.
double digitHeight(const QFont& font)
{
    return outline(font, "8").boundingRect().height() / outlinePixels;
}

/// The outline of `text`, centred on the origin, at the size at which an 8 is 1 high.
QPainterPath printed(const QFont& font, const QString& text)
{
    const QPainterPath path = outline(font, text);
    const double scale = 1 / (digitHeight(font) * outlinePixels);
    return QTransform::fromScale(scale, scale).map(path.translated(-path.boundingRect().center()));
}

/// The same outline for a digit in pen, which never comes out twice alike.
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

int lightnessOf(const QColor& colour)
{
    return qRound(0.299 * colour.red() + 0.587 * colour.green() + 0.114 * colour.blue());
}

/// `ink`, unless nobody could read it on `fill`.
QColor legible(const QColor& ink, const QColor& fill)
{
    if (std::abs(lightnessOf(ink) - lightnessOf(fill)) >= 40) {
        return ink;
    }
    return lightnessOf(fill) > 140 ? Qt::black : Qt::white;
}

QRectF inset(const QRectF& rect, double by)
{
    return rect.adjusted(by, by, -by, -by);
}

class Artist {
public:
    Artist(QImage& image, const Style& style, Random& random)
        : m_painter(&image), m_style(style), m_random(random), m_unit(style.cellPixels)
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
    }

    /// Returns the colour that the digits will stand on.
    QColor fillCell(const QRectF& rect, const Content& content);
    void rule(const Board& board, QPointF origin);
    void write(DrawnCell& cell, const Content& content, const QColor& fill);
    void decorate(const QRectF& rect);

private:
    double any(double low, double high) { return between(m_random, low, high); }
    double pixels(double cells) const { return std::max(1.0, std::round(cells * m_unit)); }
    void line(QPointF origin, int index, double from, double to, bool isThick, Qt::Orientation way);
    void glyph(const QString& text, const QFont& font, QPointF centre, double height,
               const QColor& ink);
    void pen(Digit digit, QPointF centre, double height, const QColor& ink);
    void writeMarks(DrawnCell& cell, const Content& content, const QColor& fill);
    QPointF markPlace(Digit digit, int rank, int count, double height) const;
    void cage(const QRectF& rect, const QColor& ink);
    void stain(const QRectF& rect);

    QPainter m_painter;
    const Style& m_style;
    Random& m_random;
    double m_unit;
};

QColor Artist::fillCell(const QRectF& rect, const Content& content)
{
    const bool isGiven = content.value && !content.isEntry;
    QColor fill = isGiven ? m_style.givenFill : m_style.paper;
    if (m_random.chance(m_style.highlights)) {
        const int paper = lightnessOf(m_style.paper);
        const double step = m_random.chance(0.85) ? any(5, 70) : any(70, 170);
        fill = colourAt(m_random, paper > 128 ? paper - step : paper + step, 0.8);
    }
    QLinearGradient shading(rect.topLeft(), rect.bottomRight());
    shading.setColorAt(0, fill.lighter(100 + qRound(45 * m_style.gloss)));
    shading.setColorAt(1, fill.darker(100 + qRound(30 * m_style.gloss)));
    QPainterPath shape;
    if (m_style.lines == Lines::Tiles) {
        m_painter.fillRect(rect, m_style.thinColour);
        const double radius = m_style.tileRadius * m_unit;
        shape.addRoundedRect(inset(rect, m_style.thinLine * m_unit / 2), radius, radius);
    } else if (m_style.hasDiscsUnderGivens && content.value) {
        shape.addEllipse(inset(rect, 0.07 * m_unit));
    } else {
        shape.addRect(rect);
    }
    m_painter.fillPath(shape, m_style.gloss > 0 ? QBrush(shading) : QBrush(fill));
    if (m_style.gloss > 0.5) {
        m_painter.strokePath(shape, QPen(m_style.markInk, 0.03 * m_unit));
    }
    if (m_style.showThrough > 0 && m_random.chance(0.6)) {
        m_painter.setOpacity(m_style.showThrough);
        const QPointF centre = rect.center() + QPointF{any(-0.4, 0.4), any(-0.4, 0.4)} * m_unit;
        glyph(m_random.pick(QStringList{"5", "ena", "8", "Rg", "tion", "2"}), m_style.givenFont,
              centre, any(0.2, 0.7), Qt::black);
        m_painter.setOpacity(1);
    }
    if (m_random.chance(m_style.stains)) {
        stain(rect);
    }
    return fill;
}

void Artist::stain(const QRectF& rect)
{
    const QColor dirt(0, 0, 0, 15 + m_random.below(60));
    m_painter.save();
    m_painter.translate(rect.center() + QPointF{any(-0.4, 0.4), any(-0.4, 0.4)} * m_unit);
    m_painter.rotate(any(0, 180));
    m_painter.scale(m_unit, m_unit);
    for (int blot = m_random.below(4); blot >= 0; --blot) {
        m_painter.translate(any(-0.1, 0.1), any(-0.1, 0.1));
        m_painter.scale(any(0.8, 2.2), any(0.6, 1));
        QRadialGradient fading({}, any(0.04, 0.2));
        fading.setStops({{0.4, dirt}, {1, Qt::transparent}});
        m_painter.fillRect(QRectF(-0.2, -0.2, 0.4, 0.4), fading);
    }
    m_painter.restore();
}

void Artist::line(QPointF origin, int index, double from, double to, bool isThick,
                  Qt::Orientation way)
{
    const double width =
        pixels(m_style.thinLine) + (isThick ? pixels(m_style.thickLine - m_style.thinLine) : 0);
    const QRectF level(from * m_unit, index * m_unit - std::floor(width / 2), (to - from) * m_unit,
                       width);
    const QRectF upright(level.y(), level.x(), level.height(), level.width());
    m_painter.fillRect((way == Qt::Vertical ? upright : level).translated(origin),
                       isThick ? m_style.thickColour : m_style.thinColour);
}

void Artist::rule(const Board& board, QPointF origin)
{
    const int size = board.size();
    const double gap = m_style.lines == Lines::Dashes ? 0.14 : 0;
    for (const Qt::Orientation way : {Qt::Vertical, Qt::Horizontal}) {
        for (int index = 1; index < size && m_style.lines != Lines::Tiles; ++index) {
            for (int cell = 0; cell < size; ++cell) {
                line(origin, index, cell + gap, cell + 1 - gap, false, way);
            }
        }
    }
    const bool isFramed = m_style.lines == Lines::Ruled || m_style.lines == Lines::Tiles;
    for (const Qt::Orientation way : {Qt::Vertical, Qt::Horizontal}) {
        const int step = way == Qt::Vertical ? board.box.width() : board.box.height();
        const int first = isFramed ? 0 : step;
        for (int index = first; index <= size - first; index += step) {
            line(origin, index, 0, size, true, way);
        }
    }
}

void Artist::glyph(const QString& text, const QFont& font, QPointF centre, double height,
                   const QColor& ink)
{
    const double size = height * m_unit;
    if (m_style.isHinted) {
        QFont sized = font;
        sized.setPixelSize(qRound(size / digitHeight(font)));
        sized.setHintingPreference(QFont::PreferFullHinting);
        m_painter.setFont(sized);
        m_painter.setPen(ink);
        const QRectF box = QFontMetricsF(sized).tightBoundingRect(text);
        m_painter.drawText((centre - box.center()).toPoint(), text);
        m_painter.setPen(Qt::NoPen);
        return;
    }
    const QPainterPath path = QTransform::fromScale(size * m_style.stretch, size)
                                  .map(printed(font, text))
                                  .translated(centre);
    m_painter.fillPath(path, ink);
    if (m_style.spread > 0) {
        m_painter.strokePath(path, QPen(ink, m_style.spread * size));
    }
}

void Artist::pen(Digit digit, QPointF centre, double height, const QColor& ink)
{
    QTransform pose = QTransform::fromScale(height * m_unit * any(0.85, 1.1), height * m_unit);
    pose.rotate(any(-8, 8));
    const QPainterPath path = m_style.handFont
                                  ? printed(*m_style.handFont, QString::number(digit.value()))
                                  : handwritten(digit, m_random);
    m_painter.fillPath(pose.map(path).translated(centre), ink);
}

/// In cells, from the centre of the cell.
QPointF Artist::markPlace(Digit digit, int rank, int count, double height) const
{
    const auto inRows = [&](int perRow, QSizeF step, bool isCentred) {
        const int row = rank / perRow;
        const int rows = (count + perRow - 1) / perRow;
        const int inRow = isCentred ? std::min(perRow, count - row * perRow) : perRow;
        const double top = isCentred
                               ? (1 - rows) / 2.0 * step.height()
                               : std::min(-0.42 + height / 2, (1 - rows) / 2.0 * step.height());
        return QPointF((rank % perRow - (inRow - 1) / 2.0) * step.width(),
                       top + row * step.height());
    };
    const double advance = height * m_style.stretch *
                           (printed(m_style.markFont, "88").boundingRect().width() -
                            printed(m_style.markFont, "8").boundingRect().width());
    const int row = digit.index() / 3 - 1;
    switch (m_style.markLayout) {
    case MarkLayout::Keypad:
        return QPointF(digit.index() % 3 - 1, row) * m_style.markPitch;
    case MarkLayout::KeypadFromSeven:
        return QPointF(digit.index() % 3 - 1, -row) * m_style.markPitch;
    case MarkLayout::Packed: {
        const double step = advance * m_style.markPitch / 0.25;
        return inRows(std::clamp(static_cast<int>(0.9 / step), 3, 5),
                      {std::min(step, 0.3), std::min(1.25 * height, count > 6 ? 0.3 : 0.42)},
                      false);
    }
    case MarkLayout::Centred:
        return inRows(std::max(3, static_cast<int>(0.9 / advance)), {advance, 1.2 * height}, true);
    case MarkLayout::CornersAndCentre:
        if (const int inCorners = std::max(count / 2, count - 4); rank >= inCorners) {
            return {(rank - (inCorners + count - 1) / 2.0) * advance, 0};
        }
        break;
    case MarkLayout::Corners:
        break;
    }
    constexpr std::array<QPointF, Digit::count> corners{
        {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}}};
    return corners[rank] * m_style.markPitch;
}

void Artist::writeMarks(DrawnCell& cell, const Content& content, const QColor& fill)
{
    const int count = content.marks.size();
    const double height = std::min(m_style.markHeight, count > 6 ? 0.25 : 1);
    int rank = 0;
    for (const Digit digit : content.marks) {
        const QPointF centre =
            cell.rect.center() +
            (markPlace(digit, rank++, count, height) + m_style.markShift) * m_unit;
        cell.marks[digit.index()] = centre;
        QColor ink = legible(m_style.markInk, fill);
        const bool hasRoom = m_style.markLayout == MarkLayout::Keypad ||
                             m_style.markLayout == MarkLayout::KeypadFromSeven;
        if (hasRoom && m_random.chance(m_style.ornaments)) {
            const QColor disc = colourAt(m_random, any(70, 230), 1);
            const double radius = std::min(any(0.65, 0.85) * height, 0.17) * m_unit;
            const double rounding = m_random.chance(0.7) ? radius : 1;
            m_painter.setBrush(disc);
            m_painter.drawRoundedRect(inset({centre, centre}, -radius), rounding, rounding);
            ink = legible(m_random.chance(0.5) ? ink : m_style.givenInk, disc);
        } else if (m_random.chance(m_style.ornaments / 2)) {
            ink = legible(colourAt(m_random, any(30, 220), 1), fill);
        }
        if (content.isHandwritten) {
            pen(digit, centre, height, ink);
        } else {
            glyph(QString::number(digit.value()), m_style.markFont, centre, height, ink);
        }
    }
}

void Artist::cage(const QRectF& rect, const QColor& ink)
{
    // The same for every cell of a board, as it is in an app.
    Random look(m_style.markInk.rgb());
    QPen dashes(ink, between(look, 0.012, 0.03) * m_unit, Qt::SolidLine, Qt::FlatCap);
    const double dash = between(look, 0.04, 0.11) * m_unit / dashes.widthF();
    dashes.setDashPattern({dash, dash * between(look, 0.6, 1.2)});
    const QPolygonF corners(inset(rect, between(look, 0.06, 0.12) * m_unit));
    const int open = m_random.below(4);
    const int alsoOpen = m_random.below(6);
    m_painter.setPen(dashes);
    for (int side = 0; side < 4; ++side) {
        if (side != open && side != alsoOpen) {
            m_painter.drawLine(corners[side], corners[side + 1]);
        }
    }
    m_painter.setPen(Qt::NoPen);
    if (m_random.chance(0.4)) {
        glyph(QString::number(3 + m_random.below(27)), m_style.markFont,
              rect.topLeft() + QPointF(0.2, 0.17) * m_unit, between(look, 0.13, 0.2), ink);
    }
}

void Artist::write(DrawnCell& cell, const Content& content, const QColor& fill)
{
    if (content.isCaged) {
        cage(cell.rect, legible(m_style.markInk, fill));
    }
    const QColor ink = legible(content.isEntry ? m_style.entryInk : m_style.givenInk, fill);
    const QFont& font = content.isEntry ? m_style.entryFont : m_style.givenFont;
    const QPointF centre = cell.rect.center() + m_style.valueShift * m_unit;
    cell.valueHeight = m_style.valueHeight;
    if (!content.text.isEmpty()) {
        const double height = content.text.size() > 2 ? any(0.22, 0.4) : m_style.valueHeight;
        m_painter.setClipRect(cell.rect);
        glyph(content.text, font, centre, height, ink);
        m_painter.setClipping(false);
    } else if (content.value && content.isHandwritten) {
        cell.valueHeight = any(0.42, 0.8);
        const QPointF slip{any(-0.1, 0.1), any(-0.08, 0.08)};
        pen(*content.value, cell.rect.center() + slip * m_unit, cell.valueHeight, ink);
    } else if (content.value) {
        glyph(QString::number(content.value->value()), font, centre, cell.valueHeight, ink);
    } else {
        writeMarks(cell, content, fill);
    }
}

/// A cursor's frame, a hint's arrow, or the glow under a pointer.
void Artist::decorate(const QRectF& rect)
{
    if (!m_random.chance(m_style.ornaments)) {
        return;
    }
    const QColor colour = colourAt(m_random, any(70, 220), 1);
    const auto somewhere = [&](double reach) {
        return rect.center() + QPointF{any(-reach, reach), any(-reach, reach)} * m_unit;
    };
    QPainterPath path;
    const int kind = m_random.below(5);
    if (kind < 2) {
        const double width = any(0.03, 0.08) * m_unit;
        path.addRect(inset(rect, any(0, 0.04) * m_unit + width / 2));
        m_painter.strokePath(path, QPen(colour, width));
    } else if (kind < 4) {
        const QPointF tip = somewhere(0.4);
        const double angle = m_random.chance(0.5) ? 90 * m_random.below(4) : any(0, 360);
        const QLineF shaft = QLineF::fromPolar(any(1, 2) * m_unit, angle).translated(tip);
        path.addPolygon(QPolygonF{{shaft.p1(), shaft.p2()}});
        const Qt::PenStyle dashes = m_random.chance(0.3) ? Qt::DashLine : Qt::SolidLine;
        m_painter.strokePath(path, QPen(colour, any(0.015, 0.035) * m_unit, dashes));
        const auto barb = [&](double turn) {
            return tip + QLineF::fromPolar(0.2 * m_unit, angle + turn).p2();
        };
        m_painter.setBrush(colour);
        m_painter.drawPolygon(QPolygonF{{tip, barb(-20), barb(20)}});
    } else {
        QRadialGradient glow(somewhere(0.25), any(0.2, 0.5) * m_unit);
        glow.setColorAt(0.3, QColor(colour.red(), colour.green(), colour.blue(), 130));
        glow.setColorAt(1, QColor(colour.red(), colour.green(), colour.blue(), 0));
        m_painter.fillRect(rect, glow);
    }
}

} // namespace

Board Board::of(const Draft& draft)
{
    Board board;
    for (const Cell cell : allCells) {
        board.cells.push_back({draft[cell]});
    }
    return board;
}

Drawing draw(const Board& board, const Style& style, Random& random)
{
    const int size = board.size();
    assert(static_cast<int>(board.cells.size()) == size * size);
    const int unit = style.cellPixels;
    const QRect grid(unit / 2, unit / 2, size * unit, size * unit);
    Drawing drawing{.image = QImage((size + 1) * unit, (size + 1) * unit, QImage::Format_RGB32)};
    drawing.image.fill(style.paper);

    Artist artist(drawing.image, style, random);
    std::vector<QColor> fills;
    for (int index = 0; index < size * size; ++index) {
        const QRect rect(grid.topLeft() + QPoint(index % size, index / size) * unit,
                         QSize(unit, unit));
        drawing.cells.push_back({.rect = rect});
        fills.push_back(artist.fillCell(rect, board.cells[index]));
    }
    artist.rule(board, grid.topLeft());
    for (int index = 0; index < size * size; ++index) {
        artist.write(drawing.cells[index], board.cells[index], fills[index]);
    }
    for (const DrawnCell& cell : drawing.cells) {
        artist.decorate(cell.rect);
    }
    return drawing;
}

} // namespace wings::drawing
