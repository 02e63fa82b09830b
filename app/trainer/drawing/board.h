#pragma once

#include "app/trainer/drawing/style.h"
#include "formats/draft.h"

#include <QImage>

#include <vector>

namespace wings::drawing {

struct Content : DraftCell {
    bool isHandwritten = false;
    /// Letters or signs, drawn in place of a value.
    QString text;
    /// It has a Killer cage's dashed outline, and perhaps its sum.
    bool isCaged = false;
};

/// A square grid of any size, row by row.
struct Board {
    QSize box{3, 3};
    std::vector<Content> cells;

    static Board of(const Draft& draft);
    int size() const { return box.width() * box.height(); }
};

struct DrawnCell {
    QRectF rect;
    /// The centre of each mark that it has.
    std::array<QPointF, Digit::count> marks;
    /// That of its value or its marks, in cells.
    double digitHeight = 0;
};

struct Drawing {
    /// The grid, with half a cell of paper round it.
    QImage image;
    std::vector<DrawnCell> cells;
};

Drawing draw(const Board& board, const Style& style, Random& random);

} // namespace wings::drawing
