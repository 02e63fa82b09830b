#include "formats/files/sadman.h"

#include "formats/read_error.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace wings {

std::optional<SadManSection> sadManSection(const QString& symbols)
{
    static const QRegularExpression heading(
        QStringLiteral(R"(^\s*+\[(?:(Puzzle)|(State)|(PencilMarks)|Colou?rs|Solution)\]\s*$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = heading.match(symbols);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    constexpr std::array byGroup{SadManSection::Other, SadManSection::Puzzle, SadManSection::State,
                                 SadManSection::PencilMarks};
    return byGroup[match.lastCapturedIndex()];
}

void applySadManSection(SadManSection section, const Draft& grid, Draft& puzzle)
{
    if (section == SadManSection::PencilMarks) {
        puzzle.takeMarksOf(grid);
        return;
    }
    for (const Cell cell : allCells) {
        const std::optional<Digit> value = grid[cell].value;
        if (!puzzle[cell].value) {
            puzzle[cell].value = value;
            puzzle[cell].isEntry = true;
        } else if (value && value != puzzle[cell].value) {
            throw ReadError{Tr::tr("The saved state changes one of the puzzle's clues.")};
        }
    }
}

std::optional<QChar> sadManHeader(const QString& symbols)
{
    static const QRegularExpression header(QStringLiteral(R"(^\s*+#([ABCDHLNSTU]))"));
    const QRegularExpressionMatch match = header.match(symbols);
    return match.hasMatch() ? std::optional(match.capturedView(1).front()) : std::nullopt;
}

} // namespace wings
