#include "ui/board/legend.h"

#include "text/tr.h"
#include "ui/board/paint/canvas.h"

#include <QFontMetricsF>

#include <algorithm>
#include <functional>

namespace wings {
namespace {

struct LegendEntry {
    QString label;
    std::function<void(QPainter&, const QRectF&)> paintSample;
};

std::vector<LegendEntry> legendEntries(const Scene& scene, const Theme& theme,
                                       const Wording& wording)
{
    std::vector<LegendEntry> entries;
    const auto add = [&](const Prose& caption, decltype(LegendEntry::paintSample) paintSample) {
        const QString label = capitalised(wording.plain(caption));
        if (!label.isEmpty() && std::ranges::count(entries, label, &LegendEntry::label) == 0) {
            entries.push_back({label, std::move(paintSample)});
        }
    };
    for (const Role::Look look : {Role::Look::Pivot, Role::Look::Wing}) {
        for (const Cell cell : scene.cellsLooking(look)) {
            add(scene.roles.at(cell).label, [&theme, look](QPainter& painter, const QRectF& rect) {
                paintRoleCell(painter, rect, look, theme, rect.width() / 10);
            });
        }
    }
    for (const Arm& arm : scene.arms) {
        add(say(arm.isLink ? Tr::tr("Only two places") : Tr::tr("See each other")),
            [&theme, sample = Arm{arm.one, arm.other, {}, Tone::Plain, arm.isLink}](
                QPainter& painter, const QRectF& rect) {
                paintArm(painter, {rect.left(), rect.center().y(), rect.right(), rect.center().y()},
                         rect.height() / 2, sample, theme);
            });
    }
    for (const Region& region : scene.regions) {
        add(region.cells.empty() ? Prose() : region.caption,
            [&theme, tone = region.tone,
             style = region.isScattered ? Qt::NoPen : lineStyleOf(region.tone)](
                QPainter& painter, const QRectF& rect) {
                painter.setPen(QPen(theme.swatch(tone).line, 1.2, style));
                painter.setBrush(theme.swatch(tone).fill);
                painter.drawRect(rect.adjusted(1, 1, -1, -1));
            });
    }
    for (const Link& link : scene.links) {
        add(link.caption, [pen = penOf(link, theme, link.kind == Link::Kind::Group ? 1 : 2)](
                              QPainter& painter, const QRectF& rect) {
            painter.setPen(pen);
            painter.drawLine(rect.bottomLeft(), rect.topRight());
        });
    }
    if (!scene.zone.empty()) {
        add(scene.zoneCaption, [&theme](QPainter& painter, const QRectF& rect) {
            painter.fillRect(rect, theme.strike.fill);
            paintHatch(painter, rect, theme, 3);
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(rect);
        });
    }
    return entries;
}

} // namespace

void paintLegend(QPainter& painter, const QRectF& rect, const Scene& scene, const Theme& theme,
                 const Wording& wording, int fontPixels)
{
    const std::vector<LegendEntry> entries = legendEntries(scene, theme, wording);
    const auto entryWidth = [&](const LegendEntry& entry, int pixels) {
        return QFontMetricsF(programFont(pixels)).horizontalAdvance(entry.label) + 3.3 * pixels;
    };
    qreal needed = 0;
    for (const LegendEntry& entry : entries) {
        needed += entryWidth(entry, fontPixels);
    }
    const int pixels =
        needed > rect.width() ? static_cast<int>(fontPixels * rect.width() / needed) : fontPixels;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(programFont(pixels));
    QRectF rest = rect;
    for (const LegendEntry& entry : entries) {
        const qreal side = qRound(1.25 * pixels);
        entry.paintSample(painter, {rest.left() + 1, rest.center().y() - side / 2, side, side});
        painter.setPen(theme.mutedText);
        painter.drawText(rest.adjusted(1.85 * pixels, 0, 0, 0), Qt::AlignVCenter, entry.label);
        rest.setLeft(qRound(rest.left() + entryWidth(entry, pixels)));
    }
    painter.restore();
}

Legend::Legend(const BoardWidget& board, QWidget* parent) : QWidget(parent), m_board(board)
{
    connect(&board, &BoardWidget::sceneChanged, this, [this] { update(); });
    connect(&board.appearance(), &Appearance::changed, this, [this] { update(); });
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    const Appearance& appearance = m_board.appearance();
    QPainter painter(this);
    paintLegend(painter, rect(), m_board.scene(), appearance.theme(), appearance.wording(),
                appearance.scaled(metrics::smallText));
}

} // namespace wings
