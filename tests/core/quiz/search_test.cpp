#include "tests/core/quiz/quiz_support.h"
#include "tests/core/tutor/told.h"
#include "tests/support/coached_puzzles.h"
#include "tutor/exercise/tasks.h"
#include "tutor/patterns/pattern.h"
#include "tutor/patterns/search.h"

#include <algorithm>
#include <ranges>

namespace wings {
namespace {

using testing::HasSubstr;

std::optional<Verdict> choose(Exercise& exercise, const std::string& label)
{
    const std::vector<Option> options = exercise.openTask()->options();
    const auto found = std::ranges::find_if(
        options, [&](const Option& option) { return textOf(option.label).starts_with(label); });
    EXPECT_NE(found, options.end()) << label;
    return exercise.play(Choice{static_cast<int>(found - options.begin())});
}

std::optional<Verdict> pickCells(Exercise& exercise, CellSet picks)
{
    std::optional<Verdict> verdict;
    for (const Cell pick : picks) {
        verdict = exercise.play(pick);
    }
    return verdict;
}

Question searchOn(const Position& position, QuestionKind kind)
{
    return questionAt(position, {Technique::YWing, kind});
}

/// The box wing, and far from it a Y-Wing whose one target is r9c9.
Position twoWings()
{
    Position position = boxWing();
    for (const auto& [name, marks] : {std::pair{"r5c6", "45"}, {"r5c9", "46"}, {"r9c6", "56"}}) {
        position.setCandidates(cell(name), digits(marks));
    }
    return position;
}

class EveryPattern : public testing::TestWithParam<Technique> {
protected:
    static const Pattern& pattern() { return patternOf(GetParam()); }

