#include "solve/matching.h"

#include <bit>

namespace wings {
namespace {

class Pairing {
public:
    explicit Pairing(const Choices& choices) : m_choices(choices) {}

    /// Finds the item an option, moving other items on if need be.
    bool add(int item)
    {
        unsigned tried = 0;
        return seat(item, tried);
    }

    unsigned optionOf(int item) const { return m_option[item]; }

private:
    bool seat(int item, unsigned& tried)
    {
        const unsigned options = m_choices.options[item];
        if ((options & ~m_taken) != 0) {
            give(item, std::countr_zero(options & ~m_taken));
            return true;
        }
        while ((options & ~tried) != 0) {
            const int option = std::countr_zero(options & ~tried);
            tried |= 1U << option;
            if (seat(m_owner[option], tried)) {
                give(item, option);
                return true;
            }
        }
        return false;
    }

    void give(int item, int option)
    {
        m_owner[option] = item;
        m_option[item] = 1U << option;
        m_taken |= 1U << option;
    }

    const Choices& m_choices;
    std::array<int, 9> m_owner{};
    std::array<unsigned, 9> m_option{};
    unsigned m_taken = 0;
};

} // namespace

bool keepPairable(Choices& choices)
{
    Pairing pairing(choices);
    for (int item = 0; item < choices.count; ++item) {
        if (!pairing.add(item)) {
            return false;
        }
    }
    // An item can change to another option only if the moves that follow come round to its own.
    std::array<unsigned, 9> reach{};
    for (int item = 0; item < choices.count; ++item) {
        reach[item] = choices.options[item];
    }
    for (int via = 0; via < choices.count; ++via) {
        const unsigned option = pairing.optionOf(via);
        const unsigned onward = reach[via];
        for (unsigned& reached : reach) {
            reached |= (reached & option) != 0 ? onward : 0;
        }
    }
    for (int item = 0; item < choices.count; ++item) {
        unsigned round = 0;
        for (int other = 0; other < 9; ++other) {
            round |= reach[other] == reach[item] ? pairing.optionOf(other) : 0;
        }
        choices.options[item] &= static_cast<std::uint16_t>(round);
    }
    return true;
}

} // namespace wings
