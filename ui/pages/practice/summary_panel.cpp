#include "ui/pages/practice/summary_panel.h"

#include "text/tr.h"
#include "tutor/quiz/prompt.h"
#include "ui/pages/round_panel.h"
#include "ui/panels/notice.h"

#include <algorithm>

namespace wings {
namespace {

bool ranOut(const Round& round)
{
    return round.length() < Round::fullLength && round.answered() == round.length();
}

Prose remarkOn(const Round& round, const Prose& goal)
{
    const auto& entries = round.entries();
    Prose remark = round.gains();

    if (std::ranges::any_of(entries, &Round::Entry::wasShown)) {
        remark.add(say(Tr::tr("An answer after “Show me” counts as a miss.")));
    }
    if (ranOut(round)) {
        remark.add(say(Tr::tr("Your puzzles had no more questions of this kind.")));
    }
    remark.addParagraph(say(Tr::tr("**Next goal:** %1"), goal));
    if (round.rightCount() < round.answered()) {
        remark.addParagraph(say(Tr::tr("Choose a miss to try it again.")));
    }
    return remark;
}

} // namespace

SummaryPanel::SummaryPanel(const Appearance& appearance)
    : m_appearance(appearance),
      m_score(new ProseLabel(appearance, TextStyle::Heading)),
      m_remark(new ProseLabel(appearance)),
      m_misses(new QVBoxLayout),
      m_bar(new StageBar(appearance)),
      m_another(new Button(appearance, ButtonStyle::Primary)),
      m_leave(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Choose something else"))))
{
    auto* scroll = new ScrollColumn;
    scroll->column().setSpacing(12);
    scroll->column().addWidget(m_score);
    scroll->column().addWidget(m_remark);
    scroll->column().addLayout(m_misses);
    scroll->column().addStretch(1);
    m_misses->setSpacing(metrics::gap / 2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    column->addWidget(scroll, 1);
    column->addWidget(m_bar);
    column->addWidget(m_leave);
    column->addWidget(m_another);
    connect(m_another, &Button::clicked, this, &SummaryPanel::anotherRoundChosen);
    connect(m_leave, &Button::clicked, this, &SummaryPanel::left);
}

void SummaryPanel::summarise(const Round& round, const Prose& goal)
{
    m_score->setProse(
        Prose(Tr::tr("%1 of %2 right").arg(round.rightCount()).arg(round.answered())));
    m_remark->setProse(remarkOn(round, goal));
    m_another->setLabel(
        say(ranOut(round) ? Tr::tr("Go through them again") : Tr::tr("Another round")));
    clearLayout(*m_misses);
    Button* next = nullptr;

    for (int index = 0; index < std::ssize(round.entries()); ++index) {
        if (const Round::Entry& entry = round.entries()[index]; entry.isMiss()) {
            Button* row = addMiss(index, entry);

            next = next || entry.mended ? next : row;
        }
    }
    m_bar->setSegments(segmentsOf(round));
    (next ? next : m_another)->setFocus();
    announce(*this, m_score->plainText() + '\n' + m_remark->plainText());
}

Button* SummaryPanel::addMiss(int index, const Round::Entry& entry)
{
    const QString label = entry.mended ? Tr::tr("%1. %2 (now put right)") : Tr::tr("%1. %2");
    auto* row =
        new Button(m_appearance, ButtonStyle::Row,
                   Prose(label.arg(QString::number(index + 1), topicOf(entry.question).markup())));
    connect(row, &Button::clicked, this, [this, index] { emit replayChosen(index); });
    m_misses->addWidget(row);
    row->show();
    return row;
}

} // namespace wings
