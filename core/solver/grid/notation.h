#pragma once

#include "grid/position.h"

#include <optional>
#include <string>
#include <string_view>

// The exact forms that programs exchange. What people paste is read in core/formats.
namespace wings {

/// `r9c7`
std::string toString(Cell cell);
std::optional<Cell> parseCell(std::string_view text);

/// `5r9c7`
std::string toString(Candidate candidate);
std::optional<Candidate> parseCandidate(std::string_view text);

/// `258`
std::string toString(DigitSet digits);

/// The values as 81 characters, with `.` for an empty cell.
std::string toLine(const Position& position);
/// HoDoKu's `:0000:x:cells:deleted::`, which keeps entries and marks.
std::string toLibraryLine(const Position& position);
/// Reads what toLine or toLibraryLine wrote; `0` is a blank too.
std::optional<Position> parsePosition(std::string_view text);

} // namespace wings
