#include "ui/pages/learn/course_sheet.h"

#include "store/course_progress.h"
#include "text/tr.h"
#include "ui/pages/learn/lesson_row.h"
#include "ui/panels/prose_label.h"
#include "ui/panels/stage_bar.h"

namespace wings {

CourseSheet::CourseSheet(const Appearance& appearance, const course::Course& course,
                         const CourseProgress& progress)
    : Sheet(appearance, say(Tr::tr("A few minutes each. Take them in any order.")),
            say(Tr::tr("Lessons"))),
      m_course(course),
      m_progress(progress),
      m_nextCaption(new ProseLabel(appearance, TextStyle::Caption)),
      m_nextTitle(new ProseLabel(appearance, TextStyle::Heading)),
      m_nextSummary(new ProseLabel(appearance, TextStyle::Muted)),
      m_tally(new ProseLabel(appearance, TextStyle::Caption)),
      m_bar(new StageBar(appearance)),
      m_go(new Button(appearance, ButtonStyle::Primary))
{
    auto* glossary = new Button(appearance, ButtonStyle::Compact, say(Tr::tr("Glossary")));
    connect(glossary, &Button::clicked, this, [this] { emit requested(OpenGlossary{}); });
    tools().addWidget(glossary);
    banner().addWidget(makeNextCard());
    for (const course::Chapter& chapter : course.chapters()) {
        // A card's heading is about as tall as two of its rows.
        addCard(makeChapterCard(chapter), 2 + static_cast<int>(chapter.lessons.size()));
    }
    setFocusProxy(m_go);
    // Text that first came with the show event would have the whole sheet laid out again.
    refresh();
    connect(&progress, &CourseProgress::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

QWidget* CourseSheet::makeNextCard()
{
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_nextCaption);
    words->addWidget(m_nextTitle);
    words->addWidget(m_nextSummary);
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addWidget(m_go);
    m_tally->setWordWrap(false);
    auto* progress = new QHBoxLayout;
    progress->setSpacing(2 * metrics::gap);
    progress->addWidget(m_bar, 1);
    progress->addWidget(m_tally, 0, Qt::AlignVCenter);

    auto* card = new Card;
    card->column().addLayout(row);
    card->column().addLayout(progress);
    connect(m_go, &Button::clicked, this, [this] { emit requested(Request(m_nextRequest)); });
    return card;
}

QWidget* CourseSheet::makeChapterCard(const course::Chapter& chapter)
{
    auto* header = new QHBoxLayout;
    header->addWidget(new ProseLabel(appearance(), TextStyle::Heading, chapter.title), 1,
                      Qt::AlignVCenter);
    if (!chapter.recap.empty()) {
        auto* recap = new Button(appearance(), ButtonStyle::Quiet, say(Tr::tr("Recap card")));
        recap->setAccessibleName(appearance().plain(say(Tr::tr("%1 recap"), chapter.title)));
        connect(recap, &Button::clicked, this, [this, &chapter] { emit cardRequested(chapter); });
        header->addWidget(recap);
    }
    auto* card = new Card;
    card->column().setSpacing(6);
    card->column().addLayout(header);
    card->column().addWidget(new ProseLabel(appearance(), TextStyle::Muted, chapter.summary));
    for (const course::LessonOutline& lesson : chapter.lessons) {
        auto* row = new LessonRow(appearance(), lesson);
        connect(row, &Button::clicked, this,
                [this, &lesson] { emit requested(OpenLesson{lesson.id}); });
        card->column().addWidget(row);
        m_rows[lesson.id] = row;
    }
    return card;
}

void CourseSheet::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void CourseSheet::refresh()
{
    const QHash<QString, LessonProgress> progress = m_progress.lessons();
    const QStringList ids = m_course.ids();
    QStringList done = ids;
    done.removeIf([&](const QString& id) { return !progress.value(id).done; });
    const course::LessonOutline* next =
        m_course.nextToTake(done, m_progress.lastLesson().value_or(QString()));

    std::vector<StageBar::Segment> segments;
    for (const QString& id : ids) {
        using enum LessonRow::State;
        LessonRow::State state = progress.value(id).step > 0 ? Begun : Ahead;
        if (done.contains(id)) {
            state = Done;
        } else if (next && next->id == id) {
            state = Next;
        }
        m_rows.at(id)->setState(state);
        segments.push_back({state == Done ? StageBar::State::Reached : StageBar::State::Ahead,
                            m_course.outline(id)->title});
    }
    m_bar->setSegments(std::move(segments));
    m_tally->setProse(Prose(Tr::tr("%1 of %2 done").arg(done.size()).arg(ids.size())));
    showNext(next, next != nullptr && progress.value(next->id).step > 0);
}

void CourseSheet::showNext(const course::LessonOutline* next, bool isBegun)
{
    if (!next) {
        m_nextCaption->setProse(say(Tr::tr("Up next")));
        m_nextTitle->setProse(say(Tr::tr("You have met every wing")));
        m_nextSummary->setProse(say(Tr::tr("Now make them second nature, on fresh puzzles.")));
        m_go->setLabel(say(Tr::tr("Practise")));
        m_nextRequest = Practise{};
        return;
    }
    m_nextCaption->setProse(say(Tr::tr("Up next · %1"), m_course.chapterOf(next->id)->title));
    m_nextTitle->setProse(next->title);
    m_nextSummary->setProse(next->summary);
    m_go->setLabel(say(isBegun ? Tr::tr("Continue the lesson") : Tr::tr("Start the lesson")));
    m_nextRequest = OpenLesson{next->id};
}

} // namespace wings
