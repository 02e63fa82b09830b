#pragma once

#include "tutor/scene/stage.h"
#include "ui/theme/appearance.h"

#include <QPen>
#include <QPolygonF>

namespace wings {

/// A Fork's boxes, words and lines, placed for one width.
struct ForkLayout {
    struct Words {
        QRectF rect;
        QString text;
        QFont font;
        QColor colour;
        CellSet cells;
    };

    struct Box {
        QRectF rect;
        QColor fill;
        QPen edge;
        std::vector<Words> words;
        std::optional<Candidate> supposed;
    };

    struct Connector {
        QPolygonF points;
        QPen pen;
    };

    std::vector<Box> boxes;
    std::vector<Connector> connectors;
    qreal height = 0;
};

ForkLayout layOut(const Fork& fork, qreal width, const Appearance& appearance);

} // namespace wings
