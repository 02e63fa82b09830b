#include "ui/board/board_picture.h"

#include "ui/board/legend.h"

#include <QFontMetrics>
#include <QPainter>

namespace wings {
namespace {

/// Where the parts of a stage lie in its picture.
class StageLayout {
public:
    StageLayout(const Stage& stage, const Wording& wording) : m_stage(stage), m_wording(wording)
    {
        addPassage(programFont(24, QFont::Bold), wording.plain(stage.title));
        addPassage(programFont(19), wording.plain(stage.text).replace("\n\n", "\n"));
    }

    QSize size() const { return {side, m_bottom}; }
    QRect grid() const { return m_geometry.gridRect().toRect(); }

    void paint(QPainter& painter) const
    {
        const Theme& theme = Theme::light();
        paintBoard(painter, m_geometry, m_stage.scene, theme, m_wording);
        paintLegend(painter, QRect(grid().left(), side, grid().width(), legendHeight),
                    m_stage.scene, theme, m_wording, 17);
        painter.setPen(theme.text);
        for (const auto& [font, text, place] : m_passages) {
            painter.setFont(font);
            painter.drawText(place, Qt::TextWordWrap, text);
        }
    }

private:
    static constexpr int side = 800;
    static constexpr int edge = 16;
    static constexpr int legendHeight = 36;

    struct Passage {
        QFont font;
        QString text;
        QRect place;
    };

    void addPassage(const QFont& font, const QString& text)
    {
        if (!text.isEmpty()) {
            QRect place = QFontMetrics(font).boundingRect(
                QRect(grid().left(), m_bottom, grid().width(), 0), Qt::TextWordWrap, text);
            place.setWidth(grid().width());
            m_passages.push_back({font, text, place});
            m_bottom = place.bottom() + edge;
        }
    }

    const Stage& m_stage;
    const Wording& m_wording;
    BoardGeometry m_geometry{QRectF(0, edge, side - edge, side - edge)};
    std::vector<Passage> m_passages;
    int m_bottom = side + legendHeight - 1 + edge;
};

} // namespace

QImage pictureOf(const Stage& stage, const Wording& wording)
{
    const StageLayout layout(stage, wording);
    QImage picture(layout.size(), QImage::Format_RGB32);
    picture.fill(Theme::light().surface);
    QPainter painter(&picture);
    layout.paint(painter);
    return picture;
}

void paintPage(QPainter& painter, const QRectF& page, const QString& heading, const Stage& stage,
               const Wording& wording)
{
    constexpr int headingHeight = 40;
    const StageLayout layout(stage, wording);
    const QSizeF size = layout.size() + QSize(0, headingHeight);
    const qreal scale = std::min(page.width() / size.width(), page.height() / size.height());
    painter.translate(page.center().x() - scale * size.width() / 2, page.top());
    painter.scale(scale, scale);

    const QFont font = programFont(24, QFont::Bold);
    const QRect line(layout.grid().left(), 0, layout.grid().width(), headingHeight);
    painter.setFont(font);
    painter.setPen(Theme::light().text);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetrics(font).elidedText(heading, Qt::ElideRight, line.width()));
    painter.translate(0, headingHeight);
    layout.paint(painter);
}

} // namespace wings
