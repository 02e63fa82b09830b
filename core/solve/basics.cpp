#include "solve/basics.h"

#include "solve/bands.h"
#include "techniques/catalogue.h"

namespace wings {

bool exhaustBasics(Position& position)
{
    for (;;) {
        Bands grid(position);
        if (!grid.settle()) {
            return false;
        }
        grid.copyTo(position);
        std::optional<Deduction> step;
        for (int rank = static_cast<int>(Technique::NakedPair);
             !position.isFull() && !step && rank <= static_cast<int>(Technique::Jellyfish);
             ++rank) {
            step = findFirst(static_cast<Technique>(rank), position);
        }
        if (!step) {
            return true;
        }
        apply(*step, position);
    }
}

} // namespace wings
