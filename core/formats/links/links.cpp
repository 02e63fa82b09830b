#include "formats/links/links.h"

#include "formats/links/f_puzzles.h"
#include "formats/links/sudoku_coach.h"
#include "formats/links/sudoku_exchange.h"
#include "formats/links/sudokuwiki.h"
#include "formats/read_error.h"
#include "text/tr.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace wings {
namespace {

struct FoundLink {
    QUrl url;
    bool isWholeLine = false;

    bool isAt(QStringView site) const
    {
        return url.host() == site || url.host().endsWith(u'.' + site.toString());
    }
    /// Without the punctuation of a sentence that the link ends.
    QString item(const QString& key) const
    {
        QString value = QUrlQuery(url).queryItemValue(key, QUrl::FullyDecoded);
        if (value.endsWith(u'.') && value.count(u'.') == 1) {
            value.chop(1);
        }
        return value;
    }
};

std::vector<FoundLink> linksIn(const QString& symbols)
{
    static const QRegularExpression link(
        QStringLiteral(
            R"((?:https?://|(?<![\w.-])(?=(?:www\.)?(?:sudoku|f-puzzles)[a-z]*+\.[a-z]++/)))"
            R"(([^\s"'<>()\[\],;!|]++))"),
        QRegularExpression::CaseInsensitiveOption);
    std::vector<FoundLink> links;
    for (const QRegularExpressionMatch& match : link.globalMatch(symbols)) {
        links.push_back({QUrl(QStringLiteral("https://") + match.captured(1)),
                         match.capturedLength() == QStringView(symbols).trimmed().size()});
    }
    return links;
}

std::optional<Draft> readSiteLink(const FoundLink& link)
{
    if (const QString board = link.item(QStringLiteral("bd"));
        link.isAt(u"sudokuwiki.org") && !board.isEmpty()) {
        static const QRegularExpression variantPage(
            QStringLiteral("jigsaw|killer|sudokux|windoku|colou?r|kenken|kendoku|str8ts"),
            QRegularExpression::CaseInsensitiveOption);
        if (link.url.path().contains(variantPage)) {
            throw ReadError{Tr::tr("This SudokuWiki link is to a variant. Only classic Sudoku can "
                                   "be read.")};
        }
        return readSudokuWiki(board);
    }
    if (const QString code = link.item(QStringLiteral("s"));
        link.isAt(u"sudokuexchange.com") && !code.isEmpty()) {
        return readSudokuExchange(code);
    }
    return std::nullopt;
}

} // namespace

std::optional<Draft> readLink(const QString& symbols)
{
    static const QRegularExpression coachState(QStringLiteral(R"(\bSCv\d++_\w*+)"));
    if (const QRegularExpressionMatch match = coachState.match(symbols); match.hasMatch()) {
        return readSudokuCoach(match.capturedView());
    }
    // Whatever lz-string packs from a JSON object starts with N4.
    static const QRegularExpression packed(
        QStringLiteral(R"((?:f-puzzles\.com/?\?load=|\bfpuz(?:zles)?)\K(?:N4[\w+/%]*+))"));
    if (const QRegularExpressionMatch match = packed.match(symbols); match.hasMatch()) {
        return readFPuzzles(match.captured());
    }
    for (const FoundLink& link : linksIn(symbols)) {
        if (std::optional<Draft> draft = readSiteLink(link)) {
            return draft;
        }
    }
    static const QRegularExpression wikiBoard(QStringLiteral(
        R"(\b(?:S9B[0-9a-zA-Z]{30,}+|[A-Z]9B[0-9a-zA-Z]{162,}+)|^\s*+\K(?!\d{162})[0-9a-v]{162}(?=\s*$))"));
    if (const QRegularExpressionMatch match = wikiBoard.match(symbols);
        match.hasMatch() && !symbols.contains(u"puzzles") && !symbols.contains(u"sudokupad")) {
        return readSudokuWiki(match.capturedView());
    }
    return std::nullopt;
}

std::optional<LinkAdvice> adviceOnLink(const QString& symbols)
{
    const std::vector<FoundLink> links = linksIn(symbols);
    if (links.empty()) {
        return std::nullopt;
    }
    const FoundLink& link = links.front();
    const bool namesPuzzle =
        link.isWholeLine && (link.url.hasQuery() || link.url.path().size() > 1);
    if (link.isAt(u"f-puzzles.com") || link.isAt(u"sudokupad.app") ||
        link.isAt(u"app.crackingthecryptic.com")) {
        return LinkAdvice{Tr::tr("Of the links to f-puzzles and SudokuPad, only the long ones with "
                                 "“?load=” or “fpuzzles” can be read. Paste one of those or the "
                                 "puzzle's 81 digits instead, or type it in."),
                          namesPuzzle};
    }
    return LinkAdvice{Tr::tr("This link holds no grid, and Wing Tutor does not use the network. "
                             "Open it in a browser, and copy the puzzle's 81 digits from there."),
                      namesPuzzle && link.isAt(u"sudoku.coach") &&
                          link.url.path().contains(u"/s/")};
}

} // namespace wings
