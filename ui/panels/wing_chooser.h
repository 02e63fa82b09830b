#pragma once

#include "proof/deduction.h"
#include "ui/panels/controls.h"

#include <functional>
#include <optional>
#include <vector>

class QButtonGroup;

namespace wings {

/// A button for each wing, with a picture over its name. The further wings wait behind one more.
class WingTiles : public QWidget {
    Q_OBJECT

public:
    using Picture = std::function<void(QPainter& painter, const QRectF& square, Technique wing)>;

    /// A tile that is no one wing, and has a sign for its picture.
    struct SignTile {
        QString name;
        QString sign;
        int id;
    };

    /// `side` is the picture's, from before Appearance::scaled(). With `signs`, which come first,
    /// one tile is always on.
    WingTiles(const Appearance& appearance, int side, Picture picture,
              const std::vector<SignTile>& signs = {});

signals:
    void clicked(wings::Technique wing);

protected:
    /// A wing's id in it is from 1, in the order of wingTechniques().
    QButtonGroup& tiles() const { return *m_tiles; }
    void showFurtherWings();

private:
    void addWings(std::size_t first, std::size_t end);

    const Appearance& m_appearance;
    int m_side;
    Picture m_picture;
    QButtonGroup* m_tiles;
    Button* m_more = nullptr;
};

/// A choice of wing by its emblem, or of none in particular.
class WingChooser : public WingTiles {
    Q_OBJECT

public:
    /// `open` names the first option, which leaves the choice open. `several` names a second that
    /// is no one wing, if there is to be one.
    WingChooser(const Appearance& appearance, const QString& open, const QString& several = {});

    bool hasSeveralChosen() const;
    void chooseSeveral();

    std::optional<Technique> wing() const;
    void setWing(std::optional<Technique> wing);
    /// The same as a number to store: 0 for none, or else from 1 in the order of the wings taught.
    int index() const;
    /// An index that is out of range is ignored.
    void setIndex(int index);

signals:
    void changed();
};

} // namespace wings
