#include "ui/pages/learn/course_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "ui/pages/learn/path_node.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/prose_label.h"

namespace wings {

CourseScreen::CourseScreen(const Appearance& appearance, const course::Course& course, Store& store)
    : PlainScreen(appearance, say(Tr::tr("Lessons, then finding, then a whole puzzle")),
                  say(Tr::tr("Your path"))),
      m_course(course),
      m_store(store),
      m_nextCaption(new ProseLabel(appearance, TextStyle::Caption)),
      m_nextTitle(new ProseLabel(appearance, TextStyle::Heading)),
      m_nextSummary(new ProseLabel(appearance, TextStyle::Muted)),
      m_tally(new ProseLabel(appearance, TextStyle::Body)),
      m_go(new Button(appearance, ButtonStyle::Primary))
{
    auto* glossary = new Button(appearance, ButtonStyle::Compact, say(Tr::tr("Glossary")));
    connect(glossary, &Button::clicked, this, [this] { emit requested(OpenGlossary{}); });
    tools().addWidget(glossary);
    body().addWidget(makeNextCard());
    m_scroll = &addScrollColumn();
    QVBoxLayout& chapters = m_scroll->column();
    for (const course::Chapter& chapter : course.chapters()) {
        if (!course.parentOf(chapter)) {
            chapters.addWidget(makeChapterCard(chapter));
        }
    }
    chapters.addStretch(1);
    setFocusProxy(m_go);
    // Text that first came with the show event would have the whole screen laid out again.
    refresh();
    const auto refreshIfShown = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&store.course(), &CourseProgress::changed, this, refreshIfShown);
    connect(&store.attempts(), &AttemptLog::changed, this, refreshIfShown);
}

QWidget* CourseScreen::makeNextCard()
{
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_nextCaption);
    words->addWidget(m_nextTitle);
    words->addWidget(m_nextSummary);
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->setSpacing(metrics::margin);
    row->addWidget(m_tally, 0, Qt::AlignVCenter);
    row->addWidget(m_go);
    m_tally->setWordWrap(false);

    auto* card = new Card;
    card->column().addLayout(row);
    connect(m_go, &Button::clicked, this, [this] { emit requested(Request(m_nextRequest)); });
    return card;
}

QWidget* CourseScreen::makeChapterCard(const course::Chapter& chapter)
{
    auto* card = new Card;
    card->column().setContentsMargins(metrics::margin, metrics::cardGap, metrics::gap,
                                      metrics::gap / 2);
    card->column().addLayout(makeChapter(chapter, TextStyle::Heading));
    auto* switches = new QHBoxLayout;
    card->column().addLayout(switches);
    for (const course::Chapter& form : m_course.chapters()) {
        if (m_course.parentOf(form) == &chapter) {
            switches->addWidget(addLargerForm(form, card->column()));
        }
    }
    switches->addStretch(1);
    switches->setContentsMargins(0, 0, 0, switches->count() > 1 ? metrics::gap : 0);
    return card;
}

Button* CourseScreen::addLargerForm(const course::Chapter& form, QVBoxLayout& column)
{
    auto* button =
        new Button(appearance(), ButtonStyle::Compact, say(Tr::tr("Larger form: %1"), form.title));
    button->setCheckable(true);
    auto* section = new QWidget;
    section->hide();
    column.addWidget(section);
    connect(button, &Button::toggled, this, [this, &form, section](bool isOn) {
        if (isOn && section->layout() == nullptr) {
            section->setLayout(makeChapter(form, TextStyle::Subheading));
            section->layout()->setContentsMargins(0, metrics::gap, 0, 0);
            refresh();
        }
        section->setVisible(isOn);
    });
    connect(button, &Button::clicked, this, [this, section](bool isOn) {
        if (isOn) {
            bringIntoView(section);
        }
    });
    m_largerForms[&form] = button;
    return button;
}

