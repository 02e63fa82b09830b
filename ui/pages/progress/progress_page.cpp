#include "ui/pages/progress/progress_page.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/progress/statistics.h"
#include "ui/board/emblem.h"
#include "ui/pages/plain_screen.h"
#include "ui/pages/progress/skills_screen.h"
#include "ui/panels/background_task.h"
#include "ui/panels/cards.h"
#include "ui/panels/prose_label.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <span>

namespace wings {
namespace {

constexpr std::size_t mostMistakes = 5;

/// A bar for each level, filled as far as the one that has been reached, over their names.
class LevelBars : public QLabel {
public:
    LevelBars(const Appearance& appearance, WingLevel level)
        : m_appearance(appearance), m_level(level)
    {
        setAccessibleName(Tr::tr("Level: %1").arg(titleOf(level)));
    }

    QSize sizeHint() const override { return {m_appearance.scaled(130), m_appearance.scaled(31)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        using enum WingLevel;
        constexpr std::array levels{Understood, FoundWithHelp, FoundAlone, UsedInGame};
        const Theme& theme = m_appearance.theme();
        const qreal gap = m_appearance.scaled(4);
        const qreal thickness = m_appearance.scaled(7);
        // Each bar is as wide as its name, and they share what is left.
        const QFontMetrics widest(fontOf(m_level));
        qreal spare = width() + gap;
        for (const WingLevel level : levels) {
            spare -= widest.horizontalAdvance(titleOf(level)) + gap;
        }
        const bool namesAll = spare >= 0;
        QRectF column(0, 0, 0, height());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const WingLevel level : levels) {
            column.setWidth(widest.horizontalAdvance(titleOf(level)) + spare / levels.size());
            // Hollow or filled, so that colour is not the only sign.
            const bool isReached = level <= m_level;
            painter.setPen(isReached ? theme.success().ink : theme.outline);
            painter.setBrush(isReached ? theme.success().ink : theme.window);
            painter.drawRoundedRect(
                QRectF(column.left() + 0.5, 0.5, column.width() - 1, thickness - 1), thickness / 2,
                thickness / 2);
            if (namesAll) {
                paintName(painter, column, level);
            }
            column.translate(column.width() + gap, 0);
        }
        if (!namesAll) {
            paintName(painter, rect(), m_level);
        }
    }

private:
    QFont fontOf(WingLevel level) const
    {
        return m_appearance.font(metrics::smallText,
                                 level == m_level ? QFont::DemiBold : QFont::Normal);
    }

    void paintName(QPainter& painter, const QRectF& room, WingLevel level) const
    {
        const Theme& theme = m_appearance.theme();
        painter.setFont(fontOf(level));
        painter.setPen(level == m_level ? theme.text : theme.mutedText);
        painter.drawText(room, Qt::AlignBottom, titleOf(level));
    }

    const Appearance& m_appearance;
    WingLevel m_level;
};

/// The time to find a wing, from the first finds to the latest. The scale starts at zero and the
/// line is grey unless there is a gain, so that noise does not look like one.
class TrendLine : public QLabel {
public:
    TrendLine(const Appearance& appearance, const WingProgress& progress)
        : m_appearance(appearance), m_times(progress.trend), m_isGain(progress.gain.has_value())
    {
        if (m_times.size() > 1) {
            setAccessibleName(Tr::tr("Time to find one: %1 at first, and %2 now")
                                  .arg(clockText(m_times.front()), clockText(m_times.back())));
            setToolTip(accessibleName());
        }
    }

