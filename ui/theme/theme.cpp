#include "ui/theme/theme.h"

namespace wings {

const Swatch& Theme::swatch(Tone tone) const
{
    switch (tone) {
    case Tone::Plain:
        return picked;
    case Tone::Strike:
        return strike;
    case Tone::Pivot:
        return pivot;
    default:
        return cases[static_cast<int>(tone) - static_cast<int>(Tone::First)];
    }
}

const Swatch& Theme::swatch(Role::Look look) const
{
    switch (look) {
    case Role::Look::Pivot:
        return pivot;
    case Role::Look::Wing:
        return wing;
    case Role::Look::Fault:
        return strike;
    case Role::Look::Picked:
        break;
    }
    return picked;
}

QPalette Theme::palette() const
{
    QPalette colours(text, surface, surface, border, outline, text, text, surface, window);
    colours.setColor(QPalette::AlternateBase, window);
    colours.setColor(QPalette::Highlight, accent);
    colours.setColor(QPalette::HighlightedText, onAccent);
    colours.setColor(QPalette::Link, accent);
    colours.setColor(QPalette::PlaceholderText, mutedText);
    return colours;
}

const Theme& Theme::light()
{
    static const Theme theme{
        .window = 0xf4f6f8,
        .surface = 0xffffff,
        .border = 0xe1e5ea,
        .outline = 0xb9c1ca,
        .text = 0x1f2933,
        .mutedText = 0x566270,
        .accent = 0x0069a8,
        .onAccent = 0xffffff,
        .sidebar = 0x1f2933,
        .sidebarSelected = 0x3b4856,
        .sidebarText = 0xc9d1da,
        .sidebarSelectedText = 0xffffff,
        .cellLine = 0xd9dee4,
        .boxLine = 0x35424f,
        .given = 0x26313c,
        .entry = 0x2c629e,
        .candidate = 0x3f4b58,
        .receded = 0x606b79,
        .pivot = {.ink = 0x805800, .fill = 0xffe9b8, .line = 0xc48400},
        .wing = {.ink = 0x00649f, .fill = 0xd6eafb, .line = 0x0072b2},
        .picked = {.ink = 0x3a4a63, .fill = 0xe6ebf3, .line = 0x6d7f9c},
        .strike = {.ink = 0xab3500, .fill = 0xfdeee6, .line = 0xeeb092},
        .slash = 0xf0501a,
        .cases = {{{.ink = 0x006e52, .fill = 0xe0f3ec, .line = 0x00805f},
                   {.ink = 0x993873, .fill = 0xf8e8f2, .line = 0xa8447f},
                   {.ink = 0x5746bd, .fill = 0xece9fb, .line = 0x6453cf},
                   {.ink = 0x5d6400, .fill = 0xf1f3d8, .line = 0x737b00}}},
        .hues = {0x2b8fdc, 0xf07f1a, 0x1fa566, 0xa557d6, 0xd9bd00, 0x76828f},
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .window = 0x151a20,
        .surface = 0x1e252d,
        .border = 0x303a45,
        .outline = 0x566371,
        .text = 0xe8edf2,
        .mutedText = 0xa6b2bf,
        .accent = 0x6cb8f0,
        .onAccent = 0x0d141b,
        .sidebar = 0x0d1116,
        .sidebarSelected = 0x2a343f,
        .sidebarText = 0xb4bfcb,
        .sidebarSelectedText = 0xffffff,
        .cellLine = 0x36414d,
        .boxLine = 0x8a98a7,
        .given = 0xe8edf2,
        .entry = 0x8dbff0,
        .candidate = 0xc5ced8,
        .receded = 0x98a4b1,
        .pivot = {.ink = 0xf5c75e, .fill = 0x45371a, .line = 0xe0ab35},
        .wing = {.ink = 0x86c7f7, .fill = 0x193a56, .line = 0x55aae8},
        .picked = {.ink = 0xc3d0e6, .fill = 0x303b4c, .line = 0x8e9fbd},
        .strike = {.ink = 0xffa57d, .fill = 0x382824, .line = 0x8c553c},
        .slash = 0xe8501c,
        .cases = {{{.ink = 0x5fd6ae, .fill = 0x1b3934, .line = 0x4cc49c},
                   {.ink = 0xf2a0d0, .fill = 0x3b2b3b, .line = 0xe48bc0},
                   {.ink = 0xbdb2ff, .fill = 0x302e50, .line = 0xa99bf7},
                   {.ink = 0xcdd566, .fill = 0x33381f, .line = 0xbcc552}}},
        .hues = {0x4aa8f0, 0xf58d3a, 0x3cc483, 0xc183ee, 0xe0cd35, 0xa3aeba},
    };
    return theme;
}

const Theme& Theme::highContrast()
{
    static const Theme theme{
        .window = Qt::black,
        .surface = Qt::black,
        .border = 0xc0c0c0,
        .outline = 0xffffff,
        .text = 0xffffff,
        .mutedText = 0xe0e0e0,
        .accent = 0x5cd6ff,
        .onAccent = Qt::black,
        .sidebar = Qt::black,
        .sidebarSelected = 0xffffff,
        .sidebarText = 0xffffff,
        .sidebarSelectedText = Qt::black,
        .cellLine = 0x777777,
        .boxLine = 0xffffff,
        .given = 0xffffff,
        .entry = 0x9fdcff,
        .candidate = 0xffffff,
        .receded = 0xbdbdbd,
        .pivot = {.ink = 0xffe14d, .fill = 0x332900, .line = 0xffe14d},
        .wing = {.ink = 0x7fe0ff, .fill = 0x002a40, .line = 0x5cd6ff},
        .picked = {.ink = 0xffffff, .fill = 0x2b2b2b, .line = 0xffffff},
        .strike = {.ink = 0xffb08a, .fill = 0x260d00, .line = 0xa8542a},
        .slash = 0xff4000,
        .cases = {{{.ink = 0x5cffb8, .fill = 0x002e1c, .line = 0x5cffb8},
                   {.ink = 0xffa8e4, .fill = 0x380f2a, .line = 0xffa8e4},
                   {.ink = 0xcfc4ff, .fill = 0x211a4d, .line = 0xcfc4ff},
                   {.ink = 0xe8ff5c, .fill = 0x272e00, .line = 0xe8ff5c}}},
        .hues = {0x4db8ff, 0xff9440, 0x3de08f, 0xd794ff, 0xffee33, 0xd0d0d0},
    };
    return theme;
}

Qt::PenStyle lineStyleOf(Tone tone)
{
    switch (tone) {
    case Tone::Second:
        return Qt::DashLine;
    case Tone::Third:
        return Qt::DotLine;
    case Tone::Fourth:
        return Qt::DashDotLine;
    default:
        return Qt::SolidLine;
    }
}

} // namespace wings
