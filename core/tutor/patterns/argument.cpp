#include "tutor/patterns/argument.h"

#include "techniques/catalogue.h"

namespace wings {

Argument::Argument(const Position& position, Deduction deduction)
    : ProofStory(position, prove(position, deduction)), m_deduction(std::move(deduction))
{
    setRoles(narrator().roles(*this));
    countOn(narrator().usedUp(m_deduction));
    if (narrator().isAimed()) {
        aimAtStrike();
    }
}

} // namespace wings
