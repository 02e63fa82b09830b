#include "ui/pages/learn/check_panel.h"

#include "store/when_done.h"
#include "text/tr.h"
#include "tutor/quiz/question_maker.h"
#include "ui/pages/practice/question_panel.h"
#include "ui/panels/prose_label.h"
#include "ui/panels/stage_player.h"

#include <QEvent>
#include <QtConcurrentRun>

namespace wings {
namespace {

std::vector<Question> questionsFor(const course::LessonOutline& lesson, Random random)
{
    std::vector<Question> questions;
    questions.reserve(lesson.check.size());
    for (const QuestionPlan& plan : lesson.check) {
        questions.push_back(
            makeQuestion(plan, random, lesson.isMixed() ? Naming::Unnamed : Naming::Named));
    }
    return questions;
}

} // namespace

CheckPanel::CheckPanel(const Appearance& appearance, Store& store, BoardWidget& board,
                       Random random)
    : m_random(random),
      m_counter(new ProseLabel(appearance, TextStyle::Caption)),
      m_skip(new Button(appearance, ButtonStyle::Quiet, say(Tr::tr("Skip the check")))),
      m_question(new QuestionPanel(appearance, store, board, AttemptSource::Lesson))
{
    auto* header = new QHBoxLayout;
    header->addWidget(m_counter, 1, Qt::AlignVCenter);
    header->addWidget(m_skip);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap / 2);
    column->addLayout(header);
    column->addWidget(m_question, 1);
    column->addStretch(0);
    QSizePolicy keepsRoom = m_skip->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_skip->setSizePolicy(keepsRoom);
    m_question->findChild<StagePlayer*>()->installEventFilter(this);

    connect(m_skip, &Button::clicked, this, [this] { emit finished(m_right, m_answered); });
    connect(m_question, &QuestionPanel::answered, this, [this](const Attempt& attempt) {
        m_answered += attempt.retry ? 0 : 1;
        m_right += attempt.isRight() && !attempt.retry ? 1 : 0;
    });
    connect(m_question, &QuestionPanel::finished, this, [this] {
        if (++m_index < std::ssize(m_questions)) {
            ask();
        } else {
            emit finished(m_right, m_answered);
        }
    });
}

void CheckPanel::start(const course::LessonOutline& lesson)
{
    m_index = m_right = m_answered = 0;
    m_question->hide();
    m_skip->show();
    m_counter->setProse(say(Tr::tr("Making fresh positions…")));
    whenDone(QtConcurrent::run(questionsFor, lesson, Random(m_random.next())), this,
             [this, started = ++m_starts](std::vector<Question> questions) {
                 if (started == m_starts && !isHidden()) {
                     m_questions = std::move(questions);
                     ask();
                 }
             });
}

// Above an explanation, the button would seem to skip only that.
bool CheckPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        m_skip->setVisible(event->type() == QEvent::HideToParent);
    }
    return false;
}

void CheckPanel::ask()
{
    const int count = static_cast<int>(m_questions.size());
    m_counter->setProse(Prose(Tr::tr("Check: question %1 of %2").arg(m_index + 1).arg(count)));
    m_question->show();
    m_question->ask(Exercise(m_questions[m_index]),
                    say(m_index + 1 < count ? Tr::tr("Next question") : Tr::tr("Finish")));
}

} // namespace wings
