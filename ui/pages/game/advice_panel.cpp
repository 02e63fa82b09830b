#include "ui/pages/game/advice_panel.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/idea.h"
#include "tutor/patterns/names.h"
#include "ui/board/emblem.h"
#include "ui/keys/actions.h"
#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"
#include "ui/theme/appearance.h"
#include "ui/theme/style_sheet.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wings {
namespace {

/// Paints a step as a roomy row of wrapped text. One in bold is tinted too.
class StepDelegate : public QStyledItemDelegate {
public:
    StepDelegate(const Appearance& appearance, QListWidget& list)
        : QStyledItemDelegate(&list), m_appearance(appearance), m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const QRect row(0, 0, m_list.viewport()->width(), 0);
        const QRect text = QFontMetrics(fontOf(index))
                               .boundingRect(QRect(0, 0, row.marginsRemoved(padding()).width(), 0),
                                             Qt::TextWordWrap, index.data().toString());
        return {row.width(), text.marginsAdded(padding()).height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = m_appearance.theme();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isChosen || fontOf(index).bold()) {
            const qreal edge = m_list.hasFocus() ? 2 : 1;
            painter->setPen(isChosen ? QPen(theme.accent, edge) : QPen(Qt::NoPen));
            painter->setBrush(fontOf(index).bold() ? theme.pivot.fill : theme.wing.fill);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 6, 6);
        }
        painter->setPen(theme.text);
        painter->setFont(fontOf(index));
        painter->drawText(option.rect.marginsRemoved(padding()), Qt::TextWordWrap,
                          index.data().toString());
        painter->restore();
    }

private:
    static QFont fontOf(const QModelIndex& index)
    {
        return index.data(Qt::FontRole).value<QFont>();
    }
    QMargins padding() const { return QMargins(10, 7, 10, 7) * m_appearance.scaled(100) / 100; }

    const Appearance& m_appearance;
    const QListWidget& m_list;
};

/// Steps to choose among, a line or two each.
class StepListView : public QListWidget {
public:
    /// A sequence is numbered, and its steps that are more than routine are picked out.
    StepListView(const Appearance& appearance, const StepList& list);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    const Appearance& m_appearance;
    StepList m_list;
};

StepListView::StepListView(const Appearance& appearance, const StepList& list)
    : m_appearance(appearance), m_list(list)
{
    setAccessibleName(Tr::tr("Steps"));
    setLook(*this, "clear");
    setItemDelegate(new StepDelegate(appearance, *this));
    setWordWrap(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setMinimumHeight(appearance.scaled(120));
    addItems(QStringList(std::ssize(m_list.steps)));
    refresh();
    setCurrentRow(list.chosen);
    connect(&appearance, &Appearance::changed, this, &StepListView::refresh);
}

void StepListView::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    // The rows wrap anew, which may carry the chosen one out of sight.
    doItemsLayout();
    scrollToItem(currentItem(), PositionAtCenter);
}

void StepListView::refresh()
{
    for (int row = 0; row < count(); ++row) {
        const Deduction& step = m_list.steps[row];
        const bool standsOut = m_list.isSequence && tierOf(step.technique) != Tier::Basic;
        QString text = m_appearance.plain(summaryOf(step));
        if (m_list.isSequence) {
            text = Tr::tr("%1. %2", "a numbered step").arg(row + 1).arg(text);
        } else if (const int freed = m_list.freed[row]; freed > 0) {
            text += '\n' + Tr::tr("Frees %n digit(s)", nullptr, freed);
        }
        item(row)->setText(text);
        item(row)->setFont(
            m_appearance.font(metrics::smallText, standsOut ? QFont::Bold : QFont::Normal));
    }
}

} // namespace

