#pragma once

#include "ui/pages/library/library_model.h"
#include "ui/theme/appearance.h"

#include <QStyledItemDelegate>

namespace wings {

/// Paints a puzzle's row: a thumbnail, its name over its state, and the techniques that it needs.
class PuzzleDelegate : public QStyledItemDelegate {
public:
    PuzzleDelegate(const Appearance& appearance, const LibraryModel& model, QObject* parent);

    int rowHeight() const { return m_appearance.scaled(64); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    QRect thumbnailIn(const QRect& row) const;
    QRect textIn(const QRect& row) const;
    /// From the right edge of `room`. Gives where they begin.
    int paintTags(QPainter& painter, const QRect& room, QStringList tags, const QColor& fill) const;
    void paintText(QPainter& painter, const QRect& room, const LibraryEntry& entry) const;

    const Appearance& m_appearance;
    const LibraryModel& m_model;
};

/// A board in small, with no candidates. Where digits could not be read, they are dots.
void paintThumbnail(QPainter& painter, const QRectF& square, const Position& position,
                    const Theme& theme);
/// Shows that a row of one of the library's lists is selected, pointed at or has the focus.
void paintRowBackground(QPainter& painter, const QStyleOptionViewItem& option, const Theme& theme);

} // namespace wings
