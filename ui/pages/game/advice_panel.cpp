#include "ui/pages/game/advice_panel.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/advice.h"
#include "tutor/patterns/names.h"
#include "ui/keys/actions.h"
#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"
#include "ui/theme/appearance.h"
#include "ui/theme/style_sheet.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QShortcut>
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

/// Lets a key press a button whenever that is visible, and says so in its tool tip.
void bindKey(QAbstractButton& button, const QKeySequence& key)
{
    QObject::connect(new QShortcut(key, &button), &QShortcut::activated, &button,
                     &QAbstractButton::click);
    button.setToolTip(Tr::tr("Key: %1").arg(key.toString(QKeySequence::NativeText)));
}

/// Steps to choose among, a line or two each.
class StepList : public QListWidget {
public:
    /// A sequence is numbered, and its steps that are more than routine are picked out.
    StepList(const Appearance& appearance, const StepMenu& menu);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    const Appearance& m_appearance;
    std::vector<Deduction> m_steps;
    bool m_isSequence;
};

StepList::StepList(const Appearance& appearance, const StepMenu& menu)
    : m_appearance(appearance), m_steps(menu.steps), m_isSequence(menu.isSequence)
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
    addItems(QStringList(std::ssize(m_steps)));
    refresh();
    setCurrentRow(menu.chosen);
    connect(&appearance, &Appearance::changed, this, &StepList::refresh);
}

void StepList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    // The rows wrap anew, which may carry the chosen one out of sight.
    doItemsLayout();
    scrollToItem(currentItem(), PositionAtCenter);
}

void StepList::refresh()
{
    for (int row = 0; row < count(); ++row) {
        const Deduction& step = m_steps[row];
        const bool standsOut = m_isSequence && tierOf(step.technique) != Tier::Basic;
        QString text = m_appearance.plain(summaryOf(step));
        if (m_isSequence) {
            text = Tr::tr("%1. %2", "a numbered step").arg(row + 1).arg(text);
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
      m_corner(new QHBoxLayout),
      m_scroll(new ScrollColumn),
      m_notice(new Notice(appearance)),
      m_text(new ProseLabel(appearance)),
      m_field(new QLineEdit),
      m_body(new QVBoxLayout),
      m_footer(new QVBoxLayout)
{
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addLayout(m_corner);

    m_body->setSpacing(metrics::gap / 2);
    m_scroll->column().addWidget(m_notice);
    m_scroll->column().addWidget(m_text);
    m_scroll->column().addWidget(m_field);
    m_scroll->column().addLayout(m_body, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    column->addLayout(top);
    column->addWidget(m_scroll, 1);
    column->addLayout(m_footer);
    // It is copied first, since it brings the advice that replaces it.
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        const auto submit = m_submit;
        submit(m_field->text());
    });
}

void AdvicePanel::present(const Advice& advice)
{
    for (QLayout* part : std::initializer_list<QLayout*>{m_corner, m_body, m_footer}) {
        clearLayout(*part);
    }

    m_heading->setProse(advice.heading);
    m_text->setProse(advice.text);
    if (advice.remark) {
        m_notice->tell(advice.remark->mood, advice.remark->title, advice.remark->text);
    } else {
        m_notice->dismiss();
    }

    const Field field = advice.field.value_or(Field());
    m_field->setVisible(advice.field.has_value());
    m_field->setAccessibleName(field.name);
    m_field->setPlaceholderText(field.example);
    m_field->setText(field.text);
    m_submit = field.submit;

    StepList* list = advice.menu ? new StepList(m_appearance, *advice.menu) : nullptr;
    if (list) {
        m_body->addWidget(list, 1);
        list->show();
        connect(list, &StepList::currentRowChanged, this, &AdvicePanel::stepChosen);
        connect(list, &StepList::itemActivated, this, advice.menu->activate);
    }
    for (const Offer& offer : advice.rows) {
        addButton(*m_body, ButtonStyle::Row, offer);
    }
    m_body->addStretch();

    Button* likeliest = nullptr;
    for (const Offer& offer : advice.secondary) {
        likeliest = addButton(*m_footer, ButtonStyle::Secondary, offer);
    }
    if (advice.primary) {
        likeliest = addButton(*m_footer, ButtonStyle::Primary, *advice.primary);
    }
    if (advice.close) {
        Button* button =
            addButton(*m_corner, ButtonStyle::Quiet, {say(Tr::tr("Close")), advice.close});
        bindKey(*button, rowOf(ActionId::CloseAnswer).keys.front());
        m_corner->setAlignment(button, Qt::AlignTop);
        likeliest = likeliest ? likeliest : button;
    }
    m_focusTarget = list ? static_cast<QWidget*>(list) : likeliest;
    if (advice.field) {
        m_focusTarget = m_field;
    }
    m_scroll->scrollToTop();
}

Button* AdvicePanel::addButton(QBoxLayout& layout, ButtonStyle style, const Offer& offer)
{
    auto* button = new Button(m_appearance, style, offer.label);
    connect(button, &Button::clicked, this, offer.action);
    if (offer.key != 0) {
        bindKey(*button, static_cast<Qt::Key>(offer.key));
    }
    layout.addWidget(button);
    // A layout would show it only later, too late for it to take the focus.
    button->show();

    return button;
}

} // namespace wings
