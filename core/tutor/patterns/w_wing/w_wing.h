#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

const Pattern& wWingPattern();

namespace w_wing {

std::vector<Rule> rules();
std::vector<Figure> fakes(const Position& position, Judgement fault);

/// The link, and then the wings. `onWings` has %1 for them and %2 for their digits.
Stages opening(const Argument& argument, const Prose& onLink, const QString& onWings);

/// The links on a digit that might join the first wing to its twin.
using LinkLister = Leads::Side(const Position& position, Digit digit, Cell first, Cell twin);
/// Twins first, and then their links. `advice` has %1 for the first wing and %2 for its twin.
Leads leads(const Position& position, const std::vector<Cell>& path, LinkLister* links,
            const QString& advice);
Leads leads(const Position& position, const std::vector<Cell>& path);

/// Two cells that might be the wings. `a` is {link, struck}, and `b` has the link digit too.
struct Twins {
    Cell a;
    Cell b;
    Digit link;
};

/// Whether a fake with this fault has true twins.
bool blamesLink(Judgement fault);
/// The twins for a fake with this fault. They seem to have a target.
std::vector<Twins> twinsFor(const Position& position, Judgement fault);

/// The rules on the wings alone.
std::vector<Rule> twinRules();
/// The digit and house in which the figure's pivot cells come nearest to being the only places.
std::optional<HouseSplit> bestLink(const Position& position, const Figure& figure);
/// The verdict on a link that fails, with the case of a place that sees neither wing, if any.
Verdict failedLink(Judgement judgement, const Prose& message, Scene scene, const Figure& figure);

/// The rule that the link's cells share a house and a digit. `complaint` has %1 for them, and %2
/// for the digits.
Verdict testHouse(Scene scene, const Figure& figure, const QString& complaint);
/// The rule that they are all its places there. `complaint` has the digit, the house and the other
/// places.
Verdict testAllPlaces(Scene scene, const Figure& figure, const QString& complaint);

/// Every way to take two of the cells for the wings, and the rest for the link.
std::vector<Figure> figuresOf(Technique technique, CellSet cells);
/// Whether the wings are the same pair, apart, and the link's ends share a house and a digit.
bool resembles(const Position& position, const Figure& figure);
bool isMatchingPair(const Position& position, CellSet wings);
bool eachEndSeesAWing(const Figure& figure);

} // namespace w_wing

} // namespace wings
