#include "app/cli/text.h"

#include "grid/notation.h"
#include "text/tr.h"
#include "text/wording.h"

#include <QStringList>
#include <QStringTokenizer>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

namespace wings::cli {
namespace {

constexpr qsizetype textWidth = 80;

QString listLead(std::size_t number, std::size_t count)
{
    const std::string figures = std::to_string(number);
    const std::size_t width = std::max(std::to_string(count).size(), figures.size());
    return QString::fromStdString(std::string(width - figures.size(), ' ') + figures + ". ");
}

/// Adds spaces after it, up to the width.
void appendPadded(QString& text, QStringView more, qsizetype width)
{
    text += more;
    text.resize(text.size() + std::max<qsizetype>(width - more.size(), 0), u' ');
}

using CellTexts = std::array<QString, Cell::count>;
using ColumnWidths = std::array<qsizetype, 9>;

/// `corners` has the left end, the crossing and the right end.
QString drawRule(const ColumnWidths& widths, QStringView corners)
{
    QString rule = QStringLiteral("   ") + corners[0];
    for (int column = 0; column < 9; column += 3) {
        rule += QString(widths[column] + widths[column + 1] + widths[column + 2] + 4, u'─');
        rule += corners[column == 6 ? 2 : 1];
    }
    return rule + u'\n';
}

void drawRow(QString& grid, QStringView label, std::span<const QString> texts,
             const ColumnWidths& widths, QChar bar)
{
    appendPadded(grid, label, 3);
    grid += bar;
    for (int column = 0; column < 9; ++column) {
        grid += u' ';
        appendPadded(grid, texts[column], widths[column]);
        if (column % 3 == 2) {
            grid.append(u' ').append(bar);
        }
    }
    while (grid.endsWith(u' ')) {
        grid.chop(1);
    }
    grid += u'\n';
}

QString drawGrid(const CellTexts& texts)
{
    ColumnWidths widths;
    widths.fill(2);
    for (const Cell cell : allCells) {
        widths[cell.column()] = std::max(widths[cell.column()], texts[cell.index()].size());
    }
    static const QStringList columnLabels =
        QStringLiteral("c1 c2 c3 c4 c5 c6 c7 c8 c9").split(u' ');
    QString grid;
    drawRow(grid, {}, columnLabels, widths, u' ');
    for (int row = 0; row < 9; ++row) {
        if (row % 3 == 0) {
            grid += drawRule(widths, row == 0 ? u"┌┬┐" : u"├┼┤");
        }
        drawRow(grid, u'r' + QString::number(row + 1),
                std::span(texts).subspan(Cell::at(row, 0).index(), 9), widths, u'│');
    }
    return grid + drawRule(widths, u"└┴┘");
}

QString digitsText(DigitSet digits)
{
    return QString::fromStdString(toString(digits));
}

QString bracketed(const QString& text, Role::Look look)
{
    if (look == Role::Look::Pivot) {
        return u'[' + text + u']';
    }
    return look == Role::Look::Wing ? u'(' + text + u')' : u'*' + text;
}

QString cellText(const Position& position, Cell cell, DigitSet struck)
{
    if (const std::optional<Digit> value = position.valueAt(cell)) {
        return markupOf(*value);
    }
    QString text = digitsText(position.candidates(cell) - struck);
    for (const Digit digit : struck) {
        text += u'-' + digitsText({digit});
    }
    return text.isEmpty() ? QStringLiteral(".") : text;
}

} // namespace

QString plain(const Prose& prose)
{
    return Wording().plain(prose);
}

QString printable(QString text)
{
    std::ranges::replace_if(
        text, [](QChar symbol) { return symbol.category() == QChar::Other_Control; }, u' ');
    return text;
}

QString heading(const QString& title, std::uint64_t number)
{
    return (number > 1 ? QStringLiteral("\n") : QString()) + title + u'\n' +
           QString(std::min(title.size(), textWidth), u'═') + "\n\n";
}

QString paragraphs(const QString& text, const QString& lead)
{
    QString wrapped;
    wrapped.reserve(lead.size() + text.size() + 1);
    QStringView start = lead;
    for (const QStringView paragraph : qTokenize(text, u'\n')) {
        qsizetype lineStart = wrapped.size();
        for (const QStringView word : qTokenize(paragraph, u' ', Qt::SkipEmptyParts)) {
            const qsizetype width = wrapped.size() - lineStart;
            if (width > 0 && width + 1 + word.size() <= textWidth) {
                wrapped += u' ';
            } else {
                wrapped += width > 0 ? QStringView(u"\n") : QStringView();
                lineStart = wrapped.size();
                appendPadded(wrapped, std::exchange(start, {}), lead.size());
            }
            wrapped += word;
        }
        wrapped += u'\n';
    }
    return wrapped;
}

QString listItem(std::size_t number, std::size_t count, const QString& text)
{
    return paragraphs(text, listLead(number, count));
}

QString stageList(const Stages& stages)
{
    QStringList items;
    for (const Stage& stage : stages) {
        items += listItem(items.size() + 1, stages.size(),
                          plain(stage.title) + u'\n' + plain(stage.text));
    }
    return items.join(u'\n');
}

QString drawValues(const Position& position)
{
    CellTexts texts;
    for (const Cell cell : allCells) {
        texts[cell.index()] =
            position.valueAt(cell) ? cellText(position, cell, {}) : QStringLiteral(".");
    }
    return drawGrid(texts);
}

QString drawScene(const Scene& scene)
{
    std::array<DigitSet, Cell::count> struck;
    for (const Emphasis& emphasis : scene.emphases) {
        if (emphasis.style == Emphasis::Style::Struck) {
            struck[emphasis.candidate.cell.index()].insert(emphasis.candidate.digit);
        }
    }
    CellTexts texts;
    for (const Cell cell : allCells) {
        texts[cell.index()] = scene.veiled.contains(cell)
                                  ? QStringLiteral(".")
                                  : cellText(scene.position, cell, struck[cell.index()]);
    }
    QStringList legend;
    for (const auto& [cell, role] : scene.roles) {
        texts[cell.index()] = bracketed(texts[cell.index()], role.look);
        if (!role.label.isEmpty()) {
            legend += bracketed(QStringLiteral("…"), role.look) + u' ' + plain(role.label);
        }
    }
    legend.removeDuplicates();
    legend.sort();
    if (!std::ranges::all_of(struck, &DigitSet::empty)) {
        legend += Tr::tr("-… struck");
    }
    return drawGrid(texts) +
           (legend.isEmpty() ? QString() : "     " + legend.join(u"    ") + u'\n');
}

} // namespace wings::cli
