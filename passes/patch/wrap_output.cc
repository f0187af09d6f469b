#include "passes/patch/wrap_output.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "ir/analysis/dominators.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/join.h"
#include "ir/support/scan.h"
#include "ir/support/stable_sort.h"

namespace dxilkit::passes {
namespace {

using dxil::kColumnsPerRow;
using dxil::Op;

std::string SemanticOf(const dxil::SignatureElement& element, uint32_t row) {
  return fmt::format("{}{}", element.name, element.semantic_indices[row]);
}

class OutputWrapper {
 public:
  OutputWrapper(ir::Module& module, const Output& output, GlobalId function)
      : module_(module),
        output_(output),
        columns_(std::min(output.element->columns, kColumnsPerRow)),
        function_(function),
        wrapper_(*Wrapper::Of(module.types, module[function].value_type)),
        rewriter_(module, output.entry->function) {}

  absl::Status Run() {
    std::vector<InstId> exits;
    for (const InstView inst : rewriter_.All()) {
      const dxil::OpInfo* op = dxil::OpOf(inst);
      if (op != nullptr) RETURN_IF_ERROR(NoteStore(inst, op->op));
      if (IsExit(inst, op)) exits.push_back(inst.id());
    }
    if (output_.stage == dxil::ShaderKind::kMesh) return WrapVertices();
    const Shadows shadows = MakeShadows();
    for (const Store& store : stores_) Divert(store, shadows, /*may_go=*/true);
    for (const InstId exit : exits) {
      rewriter_.InsertBefore(exit);
      RETURN_IF_ERROR(Send(shadows, {}));
    }
    return absl::OkStatus();
  }

 private:
  using Shadows = std::array<Value, kColumnsPerRow>;
  struct Store {
    InstId call;
    uint32_t column = 0;
  };

  // Where the outputs leave.
  bool IsExit(const InstView& inst, const dxil::OpInfo* op) const {
    if (output_.stage != dxil::ShaderKind::kGeometry) return inst.opcode() == Opcode::kRet;
    return op != nullptr && (op->op == Op::kEmitStream || op->op == Op::kEmitThenCutStream) &&
           inst.ConstantOperand(1) == output_.element->stream;
  }

  absl::Status NoteStore(const InstView& call, Op op) {
    const auto access = dxil::SignatureAccessOf(call, op, output_.stage);
    if (!access || !access->is_store || access->ElementIn(output_.entry->signatures) != output_.element ||
        access->row.value_or(output_.row) != output_.row)
      return absl::OkStatus();
    const bool has_vertex = call.argument_count() > dxil::SignatureAccess::kVertexOperand;
    if (call.operand_type(dxil::SignatureAccess::kValueOperand) != output_.component() ||
        has_vertex != (output_.stage == dxil::ShaderKind::kMesh))
      return Refuse(rewriter_, call.id(), "this store does not fit its output");
    stores_.push_back({call.id(), static_cast<uint32_t>(*access->column)});
    return absl::OkStatus();
  }

  // What the shader never writes is zero.
  Shadows MakeShadows() {
    Shadows shadows;
    for (uint32_t column = 0; column < columns_; ++column) {
      shadows[column] = rewriter_.Alloca(output_.component());
      rewriter_.InsertAfter(shadows[column].inst());
      rewriter_.Store(module_.Zero(output_.component()), shadows[column]);
    }
    return shadows;
  }

  // A store whose row is computed may be for another one, so it stays.
  void Divert(const Store& store, const Shadows& shadows, bool may_go) {
    const InstView call = rewriter_.View(store.call);
    rewriter_.InsertBefore(store.call);
    Value value = call.operand(dxil::SignatureAccess::kValueOperand);
    if (module_.IsUndefOrPoison(value)) value = module_.Zero(output_.component());
    const Value row = call.operand(dxil::SignatureAccess::kRowOperand);
    if (!call.ConstantOperand(dxil::SignatureAccess::kRowOperand)) {
      const Value is_ours = rewriter_.Compare(ir::Predicate::kEq, row, module_.Int(rewriter_.TypeOf(row), output_.row));
      value = rewriter_.Select(is_ours, value, rewriter_.Load(output_.component(), shadows[store.column]));
    }
    rewriter_.Store(value, shadows[store.column]);
    if (may_go && call.ConstantOperand(dxil::SignatureAccess::kRowOperand)) rewriter_.Erase(store.call);
  }

