#include "formats/files/file_formats.h"
#include "formats/files/named_table.h"

namespace wings {
namespace {

bool isTableHeader(const TextLine& line)
{
    return NamedTable::withHeader(line).has_value();
}

bool readTableHeader(const TextLine& header, FileState& state)
{
    state.readRecord = [table = NamedTable::withHeader(header).value(), &lines = state.lines](
                           const TextLine& line) { return table.read(line, lines); };
    state.title.clear();
    return true;
}

} // namespace

FileFormat namedTableFormat()
{
    return {.name = "CSV", .isKeyLine = isTableHeader, .readKeyLine = readTableHeader};
}

} // namespace wings
