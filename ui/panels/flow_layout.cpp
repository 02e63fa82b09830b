#include "ui/panels/flow_layout.h"

#include "ui/theme/theme.h"

namespace wings {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent)
{
    setContentsMargins({});
    setSpacing(metrics::gap * 3 / 4);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
}

QList<QRect> FlowLayout::places(int width) const
{
    QList<QRect> found;
    QRect row;
    for (const QLayoutItem* item : m_items) {
        if (item->isEmpty()) {
            found << QRect();
            continue;
        }
        QRect place(QPoint(row.isEmpty() ? 0 : row.width() + spacing(), row.top()),
                    item->sizeHint());
        if (!row.isEmpty() && place.right() >= width) {
            place.moveTo(0, row.top() + row.height() + spacing());
            row = {};
        }
        row |= place;
        found << place;
    }
    return found;
}

int FlowLayout::heightForWidth(int width) const
{
    QRect all;
    for (const QRect& place : places(width)) {
        all |= place;
    }
    return all.height();
}

QSize FlowLayout::minimumSize() const
{
    QSize largest(0, 0);
    for (const QLayoutItem* item : m_items) {
        largest = largest.expandedTo(item->minimumSize());
    }
    return largest;
}

void FlowLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    const QList<QRect> found = places(rect.width());
    for (int index = 0; index < count(); ++index) {
        m_items[index]->setGeometry(found[index].translated(rect.topLeft()));
    }
}

} // namespace wings
