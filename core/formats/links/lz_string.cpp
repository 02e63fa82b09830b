#include "formats/links/lz_string.h"

#include "formats/read_error.h"
#include "text/tr.h"

#include <bit>
#include <vector>

// It is LZW. Each code is a phrase that was seen before, or one of three orders; and each makes a
// new phrase of the one before it and its own first character.
namespace wings {
namespace {

enum LzOrder { NarrowCharacter, WideCharacter, EndOfText, FirstPhrase };

/// Six bits to a character, highest first; but the bits of a number come lowest first.
class LzBits {
public:
    explicit LzBits(QStringView base64) : m_text(base64) {}

    /// Nothing past the end, or at a character that is not base 64.
    std::optional<int> take(int count)
    {
        constexpr QStringView alphabet =
            u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        int number = 0;
        for (int bit = 0; bit < count; ++bit, ++m_at) {
            const qsizetype six =
                m_at / 6 < m_text.size() ? alphabet.indexOf(m_text[m_at / 6]) : -1;
            if (six < 0) {
                return std::nullopt;
            }
            number |= static_cast<int>(six >> (5 - m_at % 6) & 1) << bit;
        }
        return number;
    }

private:
    QStringView m_text;
    qsizetype m_at = 0;
};

/// A stretch of the text that has been unpacked.
struct LzPhrase {
    qsizetype start = 0;
    qsizetype length = 0;
};

} // namespace

std::optional<QString> unpackLzString(QStringView base64)
{
    LzBits bits(base64);
    QString text;
    std::vector<LzPhrase> phrases(FirstPhrase);
    LzPhrase last;
    while (text.size() <= mostBytes) {
        const std::optional<int> code = bits.take(static_cast<int>(std::bit_width(phrases.size())));
        if (!code || code == EndOfText) {
            return code ? std::optional(text) : std::nullopt;
        }
        const qsizetype start = text.size();
        if (*code < EndOfText) {
            const std::optional<int> character = bits.take(code == NarrowCharacter ? 8 : 16);
            if (!character) {
                return std::nullopt;
            }
            text += QChar(*character);
            phrases.push_back({start, 1});
        }
        if (start > 0) {
            phrases.push_back({last.start, last.length + 1});
        }
        if (*code >= std::ssize(phrases)) {
            return std::nullopt;
        }
        // One by one, since the newest phrase ends with the character that is copied first.
        for (qsizetype at = 0; at < phrases[*code].length; ++at) {
            text += text.at(phrases[*code].start + at);
        }
        last = {start, text.size() - start};
    }
    throw ReadError{Tr::tr("This link is too large to be a puzzle: the limit is 1 MiB unpacked.")};
}

} // namespace wings
