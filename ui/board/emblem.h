#pragma once

#include "proof/deduction.h"
#include "ui/theme/appearance.h"

#include <QWidget>

namespace wings {

/// A puzzle that needs this wing, where the simpler steps run out.
Position samplePosition(Technique wing);
/// The wing of that sample, at rest.
const Scene& sampleScene(Technique wing);

/// A pattern's shape in small. It is decoration, so its name must stand beside it.
class Emblem : public QWidget {
public:
    /// `side` is a size from before Appearance::scaled().
    Emblem(const Appearance& appearance, int side, Scene scene = {});

    void setScene(Scene scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Appearance& m_appearance;
    Scene m_scene;
};

} // namespace wings
