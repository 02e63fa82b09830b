#include "grid/notation.h"

namespace wings {
namespace {

constexpr std::string_view libraryPrefix = ":0000:x:";
constexpr std::string_view librarySuffix = "::";

char symbolAt(int index)
{
    return static_cast<char>('1' + index);
}

bool isDigitSymbol(char symbol)
{
    return symbol >= '1' && symbol <= '9';
}

std::optional<Position> parseValues(std::string_view text)
{
    Position position;
    int index = 0;
    bool isEntry = false;
    for (const char symbol : text) {
        if (symbol == '+' && !isEntry) {
            isEntry = true;
            continue;
        }
        const bool isBlank = (symbol == '.' || symbol == '0') && !isEntry;
        if (index == Cell::count || !(isBlank || isDigitSymbol(symbol))) {
            return std::nullopt;
        }
        const Cell cell = Cell::fromIndex(index++);
        if (isEntry) {
            position.place({cell, Digit(symbol - '0')});
        } else if (!isBlank) {
            position.give({cell, Digit(symbol - '0')});
        }
        isEntry = false;
    }
    return index == Cell::count && !isEntry ? std::optional(position) : std::nullopt;
}

/// Applies a list of digit-row-column triples, such as `374 375`.
bool strikeListed(Position& position, std::string_view list)
{
    for (std::size_t at = 0; at < list.size(); at += 4) {
        const std::string_view item = list.substr(at, list.find(' ', at) - at);
        if (item.size() != 3 || item.find_first_not_of("123456789") != std::string_view::npos) {
            return false;
        }
        position.strike(Candidate{Cell::at(item[1] - '1', item[2] - '1'), Digit(item[0] - '0')});
    }
    return true;
}

} // namespace

std::string toString(Cell cell)
{
    return {'r', symbolAt(cell.row()), 'c', symbolAt(cell.column())};
}

std::optional<Cell> parseCell(std::string_view text)
{
    if (text.size() != 4 || (text[0] != 'r' && text[0] != 'R') || !isDigitSymbol(text[1]) ||
        (text[2] != 'c' && text[2] != 'C') || !isDigitSymbol(text[3])) {
        return std::nullopt;
    }
    return Cell::at(text[1] - '1', text[3] - '1');
}

std::string toString(Candidate candidate)
{
    return symbolAt(candidate.digit.index()) + toString(candidate.cell);
}

std::optional<Candidate> parseCandidate(std::string_view text)
{
    if (text.empty() || !isDigitSymbol(text[0])) {
        return std::nullopt;
    }
    const std::optional<Cell> cell = parseCell(text.substr(1));
    return cell ? std::optional(Candidate{*cell, Digit(text[0] - '0')}) : std::nullopt;
}

std::string toString(DigitSet digits)
{
    std::string text;
    for (const Digit digit : digits) {
        text += symbolAt(digit.index());
    }
    return text;
}

std::string toLine(const Position& position)
{
    std::string line(Cell::count, '.');
    for (const Cell cell : position.filledCells()) {
        line[cell.index()] = symbolAt(position.valueAt(cell)->index());
    }
    return line;
}

std::string toLibraryLine(const Position& position)
{
    const std::string values = toLine(position);
    const CellSet entries = position.filledCells() - position.givens();
    std::string line(libraryPrefix);
    for (const Cell cell : allCells) {
        if (entries.contains(cell)) {
            line += '+';
        }
        line += values[cell.index()];
    }
    line += ':';
    for (const Cell cell : position.emptyCells()) {
        for (const Digit digit : position.allowed(cell) - position.candidates(cell)) {
            if (line.back() != ':') {
                line += ' ';
            }
            line += {symbolAt(digit.index()), symbolAt(cell.row()), symbolAt(cell.column())};
        }
    }
    return line.append(librarySuffix);
}

std::optional<Position> parsePosition(std::string_view text)
{
    if (!text.starts_with(libraryPrefix)) {
        return parseValues(text);
    }
    text.remove_prefix(libraryPrefix.size());
    if (!text.ends_with(librarySuffix)) {
        return std::nullopt;
    }
    text.remove_suffix(librarySuffix.size());
    const std::size_t colon = text.find(':');
    std::optional<Position> position = parseValues(text.substr(0, colon));
    if (!position || colon == std::string_view::npos ||
        !strikeListed(*position, text.substr(colon + 1))) {
        return std::nullopt;
    }
    return position;
}

} // namespace wings
