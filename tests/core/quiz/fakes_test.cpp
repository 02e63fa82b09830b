#include "tests/core/quiz/quiz_support.h"
#include "tutor/quiz/fakes.h"
#include "tutor/quiz/prompt.h"
#include "tutor/quiz/reasons.h"

namespace wings {
namespace {

Question fakeWith(Technique technique, Judgement fault)
{
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Question question =
            questionOn({technique, QuestionKind::RealOrFake}, seed,
                       fault == Judgement::Correct ? Judgement::RealCalledFake : fault);
        if (question.key == fault) {
            return question;
        }
    }
    throw std::runtime_error("no fake with the fault " + idOf(fault).toStdString());
}

class EveryWing : public testing::TestWithParam<Technique> {};

TEST_P(EveryWing, HasAFakeOfEachFaultForWhichOnlyThatReasonIsRight)
{
    for (const Judgement fault : faultsOf(GetParam())) {
        const Question question = fakeWith(GetParam(), fault);
        EXPECT_EQ(mark(question, {.call = Judgement::Correct}).judgement, fault);
        for (const Judgement reason : reasonsFor(question)) {
            const bool isTrue =
                reason == reasonFor(fault) ||
                (fault == Judgement::OddRemotePair && reason == Judgement::EndsDiffer) ||
                (fault == Judgement::NotBivalue && reason == Judgement::NotSamePair);
            const Verdict verdict = mark(question, {.call = reason});
            EXPECT_EQ(verdict.judgement, isTrue ? Judgement::Correct : fault);
            if (!isTrue) {
                const std::string rebuttal = textOf(checkReason(reason, question).rebuttal);
                EXPECT_FALSE(rebuttal.empty());
                EXPECT_THAT(textOf(verdict.message), testing::HasSubstr(rebuttal));
            }
        }
    }
}

TEST_P(EveryWing, ExplainsAFakeOnItsOwnCellsFirst)
{
    for (const Judgement fault : faultsOf(GetParam())) {
        const Question question = fakeWith(GetParam(), fault);
        const Stage first = mark(question, {.call = Judgement::Correct}).stages.at(1);
        EXPECT_NE(textOf(first.title), "One that works");
        EXPECT_TRUE(first.scene.involved().intersects(question.shown.cells()));
    }
}

TEST_P(EveryWing, RebutsEachReasonForCallingARealOneAFake)
{
    const Question question = fakeWith(GetParam(), Judgement::Correct);
    QStringList messages;
    for (const Judgement reason : reasonsFor(question)) {
        const Verdict verdict = mark(question, {.call = reason});
        EXPECT_EQ(verdict.judgement, Judgement::RealCalledFake);
        EXPECT_FALSE(checkReason(reason, question).holds);
        EXPECT_GT(verdict.stages.size(), 4);
        messages << verdict.message.markup();
    }
    EXPECT_EQ(messages.removeDuplicates(), 0);
}

TEST_P(EveryWing, DrawsAFakeJustAsItDrawsARealOne)
{
    const auto manner = [](const Question& question) {
        const Prompt prompt = promptOf(question);
        QStringList labels;
        for (const auto& [cell, role] : prompt.scene.roles) {
            labels << role.label.markup();
        }
        labels.sort();
        labels.removeDuplicates();
        return std::tuple(prompt.title.markup(), labels, prompt.scene.emphases.size(),
                          prompt.scene.arrows.empty(), prompt.scene.regions.size());
    };
    EXPECT_TRUE(manner(fakeWith(GetParam(), Judgement::Correct)) ==
                manner(fakeWith(GetParam(), faultsOf(GetParam()).front())));
}

INSTANTIATE_TEST_SUITE_P(Fakes, EveryWing,
                         testing::ValuesIn(wingTechniques().begin(), wingTechniques().end()));

TEST(Fakes, NoOneCallPays)
{
    std::map<Judgement, int> calls;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        ++calls[*rightAnswer(questionOn({Technique::YWing, QuestionKind::RealOrFake}, seed)).call];
    }
    EXPECT_GE(calls.size(), 6);
    EXPECT_GE(calls[Judgement::Correct], 20);
    EXPECT_LE(calls[Judgement::Correct], 48);
}

TEST(Fakes, AnUnnamedFakeIsNoWingOfAnyKind)
{
    Random random(2);
    for (int count = 0; count < 40; ++count) {
        const Question question = makeQuestion(
            {.skill = {Technique::YWing, QuestionKind::RealOrFake}}, random, Naming::Unnamed);
        EXPECT_EQ(judgeCells(question.position, question.shown.cells()).wing.has_value(),
                  question.key == Judgement::Correct);
    }
}

} // namespace
} // namespace wings
