#include "formats/text/aligned_grid.h"

#include "formats/text/grid_row.h"

#include <QRegularExpression>

#include <algorithm>

namespace wings {
namespace {

constexpr int widestPitch = 4;
constexpr int widestBoxGap = 5;
constexpr std::size_t mostAlignedLines = 40;

/// Where the nine columns stand on a line.
struct Layout {
    qsizetype left = 0;
    qsizetype pitch = 1;
    /// The further space between two boxes.
    qsizetype gap = 0;

    qsizetype placeOf(int column) const { return left + column * pitch + column / 3 * gap; }
    bool isBetweenBoxes(qsizetype place) const
    {
        return std::ranges::none_of(std::array{0, 3, 6}, [&](int column) {
            return place >= placeOf(column) && place <= placeOf(column + 2);
        });
    }
};

bool hasOnlyDigitsAndBars(const QString& symbols)
{
    static const QRegularExpression row(QStringLiteral(R"(^\t?[ 1-9|]{1,100}+$)"));
    return symbols.contains(row);
}

/// The 81 symbols, unless a digit or a bar stands where the layout has none.
std::optional<QString> symbolsIn(const QStringList& rows, Layout layout)
{
    QString symbols;
    for (QString row : rows) {
        for (int column = 0; column < 9; ++column) {
            const qsizetype place = layout.placeOf(column);
            const bool isFilled = place < row.size() && digitOf(row[place]);
            symbols += isFilled ? std::exchange(row[place], QChar(u' ')) : QChar(u'.');
        }
        for (qsizetype place = 0; place < row.size(); ++place) {
            if (!row[place].isSpace() && (row[place] != u'|' || !layout.isBetweenBoxes(place))) {
                return std::nullopt;
            }
        }
    }
    return symbols;
}

/// Every way to read the rows.
QStringList readingsOf(const QStringList& rows)
{
    static const QRegularExpression digit(QStringLiteral(R"(\d)"));
    qsizetype leftmost = -1;
    for (const QString& row : rows) {
        const qsizetype place = row.indexOf(digit);
        leftmost = place >= 0 && (leftmost < 0 || place < leftmost) ? place : leftmost;
    }
    QStringList readings;
    for (int pitch = 1; pitch <= widestPitch; ++pitch) {
        for (int gap = 0; gap <= widestBoxGap; ++gap) {
            // Three empty columns in a box would leave a puzzle with several solutions.
            for (int column = 0; column < 3; ++column) {
                const Layout layout{leftmost - qsizetype{column} * pitch, pitch, gap};
                if (const auto symbols = layout.left < 0 ? std::nullopt : symbolsIn(rows, layout)) {
                    readings.append(*symbols);
                }
            }
        }
    }
    readings.removeDuplicates();
    return readings;
}

/// Where runs of spaces were squeezed into one, the rows lack long gaps or else neighbours.
bool keepsItsSpaces(const QString& symbols)
{
    static const QRegularExpression gap(QStringLiteral(R"(\d\.{2,}\d)"));
    static const QRegularExpression pair(QStringLiteral(R"(\d\d)"));
    QStringList rows;
    for (qsizetype at = 0; at < symbols.size(); at += 9) {
        rows.append(symbols.sliced(at, 9));
    }
    return !rows.filter(gap).isEmpty() && !rows.filter(pair).isEmpty();
}

} // namespace

std::optional<Draft> readAlignedGrid(const TextLine& line, LineQueue& following)
{
    if (!hasOnlyDigitsAndBars(line.symbols) || QStringView(line.symbols).trimmed().isEmpty()) {
        return std::nullopt;
    }
    const bool hasBars = line.symbols.contains(u'|');
    const auto isAlignedRow = [&](const QString& symbols) {
        return hasOnlyDigitsAndBars(symbols) && symbols.contains(u'|') == hasBars &&
               (symbols.size() >= 9 || !QStringView(symbols).trimmed().isEmpty());
    };
    QStringList rows{line.symbols};
    std::size_t used = 0;
    for (; rows.size() < 9 && used < mostAlignedLines && following.peek(used); ++used) {
        const QString& symbols = following.peek(used)->symbols;
        if (isAlignedRow(symbols)) {
            rows.append(symbols);
        } else if (!symbols.isEmpty() && !isRule(symbols)) {
            return std::nullopt;
        }
    }
    const QStringList readings =
        rows.size() == 9 && rows.join(QString()).contains(u"  ") ? readingsOf(rows) : QStringList();
    if (readings.size() != 1 || !keepsItsSpaces(readings.first())) {
        return std::nullopt;
    }
    // With a tenth row, the first was a title or the numbers of the columns.
    if (const TextLine* next = following.peek(used); next && isAlignedRow(next->symbols)) {
        return std::nullopt;
    }
    following.skip(used);
    return Draft::fromSymbols(readings.first());
}

} // namespace wings
