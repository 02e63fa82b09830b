#pragma once

#include "tutor/course/course.h"
#include "ui/pages/learn/sheet.h"
#include "ui/pages/request.h"

#include <map>

namespace wings {

class CourseProgress;
class LessonRow;
class ProseLabel;
class StageBar;

/// Every lesson, with what is done and what comes next. Nothing is locked.
class CourseSheet : public Sheet {
    Q_OBJECT

public:
    CourseSheet(const Appearance& appearance, const course::Course& course,
                const CourseProgress& progress);

signals:
    void requested(const wings::Request& request);
    void cardRequested(const wings::course::Chapter& chapter);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeNextCard();
    QWidget* makeChapterCard(const course::Chapter& chapter);
    void refresh();
    void showNext(const course::LessonOutline* next, bool isBegun);

    const course::Course& m_course;
    const CourseProgress& m_progress;
    std::map<QString, LessonRow*> m_rows;
    Request m_nextRequest;
    ProseLabel* m_nextCaption;
    ProseLabel* m_nextTitle;
    ProseLabel* m_nextSummary;
    ProseLabel* m_tally;
    StageBar* m_bar;
    Button* m_go;
};

} // namespace wings
