#include "tests/core/quiz/quiz_support.h"
#include "tutor/quiz/prompt.h"
#include "tutor/quiz/question_set.h"
#include "tutor/quiz/worksheet.h"

#include <algorithm>

namespace wings {
namespace {

void expectAskedAndAnswerable(const Position& board, const Deduction& wing, QuestionKind kind)
{
    const SetTask task = setTask(kind, Naming::Unnamed, wing);
    SCOPED_TRACE((task.question + ' ' + task.pattern).toStdString());
    const std::optional<Question> question = questionOf({board, task}).question;
    if (!question) {
        EXPECT_THAT(kind, testing::Not(testing::AnyOf(QuestionKind::Find, QuestionKind::Strike)));
        return;
    }
    EXPECT_EQ(question->wing.cells, wing.cells);
    EXPECT_EQ(question->wing.strikes, wing.strikes);
    EXPECT_FALSE(answerKeyOf(*question).text.isEmpty());
    Exercise exercise(problemOf(*question));
    solve(exercise);
    EXPECT_TRUE(exercise.isUnaided());
}

// Unlike a generated question's, an entry's board may still have simpler steps on it.
TEST(QuestionSet, EveryWingThatCanBeChosenIsAskedAndCanBeAnswered)
{
    for (const Technique technique : wingTechniques()) {
        const Position stalled = questionOn({technique, QuestionKind::Strike}, 1).position;
        for (const Position& board : {stalled, stalled.withAllCandidates()}) {
            std::vector<Deduction> offered = wingsToAsk(board);
            std::erase_if(offered,
                          [&](const Deduction& wing) { return wing.technique != technique; });
            EXPECT_TRUE(board != stalled || !offered.empty());
            offered.resize(std::min<std::size_t>(offered.size(), 2));
            for (const Deduction& wing : offered) {
                for (const QuestionKind kind : setKinds) {
                    expectAskedAndAnswerable(board, wing, kind);
                }
            }
        }
    }
}

TEST(QuestionSet, ALongNoteIsCutToFit)
{
    const SetEntry entry{questionOn({}, 1).position, {"find"}, {}, QString(500, 'x')};
    EXPECT_EQ(questionOf(entry).question.value().note, QString(longestNote, 'x') + u'…');
}

} // namespace
} // namespace wings
