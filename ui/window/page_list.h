#pragma once

#include "ui/pages/page.h"

#include <vector>

namespace wings {

struct PageEntry {
    /// The name under which the last page is remembered.
    QString id;
    QString title;
    Page* (*make)(const Context& context);
    bool (*answers)(const Request& request);
    /// It holds lessons or rounds, which a reset of progress ends.
    bool holdsProgress = false;
};

/// In the sidebar's order. The first opens on the first start; the last sits apart, at the foot.
std::vector<PageEntry> pageList();

} // namespace wings
