#include "formats/text/sukaku.h"

#include "formats/read_error.h"
#include "grid/notation.h"
#include "text/tr.h"

namespace wings {

std::optional<DigitSet> sukakuCell(QStringView symbols)
{
    if (symbols.size() != Digit::count) {
        return std::nullopt;
    }
    DigitSet digits;
    for (const Digit digit : allDigits) {
        if (digitOf(symbols[digit.index()]) == digit) {
            digits.insert(digit);
        } else if (!isBlankSymbol(symbols[digit.index()])) {
            return std::nullopt;
        }
    }
    return digits;
}

bool isSukakuRow(QStringView symbols)
{
    if (symbols.size() != Cell::count) {
        return false;
    }
    for (qsizetype at = 0; at < symbols.size(); at += Digit::count) {
        if (sukakuCell(symbols.sliced(at, Digit::count)).value_or(DigitSet()).empty()) {
            return false;
        }
    }
    return true;
}

Draft readSukaku(QStringView symbols)
{
    Draft draft;
    for (const Cell cell : allCells) {
        const auto digits =
            sukakuCell(symbols.sliced(qsizetype{cell.index()} * Digit::count, Digit::count));
        if (!digits) {
            throw ReadError{Tr::tr("In this string of 729 candidates, a digit of %1 is out of its "
                                   "place.")
                                .arg(QString::fromStdString(toString(cell)))};
        }
        draft[cell] = DraftCell::listing(*digits);
    }
    return draft;
}

} // namespace wings