    QSize sizeHint() const override { return {m_appearance.scaled(48), m_appearance.scaled(44)}; }
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (m_times.size() < 2) {
            return;
        }
        const qreal dot = m_appearance.scaled(3);
        const QRectF plot = QRectF(rect()).adjusted(dot, dot, -dot - 1, -dot);
        const std::chrono::duration<double> longest = std::ranges::max(m_times);
        const qreal step = plot.width() / static_cast<qreal>(m_times.size() - 1);
        QPolygonF line;
        for (const std::chrono::milliseconds time : m_times) {
            line << plot.bottomLeft() + QPointF(step * static_cast<qreal>(line.size()),
                                                -plot.height() * (time / longest));
        }
        const Theme& theme = m_appearance.theme();
        const QColor ink = m_isGain ? theme.accent : theme.mutedText;
        QColor wash = ink;
        wash.setAlphaF(0.1F);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(QPolygonF(line) << plot.bottomRight() << plot.bottomLeft());
        painter.setBrush(ink);
        painter.drawEllipse(line.last(), dot, dot);
        painter.setPen(QPen(ink, dot * 0.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }

private:
    const Appearance& m_appearance;
    std::vector<std::chrono::milliseconds> m_times;
    bool m_isGain;
};

struct WingAction {
    QString label;
    Request request;
};

/// What leads on from a level.
WingAction actionFor(Technique wing, WingLevel level)
{
    switch (level) {
    case WingLevel::Begun:
        return {Tr::tr("Learn it"), LearnTechnique{wing}};
    case WingLevel::Understood:
        return {Tr::tr("Find one"), Practise{{wing, QuestionKind::Find}}};
    case WingLevel::FoundWithHelp:
        return {Tr::tr("Find more"), Practise{{wing, QuestionKind::Find}}};
    case WingLevel::FoundAlone:
        return {Tr::tr("Play a puzzle"), PlayPuzzle{Deal{wing, Deal::Start::Marks}}};
    case WingLevel::UsedInGame:
        break;
    }
    return {Tr::tr("Find hard ones"), Practise{{wing, QuestionKind::Find, Difficulty::Hard}}};
}

struct DrillOffer {
    Prose title;
    Prose figures;
    PlanLimits limits;
};

std::vector<DrillOffer> slowShapeOffers(const std::vector<WingProgress>& begun)
{
    std::vector<DrillOffer> offers;
    for (const WingProgress& progress : begun) {
        if (const std::optional<SlowTrait>& slow = progress.slowTrait) {
            offers.push_back(
                {Prose(Tr::tr("The %1 %2").arg(nameOf(progress.wing), titleOf(slow->trait))),
                 Prose(Tr::tr("%1 to find one, against %2 %3")
                           .arg(clockText(slow->time), clockText(slow->oppositeTime),
                                titleOf(slow->opposite))),
                 {.technique = progress.wing, .kind = QuestionKind::Find, .shape = slow->trait}});
        }
    }
    return offers;
}

std::vector<DrillOffer> mistakeOffers(std::span<const MistakeCount> mistakes)
{
    std::vector<DrillOffer> offers;
    for (const auto& [verdict, skill, count] :
         mistakes.first(std::min(mistakes.size(), mostMistakes))) {
        offers.push_back({Prose(titleOf(verdict)),
                          Prose(Tr::tr("%Ln time(s), last on the %1", nullptr, count)
                                    .arg(nameOf(skill.technique))),
                          {.technique = skill.technique, .kind = skill.kind, .drill = verdict}});
    }
    return offers;
}

} // namespace

/// A headline, a row for each wing that has been begun, and what is worth a drill.
class OverviewScreen : public FormScreen {
    Q_OBJECT

public:
    explicit OverviewScreen(const Context& context);

    /// Shows what the store now holds.
    void refresh();

signals:
    void requested(const wings::Request& /*request*/);
    void requestInView(const wings::Request& /*request*/);
    void skillsWanted();

private:
    void addWing(const WingProgress& progress);
    QLayout* makeTime(const WingProgress& progress);
    void addDrills(const QString& heading, const std::vector<DrillOffer>& offers);
    Button* makeButton(const QString& label, const Request& request);
    /// Lets the first question of a round be made before its button is clicked.
    void announceRound(const Request& request);

