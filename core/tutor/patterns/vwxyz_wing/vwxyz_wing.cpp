#include "tutor/patterns/vwxyz_wing/vwxyz_wing.h"

#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/bent_set/bent_set_pattern.h"
#include "tutor/patterns/rule_parts.h"
#include "tutor/patterns/wxyz_wing/wxyz_wing.h"

namespace wings {
namespace {

Verdict testOpen(Scene scene, const Figure& figure)
{
    if (!wxyz_wing::looseDigits(scene.position, figure.cells()).empty()) {
        return kept();
    }
    return verdictOf(Judgement::OtherPattern,
                     say(Tr::tr("No digit could be used twice here. So these cells are something "
                                "stronger: a [ring], in which every digit strikes.")),
                     std::move(scene));
}

class VwxyzWingPattern final : public BentSetPattern {
public:
    Technique technique() const override { return Technique::VwxyzWing; }
    QString name(int count) const override { return Tr::tr("VWXYZ-Wing(s)", nullptr, count); }
    HardnessScale scale() const override { return {{9, 12}, {30, 33}}; }

    Prose lookFor() const override
    {
        return say(Tr::tr("In a VWXYZ-Wing, four cells of a row, column or box hold five digits. A "
                          "fifth cell, the start, has just two of those digits. It sees all their "
                          "places for one of the two, so only the other could be used twice."));
    }

private:
    int size() const override { return 5; }
    int looseDigits() const override { return 1; }
    Prose bodyName() const override { return say(Tr::tr("quartet")); }

    std::vector<Rule> looseRules() const override
    {
        return {{Judgement::TwoLooseDigits, wxyz_wing::testLooseDigits,
                 say(Tr::tr("Two digits could each be used twice"))},
                {Judgement::OtherPattern, testOpen}};
    }

    Prose lastCheck() const override
    {
        return say(Tr::tr("It must see all their places for **one** of the two, and the other "
                          "needs a target."));
    }

    Prose looseText(const Argument& argument) const override
    {
        const Digit z = argument.digit();
        Prose text = say(Tr::tr("The start sees every %1 of the quartet, but not every %2. So only "
                                "**%2** could be used twice."),
                         argument.suppositions().digits() - z, z);
        return argument.isComplete()
                   ? text
                   : text.add(say(
                         Tr::tr("Four digits cannot fill five cells, so **one of them is %1**."),
                         z));
    }
};

} // namespace

const Pattern& vwxyzWingPattern()
{
    static const VwxyzWingPattern pattern;
    return pattern;
}

} // namespace wings
