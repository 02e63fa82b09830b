#include "ui/pages/puzzles/review/moment_card.h"

#include "ui/keys/actions.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/prose_label.h"

#include <QKeyEvent>
#include <QPainter>

namespace wings {

const Swatch& swatchOfMoment(const Theme& theme, Mood mood)
{
    if (mood == Mood::Neutral) {
        return theme.pivot;
    }
    return mood == Mood::Good ? theme.success() : theme.strike;
}

MomentCard::MomentCard(const Appearance& appearance, const MomentStory& story, const QString& time)
    : m_appearance(appearance), m_mood(story.mood), m_offers(new QWidget)
{
    setCheckable(true);
    setText(appearance.plain(story.title));
    setAccessibleDescription(appearance.plain(story.text));
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    auto* title = new ProseLabel(appearance, TextStyle::Subheading, story.title);
    auto* clock = new ProseLabel(appearance, TextStyle::Caption, Prose(time));
    auto* gist = new ProseLabel(appearance, TextStyle::Muted, story.gist);
    auto* account = new ProseLabel(appearance, TextStyle::Body, story.text);
    clock->setWordWrap(false);
    for (ProseLabel* label : {title, clock, gist}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    auto* offers = new FlowLayout;
    m_offers->setLayout(offers);
    offers->setContentsMargins(0, metrics::gap / 2, 0, 0);

    auto* top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(clock, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(metrics::cardGap, metrics::gap, metrics::cardGap, metrics::gap + 2);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(gist);
    column->addWidget(account);
    column->addWidget(m_offers);

    const auto open = [this, gist, account](bool isOpen) {
        gist->setVisible(!isOpen);
        account->setVisible(isOpen);
        m_offers->setVisible(isOpen && m_offers->layout()->count() > 0);
    };
    open(false);
    connect(this, &QAbstractButton::toggled, this, open);
    connect(&appearance, &Appearance::changed, this, qOverload<>(&QWidget::update));
}

Button* MomentCard::addOffer(const QString& label)
{
    auto* button = new Button(m_appearance, ButtonStyle::Compact, Prose(label));
    m_offers->layout()->addWidget(button);
    return button;
}

void MomentCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_appearance.theme();
    const Swatch& swatch = swatchOfMoment(theme, m_mood);
    QColor fill = isChecked() ? swatch.fill : theme.picked.fill;
    fill.setAlphaF(isChecked() || underMouse() ? 0.4F : 0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isChecked() ? swatch.line : theme.border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), metrics::radius,
                            metrics::radius);
}

void MomentCard::keyPressEvent(QKeyEvent* event)
{
    if (triggers(*event, ActionId::PressButton)) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace wings
