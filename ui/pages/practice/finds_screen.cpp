#include "ui/pages/practice/finds_screen.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/progress/statistics.h"
#include "tutor/quiz/recap.h"
#include "ui/pages/practice/summary_panel.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/steps/stage_player.h"

#include <QPainter>
#include <QStackedLayout>

#include <algorithm>

namespace wings {
namespace {

QString outcomeOf(const Round::Entry& find)
{
    if (!find.verdict) {
        return Tr::tr("not finished");
    }
    if (find.isMiss()) {
        return Tr::tr("missed");
    }
    return find.hinted ? Tr::tr("with help") : QString();
}

class FindTile : public Button {
public:
    FindTile(const Appearance& appearance, const Round::Entry& find, int number)
        : Button(appearance, ButtonStyle::Quiet, Prose(clockText(find.time))),
          m_look(appearance),
          m_scene(recapScene(find)),
          m_outcome(outcomeOf(find)),
          m_isMiss(find.isMiss())
    {
        setAccessibleName(
            Tr::tr("Board %1: %2, %3 %4")
                .arg(QString::number(number), nameOf(find.question.technique()), text(), m_outcome)
                .trimmed());
        setToolTip(accessibleName());
        connect(&appearance, &Appearance::changed, this, &QWidget::updateGeometry);
    }

    QSize sizeHint() const override
    {
        return {m_look.scaled(62), m_look.scaled(m_outcome.isEmpty() ? 82 : 97)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = m_look.theme();
        const QRectF square = QRectF(0, 0, width(), width()).adjusted(1.5, 1.5, -1.5, -1.5);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.save();
        paintEmblem(painter, square, m_scene, theme);
        painter.restore();
        const bool isLit = hasFocus() || (isEnabled() && underMouse());
        if (isLit || m_isMiss) {
            painter.setPen(QPen(isLit ? theme.accent : theme.strike.ink, hasFocus() ? 2.5 : 1.5,
                                m_isMiss ? Qt::DashLine : Qt::SolidLine));
            painter.drawRoundedRect(square, metrics::radius, metrics::radius);
        }
        const int top = width() + m_look.scaled(2);
        painter.setFont(m_look.font(metrics::smallText));
        painter.setPen(m_isMiss ? theme.strike.ink : theme.mutedText);
        painter.drawText(rect().adjusted(0, top, 0, 0), Qt::AlignHCenter, text());
        painter.setFont(m_look.font(metrics::smallText - 2));
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(m_outcome, Qt::ElideRight, width()));
    }

private:
    const Appearance& m_look;
    Scene m_scene;
    QString m_outcome;
    bool m_isMiss;
};

} // namespace

FindTiles::FindTiles(const Appearance& appearance) : m_appearance(appearance)
{
    setLayout(new FlowLayout);
}

void FindTiles::follow(const Round& round)
{
    for (int index = layout()->count(); index < boardsDone(round); ++index) {
        const Round::Entry& find = round.entries()[index];
        auto* tile = new FindTile(m_appearance, find, index + 1);
        connect(tile, &Button::clicked, this, [this, index] { emit chosen(index); });
        layout()->addWidget(tile);
        tile->show();
        m_misses.push_back(find.isMiss());
    }
}

void FindTiles::clear()
{
    clearLayout(*layout());
    m_misses.clear();
}

void FindTiles::focusFrom(int index)
{
    const auto miss = std::find(m_misses.begin() + index + 1, m_misses.end(), true);
    layout()
        ->itemAt(miss == m_misses.end() ? index : static_cast<int>(miss - m_misses.begin()))
        ->widget()
        ->setFocus();
}

FindsScreen::FindsScreen(const Appearance& appearance)
    : BoardScreen(appearance),
      m_panels(new QStackedLayout),
      m_summary(new SummaryPanel(appearance)),
      m_tiles(new FindTiles(appearance))
{
    panel().addLayout(m_panels, 1);
    m_panels->addWidget(m_summary);
    m_summary->body().addWidget(m_tiles);
    connect(m_tiles, &FindTiles::chosen, this, &FindsScreen::walkThrough);
}

void FindsScreen::showSummary(std::optional<Round> round, Scene scene)
{
    m_summarised = std::move(round);
    m_scene = std::move(scene);
    m_tiles->clear();
    m_tiles->setVisible(m_summarised.has_value());
    if (m_summarised) {
        m_tiles->follow(*m_summarised);
    }
    returnToSummary();
}

void FindsScreen::returnToSummary()
{
    board().clearTool();
    board().setScene(m_scene);
    m_panels->setCurrentWidget(m_summary);
}

void FindsScreen::walkThrough(int index)
{
    if (!m_player) {
        m_player = new StagePlayer(board().appearance(), board());
        m_panels->addWidget(m_player);
        for (const auto signal : {&StagePlayer::finished, &StagePlayer::closed}) {
            connect(m_player, signal, this, [this] {
                returnToSummary();
                m_tiles->focusFrom(m_walked);
            });
        }
    }
    m_walked = index;
    m_panels->setCurrentWidget(m_player);
    m_player->play({recapStages(m_summarised->entries().at(index)), std::nullopt,
                    say(Tr::tr("Back to the boards")), say(Tr::tr("Close"))});
}

} // namespace wings