  // Any thread writes any vertex, and nothing can read one back. So a vertex is sent where a store completes it: where
  // its other columns have been written, under the same index, on every path.
  absl::Status WrapVertices() {
    std::map<Value, std::vector<Store>> by_vertex;
    for (const Store& store : stores_)
      by_vertex[rewriter_.View(store.call).operand(dxil::SignatureAccess::kVertexOperand)].push_back(store);
    const ir::Cfg cfg(rewriter_.body());
    const ir::Dominators dominators(cfg);
    const auto position = [&](const Store& store) {
      return dominators.PositionOf(rewriter_.body().BlockOf(store.call));
    };
    for (auto& [vertex, stores] : by_vertex) {
      StableSortBy(stores, position);
      const Shadows shadows = MakeShadows();
      std::array<BlockId, kColumnsPerRow> written{};  // For each column, the outermost block around that writes it.
      bool is_ever_complete = false;
      for (const Store& store : stores) {
        const BlockId block = rewriter_.body().BlockOf(store.call);
        const auto is_written = [&](BlockId in) { return in && dominators.Dominates(in, block); };
        if (!rewriter_.View(store.call).ConstantOperand(dxil::SignatureAccess::kRowOperand))
          return Refuse(rewriter_, store.call, "a mesh shader's output cannot be wrapped if its row is computed");
        if (!is_written(written[store.column])) written[store.column] = block;
        const bool completes = std::all_of(written.begin(), written.begin() + columns_, is_written);
        Divert(store, shadows, /*may_go=*/completes);
        if (completes) RETURN_IF_ERROR(Send(shadows, vertex));
        is_ever_complete |= completes;
      }
      if (!is_ever_complete) {
        return Refuse(rewriter_, stores[0].call,
                      "the output cannot be wrapped: at no place has a thread written all of one vertex's components");
      }
    }
    return absl::OkStatus();
  }

  Value Convert(Value value, TypeId to) {
    const TypeId from = rewriter_.TypeOf(value);
    if (module_.types.IsInt(to)) {
      const dxil::ComponentType type = output_.element->type;
      return rewriter_.ResizeInt(value, to, type == dxil::ComponentType::kI16 || type == dxil::ComponentType::kI32);
    }
    return rewriter_.Cast(module_.types.width(from) < module_.types.width(to) ? Opcode::kFPExt : Opcode::kFPTrunc,
                          value, to);
  }

  // Components that the output lacks are as in (0, 0, 0, 1).
  Value Argument(const Shadows& shadows) {
    Value whole = module_.Zero(wrapper_.value);
    for (uint32_t column = 0; column < wrapper_.components; ++column) {
      const int padding = column == kColumnsPerRow - 1 ? 1 : 0;
      Value part = module_.types.IsInt(wrapper_.component) ? module_.Int(wrapper_.component, padding)
                                                           : module_.Float(wrapper_.component, padding);
      if (column < columns_) part = Convert(rewriter_.Load(output_.component(), shadows[column]), wrapper_.component);
      whole = wrapper_.value == wrapper_.component ? part : rewriter_.WithMember(whole, part, column);
    }
    return whole;
  }

