#include "techniques/chain_names.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace wings::techniques {
namespace {

/// The shapes with three strong links. Letters stand for digits in order of appearance, `=` for a
/// strong link and `-` for a weak one. A link that changes digit lies within one cell.
constexpr auto namedShapes = std::to_array<std::pair<std::string_view, ChainName>>({
    {"a=b-b=b-a=a", ChainName::MWing},
    {"a=a-a=b-b=b", ChainName::SWing},
    {"a=a-a=a-b=b", ChainName::LWing},
    {"a=a-b=b-c=c", ChainName::LWing},
    {"a=b-b=c-c=c", ChainName::HWing},
});

std::string shapeOf(std::span<const Candidate> chain)
{
    std::array<char, Digit::count> letters{};
    char unused = 'a';
    std::string shape;
    for (std::size_t at = 0; at < chain.size(); ++at) {
        char& letter = letters[chain[at].digit.index()];
        letter = letter == 0 ? unused++ : letter;
        if (at > 0) {
            shape += at % 2 == 1 ? '=' : '-';
        }
        shape += letter;
    }
    return shape;
}

ChainName nameOfOneDigitChain(const Position& position, std::span<const Candidate> chain)
{
    if (chain.size() != 4) {
        return chain.size() > 4 ? ChainName::XChain : ChainName::None;
    }
    const auto [a, b, c, d] =
        std::array{chain[0].cell, chain[1].cell, chain[2].cell, chain[3].cell};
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
    return crosses && b.box() == c.box() && a.box() != b.box() && d.box() != b.box()
               ? ChainName::TwoStringKite
               : ChainName::XChain;
}

} // namespace

ChainName nameOfChain(const Position& position, std::span<const Candidate> chain)
{
    if (std::ranges::all_of(chain, [&](Candidate link) { return link.digit == chain[0].digit; })) {
        return nameOfOneDigitChain(position, chain);
    }
    const std::string forwards = shapeOf(chain);
    const std::string backwards = shapeOf(std::vector(chain.rbegin(), chain.rend()));
    for (const auto& [shape, name] : namedShapes) {
        if (shape == forwards || shape == backwards) {
            return name;
        }
    }
    return ChainName::None;
}

} // namespace wings::techniques
