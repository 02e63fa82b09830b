#include "ui/theme/theme.h"

#include <gtest/gtest.h>

#include <cmath>

namespace wings {
namespace {

/// WCAG 2's relative luminance and contrast ratio.
double luminance(const QColor& colour)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

void expectReadable(const QColor& ink, const QColor& paper)
{
    const auto [dark, light] = std::minmax({luminance(ink), luminance(paper)});
    EXPECT_GE((light + 0.05) / (dark + 0.05), 4.5)
        << ink.name().toStdString() << " on " << paper.name().toStdString();
}

TEST(Theme, AllTextHasAContrastOfAtLeastFourAndAHalf)
{
    for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::highContrast()}) {
        std::vector swatches{theme.pivot, theme.wing, theme.picked, theme.strike};
        swatches.insert(swatches.end(), theme.cases.begin(), theme.cases.end());
        std::vector papers{theme.surface, theme.window};
        for (const Swatch& swatch : swatches) {
            papers.push_back(swatch.fill);
            expectReadable(theme.onAccent, swatch.ink);
        }
        for (const QColor& paper : papers) {
            for (const QColor& ink : {theme.text, theme.mutedText, theme.accent, theme.given,
                                      theme.entry, theme.candidate}) {
                expectReadable(ink, paper);
            }
            for (const Swatch& swatch : swatches) {
                expectReadable(swatch.ink, paper);
            }
        }
        // Cells that recede have no role, but may lie in a case's region.
        expectReadable(theme.receded, theme.surface);
        for (const Swatch& swatch : theme.cases) {
            expectReadable(theme.receded, swatch.fill);
        }
        expectReadable(theme.onAccent, theme.accent);
        expectReadable(theme.sidebarText, theme.sidebar);
        expectReadable(theme.sidebarSelectedText, theme.sidebarSelected);
    }
}

} // namespace
} // namespace wings
