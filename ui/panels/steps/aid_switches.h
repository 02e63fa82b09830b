#pragma once

#include "tutor/exercise/exercise.h"
#include "ui/panels/controls.h"

namespace wings {

/// A switch for each aid of a search.
class AidSwitches : public QWidget {
    Q_OBJECT

public:
    explicit AidSwitches(const Appearance& appearance);

    void setAids(const Aids& aids, bool canSort);

signals:
    void switched(const wings::Aids& aids);

private:
    Button* addSwitch(QLayout& layout, const Prose& label, const std::function<void(Aids&)>& flip);

    const Appearance& m_appearance;
    Aids m_aids;
    Button* m_sight;
    Button* m_sorting;
    Button* m_pairs;
    Button* m_light;
    QWidget* m_digitRow = new QWidget;
    std::map<Digit, Button*> m_digits;
};

} // namespace wings
