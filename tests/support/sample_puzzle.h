#pragma once

#include "tests/support/grids.h"

#include <QString>

// The puzzle that every file under tests/core/formats/samples holds.
namespace wings::sample {

inline const QString puzzle = QStringLiteral(
    "5...87..6.9.4...15..7.......5.9..8.38.9.52.7.....1........4.....2.5..39..842..5..");
inline const QString solution = QStringLiteral(
    "532187946698423715417695238156974823849352671273816459365749182721568394984231567");
/// Played as far as a Y-Wing: pivot r4c3, wings r4c6 and r6c1, which strikes 4r6c6.
inline const QString game = QStringLiteral(
    ":0000:x:5...87+9.6.9+84+2.+715..7.+9+5.+3+8+15.9+7.8.38.9.52.7+1.+7.+81..+5+9..+5+74+9+1+8+2"
    "+72+15+6+839+4+9842+3+15+6+7:631 432 652 361 661 263::");
inline const QString folder = QStringLiteral(WINGS_SOURCE_DIR "/tests/core/formats/samples");

inline Position positionOf(const QString& line)
{
    return parsePosition(line.toStdString()).value();
}

} // namespace wings::sample
