#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/chain/chain.h"

namespace wings {
namespace {

Candidate targetOf(const Argument& argument)
{
    return argument.deduction().strikes.list().front();
}

/// Whether it supposes the target itself, to show that this fails.
bool refutes(const Argument& argument)
{
    return argument.suppositions().contains(targetOf(argument));
}

class NetNarrator final : public Narrator {
public:
    Prose lookFor() const override
    {
        return say(
            Tr::tr("A net starts from a choice, and follows each case by singles. Unlike a chain, "
                   "a step may use several things that came before it."));
    }

    bool isAimed() const override { return true; }

    Roles roles(const Argument& argument) const override
    {
        Scene scene;
        scene.setRole(argument.suppositions().cells(), {Role::Look::Pivot, say(Tr::tr("start"))});
        scene.setRole({targetOf(argument).cell}, {Role::Look::Wing, say(Tr::tr("target"))});
        return scene.roles;
    }

    Stages opening(const Argument& argument) const override
    {
        const Candidate target = targetOf(argument);
        Stage start = argument.splitStage(say(Tr::tr("Start with a choice")));
        Stage aim{.kind = Stage::Kind::Wings,
                  .title = say(Tr::tr("The target")),
                  .text = say(refutes(argument)
                                  ? Tr::tr("The target is **the %1** itself. We will suppose it, "
                                           "follow the singles that "
                                           "it forces, and come to something that cannot be.")
                                  : Tr::tr("The target is **the %1**. We will follow the singles "
                                           "that each case forces. "
                                           "If no case leaves the target standing, it goes."),
                              target),
                  .scene = argument.sceneOfSplit(),
                  .teaser = say(Tr::tr("the target"))};
        aim.text.addParagraph(say(Tr::tr("Such an argument is called a **net**.")));
        aim.scene.ring({target});
        return {start, aim};
    }

    Prose landingName(const Argument& /*argument*/) const override
    {
        return say(Tr::tr("the end of each case"));
    }
    Prose zoneName(const Argument& /*argument*/) const override { return {}; }
    Prose strike(const Argument& argument) const override
    {
        return argument.whyStruckText(targetOf(argument));
    }

    Prose conclusion(const Argument& argument) const override
    {
        return say(Tr::tr("%1 is not %2"), targetOf(argument).cell, targetOf(argument).digit);
    }

    std::optional<Objection> objectionTo(const Argument& argument,
                                         Candidate /*wrong*/) const override
    {
        return Objection{Judgement::OutsideKillZone,
                         say(Tr::tr("This net is aimed at the %1 alone."), targetOf(argument))};
    }
};

} // namespace

const Narrator& netNarrator()
{
    static const NetNarrator narrator;
    return narrator;
}

} // namespace wings
