// What LLVM 3.7's verifier demands of linkage, aliases, and its own variables and metadata.
#include <algorithm>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/intrinsics.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

const char* FindLinkageFault(const ir::Module& module, GlobalId id) {
  using enum ir::Linkage;
  const ir::Global& global = module[id];
  if (global.is_declaration() && global.linkage != kExternal && global.linkage != kExternWeak)
    return "without a definition it must have external linkage";
  if (global.is_declaration() && (global.comdat || !global.attachments.empty()))
    return "a declaration can have no comdat and no metadata";
  if (global.is_declaration() && global.personality) return "a declaration can have no personality";
  if (global.linkage == kAppending && !module.types.IsArray(global.value_type)) return "only an array can be appending";
  if (global.linkage == kCommon &&
      (global.is_constant || global.comdat || !global.initializer || !module.IsZero(global.initializer)))
    return "only a variable that starts as zeros and has no comdat can be common";
  if (global.dll_storage == ir::DllStorage::kImport && global.linkage != kAvailableExternally &&
      (!global.is_declaration() || global.linkage != kExternal))
    return "only an external declaration can be imported";
  if (global.is_function() && !global.is_declaration() && ir::IsIntrinsic(module.NameOf(id)))
    return "a function with a body cannot have a name that starts with llvm.";
  return nullptr;
}

bool IsMarkerType(const ir::TypePool& types, TypeId function) {
  const Slice<TypeId> members = types.members(function);
  return members.size() == 3 && !types[function].is_variadic && members[0] == ir::kVoid && members[1] == ir::kI64 &&
         types.IsPointer(members[2]) && types.pointee(members[2]) == ir::kI8 && types.address_space(members[2]) == 0;
}

const char* FindSignatureFault(const Subject& subject, GlobalId id) {
  // fastcc, coldcc, the two of PTX, and Intel's for OpenCL.
  constexpr uint32_t kFixedArity[] = {8, 9, 71, 72, 77};
  const ir::Module& module = subject.module;
  const ir::Global& function = module[id];
  const absl::Span<const TypeId> parameters = module.types.parameters(function.value_type).span();
  if (!ir::IsIntrinsic(module.NameOf(id)) && subject.Spend(parameters.size()) &&
      std::ranges::count(parameters, ir::kMetadataType) != 0)
    return "only an intrinsic can take metadata";
  if (IsLifetimeMarker(module.NameOf(id)) && !IsMarkerType(module.types, function.value_type))
    return "a lifetime marker must be void (i64, i8*)";
  if (module.types[function.value_type].is_variadic &&
      std::ranges::count(kFixedArity, function.calling_convention) != 0)
    return "a function with this calling convention cannot be variadic";
  return nullptr;
}

bool IsConstructorRecord(const ir::TypePool& types, TypeId record) {
  if (!types.IsStruct(record)) return false;
  const Slice<TypeId> fields = types.members(record);
  const auto pointee = [&](size_t index) {
    return types.IsPointer(fields[index]) ? types.pointee(fields[index]) : TypeId();
  };
  if (fields.size() < 2 || fields.size() > 3 || fields[0] != ir::kI32 || (fields.size() == 3 && pointee(2) != ir::kI8))
    return false;
  const TypeId function = pointee(1);
  return function && types.IsFunction(function) && types.result(function) == ir::kVoid &&
         types.parameters(function).empty() && !types[function].is_variadic;
}

bool ListsNamedGlobals(const ir::Module& module, const ir::Global& list) {
  if (!module.types.IsPointer(module.types.element(list.value_type))) return false;
  if (!list.initializer) return true;
  return module.Is(list.initializer, ir::ConstantKind::kAggregate) &&
         std::ranges::all_of(module.constants.operands(list.initializer).span(), [&](Value member) {
           const GlobalId global = dxil::GlobalBehind(module, member);
           return global && module[global].name;
         });
}

const char* FindReservedVariableFault(const ir::Module& module, GlobalId id) {
  const std::string_view name = module.NameOf(id);
  const bool lists_functions = name == "llvm.global_ctors" || name == "llvm.global_dtors";
  if (!lists_functions && name != "llvm.used" && name != "llvm.compiler.used") return nullptr;
  const ir::Global& list = module[id];
  if (list.initializer && list.linkage != ir::Linkage::kAppending) return "a variable of this name must be appending";
  if (!module.types.IsArray(list.value_type)) return nullptr;
  if (!lists_functions) return ListsNamedGlobals(module, list) ? nullptr : "it must list globals that have names";
  return IsConstructorRecord(module.types, module.types.element(list.value_type))
             ? nullptr
             : "it must be an array of { i32, void ()* } or { i32, void ()*, i8* }";
}

