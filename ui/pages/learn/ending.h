#pragma once

#include "tutor/course/course.h"
#include "ui/pages/request.h"
#include "ui/panels/controls.h"
#include "ui/panels/prose_label.h"

#include <functional>

namespace wings {

class Round;
class Statistics;
struct GameReview;

/// Stars, and the words that stand beside them. All come from one count, so they cannot disagree.
class StarAward {
public:
    /// For so many tasks and questions done at the first try, with no help.
    StarAward(int unaided, int asked);
    /// For a chapter's whole puzzle, solved.
    explicit StarAward(const GameReview& game);

    int stars() const { return m_stars; }
    const Prose& heading() const { return m_heading; }
    const Prose& sentence() const { return m_sentence; }

private:
    int m_stars;
    Prose m_heading;
    Prose m_sentence;
};

/// A number, and what it counts.
struct EndingFigure {
    QString value;
    QString label;
};

/// How a lesson, a round or a whole puzzle went.
struct Ending {
    StarAward award;
    /// A wing at rest.
    Scene scene;
    /// Whether that is the last that the learner found.
    bool showsOwnFind = false;
    /// What the learner has shown that they can do. If any, it stands for the award's heading.
    Prose achievement;
    std::vector<EndingFigure> figures;
    /// Most of the closing questions were missed, so the next step is more of them.
    bool needsAnotherTry = false;
};

/// Adds the round's finds with no aids, and whether it went poorly.
void addRoundTo(Ending& ending, const Round& round);
Ending endingOfPuzzle(const course::Chapter& chapter, const GameReview& game,
                      const Statistics& statistics);

/// What stands beside the board once the work is done: an ending, or a chapter's recap card.
class EndingPanel : public QWidget {
    Q_OBJECT

public:
    EndingPanel(const Appearance& appearance, const course::Course& course);

    /// `next` is null at the end of the course.
    void showEnding(const course::LessonOutline& lesson, const Ending& ending,
                    const course::LessonOutline* next);
    /// Its Back leads to the path.
    void showCard(const course::Chapter& chapter);

signals:
    void requested(const wings::Request& request);
    /// The learner wants the lesson's closing questions again.
    void retryRequested();

private:
    void showCard(const course::Chapter& chapter, const std::function<void()>& back);
    void clear();
    void addFigures(const std::vector<EndingFigure>& figures);
    void addNextStep(const course::LessonOutline& lesson, const Ending& ending,
                     const course::LessonOutline* next);
    /// A Primary button takes the keyboard focus.
    void addButton(ButtonStyle style, const Prose& label, const std::function<void()>& action);

    const Appearance& m_appearance;
    const course::Course& m_course;
    ScrollColumn* m_scroll = new ScrollColumn;
    ProseLabel* m_nextCaption;
    QHBoxLayout* m_buttons = new QHBoxLayout;
};

} // namespace wings
