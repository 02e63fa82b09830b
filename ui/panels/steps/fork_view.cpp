#include "ui/panels/steps/fork_view.h"

#include "text/tr.h"
#include "tutor/scene/stage.h"
#include "ui/board/board_widget.h"
#include "ui/panels/prose_label.h"
#include "ui/theme/appearance.h"

#include <QFontMetricsF>
#include <QMouseEvent>
#include <QPainter>
#include <QPen>
#include <QPolygonF>
#include <QtMath>

#include <algorithm>

namespace wings {
namespace {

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

class ForkPlanner {
public:
    ForkPlanner(const Fork& fork, qreal width, const Appearance& appearance)
        : m_fork(fork),
          m_width(width),
          m_appearance(appearance),
          m_theme(appearance.theme()),
          m_isStacked(fork.branches.size() > 2)
    {
    }

    ForkLayout plan()
    {
        const qreal drop = m_appearance.scaled(m_isStacked ? 8 : 20);
        const QRectF top = addPill(m_fork.split, 1, m_theme.pivot, m_theme.text);
        const std::vector<QRectF> cards =
            m_isStacked ? stackCards(top.bottom() + drop) : pairCards(top.bottom() + drop);
        std::optional<QRectF> foot;
        if (!m_fork.conclusion.isEmpty()) {
            Swatch swatch = m_theme.swatch(m_fork.conclusionTone);
            swatch.line = swatch.ink;
            foot = addPill(m_fork.conclusion, cards.back().bottom() + drop, swatch, swatch.ink);
        }
        // Stacked cases read as a list, and lines among them would only be a tangle.
        for (std::size_t index = 0; !m_isStacked && index < cards.size(); ++index) {
            const QPen pen = penOf(m_fork.branches[index]);
            m_layout.connectors.push_back({lineBetween(top, cards[index]), pen});
            if (foot) {
                m_layout.connectors.push_back({lineBetween(cards[index], *foot), pen});
            }
        }
        m_layout.height = foot.value_or(cards.back()).bottom() + 2;
        return std::move(m_layout);
    }

private:
    qreal padding() const { return m_appearance.scaled(7); }

    QPen penOf(const Fork::Branch& branch) const
    {
        const QColor& colour =
            branch.lines.empty() ? m_theme.outline : m_theme.swatch(branch.tone).line;
        return {colour, 1.5, lineStyleOf(branch.tone), Qt::FlatCap};
    }

    /// Adds centred words at the foot of a box, and grows it to hold them.
    void write(ForkLayout::Box& box, const Prose& prose, const QFont& font, const QColor& colour)
    {
        ForkLayout::Words words{.font = font, .colour = colour};
        for (const Span& span : m_appearance.wording().spans(prose)) {
            words.text += span.text;
            words.cells |= span.cells;
        }
        const qreal room = box.rect.width() - 1.5 * padding();
        const qreal height = QFontMetricsF(font)
                                 .boundingRect({0, 0, room, 0}, Qt::TextWordWrap, words.text)
                                 .height();
        words.rect = {box.rect.center().x() - room / 2, box.rect.bottom() - padding(), room,
                      height + m_appearance.scaled(2)};
        box.rect.setHeight(box.rect.height() + words.rect.height());
        box.words.push_back(std::move(words));
    }

    QRectF addPill(const Prose& prose, qreal top, const Swatch& swatch, const QColor& ink)
    {
        const QFont font = m_appearance.font(14, QFont::DemiBold);
        const qreal wanted = QFontMetricsF(font).horizontalAdvance(m_appearance.plain(prose));
        const qreal most = m_width - 2;
        const qreal width = std::min(most, wanted + 6 * padding());
        ForkLayout::Box box{.rect = {(m_width - width) / 2, top, width, 2 * padding()},
                            .fill = swatch.fill,
                            .edge = {swatch.line, 1.3}};
        write(box, prose, font, ink);
        return m_layout.boxes.emplace_back(std::move(box)).rect;
    }

    void writeLine(ForkLayout::Box& box, const Fork::Line& line)
    {
        using enum Fork::Line::Weight;
        write(box, line.text,
              m_appearance.font(line.weight == Note ? 12 : 13,
                                line.weight == Strong ? QFont::DemiBold : QFont::Normal),
              line.weight == Note ? m_theme.mutedText : m_theme.text);
    }

    /// A card with only its heading so far.
    ForkLayout::Box cardOf(const Fork::Branch& branch, qreal left, qreal top, qreal width)
    {
        ForkLayout::Box box{.rect = {left, top, width, 2 * padding()},
                            .fill = m_theme.surface,
                            .edge = penOf(branch),
                            .supposed = branch.supposed};
        write(box, branch.heading, m_appearance.font(14, QFont::DemiBold),
              m_theme.swatch(branch.tone).ink);
        return box;
    }

    static std::vector<Fork::Line> linesOf(const Fork::Branch& branch)
    {
        return branch.lines.empty()
                   ? std::vector<Fork::Line>{{say(Tr::tr("then what?")), Fork::Line::Weight::Note}}
                   : branch.lines;
    }

