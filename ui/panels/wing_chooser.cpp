#include "ui/panels/wing_chooser.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/board/emblem.h"
#include "ui/board/paint/board_painter.h"
#include "ui/panels/flow_layout.h"

#include <QButtonGroup>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace wings {
namespace {

/// A picture over a name. If it is checkable, a tick shows that it is on.
class PictureButton : public Button {
public:
    using Paint = std::function<void(QPainter& painter, const QRectF& square)>;

    PictureButton(const Appearance& appearance, int side, const QString& name, Paint paint)
        : Button(appearance, ButtonStyle::Quiet, Prose(name)),
          m_look(appearance),
          m_side(side),
          m_paint(std::move(paint))
    {
        connect(&appearance, &Appearance::changed, this, &QWidget::updateGeometry);
    }

    QSize sizeHint() const override
    {
        const int nameWidth = QFontMetrics(nameFont()).horizontalAdvance(text());
        return {std::max(m_look.scaled(m_side), nameWidth) + 2 * padding(),
                m_look.scaled(m_side + 26) + 2 * padding()};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = m_look.theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        if (showsFocus || isChecked() || underMouse()) {
            const QColor& edge = isChecked() || showsFocus ? theme.accent : theme.outline;
            painter.setPen(QPen(edge, showsFocus ? 2.5 : 1));
            painter.setBrush(isChecked() ? theme.wing.fill : theme.surface);
            painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), metrics::radius,
                                    metrics::radius);
        }
        const int side = m_look.scaled(m_side);
        const QRect square((width() - side) / 2, padding() + m_look.scaled(3), side, side);
        painter.save();
        m_paint(painter, square);
        painter.restore();
        painter.setFont(nameFont());
        painter.setPen(isChecked() ? theme.wing.ink : theme.text);
        painter.drawText(rect().adjusted(0, 0, 0, -padding()), Qt::AlignHCenter | Qt::AlignBottom,
                         text());
        if (isChecked()) {
            const qreal radius = m_look.scaled(7);
            const QPointF centre(width() - 1.7 * radius, 1.7 * radius);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.accent);
            painter.drawEllipse(centre, radius, radius);
            paintTickMark(painter, centre, radius, theme.onAccent);
        }
    }

private:
    int padding() const { return m_look.scaled(6); }
    QFont nameFont() const { return m_look.font(metrics::smallText + 1, QFont::Medium); }

    const Appearance& m_look;
    int m_side;
    Paint m_paint;
};

/// An empty emblem with a sign on it, for a tile that is no one wing.
PictureButton::Paint signPicture(const Appearance& appearance, const QString& sign)
{
    return [&appearance, sign](QPainter& painter, const QRectF& square) {
        paintEmblem(painter, square, {}, appearance.theme());
        painter.setFont(appearance.font(26, QFont::DemiBold));
        painter.setPen(appearance.theme().mutedText);
        painter.drawText(square, Qt::AlignCenter, sign);
    };
}

/// QButtonGroup keeps -1 for itself.
constexpr int idOfSeveralTile = -2;

std::vector<WingTiles::SignTile> signTiles(const QString& open, const QString& several)
{
    std::vector<WingTiles::SignTile> tiles{{open, "?", 0}};
    if (!several.isEmpty()) {
        tiles.push_back({several, "×3", idOfSeveralTile});
    }
    return tiles;
}

} // namespace

WingTiles::WingTiles(const Appearance& appearance, int side, Picture picture,
                     const std::vector<SignTile>& signs)
    : m_appearance(appearance),
      m_side(side),
      m_picture(std::move(picture)),
      m_tiles(new QButtonGroup(this))
{
    setLayout(new FlowLayout);
    m_tiles->setExclusive(!signs.empty());
    for (const auto& [name, sign, id] : signs) {
        auto* tile = new PictureButton(appearance, side, name, signPicture(appearance, sign));
        tile->setCheckable(true);
        tile->setChecked(id == signs.front().id);
        m_tiles->addButton(tile, id);
        layout()->addWidget(tile);
    }
    addWings(0, firstWings().size());
    const std::size_t further = wingTechniques().size() - firstWings().size();
    m_more = new PictureButton(appearance, side, Tr::tr("More wings"),
                               signPicture(appearance, QString("+%1").arg(further)));
    layout()->addWidget(m_more);
    connect(m_more, &Button::clicked, this, &WingTiles::showFurtherWings);
}

void WingTiles::showFurtherWings()
{
    if (!m_more) {
        return;
    }
    addWings(firstWings().size(), wingTechniques().size());
    if (m_more->hasFocus()) {
        m_tiles->button(static_cast<int>(firstWings().size()) + 1)->setFocus();
    }
    m_more->hide();
    std::exchange(m_more, nullptr)->deleteLater();
}

void WingTiles::addWings(std::size_t first, std::size_t end)
{
    for (std::size_t index = first; index < end; ++index) {
        const Technique wing = wingTechniques()[index];
        auto* tile = new PictureButton(m_appearance, m_side, nameOf(wing),
                                       [this, wing](QPainter& painter, const QRectF& square) {
                                           m_picture(painter, square, wing);
                                       });
        tile->setCheckable(m_tiles->exclusive());
        m_tiles->addButton(tile, static_cast<int>(index) + 1);
        layout()->addWidget(tile);
        tile->show();
        connect(tile, &Button::clicked, this, [this, wing] { emit clicked(wing); });
    }
}

WingChooser::WingChooser(const Appearance& appearance, const QString& open, const QString& several)
    : WingTiles(
          appearance, 84,
          [&appearance](QPainter& painter, const QRectF& square, Technique wing) {
              paintEmblem(painter, square, sampleScene(wing), appearance.theme());
          },
          signTiles(open, several))
{
    setAccessibleName(Tr::tr("Choice of wing"));
    connect(&tiles(), &QButtonGroup::idToggled, this, [this](int /*index*/, bool isOn) {
        if (isOn) {
            emit changed();
        }
    });
}

bool WingChooser::hasSeveralChosen() const
{
    return index() == idOfSeveralTile;
}

void WingChooser::chooseSeveral()
{
    Q_ASSERT(tiles().button(idOfSeveralTile));
    tiles().button(idOfSeveralTile)->setChecked(true);
}

std::optional<Technique> WingChooser::wing() const
{
    return index() <= 0 ? std::nullopt : std::optional(wingTechniques()[index() - 1]);
}

void WingChooser::setWing(std::optional<Technique> wing)
{
    const std::span<const Technique> all = wingTechniques();
    const auto found = std::ranges::find(all, wing);
    setIndex(found == all.end() ? 0 : static_cast<int>(found - all.begin()) + 1);
}

int WingChooser::index() const
{
    return tiles().checkedId();
}

void WingChooser::setIndex(int index)
{
    if (index < 0 || index > std::ssize(wingTechniques())) {
        return;
    }
    if (index > std::ssize(firstWings())) {
        showFurtherWings();
    }
    tiles().button(index)->setChecked(true);
}

} // namespace wings
