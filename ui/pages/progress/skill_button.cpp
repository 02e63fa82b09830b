#include "ui/pages/progress/skill_button.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/keys/actions.h"

#include <QKeyEvent>
#include <QPainter>

namespace wings {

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

} // namespace wings
