#include "techniques/chains.h"

#include <algorithm>
#include <array>

// If a chain's first node is false its last is true, so whatever clashes with both is false. A
// chain on one digit may have a name, which goes by how its links lie. With two links, a=b-c=d:
//
//   Skyscraper        in two rows, or two columns, with b and c in line
//   Two-String Kite   in a row and a column, with b and c in one box
//   Turbot Fish       any other way
//
// and where c or d is a group, a finned or sashimi X-Wing, an Empty Rectangle or a grouped kite.

namespace wings::techniques {
namespace {

ChainName nameOfOneDigitChain(const Position& position, std::span<const ChainNode> chain)
{
    if (chain.size() != 4) {
        return chain.size() > 4 ? ChainName::XChain : ChainName::None;
    }
    const auto [a, b, c, d] =
        std::array{chain[0].cell(), chain[1].cell(), chain[2].cell(), chain[3].cell()};
    const CellSet places = position.cellsWith(chain[0].digit);
    const auto alongRow = [&](Cell one, Cell other) {
        return (places & House::row(one.row()).cells()) == CellSet{one, other};
    };
    const auto alongColumn = [&](Cell one, Cell other) {
        return (places & House::column(one.column()).cells()) == CellSet{one, other};
    };
    if ((alongRow(a, b) && alongRow(c, d) && b.column() == c.column() &&
         a.column() != d.column()) ||
        (alongColumn(a, b) && alongColumn(c, d) && b.row() == c.row() && a.row() != d.row())) {
        return ChainName::Skyscraper;
    }
    const bool crosses =
        (alongRow(a, b) && alongColumn(c, d)) || (alongColumn(a, b) && alongRow(c, d));
    if (crosses && b.box() == c.box() && a.box() != b.box() && d.box() != b.box()) {
        return ChainName::TwoStringKite;
    }
    return sees(a, d) ? ChainName::XChain : ChainName::TurbotFish;
}

bool liesIn(House house, CellSet cells)
{
    return house.cells().containsAll(cells);
}

/// Two links on one digit, the first of which has no group. They are read as if that lay along a
/// row, so `along` and `across` are the other way round for a column.
ChainName nameOfTwoLinks(CellSet places, std::span<const ChainNode> chain, House (*along)(Cell),
                         House (*across)(Cell))
{
    const Cell a = chain[0].cells.first();
    const Cell b = chain[1].cells.first();
    const CellSet c = chain[2].cells;
    const CellSet d = chain[3].cells;
    const auto isLink = [&](House house, CellSet cells) {
        return (house.cells() & places) == cells;
    };
    const House box = House::box(d.first().box());
    if (!isLink(along(a), {a, b}) || !liesIn(across(b), c)) {
        return ChainName::None;
    }
    if (isLink(along(d.first()), c | d) && box.cells().intersects(across(a).cells()) &&
        !liesIn(box, c) && a.box() != b.box()) {
        return d.intersects(across(a).cells()) ? ChainName::FinnedXWing : ChainName::SashimiXWing;
    }
    const bool isBent = liesIn(along(d.first()), d) && isLink(box, c | d);
    return isBent && !box.cells().intersects(along(a).cells()) ? ChainName::EmptyRectangle
                                                               : ChainName::None;
}

House rowOf(Cell cell)
{
    return House::row(cell.row());
}

House columnOf(Cell cell)
{
    return House::column(cell.column());
}

/// A link in a row and one in a column, which meet in a box.
bool isKite(CellSet places, std::span<const ChainNode> chain)
{
    const House box = House::box(chain[1].cells.first().box());
    return (rowOf(chain[0].cells.first()).cells() & places) == (chain[0].cells | chain[1].cells) &&
           (columnOf(chain[3].cells.first()).cells() & places) ==
               (chain[2].cells | chain[3].cells) &&
           liesIn(box, chain[2].cells) && !box.cells().intersects(chain[0].cells | chain[3].cells);
}

ChainName nameOfGroupedChain(const Position& position, Chain chain)
{
    const Digit digit = chain.front().digit;
    if (chain.size() != 4) {
        return ChainName::None;
    }
    const CellSet places = position.cellsWith(digit);
    for (int turn = 0; turn < 2; ++turn, std::ranges::reverse(chain)) {
        if (isKite(places, chain)) {
            return ChainName::GroupedKite;
        }
        for (const ChainName name : {nameOfTwoLinks(places, chain, rowOf, columnOf),
                                     nameOfTwoLinks(places, chain, columnOf, rowOf)}) {
            if (name != ChainName::None && !chain[0].isGroup() && !chain[1].isGroup()) {
                return name;
            }
        }
    }
    return ChainName::None;
}

/// The usual name of a chain in this position, whichever way round it is written.
ChainName nameOfChain(const Position& position, std::span<const ChainNode> chain)
{
    if (std::ranges::count(chain, chain.front().digit, &ChainNode::digit) != std::ssize(chain)) {
        return ChainName::None;
    }
    return hasGroup(chain) ? nameOfGroupedChain(position, {chain.begin(), chain.end()})
                           : nameOfOneDigitChain(position, chain);
}

} // namespace

Deduction chainStep(const Position& position, Chain chain)
{
    assert(!chain.empty() && chain.size() % 2 == 0);
    const ChainNode first = chain.front();
    const ChainNode last = chain.back();
    Deduction step{.technique = hasGroup(chain) ? Technique::GroupedChain : Technique::Chain,
                   .cells = cellsOf(chain),
                   .chainName = nameOfChain(position, chain),
                   .strikes = rivalsOf(position, first) & rivalsOf(position, last)};
    step.digits = step.strikes.digits();
    step.zone = step.strikes.cells();
    if (first.digit == last.digit) {
        step.zone |= commonPeers(first.cells | last.cells) - step.cells;
    }
    step.chain = std::move(chain);
    return step;
}

} // namespace wings::techniques
