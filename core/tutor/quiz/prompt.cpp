#include "tutor/quiz/prompt.h"

#include "text/tr.h"
#include "tutor/exercise/call_task.h"
#include "tutor/exercise/follow_task.h"
#include "tutor/exercise/zone_task.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/closing_stages.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"
#include "tutor/quiz/consequences.h"

namespace wings {
namespace {

Hint hintOf(int rungs, const Prose& title, const Prose& text, Scene scene = {})
{
    return {rungs, {{Stage::Kind::Hint, title, text, std::move(scene)}}};
}

/// Draws what joins the cells, and spells out a chain's order, which arrows show only to the eye.
void showLinks(View& view, const std::vector<Candidate>& links)
{
    if (links.size() == 2) {
        view.scene.ring({links.front(), links.back()});
        view.scene.links = {{links.front(), links.back()}};
    } else if (!links.empty()) {
        QStringList cells{markupOf(links.front().cell)};
        for (std::size_t at = 1; at + 1 < links.size(); at += 2) {
            view.scene.arrows.push_back({links[at], links[at + 1]});
            cells << markupOf(links[at + 1].cell);
        }
        view.text.addParagraph(say(Tr::tr("The arrows run through %1."), allOf(cells)));
    }
}

/// Fills in a Problem for each kind of question.
class Asker {
public:
    explicit Asker(const Question& question)
        : m_question(question),
          m_argument(question.position, question.wing),
          m_name(question.namesTechnique ? nameOf(question.wing.technique) : Tr::tr("pattern"))
    {
    }

    Problem ask() const
    {
        constexpr std::array ways{&Asker::strike,    &Asker::follow, &Asker::zone,
                                  &Asker::findWings, &Asker::call,   &Asker::find};
        static_assert(ways.size() == questionKinds.size());
        Problem problem = (this->*ways.at(static_cast<std::size_t>(m_question.kind())))();
        problem.showsSight = aids();
        showLinks(problem.opening, m_question.shown.links);
        problem.hints.push_back(
            {wholeArgumentRungs, m_question.key == Judgement::Correct
                                     ? walkthrough(position(), wing())
                                     : judge(position(), m_question.shown).stages});
        return problem;
    }

private:
    const Position& position() const { return m_question.position; }
    const Deduction& wing() const { return m_question.wing; }
    bool aids() const { return m_question.plan.aids; }
    /// The pattern's definition, where the question is to give it.
    Prose definition() const
    {
        return aids() && m_question.namesTechnique ? m_argument.narrator().lookFor() : Prose();
    }

    Scene wingScene() const { return patternScene(position(), wing()); }

    Hint overlapHint(bool statesConclusion) const
    {
        Prose text =
            statesConclusion ? say(Tr::tr("In every case, %1."), m_argument.conclusion()) : Prose();
        text.add(say(Tr::tr("Use the shading to find the cells that see %1."),
                     m_argument.landingName()));
        return hintOf(3, say(Tr::tr("Find the overlap")), text,
                      {.regions = eitherStage(m_argument).scene.regions});
    }

    Problem strike() const
    {
        Problem problem{say(Tr::tr("What can you strike?")),
                        {say(Tr::tr("Strike **every** candidate that this %1 removes. There may be "
                                    "more than one."),
                             m_name),
                         wingScene()},
                        copiesOf(StrikeTask(position(), wing(), true))};
        if (aids()) {
            problem.opening.text.addParagraph(say(
                Tr::tr("In every case, %1. Which other cells see that digit, wherever it lands?"),
                m_argument.conclusion()));
            problem.opening.scene.ring(m_argument.landingCells(), wing().digits);
        } else {
            problem.hints = {
                {1, searchHints(position(), wing(), {HintRung::Digit}).front().stages}};
        }
        problem.hints.push_back(overlapHint(!aids()));
        return problem;
    }

    Problem follow() const
    {
        const auto [cell, digit] = *m_question.supposed;
        const CaseStory story = storyOf(m_argument, {*m_question.supposed, *m_question.forced});
        View view{say(Tr::tr("Suppose **%1 is %2**."), cell, digit), m_argument.scene()};
        if (story.stepCount() > 1) {
            view.text.add(
                say(Tr::tr("Follow the chain. What must **%1** be?"), m_question.forced->cell));
        } else {
            view.text.add(say(
                Tr::tr("That leaves one of %1 with a single digit. Which cell, and which digit?"),
                followedCells(m_argument)));
            if (aids()) {
                view.scene.showSight(cell, Tone::First);
            }
        }
        Scene losers{.position = position()};
        losers.emphasise(position().candidatesIn(peers(cell) & wing().cells, {digit}),
                         Emphasis::Style::Lost, Tone::First);
        return {.title = say(Tr::tr("If %1 is %2…"), cell, digit),
                .opening = view,
                .makeTask = copiesOf(FollowTask(m_argument, story, FollowTask::Pace::AtOnce)),
                .hints = {hintOf(2, say(Tr::tr("Who loses the %1?"), digit),
                                 say(Tr::tr("Every cell that sees %1 loses its %2. A cell that had "
                                            "two candidates is left with the other."),
                                     cell, digit),
                                 losers)}};
    }