  absl::Status Send(const Shadows& shadows, Value vertex) {
    Value result;
    if (wrapper_.is_by_reference) {
      const Value variable = rewriter_.Alloca(wrapper_.value);
      rewriter_.Store(Argument(shadows), variable);
      rewriter_.Call(function_, {variable});
      result = rewriter_.Load(wrapper_.value, variable);
    } else {
      result = rewriter_.Call(function_, {Argument(shadows)});
    }
    const bool is_output = output_.signature == dxil::SignatureKind::kOutput;
    const Op op = !vertex ? Op::kStoreOutput : is_output ? Op::kStoreVertexOutput : Op::kStorePrimitiveOutput;
    for (uint32_t column = 0; column < columns_; ++column) {
      const Value part = wrapper_.value == wrapper_.component ? result : rewriter_.MemberOf(result, column);
      ir::Values arguments = {module_.Int32(output_.element->id), module_.Int32(output_.row),
                              module_.Int(ir::kI8, column), Convert(part, output_.component())};
      if (vertex) arguments.push_back(vertex);
      RETURN_IF_ERROR(dxil::EmitOp(rewriter_, op, arguments).status());
    }
    return absl::OkStatus();
  }

  ir::Module& module_;
  const Output& output_;
  uint32_t columns_;
  GlobalId function_;
  Wrapper wrapper_;
  ir::Rewriter rewriter_;
  std::vector<Store> stores_;
};

}  // namespace

TypeId Output::component() const { return dxil::InfoOf(element->type).stored_type; }

absl::StatusOr<std::vector<Output>> FindOutputs(const dxil::Metadata& metadata, std::string_view semantic) {
  std::vector<Output> found;
  std::vector<std::string> others;
  for (const dxil::EntryPoint& entry : metadata.entry_points) {
    const dxil::ShaderKind stage = metadata.StageOf(entry);
    for (const dxil::SignatureKind kind : {dxil::SignatureKind::kOutput, dxil::SignatureKind::kPatchConstOrPrim}) {
      if (!entry.function || (kind != dxil::SignatureKind::kOutput && stage != dxil::ShaderKind::kMesh)) continue;
      for (const dxil::SignatureElement& element : entry.signatures.Of(kind)) {
        for (uint32_t row = 0; row < element.semantic_indices.size(); ++row) {
          const std::string& name = others.emplace_back(SemanticOf(element, row));
          const Output output{&entry, stage, kind, &element, row};
          if (output.component() &&
              (EqualsIgnoreCase(name, semantic) || EqualsIgnoreCase(name, std::string(semantic) + '0')))
            found.push_back(output);
        }
      }
    }
  }
  if (!found.empty()) return found;
  if (others.empty()) return NotFound(Error("there is no output {}: the shader has none", semantic));
  return NotFound(Error("there is no output {}, only {}", semantic, Join(others, ", ")));
}

std::optional<Wrapper> Wrapper::Of(const ir::TypePool& types, TypeId function_type) {
  if (types.parameters(function_type).size() != 1) return std::nullopt;
  const TypeId parameter = types.parameters(function_type)[0];
  const bool is_by_reference = types.IsPointer(parameter) && types.address_space(parameter) == 0;
  const TypeId value = is_by_reference ? types.pointee(parameter) : parameter;
  if (!value || types.result(function_type) != (is_by_reference ? ir::kVoid : value)) return std::nullopt;
  const TypeId component = types.ScalarOf(value);
  const uint64_t components = std::max<uint64_t>(types.LanesOf(value), 1);
  if (components > kColumnsPerRow || dxil::ComponentTypeOf(component, true) == dxil::ComponentType::kInvalid)
    return std::nullopt;
  return Wrapper{value, component, static_cast<uint32_t>(components), is_by_reference};
}

// The types of numbers are the same in every module.
std::optional<uint32_t> Wrapper::DistanceFrom(const ir::TypePool& types, const Output& output) const {
  if (components < output.element->columns || types.IsInt(component) != types.IsInt(output.component()))
    return std::nullopt;
  return 2 * (components - output.element->columns) + (component != output.component() ? 1 : 0);
}

absl::Status WrapOutput(ir::Module& module, const Output& output, GlobalId function) {
  if (module[output.entry->function].body.empty()) return Error("the entry point has no body");
  return OutputWrapper(module, output, function).Run();
}

}  // namespace dxilkit::passes
