#include "ui/pages/progress/skills_screen.h"

#include "store/store.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/keys/actions.h"
#include "ui/pages/progress/day_chart.h"
#include "ui/panels/cards.h"
#include "ui/panels/file_choice.h"
#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace wings {

/// A tile with the score in a skill, over a bar that fills as it is mastered.
class SkillButton : public QAbstractButton {
public:
    SkillButton(const Appearance& appearance, Skill skill);

    void setRating(const Rating& rating);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// "8 of 10 right", or as much of that as fits.
    QString score(const QFontMetrics& font, int room) const;
    void describe();
    void paintScore(QPainter& painter, const QRectF& tile) const;
    void paintTick(QPainter& painter, const QColor& colour) const;

    const Appearance& m_appearance;
    Skill m_skill;
    Rating m_rating;
};

SkillButton::SkillButton(const Appearance& appearance, Skill skill)
    : m_appearance(appearance), m_skill(skill), m_rating(skill.kind)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
    describe();
    connect(&appearance, &Appearance::changed, this, [this] {
        describe();
        updateGeometry();
    });
}

void SkillButton::setRating(const Rating& rating)
{
    m_rating = rating;
    describe();
}

QSize SkillButton::sizeHint() const
{
    return {m_appearance.scaled(44), m_appearance.scaled(36)};
}

QString SkillButton::score(const QFontMetrics& font, int room) const
{
    QString text;
    for (const QString& form : {Tr::tr("%1 of %2 right"), Tr::tr("%1 of %2"), Tr::tr("%1/%2")}) {
        text = form.arg(m_rating.solved()).arg(m_rating.attempts());
        if (font.horizontalAdvance(text) <= room) {
            break;
        }
    }
    return text;
}

void SkillButton::describe()
{
    QString state = score(fontMetrics(), QWIDGETSIZE_MAX);
    if (m_rating.attempts() == 0) {
        state = Tr::tr("not tried yet");
    } else if (m_rating.isMastered()) {
        state = Tr::tr("mastered");
    }
    setText(Tr::tr("%1, %2: %3")
                .arg(nameOf(m_skill.technique), m_appearance.plain(Prose(titleOf(m_skill.kind))),
                     state));
    setToolTip(text());
    update();
}

void SkillButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_appearance.theme();
    const QRectF tile = QRectF(rect()).adjusted(1, 1, -1, -1);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_appearance.font(metrics::smallText, QFont::DemiBold));
    const auto paintTile = [&](const QPen& edge, const QBrush& fill) {
        painter.setPen(edge);
        painter.setBrush(fill);
        painter.drawRoundedRect(tile, metrics::radius - 2, metrics::radius - 2);
    };

    if (m_rating.isMastered()) {
        paintTile(Qt::NoPen, theme.accent);
        paintTick(painter, theme.onAccent);
    } else if (m_rating.attempts() == 0) {
        paintTile(QPen(theme.outline, 1, Qt::DotLine), Qt::NoBrush);
    } else {
        paintTile(QPen(theme.border, 1), theme.window);
        paintScore(painter, tile);
    }
    if (hasFocus() || underMouse()) {
        paintTile(QPen(hasFocus() || m_rating.isMastered() ? theme.text : theme.accent, 2),
                  Qt::NoBrush);
    }
}

