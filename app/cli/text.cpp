#include "app/cli/text.h"

#include "grid/notation.h"
#include "text/tr.h"
#include "text/wording.h"

#include <QStringList>
#include <algorithm>
#include <array>
#include <utility>

namespace wings::cli {
namespace {

constexpr qsizetype textWidth = 80;

QString listLead(std::size_t number, std::size_t count)
{
    return QString::number(number).rightJustified(QString::number(count).size()) + ". ";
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

template <class TextOf>
QString drawRow(const QString& label, const ColumnWidths& widths, QChar bar, TextOf textOf)
{
    QString line = label.leftJustified(3) + bar;
    for (int column = 0; column < 9; ++column) {
        line += u' ' + textOf(column).leftJustified(widths[column]);
        if (column % 3 == 2) {
            line += QStringLiteral(" ") + bar;
        }
    }
    while (line.endsWith(u' ')) {
        line.chop(1);
    }
    return line + u'\n';
}

QString drawGrid(const CellTexts& texts)
{
    ColumnWidths widths;
    widths.fill(2);
    for (const Cell cell : allCells) {
        widths[cell.column()] = std::max(widths[cell.column()], texts[cell.index()].size());
    }
    QString grid =
        drawRow({}, widths, u' ', [](int column) { return QStringLiteral("c%1").arg(column + 1); });
    for (int row = 0; row < 9; ++row) {
        if (row % 3 == 0) {
            grid += drawRule(widths, row == 0 ? u"┌┬┐" : u"├┼┤");
        }
        grid += drawRow(QStringLiteral("r%1").arg(row + 1), widths, u'│',
                        [&](int column) { return texts[Cell::at(row, column).index()]; });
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
        return digitsText({*value});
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
    const QString indent(lead.size(), u' ');
    QString wrapped;
    QString start = lead;
    for (const QString& paragraph : text.split(u'\n')) {
        QString line;
        for (const QString& word : paragraph.split(u' ', Qt::SkipEmptyParts)) {
            if (!line.isEmpty() && start.size() + line.size() + 1 + word.size() > textWidth) {
                wrapped += std::exchange(start, indent) + std::exchange(line, {}) + u'\n';
            }
            line += line.isEmpty() ? word : u' ' + word;
        }
        wrapped += (line.isEmpty() ? line : std::exchange(start, indent) + line) + u'\n';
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