    std::vector<QRectF> pairCards(qreal top)
    {
        const qreal width = (m_width - 2 - metrics::gap) / 2;
        qreal left = 1;
        qreal height = 0;
        for (const Fork::Branch& branch : m_fork.branches) {
            ForkLayout::Box& box = m_layout.boxes.emplace_back(cardOf(branch, left, top, width));
            for (const Fork::Line& line : linesOf(branch)) {
                writeLine(box, line);
            }
            height = std::max(height, box.rect.height());
            left += width + metrics::gap;
        }
        std::vector<QRectF> cards;
        for (ForkLayout::Box& box : m_layout.boxes) {
            if (box.supposed) {
                box.rect.setHeight(height);
                cards.push_back(box.rect);
            }
        }
        return cards;
    }

    /// Stacked cases are many, so each is one row: its heading, and beside it its outcome.
    std::vector<QRectF> stackCards(qreal top)
    {
        std::vector<QRectF> cards;
        for (const Fork::Branch& branch : m_fork.branches) {
            const qreal width = m_width - 2;
            ForkLayout::Box box = cardOf(branch, 1, top, 0.4 * width);
            ForkLayout::Box outcome{
                .rect = {box.rect.right(), top + 1, 0.6 * width, 2 * padding()}};
            writeLine(outcome, linesOf(branch).back());
            box.rect |= outcome.rect;
            box.words.push_back(outcome.words.front());
            cards.push_back(m_layout.boxes.emplace_back(std::move(box)).rect);
            top = cards.back().bottom() + m_appearance.scaled(5);
        }
        return cards;
    }

    static QPolygonF lineBetween(const QRectF& upper, const QRectF& lower)
    {
        return QList{QPointF(upper.center().x(), upper.bottom()),
                     QPointF(lower.center().x(), lower.top())};
    }

    const Fork& m_fork;
    qreal m_width;
    const Appearance& m_appearance;
    const Theme& m_theme;
    bool m_isStacked;
    ForkLayout m_layout;
};

ForkLayout layOut(const Fork& fork, qreal width, const Appearance& appearance)
{
    return fork.branches.empty() ? ForkLayout() : ForkPlanner(fork, width, appearance).plan();
}

} // namespace

ForkView::ForkView(const BoardWidget& board) : m_board(board), m_appearance(board.appearance())
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMouseTracking(true);
    setAccessibleName(Tr::tr("Diagram of the cases"));
    connect(&board, &BoardWidget::sceneChanged, this, [this] { update(); });
    connect(&m_appearance, &Appearance::changed, this, &ForkView::refresh);
    hide();
}

void ForkView::setFork(Fork fork)
{
    m_fork = std::move(fork);
    if (parentWidget()) {
        setVisible(!m_fork.branches.empty());
    }
    refresh();
}

void ForkView::refresh()
{
    QStringList spoken;
    for (const ForkLayout::Box& box : layOut(m_fork, width(), m_appearance).boxes) {
        for (const ForkLayout::Words& words : box.words) {
            spoken << words.text;
        }
    }
    setAccessibleDescription(spoken.join(Tr::tr(", ")));
    updateGeometry();
    update();
}

int ForkView::heightForWidth(int width) const
{
    return qCeil(layOut(m_fork, width, m_appearance).height);
}

QSize ForkView::sizeHint() const
{
    const int width = m_appearance.scaled(260);
    return {width, heightForWidth(width)};
}

void ForkView::paintEvent(QPaintEvent* /*event*/)
{
    const ForkLayout layout = layOut(m_fork, width(), m_appearance);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ForkLayout::Connector& connector : layout.connectors) {
        painter.setPen(connector.pen);
        painter.drawPolyline(connector.points);
    }
    for (const ForkLayout::Box& box : layout.boxes) {
        const std::optional<int> shown = m_board.shownCase();
        const bool fades = shown && box.supposed && *shown < std::ssize(m_fork.branches) &&
                           box.supposed != m_fork.branches[*shown].supposed;
        painter.setOpacity(fades ? 0.4 : 1);
        const qreal radius = m_appearance.scaled(box.supposed ? metrics::radius : 15);
        painter.setPen(box.edge);
        painter.setBrush(box.fill);
        painter.drawRoundedRect(box.rect, radius, radius);
        for (const ForkLayout::Words& words : box.words) {
            painter.setFont(words.font);
            painter.setPen(words.colour);
            painter.drawText(words.rect, Qt::AlignCenter | Qt::TextWordWrap, words.text);
        }
    }
}

std::optional<Candidate> ForkView::branchAt(QPointF point) const
{
    for (const ForkLayout::Box& box : layOut(m_fork, width(), m_appearance).boxes) {
        if (box.rect.contains(point)) {
            return box.supposed;
        }
    }
    return std::nullopt;
}

void ForkView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Candidate> supposed = branchAt(event->position())) {
        emit branchClicked(*supposed);
    }
}

void ForkView::mouseMoveEvent(QMouseEvent* event)
{
    CellSet named;
    for (const ForkLayout::Box& box : layOut(m_fork, width(), m_appearance).boxes) {
        for (const ForkLayout::Words& words : box.words) {
            if (words.rect.contains(event->position())) {
                named = words.cells;
            }
        }
    }
    pointAtCells(*this, named);
    setCursor(branchAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ForkView::leaveEvent(QEvent* /*event*/)
{
    pointAtCells(*this, {});
}

} // namespace wings
