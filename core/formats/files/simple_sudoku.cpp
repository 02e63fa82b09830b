#include "formats/files/simple_sudoku.h"

#include "formats/read_error.h"
#include "text/tr.h"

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
    if (!enters) {
        puzzle.strike({cell, Digit(value)});
    } else if (!puzzle[cell].value || puzzle[cell].isEntry) {
        puzzle[cell] = {.isEntry = true};
        if (value != 0) {
            puzzle[cell].value = Digit(value);
        }
    } else if (puzzle[cell].value->value() != value) {
        throw ReadError{Tr::tr("The move “%1” changes one of the puzzle's clues.").arg(move)};
    }
}

} // namespace wings
