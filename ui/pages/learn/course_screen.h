#pragma once

#include "tutor/course/course.h"
#include "ui/pages/plain_screen.h"
#include "ui/pages/request.h"
#include "ui/panels/prose_label.h"

#include <map>

namespace wings {

class PathNode;

class Store;

/// The path through the course, with what is done and what comes next. Nothing is locked.
class CourseScreen : public PlainScreen {
    Q_OBJECT

public:
    CourseScreen(const Appearance& appearance, const course::Course& course, Store& store);

signals:
    void requested(const wings::Request& request);
    void cardRequested(const wings::course::Chapter& chapter);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeNextCard();
    QWidget* makeChapterCard(const course::Chapter& chapter);
    /// Adds a closed section to the card's column, and returns the button that opens it.
    Button* addLargerForm(const course::Chapter& form, QVBoxLayout& column);
    QLayout* makeChapter(const course::Chapter& chapter, TextStyle titleStyle);
    QLayout* makePath(std::span<const course::LessonOutline> lessons);
    void bringIntoView(QWidget* widget);
    void refresh();
    void showNext(const course::LessonOutline* next, bool isBegun);

    const course::Course& m_course;
    Store& m_store;
    /// A larger form's are made when it is first opened.
    std::map<QString, PathNode*> m_nodes;
    /// The buttons of those that the path has not yet reached.
    std::map<const course::Chapter*, Button*> m_largerForms;
    Request m_nextRequest;
    /// The next lesson, when it was last scrolled to.
    QString m_nextInView;
    ScrollColumn* m_scroll = nullptr;
    ProseLabel* m_nextCaption;
    ProseLabel* m_nextTitle;
    ProseLabel* m_nextSummary;
    ProseLabel* m_tally;
    Button* m_go;
};

} // namespace wings
