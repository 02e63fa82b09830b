#include "ui/board/paint/canvas.h"
#include "ui/theme/appearance.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QRawFont>

#include <algorithm>
#include <cmath>
#include <map>

namespace wings {
namespace {

/// For the parts of a scene that an argument has finished with.
constexpr qreal recededOpacity = 0.6;

/// The nine digits in one font, shaped once and centred on their ink.
class Numerals {
public:
    Numerals(qreal pixels, QFont::Weight weight) : m_wanted(programFont(qRound(pixels), weight)) {}

    void draw(QPainter& painter, Digit digit, QPointF centre, const QColor& colour)
    {
        const qreal size = m_wanted.pixelSize();
        if (size * painter.deviceTransform().m11() < largestCachedGlyph) {
            write(painter, digit, centre, colour);
            return;
        }
        const CachedDrawing drawing{QString("digit %1 %2 %3 %4")
                                        .arg(digit.value())
                                        .arg(size)
                                        .arg(m_wanted.weight())
                                        .arg(colour.rgba()),
                                    {-0.4 * size, -0.45 * size, 0.8 * size, 0.9 * size},
                                    [&](QPainter& on) { write(on, digit, {}, colour); }};
        drawing.paintAt(painter, centre);
    }

private:
    /// From this many pixels up, Qt traces a glyph's outline each time that it is drawn.
    static constexpr int largestCachedGlyph = 64;

    void write(QPainter& painter, Digit digit, QPointF centre, const QColor& colour)
    {
        // Loading a font takes longer than painting with it, and many boards need only some.
        if (!m_font.isValid()) {
            m_font = QRawFont::fromFont(m_wanted);
            m_glyphs = m_font.glyphIndexesForString("123456789");
            m_advances = m_font.advancesForGlyphIndexes(m_glyphs);
        }
        if (!m_font.isValid()) {
            return;
        }
        QGlyphRun run;
        run.setRawFont(m_font);
        run.setGlyphIndexes({m_glyphs[digit.index()]});
        run.setPositions({{-m_advances[digit.index()].x() / 2, m_font.capHeight() / 2}});
        painter.setPen(colour);
        painter.drawGlyphRun(centre, run);
    }

    QFont m_wanted;
    QRawFont m_font;
    QList<quint32> m_glyphs;
    QList<QPointF> m_advances;
};

/// The cells that have a part to play. To emphasise one candidate does not add its cell.
CellSet cellsInPlay(const Scene& scene)
{
    CellSet cells;
    for (const auto& [cell, role] : scene.roles) {
        cells |= role.recedes ? CellSet() : CellSet{cell};
    }
    return cells;
}

/// On a small board candidates take a larger share of the cell, to stay legible.
qreal candidateSize(const Canvas& canvas)
{
    return std::max(canvas.cells(0.2), std::min(canvas.cells(0.235), 13.0));
}

qreal boldSize(const Canvas& canvas)
{
    return 1.08 * candidateSize(canvas);
}

qreal struckSize(const Canvas& canvas)
{
    return canvas.cells(0.32);
}

/// The tone of each candidate on an arm. Where two arms meet, that of a case wins.
std::map<Candidate, Tone> tonesOfShared(const Scene& scene)
{
    std::map<Candidate, Tone> tones;
    for (const Arm& arm : scene.arms) {
        for (const Candidate shared : arm.shared.list()) {
            if (arm.tone != Tone::Pivot || !tones.contains(shared)) {
                tones[shared] = arm.tone;
            }
        }
    }
    return tones;
}

/// Only the link's digit matters in these cells, whatever else they have.
CellSet endsOfLinks(const Scene& scene)
{
    CellSet cells;
    for (const Arm& arm : scene.arms) {
        cells |= arm.isLink ? arm.shared.cells() : CellSet();
    }
    return cells;
}

/// The ink of a digit in a font of this size.
QRectF inkAt(QPointF centre, qreal size)
{
    const QPointF half(0.31 * size, 0.37 * size);
    return {centre - half, centre + half};
}

class DigitPainter {
public:
    explicit DigitPainter(const Canvas& canvas)
        : m_canvas(canvas),
          m_involved(canvas.scene.involved()),
          m_allBold(cellsInPlay(canvas.scene) - endsOfLinks(canvas.scene)),
          m_given(canvas.cells(0.46), QFont::DemiBold),
          m_entry(canvas.cells(0.46), QFont::Normal),
          m_small(candidateSize(canvas), QFont::Normal),
          m_bold(boldSize(canvas), QFont::Bold),
          m_struck(struckSize(canvas), QFont::Bold),
          m_shared(tonesOfShared(canvas.scene))
    {
        for (const Emphasis& emphasis : canvas.scene.emphases) {
            if (canvas.progress(emphasis.beat) > 0) {
                m_emphases[emphasis.candidate] = emphasis;
            }
        }
    }

