#include "passes/memory/intrinsics.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "passes/memory/offset.h"

namespace dxilkit::passes {
namespace {

// 3.7 has an alignment between the length and the last argument.
constexpr size_t kOldAlignmentArgument = 3;
constexpr size_t kOldBulkArgumentCount = 5;

}  // namespace

bool CoversWholeObject(const ir::InstView& marker, uint64_t size) {
  return marker.argument_count() == 1 || marker.ConstantOperand(0).value_or(0) >= size;
}

uint64_t StatedAlignment(const ir::Module& module, const ir::InstView& call, size_t argument) {
  const uint64_t stated = call.argument_count() == kOldBulkArgumentCount
                              ? call.ConstantOperand(kOldAlignmentArgument).value_or(1)
                              : module.attributes.AlignmentOf(call.call_info().attributes, argument);
  return AlignmentOf(std::max<uint64_t>(stated, 1));
}

ir::GlobalId DeclareIntrinsic(ir::Module& module, std::string_view name, ir::TypeId type) {
  const ir::GlobalId declared = module.FindGlobal(name);
  if (declared && module[declared].is_function() && module[declared].value_type == type) return declared;
  return module.AddFunction(module.UniqueName(name), type, module.FunctionAttributes({ir::AttrKind::kNoUnwind}));
}

ir::GlobalId DeclareCopy(ir::Module& module, ir::TypeId destination, ir::TypeId source) {
  const ir::TypeId type = module.types.Function(ir::kVoid, {destination, source, ir::kI32, ir::kI1});
  const std::string name = fmt::format("llvm.memcpy.p{}.p{}.i32", module.types.address_space(destination),
                                       module.types.address_space(source));
  return DeclareIntrinsic(module, name, type);
}

ir::TypeId TypeInAttribute(const ir::Module& module, ir::AttrListId list, uint32_t parameter,
                           std::string_view keyword) {
  const std::optional<ir::Attribute> attribute = module.FindAttribute(list, ir::ParameterSlot(parameter), keyword);
  return attribute ? attribute->type : ir::TypeId();
}

ir::TypeId ByValueType(const ir::Module& module, const ir::Global& function, uint32_t parameter) {
  const ir::TypeId type = module.types.parameters(function.value_type)[parameter];
  if (!module.types.IsPointer(type)) return {};
  if (module.attributes.Has(function.attributes, ir::ParameterSlot(parameter), ir::AttrKind::kByVal)) {
    return module.types.pointee(type);
  }
  return TypeInAttribute(module, function.attributes, parameter, "byval");
}

}  // namespace dxilkit::passes
