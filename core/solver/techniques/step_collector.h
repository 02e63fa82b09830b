#pragma once

#include "proof/deduction.h"

#include <utility>
#include <vector>

namespace wings {

/// Where a finder puts its steps. It may stop looking once there are enough.
class StepCollector {
public:
    enum class Wanted { First, All };

    explicit StepCollector(Wanted wanted) : m_wanted(wanted) {}

    void add(Deduction&& deduction)
    {
        if (!enough()) {
            m_found.push_back(std::move(deduction));
        }
    }
    bool enough() const { return m_wanted == Wanted::First && !m_found.empty(); }
    std::vector<Deduction> take() { return std::move(m_found); }

private:
    Wanted m_wanted;
    std::vector<Deduction> m_found;
};

} // namespace wings
