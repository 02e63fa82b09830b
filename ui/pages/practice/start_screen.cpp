#include "ui/pages/practice/start_screen.h"

#include "store/database/background.h"
#include "store/store.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/quiz/prompt.h"
#include "ui/panels/background_task.h"
#include "ui/panels/choice_row.h"
#include "ui/panels/notice.h"

#include <algorithm>

namespace wings {
namespace {

constexpr int ownPuzzlesDrawn = 40;

/// A text with a button at its right.
QLayout* besideButton(QWidget* text, Button* button)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(metrics::margin);
    row->addWidget(text, 1, Qt::AlignVCenter);
    row->addWidget(button, 0, Qt::AlignVCenter);
    return row;
}

} // namespace

StartScreen::StartScreen(const Context& context)
    : FormScreen(context.appearance, say(Tr::tr("Ten questions to a round, each on a real puzzle")),
                 say(Tr::tr("Practice"))),
      m_context(context),
      m_wing(new WingChooser(context.appearance, Tr::tr("Pattern"), Tr::tr("Mixed"))),
      m_kind(new ChoiceRow(
          context.appearance, Tr::tr("Question"),
          openOr(Tr::tr("Any"), questionKinds, [](QuestionKind kind) { return titleOf(kind); }))),
      m_difficulty(makeDifficultyRow(context.appearance, Tr::tr("To suit me"))),
      m_puzzles(new ChoiceRow(context.appearance, Tr::tr("Puzzles"),
                              {say(Tr::tr("New ones")), say(Tr::tr("My own"))})),
      m_description(new ProseLabel(context.appearance, TextStyle::Muted)),
      m_notice(new Notice(context.appearance))
{
    addTutorsChoice();
    addOwnChoice();
    auto* worksheet =
        new Button(context.appearance, ButtonStyle::Secondary, say(Tr::tr("Make a worksheet")));
    tools().addWidget(worksheet);
    connect(worksheet, &Button::clicked, this, &StartScreen::worksheetChosen);

    remember(*m_wing, options::practiceWing);
    remember(*m_kind, options::practiceKind);
    remember(*m_difficulty, options::practiceDifficulty);
    remember(*m_puzzles, options::practicePuzzles);
    followChoices();
    connect(&context.store.attempts(), &AttemptLog::changed, this, &StartScreen::announceRounds);
}

void StartScreen::addTutorsChoice()
{
    const Appearance& appearance = m_context.appearance;
    auto* start = new Button(appearance, ButtonStyle::Primary, say(Tr::tr("Start a round")));
    auto* text = new ProseLabel(appearance, TextStyle::Body,
                                say(Tr::tr("The questions grow with you, and each kind of mistake "
                                           "comes back until you stop making it.")));
    addCard(say(Tr::tr("Let the tutor choose"))).addLayout(besideButton(text, start));
    connect(start, &Button::clicked, this, [this] { emit roundChosen({}); });
    setFocusProxy(start);
}

void StartScreen::addOwnChoice()
{
    auto* start =
        new Button(m_context.appearance, ButtonStyle::Secondary, say(Tr::tr("Start with these")));
    auto* pair = new QHBoxLayout;
    pair->addWidget(m_difficulty, 1);
    pair->addWidget(m_puzzles, 1);
    QVBoxLayout& column = addCard(say(Tr::tr("Or choose for yourself")));
    column.setSpacing(12);
    column.addWidget(m_wing);
    column.addWidget(m_kind);
    column.addLayout(pair);
    column.addWidget(m_notice);
    column.addLayout(besideButton(m_description, start));
    connect(start, &Button::clicked, this, &StartScreen::startChosen);
}

template <class Row>
void StartScreen::remember(Row& row, SettingKey<int> option)
{
    row.setIndex(m_context.settings.get(option));
    connect(&row, &Row::changed, this, [this, &row, option] {
        m_context.settings.set(option, row.index());
        followChoices();
        announceRounds();
    });
}

void StartScreen::followChoices()
{
    const std::optional<Technique> technique = m_wing->wing();
    int option = 0;
    QStringList greyedOut;
    for (const QuestionKind kind : questionKinds) {
        const bool suits = !technique || std::ranges::count(kindsFor(*technique), kind) > 0;
        m_kind->setOptionEnabled(++option, suits);
        if (!suits) {
            greyedOut << Tr::tr("“%1”").arg(titleOf(kind));
        }
    }
    const std::optional<QuestionKind> kind = m_kind->among(questionKinds);
    Prose description = kind ? descriptionOf(*kind)
                             : say(Tr::tr("The tutor picks the kinds that you are ready for."));
    if (!technique) {
        description.add(say(Tr::tr("Mixed practice does not say which pattern it is.")));
    }
    if (technique && !greyedOut.empty()) {
        description.add(say(Tr::tr("%1 (is|are) off, as (it does|they do) not suit the %2.",
                                   nullptr, greyedOut.size()),
                            allOf(greyedOut), Prose(nameOf(*technique))));
    }
    m_description->setProse(description);
    m_notice->dismiss();
}

void StartScreen::withOwnChoice(const std::function<void(const std::optional<RoundChoice>&)>& use)
{
    const PlanLimits limits{.technique = m_wing->wing(),
                            .kind = m_kind->among(questionKinds),
                            .difficulty = m_difficulty->among(difficulties)};
    const bool mixesAll = !limits.technique;
    if (m_puzzles->index() == 0) {
        use(RoundChoice{limits, {}, mixesAll});
        return;
    }
    const auto sample = m_context.store.library().sampleWithWings(
        {.technique = limits.technique}, ownPuzzlesDrawn, m_context.seed + m_roundsChosen);
    whenDone(sample, this, [use, limits, mixesAll](const std::vector<Position>& puzzles) {
        use(puzzles.empty() ? std::nullopt : std::optional(RoundChoice{limits, puzzles, mixesAll}));
    });
}

void StartScreen::announceRounds()
{
    if (!isVisible()) {
        return;
    }
    emit roundInView({});
    withOwnChoice([this](const std::optional<RoundChoice>& choice) {
        if (choice) {
            emit roundInView(*choice);
        }
    });
}

void StartScreen::startChosen()
{
    withOwnChoice([this](const std::optional<RoundChoice>& choice) {
        if (choice) {
            emit roundChosen(*choice);
        } else {
            tellNoWings();
        }
    });
    ++m_roundsChosen;
}

void StartScreen::showEvent(QShowEvent* event)
{
    FormScreen::showEvent(event);
    afterPaint(*this, [this] { announceRounds(); });
}

void StartScreen::tellNoWings()
{
    m_notice->tell(
        Notice::Mood::Neutral, {},
        say(Tr::tr("None of your puzzles has such a pattern. Open or import some under My "
                   "puzzles, or practise on new ones.")));
}

} // namespace wings
