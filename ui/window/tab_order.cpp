#include "ui/window/tab_order.h"

#include <QLayout>

#include <algorithm>

namespace wings {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget()) {
            widgets << item->widget();
        } else if (item->layout()) {
            addLaidOut(*item->layout(), widgets);
        }
    }
}

/// Everything that shows below a widget: depth first, and in each the laid-out children first.
void addShown(const QWidget& parent, QWidgetList& shown)
{
    QWidgetList children;
    if (parent.layout()) {
        addLaidOut(*parent.layout(), children);
    }
    for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child)) {
            children << child;
        }
    }
    for (QWidget* child : children) {
        if (child->isVisible() && !child->isWindow()) {
            shown << child;
            addShown(*child, shown);
        }
    }
}

} // namespace

QWidget* nextTabStop(const QWidget& window, bool forwards)
{
    QWidgetList shown;
    addShown(window, shown);
    if (!forwards) {
        std::ranges::reverse(shown);
    }
    const qsizetype current = shown.indexOf(window.focusWidget());
    for (qsizetype step = 1; step <= shown.size(); ++step) {
        QWidget* widget = shown[(current + step) % shown.size()];
        if (widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            !widget->focusProxy()) {
            return widget;
        }
    }
    return nullptr;
}

} // namespace wings
