#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <limits>

namespace wings {

/// A set of small values, one bit each. Sets of different elements cannot be mixed.
/// An Element has `count`, `index()` and `fromIndex()`. Iteration is in rising order.
template <class Element, class Word>
class BitSet {
    static constexpr int wordBits = std::numeric_limits<Word>::digits;
    static constexpr int wordCount = (Element::count + wordBits - 1) / wordBits;

public:
    class Iterator;

    constexpr BitSet() = default;
    constexpr BitSet(std::initializer_list<Element> elements)
    {
        for (const Element element : elements) {
            insert(element);
        }
    }

    template <class Range>
    static constexpr BitSet of(const Range& elements)
    {
        BitSet set;
        for (const Element element : elements) {
            set.insert(element);
        }
        return set;
    }

    static constexpr BitSet all()
    {
        BitSet set;
        set.m_words.fill(std::numeric_limits<Word>::max());
        set.m_words.back() >>= wordCount * wordBits - Element::count;
        return set;
    }

    /// The set with element i wherever `mask` has bit i. Bits past the last element are dropped.
    static constexpr BitSet fromMask(Word mask)
        requires(wordCount == 1)
    {
        BitSet set;
        set.m_words[0] = mask;
        return set & all();
    }
    constexpr Word mask() const
        requires(wordCount == 1)
    {
        return m_words[0];
    }

    using Words = std::array<Word, wordCount>;
    /// The same for a set of any width, lowest word first. No bit may lie past the last element.
    static constexpr BitSet fromWords(Words words)
    {
        BitSet set;
        set.m_words = words;
        return set;
    }
    constexpr Words words() const { return m_words; }

    constexpr bool empty() const
    {
        Word any = 0;
        for (const Word word : m_words) {
            any |= word;
        }
        return any == 0;
    }
    constexpr int size() const
    {
        int total = 0;
        for (const Word word : m_words) {
            total += countBits(word);
        }
        return total;
    }
    /// `size() == 1` and `size() == 2`, without counting.
    constexpr bool hasOne() const { return !empty() && withoutFirst().empty(); }
    constexpr bool hasTwo() const { return withoutFirst().hasOne(); }
    constexpr bool contains(Element element) const
    {
        return (m_words[wordOf(element)] & bitOf(element)) != 0;
    }
    constexpr bool containsAll(BitSet other) const { return (other - *this).empty(); }
    constexpr bool intersects(BitSet other) const { return !(*this & other).empty(); }

    constexpr Element first() const
    {
        assert(!empty());
        // Written without branches, which a processor would guess wrongly in every loop.
        constexpr Word topBit = Word{1} << (wordBits - 1);
        int index = 0;
        int searching = 1;
        for (const Word word : m_words) {
            const int isEmpty = word == 0 ? 1 : 0;
            index += searching * (std::countr_zero(static_cast<Word>(word | topBit)) + isEmpty);
            searching &= isEmpty;
        }
        return Element::fromIndex(index);
    }
    constexpr Element last() const
    {
        assert(!empty());
        int word = wordCount - 1;
        while (word > 0 && m_words[word] == 0) {
            --word;
        }
        return Element::fromIndex((word + 1) * wordBits - 1 - std::countl_zero(m_words[word]));
    }

    constexpr BitSet withoutFirst() const
    {
        BitSet rest = *this;
        Word borrow = 1;
        for (Word& word : rest.m_words) {
            const Word before = word;
            word &= static_cast<Word>(word - borrow);
            borrow &= static_cast<Word>(before == 0);
        }
        return rest;
    }
    /// The elements greater than `element`.
    constexpr BitSet after(Element element) const
    {
        BitSet rest = *this;
        for (int word = 0; word < wordOf(element); ++word) {
            rest.m_words[word] = 0;
        }
        rest.m_words[wordOf(element)] &= static_cast<Word>(~(bitOf(element) * Word{2} - 1));
        return rest;
    }

    constexpr void insert(Element element) { *this |= only(element); }
    constexpr void erase(Element element) { *this -= only(element); }
    constexpr void toggle(Element element) { m_words[wordOf(element)] ^= bitOf(element); }

    constexpr BitSet& operator|=(BitSet other)
    {
        for (int word = 0; word < wordCount; ++word) {
            m_words[word] |= other.m_words[word];
        }
        return *this;
    }
    constexpr BitSet& operator&=(BitSet other)
    {
        for (int word = 0; word < wordCount; ++word) {
            m_words[word] &= other.m_words[word];
        }
        return *this;
    }
    constexpr BitSet& operator-=(BitSet other)
    {
        for (int word = 0; word < wordCount; ++word) {
            m_words[word] &= static_cast<Word>(~other.m_words[word]);
        }
        return *this;
    }

    friend constexpr BitSet operator|(BitSet a, BitSet b) { return a |= b; }
    friend constexpr BitSet operator&(BitSet a, BitSet b) { return a &= b; }
    friend constexpr BitSet operator-(BitSet a, BitSet b) { return a -= b; }
    friend constexpr BitSet operator|(BitSet set, Element element) { return set | only(element); }
    friend constexpr BitSet operator-(BitSet set, Element element) { return set - only(element); }
    friend constexpr bool operator==(BitSet a, BitSet b) { return ((a - b) | (b - a)).empty(); }

    constexpr Iterator begin() const { return Iterator(*this); }
    constexpr Iterator end() const { return Iterator(); }

private:
    /// std::popcount is a call into a library unless the build names a processor.
    static constexpr int countBits(std::uint64_t bits)
    {
        bits -= (bits >> 1) & 0x5555'5555'5555'5555;
        bits = (bits & 0x3333'3333'3333'3333) + ((bits >> 2) & 0x3333'3333'3333'3333);
        bits = (bits + (bits >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
        return static_cast<int>((bits * 0x0101'0101'0101'0101) >> 56);
    }
    /// Every word is written. To change one by its index would keep the set out of registers.
    static constexpr BitSet only(Element element)
    {
        BitSet set;
        for (int word = 0; word < wordCount; ++word) {
            const Word isHere = wordCount == 1 || word == wordOf(element) ? 1 : 0;
            set.m_words[word] = static_cast<Word>(isHere << (element.index() % wordBits));
        }
        return set;
    }

    static constexpr int wordOf(Element element) { return element.index() / wordBits; }
    static constexpr Word bitOf(Element element)
    {
        return static_cast<Word>(Word{1} << (element.index() % wordBits));
    }

    std::array<Word, wordCount> m_words{};
};

/// Holds its own copy, so a set may change while a loop runs over it.
template <class Element, class Word>
class BitSet<Element, Word>::Iterator {
public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Element;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Element;

    constexpr Iterator() = default;
    constexpr explicit Iterator(BitSet rest) : m_rest(rest) {}

    constexpr Element operator*() const { return m_rest.first(); }
    constexpr Iterator& operator++()
    {
        m_rest = m_rest.withoutFirst();
        return *this;
    }
    constexpr Iterator operator++(int)
    {
        const Iterator before = *this;
        ++*this;
        return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

private:
    BitSet m_rest;
};

} // namespace wings
