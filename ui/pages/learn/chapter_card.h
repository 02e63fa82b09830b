#pragma once

#include "store/history/course_progress.h"
#include "tutor/course/course.h"
#include "ui/panels/controls.h"

#include <map>

namespace wings {

class ChapterHeading;
class PathNode;

/// A chapter on the path: a heading with its emblem, which opens to show its lessons.
class ChapterCard : public Card {
    Q_OBJECT

public:
    /// An optional chapter shows what is done in it, and never what is left.
    ChapterCard(const Appearance& appearance, const course::Chapter& chapter, bool isOptional);

    const course::Chapter& chapter() const { return m_chapter; }
    /// `next` is the id of the lesson that is up next, in whichever chapter.
    void setProgress(const QHash<QString, LessonProgress>& progress, const QString& next);
    void setOpen(bool isOpen);

signals:
    /// By the learner.
    void opened();
    void lessonChosen(const QString& id);
    void recapRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addLessons();
    void showProgress();
    void showStatus();
    void arrange();

    const Appearance& m_appearance;
    const course::Chapter& m_chapter;
    bool m_isOptional;
    QHash<QString, LessonProgress> m_progress;
    QString m_next;
    ChapterHeading* m_heading;
    QBoxLayout* m_top;
    // These are made when it is first opened.
    QWidget* m_path = nullptr;
    QWidget* m_extras = nullptr;
    std::map<const course::LessonOutline*, PathNode*> m_nodes;
    std::map<const course::LessonOutline*, Button*> m_optional;
};

/// "about 10 minutes"
QString aboutMinutes(int minutes);

} // namespace wings
