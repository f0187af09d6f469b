// The members of Editor that make types, constants, globals and entry points.
#include "dxilkit/editor.h"
#include "ir/support/limits.h"
#include "ir/typing.h"
#include "tools/api/code_state.h"
#include "tools/api/entry_points.h"

namespace dxilkit {
namespace {

using detail::CodeState;

// None, and a fault, unless a value can have this type.
ir::TypeId DataType(CodeState& state, std::string_view call, Type type) {
  const ir::TypeId inner = state.Inner(type);
  if (inner && ir::IsValidMember(state.module().types, inner)) return inner;
  state.Fail(call, "a value cannot have this type");
  return {};
}

std::vector<ir::TypeId> DataTypes(CodeState& state, std::string_view call, const std::vector<Type>& types) {
  std::vector<ir::TypeId> inner;
  inner.reserve(types.size());
  for (const Type type : types) inner.push_back(DataType(state, call, type));
  return inner;
}

Type WithinNesting(CodeState& state, std::string_view call, ir::TypeId type) {
  if (state.module().types[type].depth <= state.limits.max_nesting) return state.Public(type);
  state.Fail(call, LimitError("the nesting of a type", "max_nesting", state.limits.max_nesting));
  return {};
}

Value AddGlobalVariable(CodeState& state, std::string_view call, std::string_view name, Type type, Value initializer,
                        dxil::AddressSpace space) {
  ir::Module& module = state.mutable_module();
  const ir::TypeId inner = DataType(state, call, type);
  if (!inner) return {};
  const ir::Value value = initializer ? state.Inner(initializer) : module.Undef(inner);
  if (!value.is_constant_or_global() || module.TypeOf(value) != inner) {
    return state.Fail(call, "the initializer must be a constant of the variable's type");
  }
  const ir::GlobalId id = module.AddVariable(module.UniqueName(name), inner, static_cast<uint32_t>(space));
  module[id].initializer = value;
  module[id].linkage = space == dxil::AddressSpace::kDefault ? ir::Linkage::kInternal : ir::Linkage::kExternal;
  state.NoteChange();
  return state.Public(ir::Value(id));
}

// Null after a fault.
detail::Declarations* LibraryFor(CodeState& state, std::string_view call) {
  detail::Declarations* const declarations = state.DeclarationsFor(call);
  if (declarations != nullptr && !declarations->metadata().shader_model.is_library())
    state.Fail(call, "the shader is no library");
  return state.ok() ? declarations : nullptr;
}

}  // namespace

Type Editor::ArrayType(Type element, uint64_t length) {
  const ir::TypeId inner = DataType(state(), "ArrayType", element);
  return inner ? WithinNesting(state(), "ArrayType", state().mutable_module().types.Array(inner, length)) : Type();
}

Type Editor::StructType(const std::vector<Type>& fields) {
  const std::vector<ir::TypeId> inner = DataTypes(state(), "StructType", fields);
  return state().ok() ? WithinNesting(state(), "StructType", state().mutable_module().types.Struct(inner)) : Type();
}

Type Editor::NamedStructType(std::string_view name, const std::vector<Type>& fields) {
  const std::vector<ir::TypeId> inner = DataTypes(state(), "NamedStructType", fields);
  if (name.empty()) state().Fail("NamedStructType", "the name is empty");
  if (!state().ok()) return {};
  return WithinNesting(state(), "NamedStructType", state().mutable_module().AddStruct(name, inner));
}

Type Editor::PointerType(Type pointee, uint32_t address_space) {
  const ir::TypeId inner = DataType(state(), "PointerType", pointee);
  if (address_space > static_cast<uint32_t>(dxil::AddressSpace::kNodeRecord))
    state().Fail("PointerType", "DXIL has no such address space");
  if (!state().ok()) return {};
  return WithinNesting(state(), "PointerType", state().mutable_module().types.Pointer(inner, address_space));
}

Value Editor::Int(Type type, int64_t number) {
  ir::Module& module = state().mutable_module();
  const ir::TypeId inner = state().Inner(type);
  if (!inner || !module.types.IsInt(inner)) return state().Fail("Int", "the type is no integer type");
  return state().Public(inner == ir::kI32 ? module.Int32(static_cast<uint32_t>(number))
                                          : module.SignedInt(inner, number));
}

Value Editor::Float(double number, Type type) {
  if (KindOf(type) != TypeKind::kFloat || SizeOf(type) > 64)
    return state().Fail("Float", "the type must be half, float or double");
  return state().Public(state().mutable_module().Float(state().Inner(type), number));
}

Value Editor::Zero(Type type) {
  const ir::TypeId inner = DataType(state(), "Zero", type);
  return inner ? state().Public(state().mutable_module().Zero(inner)) : Value();
}

Value Editor::Undef(Type type) {
  const ir::TypeId inner = DataType(state(), "Undef", type);
  return inner ? state().Public(state().mutable_module().Undef(inner)) : Value();
}

Value Editor::Aggregate(Type array_or_struct, const std::vector<Value>& members) {
  ir::Module& module = state().mutable_module();
  const ir::TypeId type = state().Inner(array_or_struct);
  if (!type || !module.types.IsAggregate(type) || module.types.MemberCount(type) != members.size()) {
    return state().Fail("Aggregate", "the type must be an array or struct with this many members");
  }
  ir::Values inner;
  for (const Value member : members) {
    const ir::Value value = state().Inner(member);
    if (!value.is_constant_or_global() || module.TypeOf(value) != module.types.MemberAt(type, inner.size())) {
      return state().Fail("Aggregate", Error("member {} is not a constant of its type", inner.size()));
    }
    inner.push_back(value);
  }
  return state().Public(module.Aggregate(type, inner));
}

Value Editor::AddVariable(std::string_view name, Type type, Value initializer, bool is_constant) {
  const Value variable =
      AddGlobalVariable(state(), "AddVariable", name, type, initializer, dxil::AddressSpace::kDefault);
  if (variable) state().mutable_module()[state().Inner(variable).global()].is_constant = is_constant;
  return variable;
}

Value Editor::AddGroupShared(std::string_view name, Type type) {
  return AddGlobalVariable(state(), "AddGroupShared", name, type, {}, dxil::AddressSpace::kTGSM);
}

Value Editor::AddFunction(std::string_view name, Type result, const std::vector<Type>& parameters) {
  ir::Module& module = state().mutable_module();
  const ir::TypeId inner_result = result == Type::Void() ? ir::kVoid : DataType(state(), "AddFunction", result);
  const std::vector<ir::TypeId> inner_parameters = DataTypes(state(), "AddFunction", parameters);
  if (!state().ok()) return {};
  const ir::GlobalId id =
      module.AddFunction(module.UniqueName(name), module.types.Function(inner_result, inner_parameters),
                         module.FunctionAttributes({ir::AttrKind::kNoUnwind}));
  module[id].linkage = ir::Linkage::kInternal;
  state().NoteChange();
  return state().Public(ir::Value(id));
}

void Editor::Export(Value function) {
  if (KindOf(function) != ValueKind::kFunction) state().Fail("Export", "the value is no function");
  if (LibraryFor(state(), "Export") != nullptr)
    state().mutable_module()[state().FunctionOf(function)].linkage = ir::Linkage::kExternal;
}

Value Editor::AddEntryPoint(const EntryDescription& entry) {
  constexpr std::string_view kCall = "AddEntryPoint";
  using enum dxil::ShaderKind;
  const dxil::ShaderKind stage = dxil::ShaderKindOfStageName(entry.stage);
  if (stage == kLibrary || stage >= kNode)
    return state().Fail(kCall, Error("'{}' is not a stage such as compute or closesthit", entry.stage));
  const bool has_attributes = stage == kAnyHit || stage == kClosestHit;
  std::vector<ir::TypeId> parameters;
  for (const auto& [type, is_needed] :
       {std::pair(entry.payload, has_attributes || stage == kMiss || stage == kCallable),
        std::pair(entry.attributes, has_attributes)}) {
    if (is_needed ? KindOf(type) != TypeKind::kStruct : static_cast<bool>(type))
      state().Fail(kCall, "hit, miss and callable shaders take a struct as payload, and hit shaders one as attributes");
    if (is_needed) parameters.push_back(state().Inner(PointerType(type)));
  }
  detail::Declarations* const library = LibraryFor(state(), kCall);
  if (library == nullptr) return {};
  absl::StatusOr<dxil::EntryPoint> made =
      detail::MakeEntryPoint(state().mutable_module(), library->metadata().shader_model, stage, entry, parameters);
  if (!made.ok()) return state().Fail(kCall, made.status());
  const Value function = state().Public(made->function);
  state().functions()->AddEntryPoint(made->function);
  library->AddEntryPoint(*std::move(made));
  state().NoteChange();
  InsertAtEnd(function);
  return function;
}

}  // namespace dxilkit
