#include "ui/pages/progress/mastery_grid.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/pattern.h"
#include "tutor/progress/learner.h"
#include "ui/keys/actions.h"
#include "ui/panels/prose_label.h"
#include "ui/theme/appearance.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QKeyEvent>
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

MasteryGrid::MasteryGrid(const Appearance& appearance) : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(metrics::gap / 2);
    const auto columnOf = [](QuestionKind kind) { return static_cast<int>(kind) + 1; };
    for (const QuestionKind kind : questionKinds) {
        auto* const heading = new ProseLabel(appearance, TextStyle::Caption, Prose(titleOf(kind)));
        heading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        m_grid->addWidget(heading, 0, columnOf(kind));
        m_grid->setColumnStretch(columnOf(kind), 1);
    }
    int row = 0;
    for (const Technique technique : wingTechniques()) {
        auto* const name = new ProseLabel(appearance, TextStyle::Body, Prose(nameOf(technique)));
        name->setWordWrap(false);
        name->setAlignment(Qt::AlignVCenter);
        name->setContentsMargins(0, 0, metrics::gap, 0);
        m_grid->addWidget(name, ++row, 0);
        m_rows[technique] = {name};
        for (const QuestionKind kind : kindsFor(technique)) {
            const Skill skill{technique, kind};
            auto* const button = new SkillButton(appearance, skill);
            connect(button, &SkillButton::clicked, this,
                    [this, skill] { emit skillChosen(skill); });
            m_grid->addWidget(button, row, columnOf(kind));
            m_buttons[skill] = button;
            m_rows[technique].push_back(button);
        }
    }
    setLearner({});
}

void MasteryGrid::setLearner(const Learner& learner)
{
    for (const auto& [skill, button] : m_buttons) {
        button->setRating(learner.ratingOf(skill));
    }

    int row = 0;
    for (const Technique technique : wingTechniques()) {
        const auto isTried = [&](QuestionKind kind) {
            return learner.ratingOf({technique, kind}).attempts() > 0;
        };
        // A further wing has its row once the learner has come to it.
        const bool isShown = isFirstWing(technique) || learner.hasMet(technique) ||
                             std::ranges::any_of(questionKinds, isTried);
        m_grid->setRowStretch(++row, isShown ? 1 : 0);
        for (QWidget* widget : m_rows.at(technique)) {
            widget->setVisible(isShown);
        }
    }
}

} // namespace wings
