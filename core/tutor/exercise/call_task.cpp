#include "tutor/exercise/call_task.h"

#include "text/tr.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

namespace wings {
namespace {

/// Follows a verdict on a fake with a wing that is on the board.
Verdict withRealWing(Verdict verdict, const Position& position, const Deduction& wing)
{
    // At least one stage on the learner's own cells comes between the two.
    if (verdict.stages.size() == 1) {
        verdict.append(verdict.stages).stages.back().title = say(Tr::tr("Why these cells fail"));
    }
    Prose text = say(Tr::tr("Now compare another set of cells on the same board. This %1 %2."),
                     Prose(nameOf(wing)), effectOf(wing));
    return verdict.append(
        {{Stage::Kind::Verdict, say(Tr::tr("One that works")),
          text.addParagraph(narratorOf(wing.technique).lookFor()), previewScene(position, wing)}},
        say(Tr::tr("one that works")));
}

} // namespace

CallTask::CallTask(const Position& position, Figure figure, Deduction wing)
    : m_position(position),
      m_figure(std::move(figure)),
      m_wing(std::move(wing)),
      m_reasons(patternOf(m_figure.technique).rules())
{
    std::erase_if(m_reasons, [](const Rule& rule) { return rule.reason.isEmpty(); });
}

std::vector<Option> CallTask::options() const
{
    std::vector<Option> options{{say(Tr::tr("Real")), m_call == real, Option::Place::Short},
                                {say(Tr::tr("Fake")), m_call >= fake, Option::Place::Short}};
    for (std::size_t index = 0; m_call >= fake && index < m_reasons.size(); ++index) {
        options.push_back({m_reasons[index].reason, m_call == std::ssize(options),
                           Option::Place::Row,
                           index == 0 ? say(Tr::tr("What is its one fault?")) : Prose()});
    }
    return options;
}

Prose CallTask::answerText() const
{
    if (m_call == real) {
        return say(Tr::tr("You say that it is real."));
    }
    if (m_call > fake) {
        return say(Tr::tr("You say that it is a fake: “%1”."), reasonCalled().reason);
    }
    return {};
}

std::vector<Move> CallTask::solution() const
{
    for (int index = 0; index < std::ssize(m_reasons); ++index) {
        if (!m_reasons[index].test(sceneOf(m_position, m_figure), m_figure).isRight()) {
            return {Choice{fake}, Choice{fake + 1 + index}, Submit{}};
        }
    }
    return {Choice{real}, Submit{}};
}

Reply CallTask::answer(Choice choice, const Scene& /*scene*/)
{
    m_call = choice.index;
    return {};
}

Reply CallTask::answer(Submit /*submit*/, const Scene& scene)
{
    std::optional<Verdict> broken = brokenRule(m_position, m_figure);
    const std::optional<Verdict> reason =
        m_call == real
            ? std::nullopt
            : std::optional(reasonCalled().test(sceneOf(m_position, m_figure), m_figure));
    if (!broken && !reason) {
        return conclude(judgeStrikes(m_position, m_wing, {}).preface(say(Tr::tr("It is real."))));
    }
    if (!broken) {
        const Argument argument(m_position, m_wing);
        Verdict verdict =
            verdictOf(Judgement::RealCalledFake,
                      say(Tr::tr("This %1 is real."), Prose(nameOf(m_wing))).add(reason->message),
                      argument.narrator().opening(argument).back().scene);
        verdict.wing = m_wing;
        return conclude(
            verdict.append(walkthrough(m_position, m_wing), say(Tr::tr("the argument"))));
    }

    broken->stages.front().scene.arrows = scene.arrows;
    Verdict verdict =
        isMisnaming(broken->judgement) ? *broken : withRealWing(*broken, m_position, m_wing);
    if (reason && reason->isRight()) {
        return conclude(verdict.preface(say(Tr::tr("It is a fake, but not for that reason."))
                                            .add(reason->message)
                                            .addParagraph(say(Tr::tr("**The fault:**")))));
    }
    verdict.judgement = reason ? Judgement::Correct : verdict.judgement;
    return conclude(verdict.preface(say(Tr::tr("It is a fake."))));
}

} // namespace wings
