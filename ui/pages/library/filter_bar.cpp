#include "ui/pages/library/filter_bar.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/pages/library/library_model.h"
#include "ui/pages/library/menu_button.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>
#include <array>

namespace wings {
namespace {

struct OrderChoice {
    LibraryOrder order;
    QString label;
};

std::array<OrderChoice, 5> orderChoices()
{
    using enum LibraryOrder;
    return {{{LastOpened, Tr::tr("Last opened first")},
             {AsAdded, Tr::tr("In the order added")},
             {Name, Tr::tr("By name")},
             {EasiestFirst, Tr::tr("Easiest first")},
             {HardestFirst, Tr::tr("Hardest first")}}};
}

bool givesTagsAway(LibraryOrder order)
{
    return order == LibraryOrder::EasiestFirst || order == LibraryOrder::HardestFirst;
}

QString labelOf(PuzzleState state)
{
    const std::array labels{Tr::tr("Finished or not"), Tr::tr("Not opened yet"),
                            Tr::tr("Unfinished"), Tr::tr("Finished"), Tr::tr("Faulty")};
    return labels.at(static_cast<std::size_t>(state));
}

QString basicsLabel()
{
    return Tr::tr("Basics only");
}

/// Adds items to a menu, of which one is chosen.
class Choices {
public:
    explicit Choices(QMenu& menu) : m_menu(menu), m_group(new QActionGroup(&menu)) {}

    QAction* add(const QString& label, bool isChosen, const std::function<void()>& choose)
    {
        QAction* const action = m_menu.addAction(label, &m_menu, choose);
        action->setCheckable(true);
        action->setChecked(isChosen);
        return m_group->addAction(action);
    }

private:
    QMenu& m_menu;
    QActionGroup* m_group;
};

} // namespace

FilterBar::FilterBar(const Appearance& appearance, Settings& settings)
    : m_settings(settings),
      m_search(new QLineEdit),
      m_filterButton(new MenuButton(appearance, Tr::tr("Filter"),
                                    [this](QMenu& menu) { fillFilterMenu(menu); }))
{
    m_filter.order = settings.get(options::libraryOrder);
    m_search->setPlaceholderText(Tr::tr("Search by name"));
    m_search->setAccessibleName(Tr::tr("Search by name"));
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter.text = text.trimmed();
        followChange();
    });
    connect(m_search, &QLineEdit::returnPressed, this, &FilterBar::searchEnded);
    // It is lit while it narrows the list, whatever a click would make of it.
    m_filterButton->setCheckable(true);
    connect(m_filterButton, &Button::clicked, this,
            [this] { m_filterButton->setChecked(!m_filterButton->isChecked()); });

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(metrics::gap);
    row->addWidget(m_search, 1);
    row->addWidget(m_filterButton);
    row->addWidget(
        new MenuButton(appearance, Tr::tr("View"), [this](QMenu& menu) { fillViewMenu(menu); }));
    setFocusProxy(m_search);
}

bool FilterBar::isNarrowing() const
{
    return !m_filter.text.isEmpty() || m_filterButton->isChecked();
}

void FilterBar::clear()
{
    m_filter = {.order = m_filter.order};
    m_search->clear();
    followChange();
}

void FilterBar::fillFilterMenu(QMenu& menu)
{
    using enum PuzzleState;
    Choices states(menu);
    for (const PuzzleState state : {Any, NotOpened, Unfinished, Finished, Faulty}) {
        states.add(labelOf(state), state == m_filter.state, [this, state] {
            m_filter.state = state;
            followChange();
        });
    }
    menu.addSeparator();
    if (m_settings.get(options::hidesTags)) {
        menu.addAction(Tr::tr("Tags are hidden"))->setEnabled(false);
        return;
    }
    Choices tags(menu);
    tags.add(Tr::tr("Any technique"), !m_filter.technique && !m_filter.needsOnlyBasics,
             [this] { chooseTag({}, false); });
    tags.add(basicsLabel(), m_filter.needsOnlyBasics, [this] { chooseTag({}, true); });
    for (const Technique technique : m_tags) {
        tags.add(nameOfNeed(technique), technique == m_filter.technique,
                 [this, technique] { chooseTag(technique, false); });
    }
}

void FilterBar::fillViewMenu(QMenu& menu)
{
    const bool isHidden = m_settings.get(options::hidesTags);
    Choices orders(menu);
    for (const OrderChoice& choice : orderChoices()) {
        orders
            .add(choice.label, choice.order == m_filter.order,
                 [this, order = choice.order] { chooseOrder(order); })
            ->setEnabled(m_offersOrders && (!isHidden || !givesTagsAway(choice.order)));
    }
    menu.addSeparator();
    QAction* const hide =
        menu.addAction(Tr::tr("Hide tags"), this, [this, isHidden] { hideTags(!isHidden); });
    hide->setCheckable(true);
    hide->setChecked(isHidden);
}

void FilterBar::chooseTag(std::optional<Technique> technique, bool needsOnlyBasics)
{
    m_filter.technique = technique;
    m_filter.needsOnlyBasics = needsOnlyBasics;
    followChange();
}

void FilterBar::chooseOrder(LibraryOrder order)
{
    m_filter.order = order;
    m_settings.set(options::libraryOrder, order);
    followChange();
}

void FilterBar::hideTags(bool hidden)
{
    m_settings.set(options::hidesTags, hidden);
    if (hidden && givesTagsAway(m_filter.order)) {
        chooseOrder(LibraryOrder::LastOpened);
    }
    chooseTag({}, false);
}

void FilterBar::followChange()
{
    QStringList chosen;
    if (m_filter.state != PuzzleState::Any) {
        chosen.append(labelOf(m_filter.state));
    }
    if (m_filter.technique || m_filter.needsOnlyBasics) {
        chosen.append(m_filter.technique ? nameOfNeed(*m_filter.technique) : basicsLabel());
    }
    m_filterButton->setChecked(!chosen.isEmpty());
    m_filterButton->setLabel(chosen.isEmpty() ? say(Tr::tr("Filter"))
                                              : Prose(Tr::tr("Filter: %1").arg(chosen.join(", "))));
    emit changed();
}

} // namespace wings
