#include "formats/simple_sudoku.h"

#include "formats/read_error.h"
#include "formats/tr.h"

#include <QRegularExpression>

namespace wings {

bool isSimpleSudokuMove(const QString& symbols)
{
    static const QRegularExpression move(QStringLiteral(R"(^\s*+[IE]\d{3,5}\s*$)"));
    return symbols.contains(move);
}

void applySimpleSudokuMove(QStringView move, Draft& puzzle)
{
    const bool enters = move.startsWith(u'I');
    const int index = move.sliced(1, 2).toInt();
    const int value = move.sliced(3).toInt();
    if (move.size() != (enters ? 4 : 6) || index >= Cell::count || value > Digit::count ||
        (value == 0 && !enters)) {
        throw ReadError{
            Tr::tr("The move “%1” names a cell or a digit that does not exist.").arg(move)};
    }
    const Cell cell = Cell::fromIndex(index);
    const std::optional<Digit> digit = value == 0 ? std::nullopt : std::optional(Digit(value));
    if (!enters) {
        puzzle.strike({cell, *digit});
    } else if (!puzzle[cell].value || puzzle[cell].isEntry) {
        puzzle[cell] = {.value = digit, .isEntry = true};
    } else if (puzzle[cell].value != digit) {
        throw ReadError{Tr::tr("The move “%1” changes one of the puzzle's clues.").arg(move)};
    }
}

} // namespace wings
