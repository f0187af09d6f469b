// Lists of names with a text for each, as help has them.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dxilkit::cli {

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

// A line for each, with the texts in one column two spaces after the longest name. For lists that scripts search.
std::string InColumns(const NamedTexts& rows);
// The same for people: indented, and with long texts folded.
std::string InFoldedColumns(const NamedTexts& rows);
// Breaks `text` between words to fit a terminal. It starts in the column `indent`, as do its further lines.
std::string Folded(std::string_view text, size_t indent = 0);

}  // namespace dxilkit::cli
