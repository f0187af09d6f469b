// The types and names of dx.op functions, and the dx.types structs that they use.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/types/span.h"
#include "ir/dxil/ops/ops.h"
#include "ir/module.h"

namespace dxilkit::dxil {

inline constexpr std::string_view kHandleTypeName = "dx.types.Handle";
inline constexpr std::string_view kHitObjectTypeName = "dx.types.HitObject";
inline constexpr std::string_view kMatrixTypePrefix = "dx.types.LinAlgMatrix";
inline constexpr std::string_view kResBindTypeName = "dx.types.ResBind";
inline constexpr std::string_view kResourcePropertiesTypeName = "dx.types.ResourceProperties";

// The struct with a name such as "dx.types.ResRet.f32". It is created, or given its body, if the module lacks that.
// None for a name that DXIL does not define.
ir::TypeId DxType(ir::Module& module, std::string_view name);

// Whether the type is a struct that code may take apart.
bool IsResultStruct(const ir::Module& module, ir::TypeId type);

// One type for each suffix of an operation's name.
using Overloads = absl::InlinedVector<ir::TypeId, 4>;

// Reads them off a call's types; `arguments` leaves out the opcode and `result` may be none. An overload that these do
// not show is none, unless the operation has only one.
Overloads InferOverloads(const ir::Module& module, const OpInfo& info, ir::TypeId result,
                         absl::Span<const ir::TypeId> arguments);

bool HasOverloads(const ir::Module& module, const OpInfo& info, absl::Span<const ir::TypeId> overloads);

// These two need HasOverloads.
std::string OpFunctionName(const ir::Module& module, const OpInfo& info, absl::Span<const ir::TypeId> overloads);
ir::TypeId OpFunctionType(ir::Module& module, const OpInfo& info, absl::Span<const ir::TypeId> overloads);

// For people, with "$0" for the first overload. The result's type comes first, then those of the arguments.
std::vector<std::string> SpellOpTypes(const OpInfo& info);
std::vector<std::string> SpellOverloads(const OpInfo& info, size_t index);

// Why `function` cannot be the declaration that a call of this operation needs; all are empty if it can.
struct DeclarationFaults {
  const std::string& first() const { return !name.empty() ? name : !types.empty() ? types : fields; }

  std::string name;
  std::string types;
  std::string fields;  // Of a struct that has the right name.
};
DeclarationFaults FindDeclarationFaults(const ir::Module& module, const OpInfo& info, ir::GlobalId function,
                                        bool native_16bit);

}  // namespace dxilkit::dxil