    Store& m_store;
    ProseLabel* m_loading;
    HeadlineCard* m_headline;
    /// What the headline's button asks for.
    Request m_firstAction;
    QVBoxLayout* m_rows;
    Button* m_skills;
};

OverviewScreen::OverviewScreen(const Context& context)
    : FormScreen(context.appearance, say(Tr::tr("From your lessons, practice and games")),
                 say(Tr::tr("Progress"))),
      m_store(context.store),
      m_loading(new ProseLabel(appearance(), TextStyle::Muted)),
      m_headline(new HeadlineCard(appearance())),
      m_rows(new QVBoxLayout),
      m_skills(new Button(appearance(), ButtonStyle::Quiet, say(Tr::tr("Every skill and day"))))
{
    cards().addWidget(m_loading);
    cards().addWidget(m_headline);
    cards().addLayout(m_rows);
    cards().addWidget(m_skills, 0, Qt::AlignLeft);
    setFocusProxy(m_headline);
    connect(&m_headline->button(), &Button::clicked, this,
            [this] { emit requested(Request(m_firstAction)); });
    beforeClick(m_headline->button(), [this] { announceRound(m_firstAction); });
    connect(m_skills, &Button::clicked, this, &OverviewScreen::skillsWanted);
    // The rows hold sizes that follow the text's.
    connect(&appearance(), &Appearance::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void OverviewScreen::refresh()
{
    const AttemptLog& log = m_store.attempts();
    clearLayout(*m_rows);
    m_loading->setProse(log.isLoaded() ? Prose() : say(Tr::tr("Reading your history…")));
    m_headline->setVisible(log.isLoaded());
    if (!log.isLoaded()) {
        m_skills->hide();
        return;
    }
    const std::vector<WingProgress> begun =
        wingsBegun(m_store.learner(), log.statistics().histories());
    m_skills->setVisible(!begun.empty() || m_store.course().lastLesson());
    if (begun.empty()) {
        m_headline->present(say(Tr::tr("Your first wing is a lesson away")),
                            say(Tr::tr("Each wing that you begin gets a row like this one, which "
                                       "fills as you learn to find it.")),
                            say(Tr::tr("Go to the lessons")));
        m_firstAction = OpenLesson{};
        addWing({.wing = wingTechniques().front()});
        return;
    }
    const ProgressHeadline headline = headlineOf(begun);
    m_headline->present(headline.claim, headline.detail, say(Tr::tr("Start a round")));
    m_firstAction = Practise{};
    for (const WingProgress& progress : begun) {
        addWing(progress);
    }
    addDrills(Tr::tr("What takes you longer"), slowShapeOffers(begun));
    addDrills(Tr::tr("Your commonest mistakes"), mistakeOffers(log.statistics().mistakes()));
}

void OverviewScreen::addWing(const WingProgress& progress)
{
    const QString name = nameOf(progress.wing);
    auto* const level = new QVBoxLayout;
    level->setSpacing(metrics::gap);
    level->addWidget(new ProseLabel(appearance(), TextStyle::Subheading, Prose(name)));
    level->addWidget(new LevelBars(appearance(), progress.level));
    level->setAlignment(Qt::AlignVCenter);
    auto* const left = new QHBoxLayout;
    left->setSpacing(metrics::margin - metrics::gap / 2);
    left->addWidget(new Emblem(appearance(), 68, sampleScene(progress.wing)));
    left->addLayout(level, 1);

    const WingAction action = actionFor(progress.wing, progress.level);
    Button* const button = makeButton(action.label, action.request);
    button->setAccessibleDescription(Tr::tr("%1: %2").arg(name, titleOf(progress.level)));
    button->setMinimumWidth(std::max(appearance().scaled(144), button->sizeHint().width()));
    auto* const right = new QHBoxLayout;
    right->addWidget(new TrendLine(appearance(), progress), 1, Qt::AlignVCenter);
    right->addLayout(makeTime(progress));
    right->addWidget(button);

    auto* const halves = new StackingRow(appearance(), 620);
    halves->row().setSpacing(metrics::margin);
    halves->row().addLayout(left, 3);
    halves->row().addLayout(right, 2);
    auto* const card = new Card;
    card->setAccessibleName(name);
    card->column().setContentsMargins(metrics::margin, metrics::cardGap, metrics::margin,
                                      metrics::cardGap);
    card->column().addWidget(halves);
    m_rows->addWidget(card);
}

QLayout* OverviewScreen::makeTime(const WingProgress& progress)
{
    auto* const time = new ProseLabel(appearance(), TextStyle::Title);
    auto* const caption = new ProseLabel(appearance(), TextStyle::Caption);
    QVBoxLayout* const stack = stackOf(time, caption);
    stack->setAlignment(Qt::AlignVCenter);
    caption->setWordWrap(false);
    if (!progress.trend.empty()) {
        time->setUserText(clockText(progress.trend.back()));
        caption->setProse(say(Tr::tr("to find one")));
    }
    return stack;
}

void OverviewScreen::addDrills(const QString& heading, const std::vector<DrillOffer>& offers)
{
    if (offers.empty()) {
        return;
    }
    auto* const card = new Card;
    card->column().setSpacing(metrics::cardGap + metrics::gap / 2);
    card->column().addWidget(new ProseLabel(appearance(), TextStyle::Subheading, say(heading)));
    for (const auto& [title, figures, limits] : offers) {
        Button* const drill = makeButton(Tr::tr("Drill"), Practise{limits});
        drill->setAccessibleDescription(appearance().plain(title));
        drill->setToolTip(limits.drill ? Tr::tr("A round that is made to tempt this mistake")
                                       : Tr::tr("A round of finds of this shape"));
        auto* const row = new QHBoxLayout;
        row->addLayout(stackOf(new ProseLabel(appearance(), TextStyle::Body, title),
                               new ProseLabel(appearance(), TextStyle::Caption, figures)),
                       1);
        row->addWidget(drill);
        card->column().addLayout(row);
    }
    m_rows->addWidget(card);
}

Button* OverviewScreen::makeButton(const QString& label, const Request& request)
{
    auto* const button = new Button(appearance(), ButtonStyle::Secondary, say(label));
    connect(button, &Button::clicked, this, [this, request] { emit requested(request); });
    beforeClick(*button, [this, request] { announceRound(request); });
    return button;
}

void OverviewScreen::announceRound(const Request& request)
{
    if (std::holds_alternative<Practise>(request)) {
        emit requestInView(request);
    }
}

ProgressPage::ProgressPage(const Context& context)
    : m_context(context),
      m_screens(new QStackedLayout(this)),
      m_overview(new OverviewScreen(context))
{
    m_screens->addWidget(m_overview);
    setFocusProxy(m_overview);
    connect(m_overview, &OverviewScreen::requested, this, &Page::requested);
    connect(m_overview, &OverviewScreen::requestInView, this, &Page::requestInView);
    connect(m_overview, &OverviewScreen::skillsWanted, this, [this] { showScreen(skills()); });
    connect(&context.store.attempts(), &AttemptLog::changed, this, &ProgressPage::refresh);
}

void ProgressPage::showHome()
{
    showScreen(*m_overview);
}

void ProgressPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    // A long log is left to the window, which has it read once the first page is painted.
    AttemptLog& log = m_context.store.attempts();
    if (log.isLoaded()) {
        log.refresh();
    }
    if (!log.isLoaded()) {
        refresh();
    }
}

SkillsScreen& ProgressPage::skills()
{
    if (!m_skills) {
        m_skills = new SkillsScreen(m_context);
        m_screens->addWidget(m_skills);
        connect(m_skills, &SkillsScreen::left, this, &ProgressPage::showHome);
        connect(m_skills, &SkillsScreen::skillChosen, this,
                [this](Skill skill) { emit requested(Practise{{skill.technique, skill.kind}}); });
    }
    return *m_skills;
}

void ProgressPage::showScreen(QWidget& screen)
{
    m_screens->setCurrentWidget(&screen);
    refresh();
    setFocusProxy(&screen);
    screen.setFocus();
}

void ProgressPage::refresh()
{
    if (!isVisible()) {
        return;
    }
    if (m_screens->currentWidget() == m_overview) {
        m_overview->refresh();
    } else {
        m_skills->refresh();
    }
}

} // namespace wings

#include "progress_page.moc"
