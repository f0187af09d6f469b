// Reading and making the names of LLVM's intrinsics, which end in their overloaded types.
#pragma once

#include <string>
#include <string_view>

namespace dxilkit::passes {

// "llvm.smax.v4i32" is of the family "smax", and "llvm.dx.frac.f32" also of the family "dx".
constexpr bool IsIntrinsic(std::string_view name, std::string_view family) {
  constexpr std::string_view kPrefix = "llvm.";
  if (!name.starts_with(kPrefix)) return false;
  name.remove_prefix(kPrefix.size());
  return name.starts_with(family) && (name.size() == family.size() || name[family.size()] == '.');
}

// "llvm.powi.v4f32.i32" becomes "llvm.powi.f32.i32".
inline std::string ScalarIntrinsicName(std::string_view name) {
  std::string scalar;
  for (size_t dot = name.find(".v"); dot != std::string_view::npos; dot = name.find(".v")) {
    const size_t lane = name.find_first_not_of("0123456789", dot + 2);
    const bool is_vector = lane != dot + 2 && lane != std::string_view::npos;
    scalar += name.substr(0, dot + (is_vector ? 1 : 2));
    name.remove_prefix(is_vector ? lane : dot + 2);
  }
  return scalar += name;
}

}  // namespace dxilkit::passes