    void paintCell(Cell cell)
    {
        const Theme& theme = m_canvas.theme;
        const Position& position = m_canvas.scene.position;
        const Scene& scene = m_canvas.scene;

        const bool recedes = scene.dimsRest && !m_involved.contains(cell);
        if (const std::optional<Digit> value = position.valueAt(cell)) {
            paintValue(cell, *value);
        }
        const QColor& quiet = recedes ? theme.receded : theme.candidate;
        for (const Digit digit : position.candidates(cell)) {
            const auto emphasis = m_emphases.find({cell, digit});
            if (scene.enlarged.contains({cell, digit})) {
                paintLarge({cell, digit});
            } else if (emphasis == m_emphases.end() ||
                       m_canvas.progress(emphasis->second.beat) < 1) {
                const auto shared = m_shared.find({cell, digit});
                const bool matters = shared != m_shared.end() || m_allBold.contains(cell);
                const QColor& ink =
                    shared == m_shared.end() ? theme.text : theme.swatch(shared->second).ink;
                (matters ? m_bold : m_small)
                    .draw(m_canvas.painter, digit, m_canvas.geometry.centre({cell, digit}),
                          matters ? ink : quiet);
            }
        }
    }

    void paintEmphases()
    {
        for (const auto& [candidate, emphasis] : m_emphases) {
            m_canvas.painter.setOpacity(m_canvas.progress(emphasis.beat) *
                                        (emphasis.recedes ? recededOpacity : 1));
            if (!m_canvas.scene.enlarged.contains(candidate)) {
                paintEmphasis(emphasis);
            }
        }
    }

private:
    void paintValue(Cell cell, Digit value)
    {
        const Theme& theme = m_canvas.theme;
        const Scene& scene = m_canvas.scene;
        const QPointF centre = m_canvas.geometry.cellRect(cell).center();
        if (const auto turn = std::ranges::find(scene.unlocked, cell);
            turn != scene.unlocked.end()) {
            m_canvas.painter.setOpacity(
                m_canvas.progress(static_cast<int>(turn - scene.unlocked.begin()) + 1));
            m_given.draw(m_canvas.painter, value, centre, theme.success().ink);
        } else if (scene.dimsRest || !scene.unlocked.empty()) {
            m_entry.draw(m_canvas.painter, value, centre, theme.receded);
        } else {
            const bool isGiven = scene.position.givens().contains(cell);
            (isGiven ? m_given : m_entry)
                .draw(m_canvas.painter, value, centre, isGiven ? theme.given : theme.entry);
        }
    }

    /// There is no room for a ring, so an emphasis underlines it.
    void paintLarge(Candidate candidate)
    {
        const Theme& theme = m_canvas.theme;
        const int count = m_canvas.scene.position.candidates(candidate.cell).size();
        const qreal size = m_canvas.geometry.largeSize(count);
        const QPointF centre = m_canvas.geometry.centre(candidate, m_canvas.scene);
        const Tone tone = m_canvas.scene.enlarged.at(candidate);
        m_large.try_emplace(count, size, QFont::Bold)
            .first->second.draw(m_canvas.painter, candidate.digit, centre,
                                tone == Tone::Plain ? theme.text : theme.swatch(tone).ink);
        if (const auto emphasis = m_emphases.find(candidate); emphasis != m_emphases.end()) {
            const QRectF ink = inkAt(centre + QPointF(0, 0.13 * size), size);
            m_canvas.painter.setPen(QPen(theme.swatch(emphasis->second.tone).ink, 0.1 * size,
                                         Qt::SolidLine, Qt::RoundCap));
            m_canvas.painter.drawLine(ink.bottomLeft(), ink.bottomRight());
        }
    }

