#include "tests/core/quiz/quiz_support.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/pattern.h"
#include "tutor/quiz/mistakes.h"
#include "tutor/quiz/prompt.h"

namespace wings {
namespace {

Question fakeWith(Technique technique, Verdict fault)
{
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Question question = questionOn({technique, QuestionKind::RealOrFake}, seed,
                                       fault == Verdict::Correct ? Verdict::RealCalledFake : fault);
        if (question.key == fault) {
            return question;
        }
    }
    throw std::runtime_error("no fake with the fault " + idOf(fault).toStdString());
}

const std::array callingReal{Choice{0}};

/// The reasons on offer, each with the choice that gives it.
std::vector<std::pair<Rule, Choice>> reasonsFor(Technique technique)
{
    std::vector<std::pair<Rule, Choice>> reasons;
    for (const Rule& rule : patternOf(technique).rules()) {
        if (!rule.reason.isEmpty()) {
            reasons.emplace_back(rule, Choice{2 + static_cast<int>(reasons.size())});
        }
    }
    return reasons;
}

class EveryWing : public testing::TestWithParam<Technique> {};

TEST_P(EveryWing, HasAFakeOfEachFaultForWhichOnlyThatReasonIsRight)
{
    using enum Verdict;
    const std::map<Verdict, Verdict> alsoCalled{{PivotHasThirdDigit, NotBivalue},
                                                {WrongPivot, WingUnseen},
                                                {OddRemotePair, EndsDiffer},
                                                {NotBivalue, NotSamePair}};
    for (const Verdict fault : faultsOf(GetParam())) {
        const Question question = fakeWith(GetParam(), fault);
        const Feedback believed = feedbackOn(question, callingReal);
        EXPECT_EQ(believed.verdict, fault);
        EXPECT_NE(textOf(believed.stages.at(1).title), "One that works");
        EXPECT_TRUE(believed.stages.at(1).scene.involved().intersects(question.shown.cells()));
        for (const auto& [rule, choice] : reasonsFor(GetParam())) {
            const bool isTrue = rule.broken == fault ||
                                (alsoCalled.contains(fault) && alsoCalled.at(fault) == rule.broken);
            const Feedback feedback = feedbackOn(question, std::array{choice});
            EXPECT_EQ(feedback.verdict, isTrue ? Correct : fault) << textOf(rule.reason);
            if (!isTrue) {
                const std::string evidence = textOf(
                    rule.test(sceneOf(question.position, question.shown), question.shown).message);
                EXPECT_FALSE(evidence.empty());
                EXPECT_THAT(textOf(feedback.message), testing::HasSubstr(evidence));
            }
        }
    }
}

TEST_P(EveryWing, ShowsNoMistakeToWhoeverSpotsAFake)
{
    Exercise exercise(problemOf(fakeWith(GetParam(), faultsOf(GetParam()).front())));
    EXPECT_EQ(solve(exercise), Verdict::Correct);
    EXPECT_TRUE(exercise.scene().cellsLooking(Role::Look::Fault).empty());
}

TEST_P(EveryWing, RebutsEachReasonForCallingARealOneAFake)
{
    const Question question = fakeWith(GetParam(), Verdict::Correct);
    QStringList messages;
    for (const auto& [rule, choice] : reasonsFor(GetParam())) {
        const Feedback feedback = feedbackOn(question, std::array{choice});
        EXPECT_EQ(feedback.verdict, Verdict::RealCalledFake);
        EXPECT_GT(feedback.stages.size(), 4);
        messages << feedback.message.markup();
    }
    EXPECT_EQ(messages.removeDuplicates(), 0);
}

TEST_P(EveryWing, DrawsAFakeJustAsItDrawsARealOne)
{
    const auto manner = [](const Question& question) {
        const Problem problem = problemOf(question);
        QStringList labels;
        for (const auto& [cell, role] : problem.opening.scene.roles) {
            labels << role.label.markup();
        }
        labels.sort();
        labels.removeDuplicates();
        return std::tuple(problem.title.markup(), labels, problem.opening.scene.emphases.empty(),
                          problem.opening.scene.links.size(), problem.opening.scene.arrows.empty(),
                          problem.opening.scene.regions.size());
    };
    const Scene real = problemOf(fakeWith(GetParam(), Verdict::Correct)).opening.scene;
    EXPECT_TRUE(real.arms.empty() && real.arrows.empty());
    EXPECT_TRUE(manner(fakeWith(GetParam(), Verdict::Correct)) ==
                manner(fakeWith(GetParam(), faultsOf(GetParam()).front())));
}

INSTANTIATE_TEST_SUITE_P(Fakes, EveryWing,
                         testing::ValuesIn(wingTechniques().begin(), wingTechniques().end()));

TEST(Fakes, NoOneCallPays)
{
    std::map<Verdict, int> calls;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        ++calls[questionOn({Technique::YWing, QuestionKind::RealOrFake}, seed).key];
    }
    EXPECT_GE(calls.size(), 6);
    EXPECT_GE(calls[Verdict::Correct], 20);
    EXPECT_LE(calls[Verdict::Correct], 48);
}

TEST(Fakes, AnUnnamedFakeIsNoWingOfAnyKind)
{
    Random random(2);
    for (int count = 0; count < 40; ++count) {
        const Question question = makeQuestion(
            {.skill = {Technique::YWing, QuestionKind::RealOrFake}}, random, Naming::Unnamed);
        EXPECT_EQ(judge(question.position, question.shown.cells()).isRight(),
                  question.key == Verdict::Correct);
    }
}

} // namespace
} // namespace wings
