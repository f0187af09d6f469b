// Reading, editing and building code in Python. A call that C++ would remember as a fault raises at once.
#include "dxilkit/analysis.h"
#include "dxilkit/shader_builder.h"
#include "tools/python/binding.h"

namespace dxilkit::python {
namespace {

// Python may keep it after the edit has ended, when every call fails.
class KeptEditor : public Editor {
 public:
  explicit KeptEditor(Editor&& editor) : Editor(std::move(editor)) {}
  void GiveBack(Editor& editor) const { static_cast<Code&>(editor) = *this; }
};

using EditFunction = nb::typed<nb::callable, nb::object(KeptEditor&)>;

void Lend(Editor& editor, const EditFunction& edit) {
  auto kept = std::make_unique<KeptEditor>(std::move(editor));
  kept->GiveBack(editor);
  edit(nb::cast(kept.release(), nb::rv_policy::take_ownership));
}

// A snapshot with the code that hears of its faults.
template <typename Analysis>
struct WithCode : Analysis {
  template <typename... More>
  explicit WithCode(const Code& owner, More... more) : Analysis(owner, more...), code(owner) {
    Check(status());
  }
  absl::Status status() const { return code.status(); }

  Code code;
};

template <typename Self, typename Result, typename... Arguments, typename Member>
auto CheckedAs(Member member) {
  return [member](Self& self, Arguments... arguments) -> Result {
    if constexpr (std::is_void_v<Result>) {
      (self.*member)(arguments...);
      Check(self.status());
    } else {
      Result result = (self.*member)(arguments...);
      Check(self.status());
      return result;
    }
  };
}
template <typename Result, typename... Arguments>
auto Checked(Result (Code::*member)(Arguments...) const) {
  return CheckedAs<const Code, Result, Arguments...>(member);
}
template <typename Analysis, typename Result, typename... Arguments>
auto Checked(Result (Analysis::*member)(Arguments...) const) {
  return CheckedAs<const WithCode<Analysis>, Result, Arguments...>(member);
}
template <typename Result, typename... Arguments>
auto Checked(Result (Editor::*member)(Arguments...)) {
  return CheckedAs<KeptEditor, Result, Arguments...>(member);
}

template <typename Id>
nb::class_<Id> BindId(nb::module_& module, const char* name) {
  return nb::class_<Id>(module, name)
      .def(nb::init<>())
      .def("__bool__", [](Id id) { return static_cast<bool>(id); })
      .def("__hash__", [](Id id) { return id.key(); })
      .def(
          "__eq__", [](Id id, nb::handle other) { return nb::isinstance<Id>(other) && id == nb::cast<Id>(other); },
          "other"_a.none());
}

void BindIds(nb::module_& module) {
  BindId<Value>(module, "Value");
  BindId<Type>(module, "Type")
      .def_static("void", Type::Void)
      .def_static("i1", Type::Bool)
      .def_static("i8", Type::Int8)
      .def_static("i16", Type::Int16)
      .def_static("i32", Type::Int32)
      .def_static("i64", Type::Int64)
      .def_static("f16", Type::Half)
      .def_static("f32", Type::Float)
      .def_static("f64", Type::Double);
  nb::enum_<ValueKind>(module, "ValueKind")
      .value("NONE", ValueKind::kNone)
      .value("INSTRUCTION", ValueKind::kInstruction)
      .value("ARGUMENT", ValueKind::kArgument)
      .value("BLOCK", ValueKind::kBlock)
      .value("CONSTANT", ValueKind::kConstant)
      .value("FUNCTION", ValueKind::kFunction)
      .value("VARIABLE", ValueKind::kVariable)
      .value("OTHER", ValueKind::kOther);
  nb::enum_<TypeKind>(module, "TypeKind")
      .value("NONE", TypeKind::kNone)
      .value("VOID", TypeKind::kVoid)
      .value("INT", TypeKind::kInt)
      .value("FLOAT", TypeKind::kFloat)
      .value("POINTER", TypeKind::kPointer)
      .value("ARRAY", TypeKind::kArray)
      .value("VECTOR", TypeKind::kVector)
      .value("STRUCT", TypeKind::kStruct)
      .value("FUNCTION", TypeKind::kFunction)
      .value("OTHER", TypeKind::kOther);
}

void BindDescriptions(nb::module_& module) {
  nb::enum_<Scalar>(module, "Scalar")
      .value("FLOAT", Scalar::kFloat)
      .value("INT", Scalar::kInt)
      .value("UINT", Scalar::kUint)
      .value("BOOL", Scalar::kBool)
      .value("HALF", Scalar::kHalf)
      .value("INT16", Scalar::kInt16)
      .value("UINT16", Scalar::kUint16)
      .value("DOUBLE", Scalar::kDouble)
      .value("INT64", Scalar::kInt64)
      .value("UINT64", Scalar::kUint64);
  nb::enum_<Interpolation>(module, "Interpolation")
      .value("DEFAULT", Interpolation::kDefault)
      .value("CONSTANT", Interpolation::kConstant)
      .value("LINEAR", Interpolation::kLinear)
      .value("CENTROID", Interpolation::kCentroid)
      .value("NO_PERSPECTIVE", Interpolation::kNoPerspective)
      .value("NO_PERSPECTIVE_CENTROID", Interpolation::kNoPerspectiveCentroid)
      .value("SAMPLE", Interpolation::kSample)
      .value("NO_PERSPECTIVE_SAMPLE", Interpolation::kNoPerspectiveSample);
  nb::enum_<AtomicOp>(module, "AtomicOp")
      .value("ADD", AtomicOp::kAdd)
      .value("AND", AtomicOp::kAnd)
      .value("OR", AtomicOp::kOr)
      .value("XOR", AtomicOp::kXor)
      .value("SIGNED_MIN", AtomicOp::kSignedMin)
      .value("SIGNED_MAX", AtomicOp::kSignedMax)
      .value("UNSIGNED_MIN", AtomicOp::kUnsignedMin)
      .value("UNSIGNED_MAX", AtomicOp::kUnsignedMax)
      .value("EXCHANGE", AtomicOp::kExchange);
  nb::enum_<BarrierMode>(module, "BarrierMode", nb::is_flag())
      .value("SYNC_GROUP", BarrierMode::kSyncGroup)
      .value("UAV_DEVICE", BarrierMode::kUavDevice)
      .value("UAV_GROUP", BarrierMode::kUavGroup)
      .value("GROUP_SHARED", BarrierMode::kGroupShared);
  nb::enum_<BranchHint>(module, "BranchHint")
      .value("LOOP", BranchHint::kLoop)
      .value("UNROLL", BranchHint::kUnroll)
      .value("BRANCH", BranchHint::kBranch)
      .value("FLATTEN", BranchHint::kFlatten);
  DXILKIT_BIND(BindDescription, SourceLocation, "SourceLocation", DXILKIT_M(file), DXILKIT_M(line), DXILKIT_M(column),
               DXILKIT_M(function));
  DXILKIT_BIND(BindDescription, BufferField, "BufferField", DXILKIT_M(name), DXILKIT_M(type), DXILKIT_M(columns),
               DXILKIT_M(rows), DXILKIT_M(is_row_major), DXILKIT_M(array_length), DXILKIT_M(offset), DXILKIT_M(fields),
               DXILKIT_M(struct_name));
  DXILKIT_BIND(BindDescription, ResourceDescription, "ResourceDescription", DXILKIT_M(name), DXILKIT_M(type),
               DXILKIT_M(binding), DXILKIT_M(count), DXILKIT_M(element), DXILKIT_M(components), DXILKIT_M(fields),
               DXILKIT_M(has_counter), DXILKIT_M(is_globally_coherent), DXILKIT_M(size));
  DXILKIT_BIND(BindDescription, ElementDescription, "ElementDescription", DXILKIT_M(semantic), DXILKIT_M(type),
               DXILKIT_M(columns), DXILKIT_M(rows), DXILKIT_M(interpolation), DXILKIT_M(stream),
               DXILKIT_M(is_per_patch_or_primitive));
  DXILKIT_BIND(BindDescription, EntryDescription, "EntryDescription", DXILKIT_M(name), DXILKIT_M(stage),
               DXILKIT_M(thread_counts), DXILKIT_M(properties), DXILKIT_M(payload), DXILKIT_M(attributes));
  DXILKIT_BIND(BindDescription, StageDescription, "StageDescription", DXILKIT_M(profile), DXILKIT_M(entry),
               DXILKIT_M(thread_counts), DXILKIT_M(native_16bit), DXILKIT_M(validator_version),
               DXILKIT_M(root_signature), DXILKIT_M(properties));
  DXILKIT_BIND(BindDescription, Editor::Input, "Input", DXILKIT_M(id), DXILKIT_M(is_per_patch_or_primitive));
  DXILKIT_BIND(BindDescription, Editor::Output, "Output", DXILKIT_M(id), DXILKIT_M(is_per_patch_or_primitive));
  DXILKIT_BIND(BindResult, Editor::Local, "Local", DXILKIT_M(slot));
}

void BindReading(nb::module_& module) {
  nb::class_<Code>(module, "Code")
      .def("instructions", Checked(nb::overload_cast<>(&Code::Instructions, nb::const_)))
      .def("instructions", Checked(nb::overload_cast<Value>(&Code::Instructions, nb::const_)), "function_or_block"_a)
      .def("kind_of", Checked(nb::overload_cast<Value>(&Code::KindOf, nb::const_)), "value"_a)
      .def("kind_of_type", Checked(nb::overload_cast<Type>(&Code::KindOf, nb::const_)), "type"_a)
      .def("spell", Checked(nb::overload_cast<Value>(&Code::Spell, nb::const_)), "value"_a)
      .def("spell_type", Checked(nb::overload_cast<Type>(&Code::Spell, nb::const_)), "type"_a)
      .def("functions", Checked(&Code::Functions))
      .def("variables", Checked(&Code::Variables))
      .def("find_global", Checked(&Code::FindGlobal), "name"_a)
      .def("entry_points", Checked(&Code::EntryPoints))
      .def("arguments", Checked(&Code::Arguments), "function"_a)
      .def("blocks", Checked(&Code::Blocks), "function"_a)
      .def("successors", Checked(&Code::Successors), "block"_a)
      .def("function_of", Checked(&Code::FunctionOf), "local"_a)
      .def("type_of", Checked(&Code::TypeOf), "value"_a)
      .def("name_of", Checked(&Code::NameOf), "value"_a)
      .def("as_integer", Checked(&Code::AsInteger), "value"_a)
      .def("as_float", Checked(&Code::AsFloat), "value"_a)
      .def("is_undef", Checked(&Code::IsUndef), "value"_a)
      .def("opcode_of", Checked(&Code::OpcodeOf), "instruction"_a)
      .def("predicate_of", Checked(&Code::PredicateOf), "compare"_a)
      .def("flags_of", Checked(&Code::FlagsOf), "instruction"_a)
      .def("is_precise", Checked(&Code::IsPrecise), "instruction"_a)
      .def("operation_of", Checked(&Code::OperationOf), "instruction"_a)
      .def("callee_of", Checked(&Code::CalleeOf), "call"_a)
      .def("operands", Checked(&Code::Operands), "value"_a)
      .def("indices_of", Checked(&Code::IndicesOf), "instruction"_a)
      .def("block_of", Checked(&Code::BlockOf), "instruction"_a)
      .def("initializer_of", Checked(&Code::InitializerOf), "variable"_a)
      .def("source_of", Checked(&Code::SourceOf), "instruction"_a)
      .def("size_of", Checked(&Code::SizeOf), "type"_a)
      .def("members_of", Checked(&Code::MembersOf), "type"_a);
}

void BindAnalyses(nb::module_& module) {
  DXILKIT_BIND(BindResult, Uses::Use, "Use", DXILKIT_M(user), DXILKIT_M(operand));
  DXILKIT_BIND(BindResult, Handles::Target, "HandleTarget", DXILKIT_M(resource), DXILKIT_M(index),
               DXILKIT_M(is_from_heap), DXILKIT_M(is_ambiguous));
  nb::class_<WithCode<Uses>>(module, "Uses")
      .def(nb::init<const Code&>(), "code"_a, nb::keep_alive<1, 2>())
      .def("of", Checked(&Uses::Of), "value"_a);
  nb::class_<WithCode<Handles>>(module, "Handles")
      .def(nb::init<const Code&>(), "code"_a, nb::keep_alive<1, 2>())
      .def("target_of", Checked(&Handles::TargetOf), "handle"_a);
  nb::class_<WithCode<ControlFlow>>(module, "ControlFlow")
      .def(nb::init<const Code&, Value>(), "code"_a, "function"_a, nb::keep_alive<1, 2>())
      .def("predecessors", Checked(&ControlFlow::Predecessors), "block"_a)
      .def("reverse_post_order", Checked(&ControlFlow::ReversePostOrder))
      .def("is_reachable", Checked(&ControlFlow::IsReachable), "block"_a)
      .def("immediate_dominator", Checked(&ControlFlow::ImmediateDominator), "block"_a)
      .def("immediate_post_dominator", Checked(&ControlFlow::ImmediatePostDominator), "block"_a)
      .def("dominates", Checked(&ControlFlow::Dominates), "dominator"_a, "value"_a)
      .def("loops", Checked(&ControlFlow::Loops))
      .def("loop_of", Checked(&ControlFlow::LoopOf), "block"_a)
      .def("loop_around", Checked(&ControlFlow::LoopAround), "loop"_a)
      .def("blocks_of_loop", Checked(&ControlFlow::BlocksOfLoop), "loop"_a);
}

void BindEditing(nb::module_& module) {
  nb::class_<KeptEditor, Code>(module, "Editor")
      .def("branch", Checked(nb::overload_cast<Value>(&Editor::Branch)), "target"_a)
      .def("branch_if", Checked(nb::overload_cast<Value, Value, Value>(&Editor::Branch)), "condition"_a, "if_true"_a,
           "if_false"_a)
      .def("array_type", Checked(&Editor::ArrayType), "element"_a, "length"_a)
      .def("struct_type", Checked(&Editor::StructType), "fields"_a)
      .def("named_struct_type", Checked(&Editor::NamedStructType), "name"_a, "fields"_a)
      .def("pointer_type", Checked(&Editor::PointerType), "pointee"_a, "address_space"_a = 0)
      .def("integer", Checked(&Editor::Int), "type"_a, "number"_a)
      .def("int32", Checked(&Editor::Int32), "number"_a)
      .def("int8", Checked(&Editor::Int8), "number"_a)
      .def("boolean", Checked(&Editor::Bool), "truth"_a)
      .def("real", Checked(&Editor::Float), "number"_a, "type"_a = Type::Float())
      .def("zero", Checked(&Editor::Zero), "type"_a)
      .def("undef", Checked(&Editor::Undef), "type"_a)
      .def("aggregate", Checked(&Editor::Aggregate), "type"_a, "members"_a)
      .def("add_variable", Checked(&Editor::AddVariable), "name"_a, "type"_a, "initializer"_a = Value(),
           "is_constant"_a = false)
      .def("add_group_shared", Checked(&Editor::AddGroupShared), "name"_a, "type"_a)
      .def("add_function", Checked(&Editor::AddFunction), "name"_a, "result"_a, "parameters"_a)
      .def("export", Checked(&Editor::Export), "function"_a)
      .def("add_entry_point", Checked(&Editor::AddEntryPoint), "entry"_a)
      .def("add_input", Checked(&Editor::AddInput), "element"_a)
      .def("add_output", Checked(&Editor::AddOutput), "element"_a)
      .def("load_input", Checked(&Editor::LoadInput), "input"_a, "column"_a, "row"_a = Value(), "vertex"_a = Value())
      .def("store_output", Checked(&Editor::StoreOutput), "output"_a, "column"_a, "value"_a, "row"_a = Value(),
           "vertex"_a = Value())
      .def("patch_constant_function", Checked(&Editor::PatchConstantFunction))
      .def("load_output", Checked(&Editor::LoadOutput), "output"_a, "column"_a, "control_point"_a, "row"_a = Value())
      .def("add_resource", Checked(&Editor::AddResource), "resource"_a)
      .def("handle", Checked(&Editor::Handle), "resource"_a, "element"_a = Value(), "is_non_uniform"_a = false)
      .def("heap_handle", Checked(&Editor::HeapHandle), "resource"_a, "index"_a, "is_non_uniform"_a = false)
      .def("resource_atomic", Checked(&Editor::ResourceAtomic), "operation"_a, "handle"_a, "address"_a, "value"_a)
      .def("barrier", Checked(&Editor::Barrier), "mode"_a)
      .def("insert_before", Checked(&Editor::InsertBefore), "instruction"_a)
      .def("insert_after", Checked(&Editor::InsertAfter), "instruction"_a)
      .def("insert_at_start", Checked(&Editor::InsertAtStart), "block_or_function"_a)
      .def("insert_at_end", Checked(&Editor::InsertAtEnd), "block"_a)
      .def("add_block", Checked(&Editor::AddBlock), "function"_a = Value())
      .def("split_block", Checked(&Editor::SplitBlock), "instruction"_a)
      .def("set_source", Checked(&Editor::SetSource), "places"_a)
      .def("op", Checked(&Editor::Op), "name"_a, "arguments"_a, "overload"_a = Type())
      .def("binary", Checked(&Editor::Binary), "opcode"_a, "left"_a, "right"_a)
      .def("compare", Checked(&Editor::Compare), "comparison"_a, "left"_a, "right"_a)
      .def("cast", Checked(&Editor::Cast), "opcode"_a, "value"_a, "type"_a)
      .def("select", Checked(&Editor::Select), "condition"_a, "if_true"_a, "if_false"_a)
      .def("extract", Checked(&Editor::Extract), "aggregate"_a, "index"_a)
      .def("call", Checked(&Editor::Call), "function"_a, "arguments"_a)
      .def("phi", Checked(&Editor::Phi), "type"_a)
      .def("add_incoming", Checked(&Editor::AddIncoming), "phi"_a, "value"_a, "block"_a)
      .def("make_precise", Checked(&Editor::MakePrecise), "instruction"_a)
      .def("add_local", Checked(&Editor::AddLocal), "type"_a)
      .def("assign", Checked(&Editor::Assign), "local"_a, "value"_a)
      .def("read", Checked(&Editor::Read), "local"_a)
      .def("alloca", Checked(&Editor::Alloca), "type"_a)
      .def("member_address", Checked(&Editor::MemberAddress), "pointer"_a, "indices"_a)
      .def("load", Checked(&Editor::Load), "pointer"_a)
      .def("store", Checked(&Editor::Store), "value"_a, "pointer"_a)
      .def("atomic", Checked(&Editor::Atomic), "operation"_a, "pointer"_a, "value"_a)
      .def("compare_exchange", Checked(&Editor::CompareExchange), "pointer"_a, "expected"_a, "desired"_a)
      .def("ret", Checked(&Editor::Return), "value"_a = Value())
      .def("switch", Checked(&Editor::Switch), "value"_a, "default_block"_a)
      .def("add_case", Checked(&Editor::AddCase), "switch"_a, "constant"_a, "target"_a)
      .def("set_hint", Checked(&Editor::SetHint), "branch"_a, "hint"_a)
      .def("replace", Checked(&Editor::Replace), "instruction"_a, "replacement"_a)
      .def("erase", Checked(&Editor::Erase), "instruction"_a)
      .def("set_operand", Checked(&Editor::SetOperand), "instruction"_a, "index"_a, "operand"_a);
}

}  // namespace

void BindCode(nb::module_& module, nb::class_<Shader>& shader) {
  BindIds(module);
  BindDescriptions(module);
  BindReading(module);
  BindAnalyses(module);
  BindEditing(module);
  shader.def("edited", [](Shader copy, const EditFunction& edit) {
    Check(copy.Edit([&](Editor& editor) {
      Lend(editor, edit);
      return absl::OkStatus();
    }));
    return copy;
  });
  module.def("build", [](const StageDescription& stage, const EditFunction& emit) {
    ShaderBuilder builder(stage);
    Check(builder.status());
    Lend(builder, emit);
    return Check(std::move(builder).Finish(WithNotes({})));
  });
}

}  // namespace dxilkit::python