    /// The slash goes beneath the digit, and reaches well past it, so that both can be read.
    /// It leans against the hatching, and across the strokes of a 1, 2, 4 or 7.
    void paintStruck(Candidate candidate)
    {
        QPainter& painter = m_canvas.painter;
        const Theme& theme = m_canvas.theme;
        const QPointF centre = m_canvas.geometry.centre(candidate);
        const QPointF reach = QPointF(0.16, 0.135) * m_canvas.cells(1);
        painter.setPen(QPen(theme.slash, m_canvas.cells(0.045), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - reach, centre + reach);
        m_struck.draw(painter, candidate.digit, centre, theme.text);
    }

    void paintEmphasis(const Emphasis& emphasis)
    {
        using enum Emphasis::Style;
        if (emphasis.style == Struck) {
            paintStruck(emphasis.candidate);
            return;
        }
        QPainter& painter = m_canvas.painter;
        const Theme& theme = m_canvas.theme;
        const QColor& ink = theme.swatch(emphasis.tone).ink;
        const QPointF centre = m_canvas.geometry.centre(emphasis.candidate);
        const qreal stroke = m_canvas.cells(0.024);
        const qreal radius = m_canvas.geometry.markRadius() - stroke / 2;
        if (emphasis.style != Lost) {
            painter.setPen(QPen(ink, stroke));
            painter.setBrush(emphasis.style == True ? ink : theme.surface);
            painter.drawEllipse(centre, radius, radius);
        }
        // The slash goes under the digit, and paler, so that the digit can still be read.
        if (emphasis.style == Lost) {
            const QPointF reach = QPointF(radius, radius) * 0.8;
            QColor pale = ink;
            pale.setAlphaF(0.6F);
            painter.setPen(QPen(pale, 0.85 * stroke, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(centre - reach, centre + reach);
        }
        m_bold.draw(painter, emphasis.candidate.digit, centre,
                    emphasis.style == True ? theme.onAccent : ink);
    }

    const Canvas& m_canvas;
    CellSet m_involved;
    CellSet m_allBold;
    Numerals m_given;
    Numerals m_entry;
    Numerals m_small;
    Numerals m_bold;
    Numerals m_struck;
    /// By the number of candidates in the cell.
    std::map<int, Numerals> m_large;
    std::map<Candidate, Tone> m_shared;
    std::map<Candidate, Emphasis> m_emphases;
};

QFont tagFont(const Canvas& canvas)
{
    return programFont(qRound(std::max(canvas.cells(0.15), std::min(canvas.cells(0.19), 10.0))),
                       QFont::DemiBold);
}

/// A tag lies on the line above its cell, which passes between two rows of candidates. It leans
/// or slides as little as it takes to keep clear of what is drawn there.
QRectF placeTag(const Canvas& canvas, Cell cell, QSizeF size, const std::vector<QRectF>& spoken,
                const std::vector<QRectF>& others)
{
    const QRectF rect = canvas.geometry.cellRect(cell);
    const QRectF middle({rect.center().x() - size.width() / 2, rect.top() - size.height() / 2},
                        size);
    const auto costOf = [&](QPointF shift) {
        const QRectF tag = middle.translated(shift * canvas.cells(1));
        const auto hides = [&](const QRectF& each) { return each.intersects(tag); };
        return 100.0 * static_cast<qreal>(std::ranges::count_if(spoken, hides)) +
               static_cast<qreal>(std::ranges::count_if(others, hides)) + shift.manhattanLength();
    };
    std::vector<QPointF> shifts;
    for (const qreal x : {0.0, -0.08, -0.16, 0.16, -0.24, 0.24, -0.36, 0.36}) {
        for (const qreal y : {0.0, -0.012, 0.012, -0.03, 0.03, -0.055, 0.055}) {
            shifts.emplace_back(x, y);
        }
    }
    return middle.translated(std::ranges::min(shifts, {}, costOf) * canvas.cells(1));
}

/// What else a tag would rather not touch: the rings and bridges, and the other candidates near it.
std::vector<QRectF> obstaclesToTag(const Canvas& canvas, Cell cell,
                                   const std::vector<Bridge>& bridges)
{
    const Scene& scene = canvas.scene;
    const CellSet near =
        cell.row() == 0 ? CellSet{cell} : CellSet{cell, Cell::at(cell.row() - 1, cell.column())};
    std::vector<QRectF> obstacles;
    for (const Candidate each : scene.position.candidatesIn(near - scene.veiled).list()) {
        obstacles.push_back(inkAt(canvas.geometry.centre(each), 1.3 * candidateSize(canvas)));
    }
    for (const Bridge& bridge : bridges) {
        obstacles.insert(obstacles.end(), 3, bridge.outline.boundingRect());
    }
    return obstacles;
}

} // namespace

void paintDigits(const Canvas& canvas)
{
    DigitPainter digits(canvas);
    for (const Cell cell : allCells - canvas.scene.veiled) {
        canvas.painter.setOpacity(canvas.overlay.fading.contains(cell) ? canvas.overlay.fadeOpacity
                                                                       : 1);
        digits.paintCell(cell);
    }
    digits.paintEmphases();
    canvas.painter.setOpacity(1);
}

void paintAxisLabels(const Canvas& canvas)
{
    QPainter& painter = canvas.painter;
    const qreal margin = canvas.geometry.labelMargin();
    const qreal gap = canvas.cells(0.11);
    painter.setFont(programFont(qRound(std::max(canvas.cells(0.17), std::min(margin / 2, 11.0)))));
    painter.setPen(canvas.theme.mutedText);
    for (int line = 0; line < 9; ++line) {
        const QRectF row = canvas.geometry.cellRect(Cell::at(line, 0));
        const QRectF column = canvas.geometry.cellRect(Cell::at(0, line));
        painter.drawText(QRectF(row.left() - margin, row.top(), margin - gap, row.height()),
                         Qt::AlignRight | Qt::AlignVCenter, canvas.wording.rowLabel(line));
        painter.drawText(QRectF(column.left(), column.top() - margin, column.width(), margin / 2),
                         Qt::AlignCenter, canvas.wording.columnLabel(line));
    }
}

std::vector<QRectF> spokenDigits(const Canvas& canvas)
{
    const Scene& scene = canvas.scene;
    const CandidateSet struck = scene.struck();
    CandidateSet spoken = scene.position.candidatesIn(cellsInPlay(scene) - scene.veiled);
    for (const Emphasis& each : scene.emphases) {
        spoken.insert(each.candidate);
    }
    std::vector<QRectF> inks;
    for (const auto& [each, tone] : scene.enlarged) {
        spoken.erase(each);
        const int count = scene.position.candidates(each.cell).size();
        inks.push_back(
            inkAt(canvas.geometry.centre(each, scene), canvas.geometry.largeSize(count)));
    }
    for (const Candidate each : spoken.list()) {
        inks.push_back(inkAt(canvas.geometry.centre(each),
                             struck.contains(each) ? struckSize(canvas) : boldSize(canvas)));
    }
    return inks;
}

std::vector<Tag> placeTags(const Canvas& canvas)
{
    const QFont font = tagFont(canvas);
    const std::vector<QRectF> spoken = spokenDigits(canvas);
    const std::vector<Bridge> bridges = placeBridges(canvas);
    std::vector<Tag> tags;
    for (const auto& [cell, role] : canvas.scene.roles) {
        const QString text = canvas.wording.plain(role.tag());
        if (text.isEmpty()) {
            continue;
        }
        const QSizeF size(QFontMetricsF(font).horizontalAdvance(text) + 0.8 * font.pixelSize(),
                          std::min(1.2 * font.pixelSize(), canvas.cells(0.195)));
        tags.push_back({placeTag(canvas, cell, size, spoken, obstaclesToTag(canvas, cell, bridges)),
                        text, role.look, role.recedes});
    }
    return tags;
}

void paintTags(const Canvas& canvas, const std::vector<Tag>& tags)
{
    QPainter& painter = canvas.painter;
    painter.setFont(tagFont(canvas));
    for (const auto& [rect, text, look, recedes] : tags) {
        const Theme& theme = canvas.theme;
        painter.setPen(Qt::NoPen);
        painter.setBrush(recedes ? theme.window : theme.swatch(look).ink);
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
        painter.setPen(recedes ? theme.mutedText : theme.onAccent);
        painter.drawText(rect.translated(0, -0.04 * rect.height()), Qt::AlignCenter, text);
    }
}

} // namespace wings
