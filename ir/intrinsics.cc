#include "ir/intrinsics.h"

#include <array>

#include "ir/support/scan.h"

namespace dxilkit::ir {
namespace {

// The first letter that stands for the common type sets `common`.
bool FitsLetter(const TypePool& types, char letter, TypeId type, TypeId& common) {
  const TypeId scalar = types.ScalarOf(type);
  const auto is_common = [&](TypeId candidate) {
    if (!common) common = candidate;
    return candidate == common;
  };
  const bool has_its_lanes = common && types.LanesOf(type) == types.LanesOf(common);
  // clang-format off
  switch (letter) {
    case 'i': return types.IsInt(scalar) && is_common(type);
    case 'f': return types.IsFloat(scalar) && is_common(type);
    case 'x': return (types.IsInt(scalar) || types.IsFloat(scalar)) && is_common(type);
    case 'a': return is_common(type);
    case 'V': return types.IsVector(type) && is_common(scalar);
    case 'n': return types.IsInt(scalar) && has_its_lanes;
    case 'b': return scalar == kI1 && has_its_lanes;
    case 'o': return types.IsStruct(type) && types.MemberCount(type) == 2 && types.MemberAt(type, 0) == common &&
                     FitsLetter(types, 'b', types.MemberAt(type, 1), common);
    case 's': return types.IsInt(scalar) && (has_its_lanes || type == scalar);
    case 'r': return types.IsFloat(scalar);
    case 'p': return types.IsPointer(type);
    case 'w': return types.IsInt(type);
    case 'W': return types.IsVector(type) && types.IsInt(scalar);
    case 'y': return type == kI8;
    case 'v': return type == kVoid;
    default: return true;
  }
  // clang-format on
}

bool FitsAlternative(const TypePool& types, char result, std::string_view letters, TypeId function_type) {
  const Slice<TypeId> parameters = types.parameters(function_type);
  const bool allows_more = letters.ends_with('.');
  letters.remove_suffix(allows_more ? 1 : 0);
  const bool has_more = parameters.size() > letters.size() || types[function_type].is_variadic;
  if (parameters.size() < letters.size() || (has_more && !allows_more)) return false;
  TypeId common;
  for (size_t index = 0; index < letters.size(); ++index) {
    if (!FitsLetter(types, letters[index], parameters[index], common)) return false;
  }
  return FitsLetter(types, result, types.result(function_type), common);
}

}  // namespace

Intrinsic FindIntrinsic(std::string_view name) {
  static constexpr auto kInitials = [] {
    std::array<char, std::size(kIntrinsics)> initials{};
    for (size_t index = 1; index < initials.size(); ++index) initials[index] = kIntrinsics[index].family[0];
    return initials;
  }();
  constexpr size_t kPrefixSize = std::string_view("llvm.").size();
  if (!IsIntrinsic(name) || name.size() == kPrefixSize) return Intrinsic::kNone;
  const std::string_view initials(kInitials.data(), kInitials.size());
  for (size_t index = 0; (index = initials.find(name[kPrefixSize], index + 1)) != std::string_view::npos;) {
    if (IsIntrinsic(name, kIntrinsics[index].family)) return static_cast<Intrinsic>(index);
  }
  return Intrinsic::kNone;
}

bool FitsSignature(const TypePool& types, std::string_view signature, TypeId function_type) {
  while (!signature.empty()) {
    const std::string_view alternative = TakeUntil(signature, '|');
    if (FitsAlternative(types, alternative[0], alternative.substr(2), function_type)) return true;
  }
  return false;
}

Intrinsic IntrinsicOf(const Module& module, const InstView& inst) {
  if (inst.opcode() != Opcode::kCall) return Intrinsic::kNone;
  const Intrinsic named = FindIntrinsic(inst.callee_name());
  const bool fits =
      named != Intrinsic::kNone && FitsSignature(module.types, InfoOf(named).signature, inst.call_info().function_type);
  return fits ? named : Intrinsic::kNone;
}

}  // namespace dxilkit::ir
