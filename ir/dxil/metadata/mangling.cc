#include "ir/dxil/metadata/mangling.h"

#include <algorithm>
#include <vector>

#include "ir/support/join.h"
#include "ir/support/scan.h"

namespace dxilkit::dxil {

std::string PlainName(std::string_view symbol) {
  std::vector<std::string_view> names;
  std::string_view rest = symbol;
  if (ConsumePrefix(rest, "\1?")) {
    // From the innermost on, up to an empty one. Those of templates and operators start with another `?`.
    while (!rest.empty() && !rest.starts_with('@')) names.push_back(TakeUntil(rest, '@'));
    if (std::ranges::any_of(names, [](std::string_view name) { return name.starts_with('?'); })) names.clear();
    std::ranges::reverse(names);
  } else if (ConsumePrefix(rest, "_Z")) {
    const bool is_nested = ConsumePrefix(rest, "N");
    for (size_t size = 0; (is_nested || names.empty()) && ConsumeNumber(rest, size) && size <= rest.size();) {
      names.push_back(rest.substr(0, size));
      rest.remove_prefix(size);
    }
  }
  return names.empty() ? std::string(symbol) : Join(names, "::");
}

}  // namespace dxilkit::dxil