    /// A search on a board that has a dead end.
    static Question search(bool sorts)
    {
        Random random(1);
        for (;;) {
            Question question =
                makeQuestion({.skill = {GetParam(), QuestionKind::Find}, .sorts = sorts}, random);
            if (!tellingDeadEnds(question.position, pattern()).empty()) {
                return question;
            }
        }
    }
};

TEST_P(EveryPattern, ADeadEndIsCheckedBothWays)
{
    const Question question = search(true);
    const Cell dead = tellingDeadEnds(question.position, pattern()).front();
    Exercise exercise = after(problemOf(question), {dead});
    EXPECT_FALSE(choose(exercise, "Dead end"));
    EXPECT_EQ(exercise.reply().mood, Mood::Good);
    EXPECT_FALSE(exercise.reply().text.isEmpty());
    EXPECT_EQ(exercise.scene().ticked, CellSet{dead});

    exercise.play(pattern().startsOf(question.position, question.wing).first());
    EXPECT_EQ(choose(exercise, "Dead end"), Verdict::MissedWing);
    expectWellFormed(exercise.reply().feedback.value().stages);
    EXPECT_EQ(playToEnd(exercise), Verdict::Correct);
}

TEST_P(EveryPattern, ItsLeadsReachEveryWing)
{
    const Position position = search(true).position;
    for (const Deduction& wing : findAll(GetParam(), position)) {
        const std::function<bool(const std::vector<Cell>&)> reaches = [&](const auto& path) {
            const CellSet left = wing.cells - CellSet::of(path);
            for (const Leads::Side& side : pattern().leads(position, path).sides) {
                for (const Lead& lead : side.leads) {
                    std::vector<Cell> longer = path;
                    longer.insert(longer.end(), lead.cells.begin(), lead.cells.end());
                    if (left.containsAll(lead.cells) && reaches(longer)) {
                        return true;
                    }
                }
            }
            return left.empty();
        };
        const CellSet starts = pattern().startsOf(position, wing);
        ASSERT_FALSE(starts.empty());
        for (const Cell start : starts) {
            EXPECT_TRUE(reaches({start})) << toString(start) << ' ' << toLibraryLine(position);
        }
    }
}

TEST_P(EveryPattern, TheSearchIsTheFirstHint)
{
    const Question question = search(false);
    Exercise exercise(problemOf(question));
    EXPECT_FALSE(exercise.aids().any());
    exercise.takeHint();
    EXPECT_EQ(exercise.rungs(), 1);
    EXPECT_TRUE(exercise.aids().sorting);
    EXPECT_TRUE(exercise.scene().roles.empty());
    EXPECT_THAT(textOf(exercise.text()), HasSubstr(textOf(pattern().searchMethod().text)));
}

TEST_P(EveryPattern, TheSearchIsReplayedAfterAMiss)
{
    const Question question = search(false);
    const Problem problem = problemOf(question);
    const Exercise exercise = after(problem, wrongAnswer(problem));
    ASSERT_TRUE(exercise.isMissed());
    const Stages stages = exercise.reply().feedback.value().stages;
    EXPECT_TRUE(std::ranges::any_of(stages, [](const Stage& stage) {
        return textOf(stage.text).find("A dead end.") != std::string::npos;
    }));
    EXPECT_EQ(stages.back().scene.zone, question.wing.zone);
}

TEST_P(EveryPattern, AFindOfEveryLevelAcceptsItsOwnSolution)
{
    using enum SearchLevel;
    Random random(2);
    for (const SearchLevel level : {Band, Sorted, Shaded, Bare}) {
        const Question question = makeQuestion(findPlan(GetParam(), level), random);
        SCOPED_TRACE(toLibraryLine(question.position));
        Exercise exercise(problemOf(question));
        EXPECT_EQ(playToEnd(exercise), Verdict::Correct);
        EXPECT_TRUE(exercise.isUnaided());
    }
}

TEST_P(EveryPattern, TheShadingFiltersSomething)
{
    for (std::uint64_t seed = 0; seed < repeatsFor(GetParam(), 9); ++seed) {
        const Position position = questionOn({GetParam(), QuestionKind::Find}, seed).position;
        EXPECT_LE(3 * position.cellsOfSize(2).size(), 2 * position.emptyCells().size()) << seed;
    }
}

TEST_P(EveryPattern, OneOfSeveralPairsCompletesIt)
{
    for (std::uint64_t seed = 0; pattern().shape().hasPair && seed < repeatsFor(GetParam(), 6);
         ++seed) {
        const Problem problem = problemOf(questionOn({GetParam(), QuestionKind::Complete}, seed));
        const std::vector<std::vector<Move>> answers = firstAnswers(problem);
        EXPECT_GE(answers.size(), 3) << seed;
        EXPECT_EQ(std::ranges::count_if(
                      answers, [&](const auto& moves) { return after(problem, moves).isDone(); }),
                  1)
            << seed;
    }
}

TEST_P(EveryPattern, ABoardWithNoneIsAnsweredBySayingSo)
{
    Random random(3);
    for (const bool hasOne : {false, true}) {
        const Question question =
            makeQuestion({.skill = {GetParam(), QuestionKind::AnyWing}, .isReal = hasOne}, random);
        EXPECT_EQ(findAll(GetParam(), question.position).empty(), !hasOne);
        Exercise exercise(problemOf(question));
        EXPECT_EQ(choose(exercise, "There is none"),
                  hasOne ? Verdict::MissedWing : Verdict::Correct);
        expectWellFormed(exercise.reply().feedback.value().stages);
    }
}

TEST_P(EveryPattern, EveryLeadIsOnTheBoard)
{
    const Question question = search(true);
    const Cell start = startOf(question.position, pattern(), question.wing);
    const Scene scene = after(problemOf(question), {start}).scene();
    for (const Leads::Side& side : pattern().leads(question.position, {start}).sides) {
        for (const Lead& lead : side.leads) {
            EXPECT_TRUE(scene.involved().containsAll(lead.cells));
        }
    }
    EXPECT_GT(scene.involved().size(), 1);
}

TEST_P(EveryPattern, AHardSearchOffersFewWings)
{
    Random random(5);
    for (std::uint64_t count = 0; count < repeatsFor(GetParam(), 4); ++count) {
        const Question question = makeQuestion(
            {.skill = {GetParam(), QuestionKind::Find}, .difficulty = Difficulty::Hard}, random);
        EXPECT_TRUE(question.plan.difficulty != Difficulty::Hard ||
                    std::ssize(findAll(GetParam(), question.position)) <= mostWingsOffered);
    }
}

TEST_P(EveryPattern, AFoundWingHasItsArmsAndAnAskedOneHasNone)
{
    Exercise exercise(problemOf(search(false)));
    for (const Move& move : exercise.openTask()->solution()) {
        exercise.play(move);
    }
    const Scene found = exercise.scene();
    EXPECT_FALSE(found.arms.empty() && found.links.empty());
    EXPECT_TRUE(found.arrows.empty());
    for (const QuestionKind kind : {QuestionKind::Follow, QuestionKind::Complete}) {
        if (std::ranges::count(kindsFor(GetParam()), kind) > 0) {
            const Exercise asked(problemOf(questionOn({GetParam(), kind}, 1)));
            EXPECT_TRUE(asked.scene().arms.empty() && asked.scene().arrows.empty());
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Search, EveryPattern, testing::ValuesIn(wingTechniques()),
                         [](const auto& test) {
                             std::string name(idOf(test.param));
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(Search, AWingIsPickedFromTheSortedNeighbours)
{
    Question question = searchOn(boxWing(), QuestionKind::AnyWing);
    question.plan.sorts = true;
    Exercise exercise = after(problemOf(question), {cell("r9c9")});
    EXPECT_THAT(textOf(exercise.reply().text), HasSubstr("Start from a cell with exactly"));
    exercise.play(cell("r1c1"));
    choose(exercise, "r1c5 brings 3");
    EXPECT_EQ(choose(exercise, "r2c2 brings 3"), Verdict::Correct);
}

TEST(Search, OneWingTellsWhichPairIsStillWanted)
{
    Position position = boxWing();
    position.setCandidates(cell("r7c1"), digits("18"));
    Question question = searchOn(position, QuestionKind::Find);
    question.plan.sorts = true;
    Exercise exercise = after(problemOf(question), {cell("r1c1")});
    const Scene scene = exercise.scene();
    EXPECT_EQ(scene.enlarged.at(candidate("1r1c5")), Tone::First);
    EXPECT_EQ(scene.enlarged.at(candidate("2r2c2")), Tone::Second);
    EXPECT_EQ(scene.enlarged.at(candidate("3r2c2")), Tone::Plain);

    exercise.play(cell("r7c1"));
    EXPECT_EQ(textOf(exercise.title()), "12 sees 18: look for 28");
    EXPECT_FALSE(exercise.play(cell("r1c5")));
    EXPECT_EQ(textOf(exercise.title()), "12 sees 13: look for 23");
    EXPECT_EQ(exercise.play(cell("r2c2")), Verdict::Correct);
}

TEST(Search, AlongEqualPairsTheWordsFollowTheCaseThatGoesOn)
{
    Position position;
    for (const auto& [name, marks] : {std::pair{"r7c9", "18"}, {"r7c2", "18"}, {"r2c2", "58"}}) {
        position.setCandidates(cell(name), digits(marks));
    }
    const Leads leads = patternOf(Technique::XyChain).leads(position, {cell("r7c9"), cell("r7c2")});
    EXPECT_EQ(textOf(leads.title), "18 becomes 8: look for a pair with 8");
    EXPECT_THAT(textOf(leads.text), testing::HasSubstr("until a cell becomes 8"));
}

TEST(Search, ATwinWithNoLinkSaysSo)
{
    Position position;
    for (const Cell twin : {cell("r5c1"), cell("r9c9")}) {
        position.setCandidates(twin, digits("47"));
    }
    const std::unique_ptr<Task> task = tryStartTask(position, Technique::WWing, cell("r5c1"))();
    task->setSorting(true);
    task->play(cell("r9c9"), Scene{position});
    EXPECT_THAT(textOf(task->text()), testing::HasSubstr("Nothing goes on from here"));
}

TEST(Search, AMissLeavesNoPickToBeJudgedWithTheNext)
{
    Exercise exercise(problemOf(searchOn(twoWings(), QuestionKind::Find)));
    EXPECT_FALSE(exercise.openTask()->needsSubmit());
    EXPECT_EQ(pickCells(exercise, cells({"r1c1", "r1c5", "r9c6"})), Verdict::WingUnseen);
    EXPECT_EQ(pickCells(exercise, cells({"r5c6", "r5c9", "r9c6"})), Verdict::Correct);
}

TEST(Search, AWingOfUnknownSizeIsNoticedAtOnceAndOtherPicksWaitForCheck)
{
    Question question = searchOn(twoWings(), QuestionKind::Find);
    question.namesTechnique = false;
    Exercise exercise(problemOf(question));
    EXPECT_FALSE(pickCells(exercise, cells({"r1c1", "r1c5", "r9c6"})));
    EXPECT_TRUE(exercise.openTask()->canSubmit());
    exercise.play(cell("r9c6"));
    EXPECT_EQ(exercise.play(cell("r2c2")), Verdict::Correct);
}

TEST(Search, ABoardWithManyWingsIsNotHard)
{
    Random random(1);
    for (;;) {
        const Question question =
            makeQuestion({.skill = {Technique::XyChain, QuestionKind::Find}}, random);
        Question longest = question;
        for (const Deduction& wing : findAll(Technique::XyChain, question.position)) {
            longest.wing = wing.cells.size() > longest.wing.cells.size() ? wing : longest.wing;
        }
        if (offersManyWings(longest) &&
            hardnessOf(longest) >= rowOf(Technique::XyChain).scale.searched.back()) {
            EXPECT_EQ(difficultyOf(longest), Difficulty::Medium);
            return;
        }
    }
}

TEST(Search, TheShadingAndEveryCandidateStayWhileItGoesOn)
{
    Exercise exercise(problemOf(searchOn(twoWings(), QuestionKind::FindAll)));
    exercise.setAids({.highlight = {.twoCandidateCells = true}});
    const auto expectSearchable = [&] {
        const Scene scene = exercise.scene();
        EXPECT_TRUE(std::ranges::any_of(scene.regions, &Region::isScattered));
        EXPECT_TRUE(scene.struck().empty());
        EXPECT_EQ(scene.arms.size(), 2U);
    };
    pickCells(exercise, cells({"r1c1", "r1c5", "r2c2"}));
    expectSearchable();
    choose(exercise, "That is all");
    expectSearchable();
    exercise.play(Resume{});
    expectSearchable();
}

TEST(Search, HintsAreAboutTheWingThatTheTriedCellLeadsTo)
{
    Question question = searchOn(twoWings(), QuestionKind::Find);
    question.plan.sorts = true;
    const std::vector<Deduction> wings = findAll(Technique::YWing, question.position);
    ASSERT_EQ(wings.size(), 2U);
    for (const auto& [tried, other] :
         {std::pair(wings[0], wings[1]), std::pair(wings[1], wings[0])}) {
        Exercise exercise = after(problemOf(question), {tried.pivot.first()});
        while (exercise.rungs() < static_cast<int>(HintRung::Digit)) {
            exercise.takeHint();
        }
        // They keep to it, wherever the learner goes next.
        exercise.play(other.pivot.first());
        while (exercise.hintsLeft() > 0) {
            exercise.takeHint();
        }
        EXPECT_THAT(textOf(exercise.reply().text), HasSubstr(toString(tried.wings.first())));
    }
}

TEST(Search, ADeadEndDoesNotDenyASetThatHoldsANakedPair)
{
    const Position position = coached::position(
        ":0000:x:+3..+9.+7.+414+7..+16.+3991..+3+4+75...17.+3.+94+7.+3.+49+18..+9+4.2+1+37..4.3+68+"
        "9+1+7+1+3+94+7+25+6+8+6871+9+5+42+3:612 213 513 823 233::");
    EXPECT_THAT(textOf(patternOf(Technique::WxyzRing).leads(position, {cell("r1c2")}).lack),
                HasSubstr("between them"));
}

TEST(Search, AHintIsNotSpentOnAnAidThatIsOn)
{
    Exercise exercise(problemOf(searchOn(twoWings(), QuestionKind::Find)));
    const int before = exercise.hintsLeft();
    exercise.setAids({.sorting = true});
    EXPECT_EQ(exercise.hintsLeft(), before - 1);
    exercise.takeHint();
    EXPECT_THAT(textOf(exercise.reply().title), HasSubstr("Watch the"));
}

TEST(Search, ChoosingAnotherSetTakesBackTheFirst)
{
    const Pattern& pattern = patternOf(Technique::GroupedWWing);
    Random random(1);
    for (;;) {
        const Question question = makeQuestion(
            {.skill = {pattern.technique(), QuestionKind::Find}, .sorts = true}, random);
        const std::vector<Cell> twins{question.wing.wings.first(), question.wing.wings.last()};
        const std::vector<Lead> leads = pattern.leads(question.position, twins).sides.front().leads;
        const auto isNoWing = [&](const Lead& lead) {
            return recognise(pattern.technique(), question.position,
                             lead.cells | question.wing.wings)
                .empty();
        };
        if (leads.size() > 1 && isNoWing(leads[0]) && isNoWing(leads[1])) {
            const Exercise exercise =
                after(problemOf(question), {twins[0], twins[1], Choice{0}, Choice{1}});
            const std::vector<Option> options = exercise.openTask()->options();
            EXPECT_FALSE(options[0].isChosen);
            EXPECT_TRUE(options[1].isChosen);
            return;
        }
    }
}

TEST(Search, AClickOnAnotherStartTriesThatOne)
{
    Question question = searchOn(twoWings(), QuestionKind::Find);
    question.plan.sorts = true;
    const Exercise exercise =
        after(problemOf(question), {boxWing().cellsOfSize(2).first(), cell("r5c6")});
    EXPECT_EQ(textOf(exercise.title()), "Try r5c6 as the pivot");
}

TEST(Search, AWingIsAcceptedWhileAnotherStartIsOnTrial)
{
    Position position = twoWings();
    position.setCandidates(cell("r5c1"), digits("47"));
    Question question = searchOn(position, QuestionKind::Find);
    question.plan.sorts = true;
    Exercise exercise = after(problemOf(question), {cell("r5c1")});
    pickCells(exercise, cells({"r5c6", "r5c9", "r9c6"}));
    EXPECT_EQ(textOf(exercise.problem().credit), "You found the Y-Wing");
}

TEST(Search, ThreeCellsInOneHouseAreNoMiss)
{
    Position position = twoWings();
    position.setCandidates(cell("r5c1"), digits("56"));
    Exercise exercise(problemOf(searchOn(position, QuestionKind::Find)));
    EXPECT_FALSE(pickCells(exercise, cells({"r5c1", "r5c6", "r5c9"})));
    EXPECT_EQ(exercise.reply().mood, Mood::Neutral);
}

TEST(Search, NoHintDrawsOutsideABand)
{
    Random random(1);
    Exercise exercise(problemOf(makeQuestion(
        {.skill = {Technique::YWing, QuestionKind::Find}, .setting = Setting::Band}, random)));
    while (exercise.hintsLeft() > 0) {
        exercise.takeHint();
        const Scene scene = exercise.scene();
        ASSERT_EQ(scene.veiled.size(), 54);
        for (const Emphasis& each : scene.emphases) {
            EXPECT_FALSE(scene.veiled.contains(each.candidate.cell));
        }
    }
}

TEST(Search, ARealWingWithNoTargetIsNoMiss)
{
    Position position = twoWings();
    position.strike(candidate("6r9c9"));
    Exercise exercise(problemOf(searchOn(position, QuestionKind::Find)));
    EXPECT_FALSE(pickCells(exercise, cells({"r5c6", "r5c9", "r9c6"})));
    EXPECT_EQ(textOf(exercise.reply().title), "Real, but keep looking");
    EXPECT_EQ(playToEnd(exercise), Verdict::Correct);
    EXPECT_TRUE(exercise.isUnaided());
}

TEST(Search, NoStartStaysOnTrialUnseenAfterAWingWithNoTarget)
{
    Position position = twoWings();
    position.strike(candidate("6r9c9"));
    Exercise exercise(problemOf(searchOn(position, QuestionKind::Find)));
    exercise.setAids({.sorting = true});
    pickCells(exercise, cells({"r5c6", "r5c9", "r9c6"}));
    ASSERT_EQ(textOf(exercise.reply().title), "Real, but keep looking");
    EXPECT_EQ(pickCells(exercise, cells({"r1c1", "r1c5", "r2c2"})), Verdict::Correct);
}

TEST(Search, FindingAllCountsEachWingOnceAndEndsWithTheLast)
{
    Exercise exercise(problemOf(searchOn(twoWings(), QuestionKind::FindAll)));
    const CellSet first = cells({"r1c1", "r1c5", "r2c2"});
    EXPECT_FALSE(pickCells(exercise, first));
    EXPECT_FALSE(pickCells(exercise, first));
    EXPECT_THAT(textOf(exercise.reply().text), HasSubstr("found this one already"));
    EXPECT_EQ(choose(exercise, "That is all"), Verdict::MissedWing);
    EXPECT_FALSE(pickCells(exercise, cells({"r5c6", "r5c9", "r9c6"})));
    EXPECT_EQ(choose(exercise, "That is all"), Verdict::Correct);
}

} // namespace
} // namespace wings
