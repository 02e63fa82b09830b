#pragma once

#include "tests/support/grids.h"
#include "tests/support/patterns.h"
#include "text/wording.h"
#include "tutor/scene/stage.h"

#include <gmock/gmock.h>

namespace wings {

inline std::string told(const Prose& prose)
{
    return Wording().plain(prose).toStdString();
}

/// Every stage has its words, no placeholder or markup is left in them, and only candidates that
/// are on the board are marked.
inline void expectWellFormed(const Stages& stages)
{
    using testing::Not;
    ASSERT_FALSE(stages.empty());
    for (const Stage& stage : stages) {
        for (const Prose& prose : {stage.title, stage.text}) {
            EXPECT_FALSE(prose.isEmpty());
            EXPECT_THAT(told(prose), Not(ContainsPattern(R"([%{}*]|  | [.,:]|^ | $)")));
        }
        for (const Emphasis& emphasis : stage.scene.emphases) {
            EXPECT_TRUE(stage.scene.position.has(emphasis.candidate)) << told(stage.title);
        }
    }
}

/// Pivot r4c3 {3,8}; wings r6c1 {3,5} in its box and r9c3 {5,8} in its column.
inline Position boxWingDiagram()
{
    return diagram({{"r4c3", "38"}, {"r6c1", "35"}, {"r9c3", "58"}});
}

} // namespace wings