AdvicePanel::AdvicePanel(const Appearance& appearance)
    : m_appearance(appearance),
      m_heading(new ProseLabel(appearance, TextStyle::Heading)),
      m_close(new Button(appearance, ButtonStyle::Quiet, say(Tr::tr("Close")))),
      m_kinds(new QWidget),
      m_scroll(new ScrollColumn),
      m_notice(new Notice(appearance)),
      m_emblem(new Emblem(appearance, 60)),
      m_text(new ProseLabel(appearance)),
      m_field(new QLineEdit),
      m_body(new QVBoxLayout),
      m_footer(new QVBoxLayout)
{
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_close, 0, Qt::AlignTop);
    m_notice->leadWith(m_emblem);
    m_field->setAccessibleName(Tr::tr("Your chain"));
    m_field->setPlaceholderText("(5=3)r1c2 - (3)r1c5 = (3)r4c5");
    addKinds();

    m_body->setSpacing(metrics::gap / 2);
    m_scroll->column().addWidget(m_notice);
    m_scroll->column().addWidget(m_text);
    m_scroll->column().addWidget(m_field);
    m_scroll->column().addLayout(m_body, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    m_scroll->column().setSpacing(12);
    column->addLayout(top);
    column->addWidget(m_kinds);
    column->addWidget(m_scroll, 1);
    column->addLayout(m_footer);

    connect(m_close, &Button::clicked, this, [this] { emit asked(Ask::Back); });
    addShortcut(ActionId::CloseAnswer, *m_close, [this] { m_close->click(); });
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        emit asked(Idea{.kind = Idea::Kind::Chain, .chain = m_field->text(), .isHandedIn = true});
    });
}

void AdvicePanel::addKinds()
{
    using enum Idea::Kind;
    auto* row = new QHBoxLayout(m_kinds);
    row->setContentsMargins(0, 0, 0, metrics::gap);
    row->setSpacing(metrics::gap / 2);
    for (const auto& [kind, label] : {std::pair{Cells, Tr::tr("Cells")},
                                      {Candidate, Tr::tr("A candidate")},
                                      {Chain, Tr::tr("A chain")}}) {
        auto* button = new Button(m_appearance, ButtonStyle::Compact, Prose(label));
        button->setCheckable(true);
        m_kindGroup.addButton(button, static_cast<int>(kind));
        row->addWidget(button, 1);
    }
    connect(&m_kindGroup, &QButtonGroup::idClicked, this,
            [this](int id) { emit asked(ideaOf(static_cast<Idea::Kind>(id))); });
}

void AdvicePanel::present(const Advice& advice)
{
    clearLayout(*m_body);
    clearLayout(*m_footer);
    m_heading->setProse(advice.heading);
    m_close->setVisible(advice.isAnswer);
    m_text->setProse(advice.text);
    m_emblem->setScene(advice.emblem.value_or(Scene()));
    m_emblem->setVisible(advice.emblem.has_value());
    if (advice.remark) {
        m_notice->tell(advice.remark->mood, advice.remark->title, advice.remark->text);
    } else {
        m_notice->dismiss();
    }

    const Idea idea = advice.idea.value_or(Idea());
    m_kinds->setVisible(advice.idea.has_value());
    m_kindGroup.button(static_cast<int>(idea.kind))->setChecked(true);
    m_field->setVisible(idea.kind == Idea::Kind::Chain);
    m_field->setText(idea.chain);

    QWidget* list = advice.list ? addList(*advice.list) : nullptr;
    Button* likeliest = addOffers(advice);
    m_body->addStretch();
    m_focusTarget = list != nullptr ? list : likeliest;
    if (idea.kind == Idea::Kind::Chain) {
        m_focusTarget = m_field;
    }
    m_scroll->scrollToTop();
}

QWidget* AdvicePanel::addList(const StepList& steps)
{
    auto* list = new StepListView(m_appearance, steps);
    m_body->addWidget(list, 1);
    list->show();
    connect(list, &StepListView::currentRowChanged, this,
            [this](int row) { emit asked(ChooseStep{row}); });
    connect(
        list, &StepListView::itemActivated, this,
        [this, ask = steps.isSequence ? Ask::UseChosen : Ask::ExplainChosen] { emit asked(ask); });
    return list;
}

Button* AdvicePanel::addOffers(const Advice& advice)
{
    // Above the pad they follow the text. On a panel of their own they stand at its foot.
    QBoxLayout* place = advice.isEditable() ? m_body : m_footer;
    if (advice.emblem && advice.isEditable()) {
        place = new QHBoxLayout;
        m_body->addLayout(place);
    }
    const auto add = [&](const Offer& offer, ButtonStyle style) {
        auto* button = new Button(m_appearance, style, offer.label);
        connect(button, &Button::clicked, this,
                [this, command = offer.command] { emit asked(command); });
        place->addWidget(button);
        // A layout would show it only later, too late for it to take the focus.
        button->show();
        return button;
    };
    Button* likeliest = nullptr;
    for (const Offer& offer : advice.offers) {
        likeliest = add(offer, ButtonStyle::Secondary);
    }
    return advice.primary ? add(*advice.primary, ButtonStyle::Primary) : likeliest;
}

} // namespace wings
