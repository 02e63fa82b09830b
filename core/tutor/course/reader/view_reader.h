#pragma once

#include "tutor/course/lesson.h"
#include "tutor/course/reader/subject.h"

namespace wings::course {

/// Builds a View from the lines that say what to show and what to tell.
class ViewReader {
public:
    /// Starts from the subject's plain board.
    ViewReader(const Subject& subject, const Line& line);

    /// False if the line is not about the view.
    bool read(const Line& line);
    const View& view() const { return m_view; }

private:
    void show(const Line& line);
    void cast(const Line& line);
    void shade(const Line& line);
    void drawLine(const Line& line);
    void fork(const Line& line);
    bool mark(const Line& line);
    Stage stageNamed(const Line& line) const;
    CellSet cellsIn(const Line& line) const;

    const Subject& m_subject;
    View m_view;
    /// What the last `show` named.
    Stage m_stage;
};

} // namespace wings::course
