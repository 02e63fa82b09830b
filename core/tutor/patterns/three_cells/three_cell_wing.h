#pragma once

#include "tutor/patterns/pattern.h"

namespace wings {

/// A pivot that sees two wings. The Y-Wing and the XYZ-Wing differ in the pivot's size.
class ThreeCellWing : public Pattern {
public:
    Shape shape() const override;
    Figure read(const Position& position, CellSet cells) const override;
    Roles rolesOf(const Position& position, const Figure& figure) const override;
    Stages opening(const Argument& argument) const override;
    Prose askForWings(const Argument& argument) const override;
    std::vector<Figure> fakes(const Position& position, const Deduction& wing, Judgement broken,
                              Random& random) const override;

    SearchMethod searchMethod() const override;
    CellSet startsOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return wing.pivot;
    }
    Leads leads(const Position& position, const std::vector<Cell>& path) const override;

protected:
    /// Whether one cell has three candidates, and sees the others, which have none besides.
    static bool hasFullPivot(const Position& position, CellSet cells);
};

const Pattern& yWingPattern();
const Pattern& xyzWingPattern();

inline int pivotSizeOf(Technique technique)
{
    return technique == Technique::YWing ? 2 : 3;
}

} // namespace wings
