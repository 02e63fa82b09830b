#pragma once

#include "tutor/course/course.h"
#include "ui/pages/request.h"
#include "ui/panels/controls.h"

namespace wings {

class Round;

/// What to remember, of a lesson or of a whole technique, and where to go from there.
class RecapPanel : public QWidget {
    Q_OBJECT

public:
    RecapPanel(const Appearance& appearance, const course::Course& course);

    /// The end of a lesson, with what it gained. Its chapter's last brings the recap card.
    /// After a poor score it leads with another try.
    void showEnding(const course::LessonOutline& lesson, const Round& check, int stars);
    void showCard(const course::Chapter& chapter);

signals:
    void requested(const wings::Request& request);
    /// The learner wants the lesson's check again.
    void checkRequested();

private:
    void begin(const Prose& caption, const Prose& title);
    void addEntries(const std::vector<course::RecapEntry>& entries);
    void offerWaysOn(const course::LessonOutline& lesson, ButtonStyle nextStyle);
    /// A Primary button takes the keyboard focus.
    Button* addButton(ButtonStyle style, const Prose& label);
    void offer(ButtonStyle style, const Prose& label, const Request& request);

    const Appearance& m_appearance;
    const course::Course& m_course;
    ScrollColumn* m_scroll;
    QVBoxLayout* m_buttons;
};

} // namespace wings
