#include "tutor/patterns/wxyz_ring/wxyz_ring.h"

#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/bent_set/bent_set_pattern.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/wxyz_wing/wxyz_wing.h"

namespace wings {
namespace {

Verdict testClosed(Scene scene, const Figure& figure)
{
    const Position position = scene.position;
    const Cell start = figure.pivot.front();
    const DigitSet loose = wxyz_wing::looseDigits(position, figure.cells());
    if (loose.empty()) {
        return kept(say(Tr::tr("No digit could be used twice: %1 sees every %2 of the trio."),
                        start, position.candidates(start)));
    }
    const CellSet unseen = (figure.wingCells() & position.cellsWith(loose.first())) - peers(start);
    scene.ring(unseen | start, {loose.first()}, Tone::Strike);
    Prose message = say(Tr::tr("%1 does not see %2, so the %3 could be used twice, and another "
                               "digit left out. In a ring, no digit could."),
                        start, oneOf(unseen), loose.first());
    if (loose.hasOne()) {
        message.add(say(Tr::tr("These cells are a plain **WXYZ-Wing**, on the %1 alone."), loose));
    }
    return wxyz_wing::withFilling(verdictOf(Judgement::NotARing, message, std::move(scene)),
                                  position, figure);
}

class WxyzRingPattern final : public BentSetPattern {
public:
    Technique technique() const override { return Technique::WxyzRing; }
    QString name(int count) const override { return Tr::tr("WXYZ-Ring(s)", nullptr, count); }
    HardnessScale scale() const override { return {{26, 33}, {30, 34}}; }

    Prose lookFor() const override
    {
        return say(Tr::tr("In a WXYZ-Ring, three cells of a row, column or box hold four digits. "
                          "A fourth cell, the start, has just two of those digits, and sees all "
                          "their places among the three. So no digit could be used twice."));
    }

    Prose zoneName(const Argument& /*argument*/) const override { return {}; }
    CellSet usedUp(const Deduction& wing) const override { return wing.wings; }

    Prose conclusion(const Argument& argument) const override
    {
        return say(Tr::tr("each of %1 is used once"), argument.deduction().digits);
    }

    Prose either(const Argument& argument) const override
    {
        return say(Tr::tr("We do not know which case is true, and we need not. In both, the start "
                          "takes one digit and the trio the other three. So **%1**."),
                   conclusion(argument))
            .addParagraph(say(Tr::tr("Now take the digits one at a time, and look for the cells "
                                     "that see all its places in the ring.")));
    }

    Prose strike(const Argument& /*argument*/) const override
    {
        return say(Tr::tr("In a ring, **every digit strikes**. Each is somewhere among the four "
                          "cells, so a cell that sees all its places there loses it."));
    }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        const Deduction& ring = argument.deduction();
        if (ring.cells.contains(wrong.cell)) {
            return std::nullopt;
        }
        if (!ring.digits.contains(wrong.digit)) {
            return Objection{Judgement::WrongDigit,
                             say(Tr::tr("The ring holds %1. It says nothing about the %2."),
                                 ring.digits, wrong.digit)};
        }
        const CellSet holders = ring.cells & argument.position().cellsWith(wrong.digit);
        return Objection{Judgement::OutsideKillZone,
                         say(Tr::tr("%1 does not see %2. To lose its %3, a cell must see every %3 "
                                    "in the ring."),
                             wrong.cell, oneOf(holders - peers(wrong.cell)), wrong.digit)};
    }

private:
    int size() const override { return 4; }
    int looseDigits() const override { return 0; }
    Prose bodyName() const override { return say(Tr::tr("trio")); }

    std::vector<Rule> looseRules() const override
    {
        return {{Judgement::NotARing, testClosed, say(Tr::tr("A digit could be used twice"))}};
    }

    Prose lastCheck() const override
    {
        return say(Tr::tr("It must see **all their places for both**."));
    }

    Prose looseText(const Argument& argument) const override
    {
        return say(Tr::tr("The start sees every %1 of the trio. So **no digit could be used "
                          "twice**, and that makes a [ring]."),
                   argument.suppositions().digits());
    }
};

} // namespace

const Pattern& wxyzRingPattern()
{
    static const WxyzRingPattern pattern;
    return pattern;
}

} // namespace wings