    Problem zone() const
    {
        Prose text =
            say(Tr::tr("Mark every cell outside the %1 that sees **%2**, even if it is filled."),
                m_name, m_argument.landingName());
        if (aids()) {
            text.addParagraph(say(Tr::tr("Cells see each other if they share a row, column or box. "
                                         "Point at a cell to light up what it sees.")));
        }
        return {.title = say(Tr::tr("Where is the kill zone?")),
                .opening = {text, wingScene()},
                .makeTask = copiesOf(ZoneTask(m_argument)),
                .hints = {overlapHint(true)}};
    }

    Problem call() const
    {
        Prose hint = definition().isEmpty() ? m_argument.narrator().lookFor() : Prose();
        hint.addParagraph(
            say(Tr::tr("Suppose each choice in turn, and see what it forces. In a real "
                       "pattern, the same digit lands somewhere in every case.")));
        return {.title = say(Tr::tr("Is this %1 real?"), m_name),
                .opening = {definition(), sceneOf(position(), m_question.shown)},
                .makeTask = copiesOf(CallTask(position(), m_question.shown, wing())),
                .hints = {hintOf(2, say(Tr::tr("Try each case")), hint)}};
    }

    Problem findWings() const
    {
        Prose text = patternOf(wing().technique).askForWings(m_argument);
        return search(say(Tr::tr("Find the two {wings}")),
                      {m_question.shown.links.empty() ? text.addParagraph(definition()) : text,
                       sceneOf(position(), m_question.shown)});
    }

    Problem find() const
    {
        if (!m_question.namesTechnique) {
            return search(
                say(Tr::tr("Find a pattern")),
                {say(Tr::tr("Pick all of its cells, **three or more**, in any order. Any of the %1 "
                            "patterns that you practise here will do, if it strikes something."),
                     static_cast<int>(patterns().size())),
                 {position()}});
        }
        const Shape shape = patternOf(wing().technique).shape();
        Prose text = shape.fewestCells == shape.mostCells
                         ? say(Tr::tr("Pick its **%1 cells**, in any order."), shape.mostCells)
                         : say(Tr::tr("Pick all of its cells, however many, in any order."));
        text.add(say(Tr::tr("Any %1 on the board that strikes something will do."), m_name));
        return search(say(Tr::tr("Find the %1"), m_name),
                      {text.addParagraph(definition()), {position()}});
    }

    /// The cells first, and then the strikes of whichever wing the learner found.
    Problem search(const Prose& title, View view) const
    {
        using enum HintRung;
        const bool showsPivot = m_question.kind() == QuestionKind::FindWings;
        std::vector rungs{TwoCandidateCells, Digit, Pivot, Wings};
        std::erase_if(rungs, [&](HintRung rung) {
            return (rung == TwoCandidateCells && aids()) || (rung == Pivot && showsPivot);
        });
        if (aids()) {
            view.scene.shadePairs();
        }
        return {.title = title,
                .opening = view,
                .makeTask =
                    copiesOf(FindTask(position(), {wing(), m_question.namesTechnique, showsPivot})),
                .hints = searchHints(position(), wing(), rungs),
                .sequel = [question = m_question](const Deduction& found) {
                    Question strike = question;
                    strike.plan.skill.kind = QuestionKind::Strike;
                    strike.wing = found;
                    strike.shown.links = found.chain;
                    Problem problem = problemOf(strike);
                    problem.opening.text = say(Tr::tr("**Well found.**")).add(problem.opening.text);
                    return problem;
                }};
    }

    const Question& m_question;
    Argument m_argument;
    Prose m_name;
};

} // namespace

Problem problemOf(const Question& question)
{
    return Asker(question).ask();
}

Prose descriptionOf(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::Strike:
        return say(Tr::tr("A pattern is shown, and you strike what it removes."));
    case QuestionKind::Follow:
        return say(Tr::tr("One digit is supposed, and you say what that forces."));
    case QuestionKind::Zone:
        return say(Tr::tr("A pattern is shown, and you mark the cells where it can strike."));
    case QuestionKind::FindWings:
        return say(Tr::tr("The {pivot} is shown. You find its {wings}, and then strike."));
    case QuestionKind::RealOrFake:
        return say(
            Tr::tr("Some cells are shown. You say if the pattern is real, and if not, why."));
    case QuestionKind::Find:
        break;
    }
    return say(Tr::tr("Nothing is shown. You find a pattern, and then strike."));
}

Prose topicOf(const Question& question)
{
    const QString pattern =
        question.namesTechnique ? nameOf(question.technique()) : Tr::tr("Mixed");
    return Prose(Tr::tr("%1 · %2").arg(pattern, titleOf(question.kind())));
}

} // namespace wings
