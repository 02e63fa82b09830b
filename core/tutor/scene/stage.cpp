#include "tutor/scene/stage.h"

namespace wings {

QString idOf(Stage::Kind kind)
{
    constexpr std::array ids{"pivot",  "wings", "case",    "either", "strike",
                             "result", "step",  "verdict", "hint"};
    return ids[static_cast<int>(kind)];
}

} // namespace wings
