#pragma once

#include "tutor/course/lesson.h"
#include "ui/panels/controls.h"

namespace wings {

/// A lesson on the course's path: a dot on a line, over its title and its stars.
class PathNode : public Button {
public:
    enum class State { Ahead, Begun, Next, Done };

    /// Whether the line comes in from the left, and goes on to the right.
    struct Joins {
        bool left = false;
        bool right = false;
    };

    PathNode(const Appearance& appearance, const course::LessonOutline& lesson, Joins joins);

    void setState(State state, int stars);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describe();
    void paintDot(QPainter& painter, QPointF centre, qreal radius) const;

    const Appearance& m_appearance;
    Prose m_summary;
    Joins m_joins;
    State m_state = State::Ahead;
    int m_stars = 0;
};

/// "★★☆"
QString starText(int stars);

} // namespace wings
