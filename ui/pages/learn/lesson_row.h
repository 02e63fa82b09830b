#pragma once

#include "tutor/course/lesson.h"
#include "ui/panels/controls.h"

namespace wings {

/// A lesson in the course's list: its title, and at the right whether it is done or comes next.
class LessonRow : public Button {
public:
    enum class State { Ahead, Begun, Next, Done };

    LessonRow(const Appearance& appearance, const course::LessonOutline& lesson);

    void setState(State state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString stateText() const;
    void describe();

    const Appearance& m_appearance;
    Prose m_summary;
    State m_state = State::Ahead;
};

} // namespace wings
