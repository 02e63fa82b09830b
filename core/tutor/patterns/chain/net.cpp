#include "text/tr.h"
#include "tutor/patterns/chain/chain_family.h"

#include <QtGlobal>

namespace wings::chain_family {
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
    using Narrator::Narrator;

    Framing framing(const Argument& argument) const override
    {
        Scene scene;
        scene.setRole(argument.suppositions().cells(), {Role::Look::Pivot, say(Tr::tr("start"))});
        scene.setRole({targetOf(argument).cell}, {Role::Look::Wing, say(Tr::tr("target"))});
        return {.roles = scene.roles, .isAimed = true};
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

    Closing closing(const Argument& argument) const override
    {
        const Candidate target = targetOf(argument);
        return {.landingName = say(Tr::tr("the end of each case")),
                .conclusion = say(Tr::tr("%1 is not %2"), target.cell, target.digit),
                .strike = argument.whyStruckText(target)};
    }

    std::optional<Objection> objectionTo(const Argument& argument,
                                         Candidate /*wrong*/) const override
    {
        return Objection{Verdict::OutsideKillZone,
                         say(Tr::tr("This net is aimed at the %1 alone."), targetOf(argument))};
    }
};

} // namespace

const Narrator& netNarrator()
{
    static const NetNarrator narrator(QT_TRANSLATE_NOOP(
        "Tr", "A net starts from a choice, and follows each case by singles. Unlike a chain, a "
              "step may use several things that came before it."));
    return narrator;
}

} // namespace wings::chain_family
