#include "ui/pages/library/collection_list.h"

#include "text/tr.h"
#include "ui/keys/actions.h"
#include "ui/pages/library/library_model.h"
#include "ui/pages/library/puzzle_delegate.h"
#include "ui/theme/style_sheet.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <algorithm>
#include <numeric>

namespace wings {
namespace {

/// Null for all puzzles.
constexpr int collectionRole = Qt::UserRole;
constexpr int sizeRole = Qt::UserRole + 1;
constexpr int deletedRole = Qt::UserRole + 2;

std::optional<QString> collectionIn(const QVariant& value)
{
    return value.isValid() ? std::optional(value.toString()) : std::nullopt;
}

/// Paints a name, and at the right how many puzzles it stands for.
class CollectionDelegate : public QStyledItemDelegate {
public:
    CollectionDelegate(const Appearance& appearance, QObject* parent)
        : QStyledItemDelegate(parent), m_appearance(appearance)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return {0, m_appearance.scaled(36)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = m_appearance.theme();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const int inset = m_appearance.scaled(10);
        QRect room = option.rect.adjusted(inset, 0, -inset, 0);
        QRect size;
        painter->save();
        paintRowBackground(*painter, option, theme);
        painter->setFont(m_appearance.font(metrics::smallText));
        painter->setPen(theme.mutedText);
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                          QLocale().toString(index.data(sizeRole).toInt()), &size);
        room.setRight(size.left() - inset);
        painter->setFont(
            m_appearance.font(metrics::smallText + 1, isChosen ? QFont::DemiBold : QFont::Normal));
        painter->setPen(theme.text);
        painter->drawText(room, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(shortened(index.data().toString()),
                                                            Qt::ElideMiddle, room.width()));
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override
    {
        QWidget* const editor = QStyledItemDelegate::createEditor(parent, option, index);
        editor->setAccessibleName(Tr::tr("Name of the collection"));
        return editor;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect);
    }

private:
    const Appearance& m_appearance;
};

} // namespace

CollectionList::CollectionList(const Appearance& appearance, Settings& settings)
    : m_settings(settings), m_chosen(settings.get(options::collection))
{
    setItemDelegate(new CollectionDelegate(appearance, this));
    setAccessibleName(Tr::tr("Collections"));
    setLook(*this, "clear");
    setEditTriggers(EditKeyPressed | DoubleClicked);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    viewport()->setAttribute(Qt::WA_Hover);
    hide();

    const auto fitRows = [this, &appearance] {
        setFixedWidth(appearance.scaled(180));
        scheduleDelayedItemsLayout();
    };
    fitRows();
    connect(&appearance, &Appearance::changed, this, fitRows);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && !m_isUpdating) {
            chooseRow(collectionIn(item->data(collectionRole)), item->data(deletedRole).toBool());
        }
    });
    connect(this, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const QString name = item->data(collectionRole).toString();
        const QString typed = item->text();
        if (typed != name && !m_isUpdating) {
            // The new name comes with the next survey, if it is taken up.
            item->setText(name);
            emit renameRequested(name, typed);
        }
    });
}

bool CollectionList::isSetChosen() const
{
    const auto found = std::ranges::find(m_collections, m_chosen, &Collection::name);
    return found != m_collections.end() && found->isSet;
}

void CollectionList::choose(const std::optional<QString>& collection)
{
    chooseRow(collection, false);
}

void CollectionList::chooseRow(const std::optional<QString>& collection, bool showsDeleted)
{
    if (collection == m_chosen && showsDeleted == m_showsDeleted) {
        return;
    }
    m_showsDeleted = showsDeleted;
    m_chosen = collection;
    m_settings.set(options::collection, collection);
    markChosen();
    emit choiceChanged();
}

void CollectionList::list(const LibrarySurvey& survey)
{
    // Making the rows again would end a renaming.
    if (count() == 0 || survey.own != m_own || survey.deleted != m_deleted ||
        survey.collections != m_collections) {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_own = survey.own;
        m_deleted = survey.deleted;
        m_collections = survey.collections;
        clear();
        addRow(nameOfAllPuzzles(), std::nullopt,
               std::transform_reduce(m_collections.begin(), m_collections.end(), m_own, std::plus(),
                                     std::mem_fn(&Collection::size)));
        if (!m_collections.empty()) {
            addRow(nameOfOwnPuzzles(), QStringLiteral(""), m_own);
        }
        for (const Collection& collection : m_collections) {
            addRow(collection.name, collection.name, collection.size);
        }
        if (m_deleted > 0) {
            addRow(nameOfDeletedPuzzles(), std::nullopt, m_deleted);
            item(count() - 1)->setData(deletedRole, true);
        }
    }
    setVisible(count() > 1);
    if (!markChosen()) {
        choose(std::nullopt);
    }
    if (std::exchange(m_awaitsName, false)) {
        renameChosen();
    }
}

void CollectionList::renameChosen()
{
    if (isCollectionChosen() && state() != EditingState) {
        setFocus();
        editItem(currentItem());
    }
}

void CollectionList::keyPressEvent(QKeyEvent* event)
{
    if (state() == EditingState) {
        // The Enter that ends a renaming comes on to here.
        event->accept();
    } else if (triggers(*event, ActionId::DeleteListed)) {
        emit deleteRequested();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void CollectionList::addRow(const QString& label, const std::optional<QString>& collection,
                            int size)
{
    auto* const item = new QListWidgetItem(label);
    item->setData(collectionRole, collection ? QVariant(*collection) : QVariant());
    item->setData(sizeRole, size);
    item->setData(Qt::AccessibleTextRole,
                  QStringList{label, Tr::tr("%Ln puzzle(s)", nullptr, size)}.join(", "));
    item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, collection && !collection->isEmpty()));
    addItem(item);
}

bool CollectionList::markChosen()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    for (int row = 0; row < count(); ++row) {
        if (collectionIn(item(row)->data(collectionRole)) == m_chosen &&
            item(row)->data(deletedRole).toBool() == m_showsDeleted) {
            setCurrentRow(row);
            return true;
        }
    }
    return false;
}

} // namespace wings
