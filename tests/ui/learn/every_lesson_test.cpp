#include "tests/ui/learn/learn_test.h"
#include "tutor/quiz/reasons.h"
#include "ui/pages/practice/question_panel.h"

#include <QDir>

namespace wings {
namespace {

using testing::HasSubstr;

std::vector<std::string> lessonFiles()
{
    std::vector<std::string> ids;
    const QDir folder(WINGS_SOURCE_DIR "/resources/lessons");
    for (const QFileInfo& file : folder.entryInfoList({"*.lesson"})) {
        ids.push_back(file.completeBaseName().toStdString());
    }
    return ids;
}

class LessonInWindow : public LearnTest, public testing::WithParamInterface<std::string> {
protected:
    void answerWronglyThenRightly()
    {
        const course::Step step = run().step();
        make(course::wrongAnswer(step));
        ASSERT_TRUE(visible<Notice>());
        EXPECT_EQ(visible<Notice>()->mood(), Notice::Mood::Bad);
        ASSERT_FALSE(run().isStepDone());

        make(run().openTask()->solution());
        ASSERT_TRUE(run().isStepDone());
        EXPECT_EQ(visible<Notice>()->mood(), Notice::Mood::Good);
        EXPECT_EQ(visible<Notice>()->plainText(), appearance().plain(step.answer));
    }

    void pickAll(const Answer& answer, Exercise::Input input)
    {
        if (input == Exercise::Input::Cells) {
            for (const Cell each : answer.cells) {
                click(each);
            }
            return;
        }
        for (const Candidate each :
             answer.forced ? std::vector{*answer.forced} : answer.strikes.list()) {
            click(each);
        }
    }

    void answerTheCheckQuestion()
    {
        ASSERT_TRUE(eventually([&] { return visible<QuestionPanel>() != nullptr; }));
        const Exercise& exercise = visible<QuestionPanel>()->exercise();
        const Answer right = rightAnswer(exercise.question());
        // Judgement a wing comes in two halves: its cells, then its strikes.
        for (int half = 0; half < 2 && !exercise.verdict(); ++half) {
            if (exercise.input() != Exercise::Input::Call) {
                pickAll(right, exercise.input());
            } else if (right.call == Judgement::Correct) {
                click("Real");
            } else {
                click("Fake");
                click(appearance().plain(labelOf(*right.call, exercise.question())));
            }
            if (!exercise.verdict()) {
                click("Check");
            }
        }
        ASSERT_TRUE(exercise.verdict());
        click(button("Finish") ? "Finish" : "Next question");
    }
};

INSTANTIATE_TEST_SUITE_P(
    Course, LessonInWindow, testing::ValuesIn(lessonFiles()), [](const auto& each) {
        return QString::fromStdString(each.param).replace('-', '_').toStdString();
    });

TEST_P(LessonInWindow, PlaysToItsEndWithAWrongAndThenARightAnswerAtEachTask)
{
    const QString id = QString::fromStdString(GetParam());
    openLesson(id);
    const course::LessonOutline outline = run().lesson().outline;
    ASSERT_EQ(outline.id, id);
    for (int index = 0, count = run().stepCount(); index < count; ++index) {
        SCOPED_TRACE(run().step().title.markup().toStdString());
        ASSERT_EQ(run().index(), index);
        if (run().step().makeTask) {
            ASSERT_NO_FATAL_FAILURE(answerWronglyThenRightly());
        }
        goOn();
    }
    for (std::size_t asked = 0; asked < outline.check.size(); ++asked) {
        ASSERT_NO_FATAL_FAILURE(answerTheCheckQuestion());
    }

    EXPECT_THAT(screenText(), HasSubstr("Lesson done"));
    EXPECT_FALSE(button("Try a fresh check"));
    EXPECT_TRUE(store().course().lessons().value(id).done);
    const std::vector<Attempt> logged = store().attempts().latest(10);
    EXPECT_EQ(logged.size(), outline.check.size());
    for (const Attempt& attempt : logged) {
        EXPECT_TRUE(attempt.isRight());
        EXPECT_EQ(attempt.source, AttemptSource::Lesson);
    }
}

} // namespace
} // namespace wings
