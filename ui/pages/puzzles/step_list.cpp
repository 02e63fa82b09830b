#include "ui/pages/puzzles/step_list.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/theme/style_sheet.h"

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

} // namespace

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

} // namespace wings