void CheckAlias(const Subject& subject, GlobalId alias) {
  using enum ir::Linkage;
  const ir::Module& module = subject.module;
  GlobalId target = alias;
  // A chain with more steps than there are aliases is a cycle.
  for (size_t step = 0; step < module.aliases.size() && subject.Spend(1); ++step) {
    target = dxil::GlobalBehind(module, module[target].initializer);
    if (!target) return;
    const ir::Global& global = module[target];
    if (global.is_variable() || global.is_function()) {
      if (!global.is_declaration()) return;
      break;
    }
    if (global.linkage == kWeak || global.linkage == kLinkOnce) break;
  }
  subject.report.Add(Rule::kBitcodeValid, alias, "an alias must lead to a definition, and not through a weak alias");
}

void CheckModuleFlags(const Subject& subject) {
  constexpr uint64_t kRequire = 3, kFirstAppend = 5, kLastBehavior = 6;
  const ir::Module& module = subject.module;
  HashMap<ir::MdId, ir::MdId> values;
  std::vector<ir::MdId> requirements;
  for (const ir::MdId flag : module.Named("llvm.module.flags")) {
    const Slice<ir::MdId> operands = module.metadata.operands(flag);
    const uint64_t behavior = operands.size() == 3 ? module.AsUnsigned(operands[0]).value_or(0) : 0;
    if (behavior == 0 || behavior > kLastBehavior || !module.AsString(operands[1])) {
      subject.report.Add(Rule::kBitcodeValid, flag, "a module flag must be a behavior from 1 to 6, a name and a value");
    } else if ((behavior == kRequire || behavior >= kFirstAppend) && !module.metadata.IsNode(operands[2])) {
      subject.report.Add(Rule::kBitcodeValid, flag, "with behavior {}, a module flag's value must be a node", behavior);
    } else if (behavior == kRequire) {
      requirements.push_back(flag);
    } else if (!values.emplace(operands[1], operands[2]).second) {
      subject.report.Add(Rule::kBitcodeValid, flag, "the module flag \"{}\" stands twice",
                         *module.AsString(operands[1]));
    }
  }
  for (const ir::MdId flag : requirements) {
    const Slice<ir::MdId> wanted = module.metadata.operands(module.metadata.operands(flag)[2]);
    const auto* const found = wanted.size() == 2 ? values.find(wanted[0]) : values.end();
    if (found == values.end() || found->second != wanted[1])
      subject.report.Add(Rule::kBitcodeValid, flag,
                         "with behavior 3, a module flag must give another's name and value");
  }
}

}  // namespace

void CheckLlvmGlobals(const Subject& subject) {
  const ir::Module& module = subject.module;
  for (const auto* list : {&module.variables, &module.functions}) {
    for (const GlobalId id : *list) {
      const char* const own_fault =
          module[id].is_function() ? FindSignatureFault(subject, id) : FindReservedVariableFault(module, id);
      for (const char* const fault : {FindLinkageFault(module, id), own_fault}) {
        if (fault != nullptr) subject.report.Add(Rule::kBitcodeValid, id, "{}", fault);
      }
      if (module[id].linkage == ir::Linkage::kExternWeak && dxil::IsOpFunction(module, id))
        subject.report.Add(Rule::kStrictGlobal, id, "an operation cannot be weak");
      if (module[id].prefix || module[id].prologue || module[id].personality)
        subject.report.Add(Rule::kStrictGlobal, id, "DXIL has no prefix, prologue or personality");
      // DXC replaces the attributes of an intrinsic when it reads it.
      if (module[id].is_function() && !IsLifetimeMarker(module.NameOf(id)))
        CheckLlvmAttributes(subject, id, module[id].attributes, module[id].value_type);
    }
  }
  for (const GlobalId alias : module.aliases) CheckAlias(subject, alias);
  for (const ir::Comdat& comdat : module.comdats) {
    const GlobalId namesake = module.FindGlobal(module.strings[comdat.name]);
    if (namesake && module[namesake].linkage == ir::Linkage::kPrivate)
      subject.report.Add(Rule::kBitcodeValid, namesake, "a comdat has its name, so it cannot be private");
  }
  for (const ir::MdId ident : module.Named("llvm.ident")) {
    if (module.metadata.operands(ident).size() != 1 || !module.AsString(module.metadata.operands(ident)[0]) ||
        HidesNullOperands(module.metadata, ident))
      subject.report.Add(Rule::kBitcodeValid, ident, "each node of !llvm.ident must hold one string");
  }
  CheckModuleFlags(subject);
}

}  // namespace dxilkit::passes
