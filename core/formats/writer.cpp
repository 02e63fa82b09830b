#include "formats/writer.h"

#include "formats/links/coded_line.h"
#include "grid/notation.h"
#include "text/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QStringList>

#include <QRegularExpression>
#include <algorithm>

namespace wings {
namespace {

QString pencilMarkToken(const Position& position, Cell cell)
{
    const std::optional<Digit> value = position.valueAt(cell);
    const DigitSet digits = value ? DigitSet{*value} : position.candidates(cell);
    return digits.empty() ? QStringLiteral(".") : QString::fromStdString(toString(digits));
}

QString pencilMarkGrid(const Position& position)
{
    std::array<qsizetype, 9> widths{};
    for (const Cell cell : allCells) {
        widths[cell.column()] =
            std::max(widths[cell.column()], pencilMarkToken(position, cell).size());
    }
    QString rule = QStringLiteral("+");
    for (int column = 0; column < 9; column += 3) {
        rule += QString(widths[column] + widths[column + 1] + widths[column + 2] + 6, u'-') + u'+';
    }
    QStringList lines{rule};
    for (int row = 0; row < 9; ++row) {
        QString line = QStringLiteral("| ");
        for (int column = 0; column < 9; ++column) {
            line += pencilMarkToken(position, Cell::at(row, column)).leftJustified(widths[column]);
            line += column % 3 == 2 ? QStringLiteral(" | ") : QStringLiteral("  ");
        }
        lines += line.trimmed();
        if (row % 3 == 2) {
            lines += rule;
        }
    }
    return lines.join(u'\n');
}

} // namespace

QString titleOf(OutputFormat format)
{
    switch (format) {
    case OutputFormat::Line:
        return Tr::tr("Line of 81 characters");
    case OutputFormat::PencilMarkGrid:
        return Tr::tr("Pencil-mark grid");
    case OutputFormat::LibraryLine:
        return Tr::tr("HoDoKu library line");
    case OutputFormat::SudokuWikiUrl:
        return Tr::tr("SudokuWiki link");
    }
    Q_UNREACHABLE();
}

QString writePuzzle(const Position& position, OutputFormat format)
{
    switch (format) {
    case OutputFormat::Line:
        return QString::fromStdString(toLine(position));
    case OutputFormat::PencilMarkGrid:
        return pencilMarkGrid(position);
    case OutputFormat::LibraryLine:
        return QString::fromStdString(toLibraryLine(position));
    case OutputFormat::SudokuWikiUrl:
        return sudokuWikiUrl(position);
    }
    Q_UNREACHABLE();
}

bool looksLikeFormula(QStringView field)
{
    static const QRegularExpression formula(QStringLiteral(R"(^[\s']*+[-=+@])"));
    return field.contains(formula);
}

std::optional<QString> saveFile(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.commit()) {
        return std::nullopt;
    }
    return Tr::tr("%1 could not be saved: %2.")
        .arg(QDir::toNativeSeparators(path), file.errorString());
}

} // namespace wings