void SkillButton::paintScore(QPainter& painter, const QRectF& tile) const
{
    const Theme& theme = m_appearance.theme();
    const qreal unit = m_appearance.scaled(4);
    const QRectF inner = tile.adjusted(1.5 * unit, 0, -1.5 * unit, -unit);
    QRectF bar(inner.left(), inner.bottom() - unit, inner.width(), unit);
    painter.setPen(theme.text);
    painter.drawText(tile.adjusted(0, 0, 0, -2 * unit), Qt::AlignCenter,
                     score(painter.fontMetrics(), qRound(inner.width())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.cellLine);
    painter.drawRoundedRect(bar, unit / 2, unit / 2);
    bar.setWidth(bar.width() * m_rating.mastery());
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(bar, unit / 2, unit / 2);
}

void SkillButton::paintTick(QPainter& painter, const QColor& colour) const
{
    const QPointF centre = QRectF(rect()).center();
    const qreal unit = m_appearance.scaled(6);
    painter.setPen(QPen(colour, unit / 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{centre + QPointF(-1, 0.1) * unit,
                                   centre + QPointF(-0.3, 0.75) * unit,
                                   centre + QPointF(1, -0.7) * unit});
}

void SkillButton::keyPressEvent(QKeyEvent* event)
{
    if (triggers(*event, ActionId::PressButton)) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

SkillsScreen::SkillsScreen(const Context& context)
    : FormScreen(context.appearance, say(Tr::tr("Progress")), say(Tr::tr("Every skill and day"))),
      m_store(context.store),
      m_export(new Button(appearance(), ButtonStyle::Compact, say(Tr::tr("Export…")))),
      m_reset(new Button(appearance(), ButtonStyle::Compact, say(Tr::tr("Reset…")))),
      m_notice(new Notice(appearance())),
      m_answers(new ProseLabel(appearance(), TextStyle::Muted)),
      m_accuracyChart(new DayChart(appearance(), DayChart::Figure::Accuracy)),
      m_timeChart(new DayChart(appearance(), DayChart::Figure::Seconds))
{
    auto* const back = new Button(appearance(), ButtonStyle::Compact, say(Tr::tr("Back")));
    for (Button* const button : {back, m_export, m_reset}) {
        tools().addWidget(button);
    }
    setFocusProxy(back);
    body().insertWidget(1, m_notice);

    auto* const figures = new StackingRow(appearance(), 480);
    m_finds = addFigure(figures->row(), Tr::tr("Found unaided"));
    m_played = addFigure(figures->row(), Tr::tr("Wings used in play"));
    m_quickest = addFigure(figures->row(), Tr::tr("Best time to find"));
    cards().addWidget(figures);
    cards().addWidget(m_answers);

    Card* const mastery =
        makeCard(Tr::tr("Mastery by skill"),
                 Tr::tr("A tick means mastered: at least %1 right answers, "
                        "with few recent misses or hints. Choose any tile to practise it.")
                     .arg(Rating::solvedToMaster));
    mastery->column().addLayout(makeTable());
    cards().addWidget(mastery);

    auto* const charts = new StackingRow(appearance(), 600);
    const auto addChart = [&](DayChart* chart, const QString& title, const QString& caption) {
        Card* const card = makeCard(title, caption);
        chart->setAccessibleName(title);
        card->column().addWidget(chart, 1);
        charts->row().addWidget(card, 1);
    };
    addChart(m_accuracyChart, Tr::tr("Accuracy"), Tr::tr("The tutor aims for four right in five."));
    addChart(m_timeChart, Tr::tr("Time to answer"),
             Tr::tr("The average on each day that you practised."));
    cards().addWidget(charts);

    connect(back, &Button::clicked, this, &SkillsScreen::left);
    connect(m_export, &Button::clicked, this, &SkillsScreen::chooseExport);
    connect(m_reset, &Button::clicked, this, &SkillsScreen::askToReset);
}

void SkillsScreen::refresh()
{
    const Statistics& statistics = m_store.attempts().statistics();
    const bool hasAnswers = statistics.total().answers > 0;
    m_export->setVisible(hasAnswers);
    m_reset->setVisible(hasAnswers || m_store.course().lastLesson());
    showTotals();
    showTable();
    m_accuracyChart->setDays(statistics.days());
    m_timeChart->setDays(statistics.days());
}

ProseLabel* SkillsScreen::addFigure(QBoxLayout& row, const QString& caption)
{
    auto* const value = new ProseLabel(appearance(), TextStyle::Title);
    auto* const card = new Card;
    card->column().setContentsMargins(metrics::margin, metrics::cardGap, metrics::margin,
                                      metrics::cardGap);
    card->column().addLayout(
        stackOf(new ProseLabel(appearance(), TextStyle::Caption, say(caption)), value));
    row.addWidget(card, 1);
    return value;
}

Card* SkillsScreen::makeCard(const QString& title, const QString& caption)
{
    auto* const card = new Card;
    card->column().addLayout(
        stackOf(new ProseLabel(appearance(), TextStyle::Subheading, say(title)),
                new ProseLabel(appearance(), TextStyle::Caption, say(caption))));
    card->column().setSpacing(metrics::cardGap);
    return card;
}

QLayout* SkillsScreen::makeTable()
{
    auto* const grid = new QGridLayout;
    grid->setSpacing(metrics::gap / 2);
    const auto columnOf = [](QuestionKind kind) { return static_cast<int>(kind) + 1; };
    for (const QuestionKind kind : questionKinds) {
        auto* const heading =
            new ProseLabel(appearance(), TextStyle::Caption, Prose(titleOf(kind)));
        heading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        grid->addWidget(heading, 0, columnOf(kind));
        grid->setColumnStretch(columnOf(kind), 1);
    }
    int row = 0;
    for (const Technique technique : wingTechniques()) {
        auto* const name = new ProseLabel(appearance(), TextStyle::Body, Prose(nameOf(technique)));
        name->setWordWrap(false);
        name->setAlignment(Qt::AlignVCenter);
        name->setContentsMargins(0, 0, metrics::gap, 0);
        grid->addWidget(name, ++row, 0);
        m_rows[technique] = {name};
        for (const QuestionKind kind : kindsFor(technique)) {
            const Skill skill{technique, kind};
            auto* const tile = new SkillButton(appearance(), skill);
            connect(tile, &SkillButton::clicked, this, [this, skill] { emit skillChosen(skill); });
            grid->addWidget(tile, row, columnOf(kind));
            m_tiles[skill] = tile;
            m_rows[technique].push_back(tile);
        }
    }
    return grid;
}

void SkillsScreen::showTotals()
{
    const Statistics& statistics = m_store.attempts().statistics();
    const std::optional<std::chrono::milliseconds> quickest = statistics.quickestFind();
    const Tally& total = statistics.total();
    m_finds->setUserText(QLocale().toString(statistics.finds().right));
    const Tally& play = statistics.play();
    m_played->setUserText(play.answers == 0
                              ? Tr::tr("Not yet")
                              : Tr::tr("%L1 of %L2").arg(play.right).arg(play.answers));
    m_quickest->setUserText(quickest ? clockText(*quickest) : Tr::tr("Not yet"));
    QStringList answers;
    if (total.answers > 0) {
        answers << Tr::tr("%Ln answer(s) on fresh boards", nullptr, total.answers)
                << Tr::tr("%1% right first time").arg(qRound(total.accuracy() * 100));
    }
    const QDate today = m_store.now().toLocalTime().date();
    if (const int streak = statistics.streak(today); streak > 1) {
        answers << Tr::tr("%n days in a row", nullptr, streak);
    }
    m_answers->setUserText(answers.join(" · "));
}

void SkillsScreen::showTable()
{
    const Learner learner = m_store.learner();
    for (const auto& [skill, tile] : m_tiles) {
        tile->setRating(learner.ratingOf(skill));
    }
    for (const auto& [technique, widgets] : m_rows) {
        // A further wing has its row once the learner has come to it.
        const bool isShown = isFirstWing(technique) || learner.hasMet(technique) ||
                             m_store.attempts().statistics().histories().contains(technique);
        for (QWidget* widget : widgets) {
            widget->setVisible(isShown);
        }
    }
}

void SkillsScreen::chooseExport()
{
    chooseCsvFile(
        *this, Tr::tr("Export your answers"), "progress.csv", [this](const QString& path) {
            tellOutcome(*m_notice, Tr::tr("Exporting…"), m_store.attempts().exportCsv(path));
        });
}

void SkillsScreen::askToReset()
{
    m_notice->tell(
        Notice::Mood::Bad, say(Tr::tr("Reset your progress?")),
        say(Tr::tr("The tutor will forget your answers, the lessons that you have done, and "
                   "any round or typing that you have not finished. Your puzzles stay, and a "
                   "backup is kept.")));
    m_notice
        ->offer(say(Tr::tr("Keep my progress")),
                [this] {
                    m_reset->setFocus();
                    m_notice->dismiss();
                })
        ->setFocus();
    m_notice->offer(say(Tr::tr("Back up and reset")), [this] {
        tellOutcome(*m_notice, Tr::tr("Making a backup…"), m_store.attempts().reset());
    });
}

} // namespace wings
