#include "tutor/game/game.h"

#include <algorithm>

namespace wings {
namespace {

template <class Place, class Places>
void toggleColour(std::map<Place, Colour>& colours, const Places& places, Colour colour)
{
    const bool allHaveIt = std::ranges::all_of(places, [&](Place place) {
        return colours.contains(place) && colours.at(place) == colour;
    });
    for (const Place place : places) {
        if (allHaveIt) {
            colours.erase(place);
        } else {
            colours[place] = colour;
        }
    }
}

} // namespace

// The moves that leave the position alone.

CandidateSet Game::notes() const
{
    return annotations().cornerNotes & m_position.withAllCandidates().candidatesIn(allCells);
}

void Game::toggleNotes(CellSet cells, Digit digit)
{
    const CandidateSet open(digit, cells & cellsAllowing(m_position, digit));
    Annotations next = annotations();
    CandidateSet& written = next.cornerNotes;
    written = written.containsAll(open) ? written - open : written | open;
    annotate(next);
}

void Game::colourCells(CellSet cells, Colour colour)
{
    Annotations next = annotations();
    toggleColour(next.cellColours, cells, colour);
    annotate(next);
}

void Game::colourMarks(const CandidateSet& candidates, Colour colour)
{
    Annotations next = annotations();
    toggleColour(next.candidateColours, (candidates & marks()).list(), colour);
    annotate(next);
}

void Game::eraseNotes(CellSet cells)
{
    Annotations next = annotations();
    for (const Digit digit : allDigits) {
        next.cornerNotes.erase(digit, cells & m_position.emptyCells());
    }
    annotate(next);
}

void Game::eraseColours(CellSet cells)
{
    Annotations next = annotations();
    std::erase_if(next.cellColours, [&](const auto& each) { return cells.contains(each.first); });
    std::erase_if(next.candidateColours,
                  [&](const auto& each) { return cells.contains(each.first.cell); });
    annotate(next);
}

} // namespace wings
