#pragma once

#include "solve/random.h"
#include "tutor/course/lesson.h"
#include "tutor/quiz/question.h"
#include "ui/panels/controls.h"

namespace wings {

class BoardWidget;
class ProseLabel;
class QuestionPanel;
class Store;

/// A lesson's closing check: a few questions on fresh positions, logged as lesson attempts.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    CheckPanel(const Appearance& appearance, Store& store, BoardWidget& board, Random random);

    /// Makes the questions on another thread, and asks the first. The lesson must have a check.
    void start(const course::LessonOutline& lesson);

signals:
    /// How many of the questions answered were right at the first try.
    void finished(int right, int answered);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ask();

    Random m_random;
    std::vector<Question> m_questions;
    int m_index = 0;
    int m_right = 0;
    int m_answered = 0;
    /// Counts the starts, so that questions which a later one has overtaken are dropped.
    int m_starts = 0;

    ProseLabel* m_counter;
    Button* m_skip;
    QuestionPanel* m_question;
};

} // namespace wings