QLayout* CourseScreen::makeChapter(const course::Chapter& chapter, TextStyle titleStyle)
{
    auto* header = new QHBoxLayout;
    header->setSpacing(metrics::gap * 3 / 2);
    auto* title = new ProseLabel(appearance(), titleStyle, chapter.title);
    title->setWordWrap(false);
    header->addWidget(title, 0, Qt::AlignVCenter);
    header->addWidget(new ProseLabel(appearance(), TextStyle::Muted, chapter.summary), 1,
                      Qt::AlignVCenter);
    if (!chapter.recap.empty()) {
        auto* recap = new Button(appearance(), ButtonStyle::Quiet, say(Tr::tr("Recap card")));
        recap->setAccessibleName(appearance().plain(say(Tr::tr("%1 recap"), chapter.title)));
        connect(recap, &Button::clicked, this, [this, &chapter] { emit cardRequested(chapter); });
        header->addWidget(recap);
    }

    using Part = course::LessonOutline::Part;
    const auto ladder =
        std::ranges::find(chapter.lessons, Part::Finding, &course::LessonOutline::part);
    auto* paths = new QVBoxLayout;
    paths->setSpacing(0);
    paths->addLayout(header);
    paths->addSpacing(metrics::gap);
    paths->addLayout(makePath({chapter.lessons.begin(), ladder}));
    if (ladder != chapter.lessons.end()) {
        paths->addWidget(new ProseLabel(appearance(), TextStyle::Caption,
                                        say(Tr::tr("Finding it, with less help at each step"))));
        paths->addLayout(makePath({ladder, chapter.lessons.end()}));
    }
    return paths;
}

QLayout* CourseScreen::makePath(std::span<const course::LessonOutline> lessons)
{
    auto* path = new FlowLayout;
    path->setSpacing(0);
    for (const course::LessonOutline& lesson : lessons) {
        auto* node = new PathNode(appearance(), lesson,
                                  {&lesson != &lessons.front(), &lesson != &lessons.back()});
        connect(node, &Button::clicked, this,
                [this, &lesson] { emit requested(OpenLesson{lesson.id}); });
        path->addWidget(node);
        m_nodes[lesson.id] = node;
    }
    return path;
}

void CourseScreen::showEvent(QShowEvent* /*event*/)
{
    refresh();
    // Otherwise the screen stays where the learner left it.
    if (const auto* next = std::get_if<OpenLesson>(&m_nextRequest);
        next != nullptr && next->id != m_nextInView) {
        m_nextInView = next->id;
        bringIntoView(m_nodes.at(next->id));
    }
}

void CourseScreen::bringIntoView(QWidget* widget)
{
    // Its place is not known until the cards above it have been laid out.
    QMetaObject::invokeMethod(
        this, [this, widget] { m_scroll->ensureWidgetVisible(widget, 0, appearance().scaled(90)); },
        Qt::QueuedConnection);
}

void CourseScreen::refresh()
{
    const QHash<QString, LessonProgress> progress = m_store.course().lessons();
    const QStringList ids = m_course.ids();
    QStringList done = ids;
    done.removeIf([&](const QString& id) { return !progress.value(id).done; });
    const course::LessonOutline* next =
        m_course.nextToTake(done, m_store.course().lastLesson().value_or(QString()));

    int stars = 0;
    for (const QString& id : ids) {
        using enum PathNode::State;
        PathNode::State state = progress.contains(id) ? Begun : Ahead;
        if (done.contains(id)) {
            state = Done;
        } else if (next && next->id == id) {
            state = Next;
        }
        if (m_nodes.contains(id)) {
            m_nodes.at(id)->setState(state, progress.value(id).stars);
        }
        stars += progress.value(id).stars;
    }
    QStringList tally;
    if (!done.isEmpty()) {
        tally << Tr::tr("**%n** done", nullptr, static_cast<int>(done.size()))
              << Tr::tr("**%n** star(s)", nullptr, stars);
    }
    if (const AttemptLog& log = m_store.attempts();
        log.isLoaded() && log.statistics().quickestFind()) {
        tally << Tr::tr("best find **%1**").arg(clockText(log.statistics().quickestFind().value()));
    }
    m_tally->setProse(Prose(tally.join("  ·  ")));
    showNext(next, next != nullptr && progress.contains(next->id));
    // Only once, so that the learner can close it again.
    if (const auto form = m_largerForms.extract(next ? m_course.chapterOf(next->id) : nullptr)) {
        form.mapped()->setChecked(true);
    }
}

void CourseScreen::showNext(const course::LessonOutline* next, bool isBegun)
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
    m_go->setLabel(say(isBegun ? Tr::tr("Continue") : Tr::tr("Start")));
    m_nextRequest = OpenLesson{next->id};
}

} // namespace wings
