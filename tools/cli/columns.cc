#include "tools/cli/columns.h"

#include <algorithm>

namespace dxilkit::cli {
namespace {

constexpr size_t kLineWidth = 100;
constexpr size_t kGap = 2;

size_t StartOfTexts(const NamedTexts& rows) {
  size_t widest = 0;
  for (const auto& [name, text] : rows) widest = std::max(widest, name.size());
  return widest + kGap;
}

}  // namespace

std::string InColumns(const NamedTexts& rows) {
  const size_t start = StartOfTexts(rows);
  std::string out;
  for (const auto& [name, text] : rows) out.append(name).append(start - name.size(), ' ').append(text) += '\n';
  return out;
}

std::string InFoldedColumns(const NamedTexts& rows) {
  const size_t start = kGap + StartOfTexts(rows);
  NamedTexts folded;
  for (const auto& [name, text] : rows) folded.emplace_back(std::string(kGap, ' ') + name, Folded(text, start));
  return InColumns(folded);
}

std::string Folded(std::string_view text, size_t indent) {
  const size_t room = kLineWidth - std::min(indent, kLineWidth / 2);
  std::string out;
  while (text.size() > room) {
    const size_t end = std::min(text.rfind(' ', room), text.find(' ', room));
    if (end == std::string_view::npos) break;
    out.append(text.substr(0, end)).append("\n").append(indent, ' ');
    text.remove_prefix(end + 1);
  }
  return out.append(text);
}

}  // namespace dxilkit::cli
