#pragma once

#include "solve/random.h"
#include "tutor/course/course.h"
#include "ui/pages/board_screen.h"
#include "ui/pages/page.h"

class QStackedLayout;

namespace wings {

class RecapPanel;
class Round;
class RoundPanel;
class StepPanel;

/// A lesson from its first step, through its check, to its recap. It notes the way in the store.
class LessonScreen : public BoardScreen {
    Q_OBJECT

public:
    LessonScreen(const Context& context, const course::Course& course);

    /// Goes on from where the learner left this lesson. Throws a ScriptError.
    void openLesson(const QString& id);
    /// The last screen of a lesson that was done elsewhere.
    void openEnding(const QString& id);
    /// Throws a ScriptError.
    void openCard(const course::Chapter& chapter);

signals:
    void requested(const wings::Request& request);
    void lessonFinished();

private:
    enum class Start { Afresh, WhereLeft };

    void showPanel(QWidget* shown);
    std::uint32_t unaidedSteps() const;
    void startCheck(Start start);
    void finish(const Round& check);
    /// Turns to the recap panel, beside a still board.
    void showRecap(const Scene& scene);

    Context m_context;
    const course::Course& m_course;
    Random m_boards;
    course::Lesson m_lesson;
    Button* m_skip;
    QStackedLayout* m_panels;
    StepPanel* m_steps;
    // Each is made when it is first needed.
    RecapPanel* m_recap = nullptr;
    RoundPanel* m_check = nullptr;
};

} // namespace wings
