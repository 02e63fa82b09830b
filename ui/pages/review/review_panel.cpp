#include "ui/pages/review/review_panel.h"

#include "text/tr.h"
#include "ui/board/emblem.h"
#include "ui/keys/actions.h"
#include "ui/pages/review/timeline.h"
#include "ui/panels/background_task.h"
#include "ui/panels/controls.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPointer>

namespace wings {

/// One moment in the list of a review. Chosen, it opens to its whole account and its buttons.
class MomentCard : public QAbstractButton {
public:
    MomentCard(const Appearance& appearance, const MomentStory& story, bool hasEmblem);

    Button* addOffer(const QString& label);
    QSize sizeHint() const override { return layout()->sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Appearance& m_appearance;
    Mood m_mood;
    QWidget* m_offers;
};

MomentCard::MomentCard(const Appearance& appearance, const MomentStory& story, bool hasEmblem)
    : m_appearance(appearance), m_mood(story.mood), m_offers(new QWidget)
{
    setCheckable(true);
    setText(appearance.plain(story.title));
    setAccessibleDescription(appearance.plain(Prose(story.gist).addLine(story.text)));
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    auto* title = new ProseLabel(appearance, TextStyle::Subheading, story.title);
    auto* gist = new ProseLabel(appearance, TextStyle::Muted, story.gist);
    auto* account = new ProseLabel(appearance, TextStyle::Body, story.text);
    for (ProseLabel* label : {title, gist}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    auto* offers = new FlowLayout;
    m_offers->setLayout(offers);
    offers->setContentsMargins(0, metrics::gap / 2, 0, 0);

    auto* heading = new QVBoxLayout;
    heading->addWidget(title);
    heading->addWidget(gist);
    auto* top = new QHBoxLayout;
    top->setSpacing(metrics::gap);
    heading->setSpacing(2);
    if (hasEmblem) {
        auto* emblem = new Emblem(appearance, 48, story.scene);
        emblem->setAttribute(Qt::WA_TransparentForMouseEvents);
        top->addWidget(emblem);
    }
    top->addLayout(heading, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(metrics::cardGap, metrics::gap, metrics::cardGap, metrics::gap + 2);
    column->setSpacing(metrics::gap / 2);
    column->addLayout(top);
    column->addWidget(account);
    column->addWidget(m_offers);

    const auto open = [this, account](bool isOpen) {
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

ReviewPanel::ReviewPanel(const Appearance& appearance)
    : m_appearance(appearance), m_scroll(new ScrollColumn), m_footer(new QHBoxLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    column->addWidget(m_scroll, 1);
    column->addLayout(m_footer);
    m_scroll->column().setSpacing(metrics::gap);
}

void ReviewPanel::present(const GameReview& review, const std::vector<MomentStory>& stories,
                          const ReviewExit& secondary, const ReviewExit& primary)
{
    QVBoxLayout& body = m_scroll->column();
    clearLayout(body);
    clearLayout(*m_footer);
    m_cards.clear();

    body.addWidget(new ProseLabel(m_appearance, TextStyle::Heading, headlineOf(review)));
    body.addLayout(makeScores(review));
    body.addWidget(new ProseLabel(m_appearance, TextStyle::Muted, caveatsOf(review)));
    for (int index = 0; index < std::ssize(stories); ++index) {
        body.addWidget(
            m_cards.emplace_back(makeCard(review.moments[index], stories[index], index)));
    }
    body.addWidget(new ProseLabel(m_appearance, TextStyle::Caption, upshotOf(review)));
    body.addStretch(1);
    m_scroll->scrollToTop();

    for (const ReviewExit* offer : {&secondary, &primary}) {
        auto* button = new Button(m_appearance,
                                  offer == &primary ? ButtonStyle::Primary : ButtonStyle::Secondary,
                                  offer->label);
        connect(button, &Button::clicked, this, offer->action);
        m_footer->addWidget(button, offer == &primary ? 1 : 0);
        button->show();
        setFocusProxy(button);
    }
    announce(*this, m_appearance.plain(headlineOf(review)));
}

QLayout* ReviewPanel::makeScores(const GameReview& review)
{
    auto* row = new QHBoxLayout;
    for (const Score& score : scoresOf(review)) {
        auto* stack = new QVBoxLayout;
        stack->setSpacing(0);
        for (auto* label :
             {new ProseLabel(m_appearance, TextStyle::Title, Prose(score.value)),
              new ProseLabel(m_appearance, TextStyle::Caption, Prose(score.caption))}) {
            label->setWordWrap(false);
            stack->addWidget(label);
        }
        row->addLayout(stack, 1);
    }
    return row;
}

MomentCard* ReviewPanel::makeCard(const Moment& moment, const MomentStory& story, int index)
{
    const bool hasEmblem = std::holds_alternative<Impasse>(moment.event) && hasStepToShow(moment);
    auto* card = new MomentCard(m_appearance, story, hasEmblem);
    connect(card, &MomentCard::clicked, this, [this, index] { emit momentChosen(index); });
    if (canWalkThrough(moment)) {
        connect(card->addOffer(Tr::tr("Walk through it")), &Button::clicked, this,
                [this, index] { emit walkWanted(index); });
    }
    if (canRetry(moment)) {
        connect(card->addOffer(Tr::tr("Try it again")), &Button::clicked, this,
                [this, index] { emit retryWanted(index); });
    }
    return card;
}

void ReviewPanel::showMoment(std::optional<int> index)
{
    for (int each = 0; each < std::ssize(m_cards); ++each) {
        m_cards[each]->setChecked(each == index);
    }
    if (index) {
        // Its new height is not known until it has been laid out.
        MomentCard* card = m_cards.at(*index);
        afterPaint(*m_scroll->widget(), [scroll = m_scroll, card = QPointer(card)] {
            if (card) {
                scroll->ensureWidgetVisible(card, 0, metrics::gap);
            }
        });
        m_scroll->widget()->update();
    }
}

} // namespace wings
