#pragma once

namespace wings::techniques {

/// The search behind subsets and fish. Calls `visit(chosen, covered)` for every `Size` of `items`
/// whose options come to just `Size` in all. An item with fewer than two options takes no part.
template <int Size, class Items, class OptionsOf, class Visit>
void forEachTightSet(Items items, const OptionsOf& optionsOf, const Visit& visit)
{
    using Options = decltype(optionsOf(items.first()));
    Items small;
    for (const auto item : items) {
        const int size = optionsOf(item).size();
        if (size >= 2 && size <= Size) {
            small.insert(item);
        }
    }
    const auto extend = [&](const auto& self, Items chosen, int missing, Options covered,
                            Items rest) -> void {
        for (const auto item : rest) {
            const Options wider = covered | optionsOf(item);
            if (missing > 1 && wider.size() <= Size) {
                self(self, chosen | item, missing - 1, wider, rest.after(item));
            } else if (wider.size() == Size) {
                visit(chosen | item, wider);
            }
        }
    };
    extend(extend, Items(), Size, Options(), small);
}

} // namespace wings::techniques
