#pragma once

#include <QString>

#include <vector>

#include "text/wording.h"

class QMenuBar;

namespace wings {

struct KeyGroup {
    struct Row {
        QString keys;
        QString effect;
    };

    QString title;
    std::vector<Row> rows;
};

/// Every key, by where it works. Those of the menus, the pad and the coach come from where they are
/// bound.
std::vector<KeyGroup> keyList(const QMenuBar& menus, const Wording& wording);

} // namespace wings
