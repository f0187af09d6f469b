// Joining words. fmt::join would bring its own copy of fmt's formatting into the library.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>

namespace dxilkit {

// Of strings or integers.
template <typename Items>
std::string Join(const Items& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += before;
    if constexpr (std::is_integral_v<std::remove_reference_t<decltype(item)>>) {
      text += std::to_string(item);
    } else {
      text += item;
    }
    before = separator;
  }
  return text;
}

}  // namespace dxilkit
