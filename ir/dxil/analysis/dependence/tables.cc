#include "ir/dxil/analysis/dependence/tables.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "ir/dxil/analysis/dependence/control.h"
#include "ir/dxil/analysis/dependence/graph.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/hash_map.h"

namespace dxilkit::dxil {
namespace {

using Node = DependenceGraph::Node;

uint64_t ScalarAt(const SignatureElement& element, uint64_t row, uint64_t column) {
  return (static_cast<uint64_t>(element.start_row) + row) * kColumnsPerRow + element.start_column + column;
}

// An element that lies outside the signature counts for nothing; passes/validate reports it.
bool IsPlaced(const SignatureElement& element) {
  return element.is_allocated() && element.rows > 0 && element.columns > 0 && element.stream < kMaxStreams &&
         ScalarAt(element, element.rows - 1, element.columns - 1) < kMaxSignatureScalars;
}

uint32_t CountScalars(const Signature& signature, uint32_t stream = 0) {
  uint64_t count = 0;
  for (const SignatureElement& element : signature) {
    if (!IsPlaced(element) || element.stream != stream) continue;
    count = std::max(count, ScalarAt(element, element.rows - 1, element.columns - 1) + 1);
  }
  return static_cast<uint32_t>(count);
}

// A variable row may be any of the element's.
ScalarSet ScalarsOf(const SignatureElement& element, const SignatureAccess& access) {
  ScalarSet scalars;
  for (uint32_t row = 0; row < element.rows; ++row) {
    if (access.row.value_or(row) == row) scalars.set(ScalarAt(element, row, *access.column));
  }
  return scalars;
}

// Holds a node for each scalar of each output stream, and after those for the third signature.
class ShaderGraph {
 public:
  static constexpr uint32_t kThirdSignature = kMaxStreams;

  ShaderGraph(const ir::Module& module, ShaderKind stage, const EntryPoint& entry)
      : module_(module),
        stage_(stage),
        signatures_(entry.signatures),
        first_output_(graph_.AddNodes((kMaxStreams + 1) * kMaxSignatureScalars)) {
    NodesOf(entry.function);
    if (entry.hull) NodesOf(entry.hull->patch_constant_function);
    while (!pending_.empty()) {
      function_ = pending_.back();
      pending_.pop_back();
      nodes_ = NodesOf(function_);
      ir::ForEachInst(module_, function_, [&](const ir::InstView& inst) { AddInst(inst); });
      AddControlDependence(module_, function_, nodes_, graph_);
    }
  }

  Sources SourcesOf(uint32_t stream, uint32_t scalar) { return graph_.SourcesOf(OutputNode(stream, scalar)); }

 private:
  // A load sees every store to any part of the objects that its pointer may come from. So each pointer has two nodes:
  // what a load through it sees, which looks toward the objects, and what is stored through it or pointers made from
  // it.
  struct PointerNodes {
    Node seen;
    Node stored;
  };

  Node OutputNode(uint32_t stream, uint32_t scalar) const {
    return first_output_ + stream * kMaxSignatureScalars + scalar;
  }

  FunctionNodes NodesOf(ir::GlobalId function) {
    if (!function || module_[function].is_declaration()) return {};
    const auto [found, is_new] = functions_.try_emplace(function);
    if (is_new) {
      const ir::Function& body = module_[function].body;
      found->second = {graph_.AddNodes(body.inst_id_count()), graph_.AddNodes(body.block_id_count()),
                       graph_.AddNodes(1)};
      pending_.push_back(function);
    }
    return found->second;
  }

  PointerNodes NodesOfPointer(ir::Value pointer) {
    if (const ir::GlobalId variable = GlobalBehind(module_, pointer)) pointer = variable;
    const auto [found, is_new] = pointers_.try_emplace({pointer.is_local() ? function_ : ir::GlobalId(), pointer});
    if (is_new) {
      found->second = {graph_.AddNodes(1), graph_.AddNodes(1)};
      graph_.AddEdge(found->second.seen, found->second.stored);
    }
    return found->second;
  }

  void DerivePointer(const ir::InstView& inst) {
    for (const ir::Value operand : inst.operands()) {
      if (!module_.types.IsPointer(module_.TypeOf(module_[function_], operand))) continue;
      const PointerNodes base = NodesOfPointer(operand);
      const PointerNodes derived = NodesOfPointer(inst.value());
      graph_.AddEdge(derived.seen, base.seen);
      graph_.AddEdge(base.stored, derived.stored);
    }
  }

  void AddInst(const ir::InstView& inst) {
    const Node node = nodes_.Of(inst.id());
    if (inst.block() != module_[function_].body.entry()) graph_.AddEdge(node, nodes_.Of(inst.block()));
    for (const ir::Value operand : module_[function_].body.operands(inst.id())) {
      if (operand.is_inst() && !operand.is_wrapped()) graph_.AddEdge(node, nodes_.Of(operand.inst()));
    }
    const ir::Opcode opcode = inst.opcode();
    const bool is_atomic = opcode == ir::Opcode::kAtomicRmw || opcode == ir::Opcode::kCmpXchg;
    if (is_atomic || opcode == ir::Opcode::kStore) graph_.AddEdge(NodesOfPointer(inst.pointer()).stored, node);
    if (is_atomic || opcode == ir::Opcode::kLoad) {
      graph_.AddEdge(node, NodesOfPointer(inst.pointer()).seen);
    } else if (opcode == ir::Opcode::kCall) {
      AddCall(inst, node);
    } else if (opcode == ir::Opcode::kRet) {
      graph_.AddEdge(nodes_.result, node);
    } else if (module_.types.IsPointer(inst.type())) {
      DerivePointer(inst);
    }
  }

  void AddCall(const ir::InstView& call, Node node) {
    const ir::GlobalId callee = call.called_function();
    if (callee && !module_[callee].is_declaration()) return graph_.AddEdge(node, NodesOf(callee).result);
    const OpInfo* info = OpOf(call);
    if (info == nullptr) return;
    if (info->op == Op::kViewID) return graph_.AddSources(node, {.view_id = true});
    const std::optional<SignatureAccess> access = SignatureAccessOf(call, info->op, stage_);
    const SignatureElement* element = access && !access->is_interpolation ? access->ElementIn(signatures_) : nullptr;
    if (element == nullptr || !IsPlaced(*element)) return;
    const ScalarSet scalars = ScalarsOf(*element, *access);
    if (access->is_store) {
      AddStore(call, access->signature == SignatureKind::kOutput ? element->stream : kThirdSignature, scalars);
    } else if (access->signature == SignatureKind::kInput) {
      graph_.AddSources(node, {.inputs = scalars});
    } else if (access->signature == SignatureKind::kOutput || stage_ == ShaderKind::kDomain) {
      graph_.AddSources(node, {.secondary = scalars});
    }
  }

  // The row and the vertex that it goes to do not count.
  void AddStore(const ir::InstView& store, uint32_t stream, const ScalarSet& scalars) {
    const ir::Value value = store.operand(SignatureAccess::kValueOperand);
    for (uint32_t scalar = 0; scalar < kMaxSignatureScalars; ++scalar) {
      if (!scalars[scalar]) continue;
      graph_.AddEdge(OutputNode(stream, scalar), nodes_.Of(store.block()));
      if (value.is_inst()) graph_.AddEdge(OutputNode(stream, scalar), nodes_.Of(value.inst()));
    }
  }

  const ir::Module& module_;
  ShaderKind stage_;
  const Signatures& signatures_;
  DependenceGraph graph_;
  Node first_output_;
  HashMap<ir::GlobalId, FunctionNodes> functions_;
  HashMap<std::pair<ir::GlobalId, ir::Value>, PointerNodes> pointers_;
  std::vector<ir::GlobalId> pending_;
  ir::GlobalId function_;
  FunctionNodes nodes_;
};

void MarkDependent(std::vector<ScalarSet>& table, const ScalarSet& sources, uint32_t scalar) {
  for (size_t source = 0; source < table.size(); ++source) table[source][scalar] = sources[source];
}

// A patch constant that reads an output control point depends on what that does.
Sources WithControlPoints(ShaderGraph& graph, Sources sources) {
  const ScalarSet control_points = sources.secondary;
  for (uint32_t scalar = 0; scalar < kMaxSignatureScalars; ++scalar) {
    if (control_points[scalar]) sources.Add(graph.SourcesOf(0, scalar));
  }
  return sources;
}

}  // namespace

ViewIdState DeriveViewIdState(const ir::Module& module, ShaderKind stage, const EntryPoint& entry) {
  ViewIdState state;
  state.input_count = CountScalars(entry.signatures.input);
  state.patch_or_primitive.scalar_count = CountScalars(entry.signatures.patch_or_primitive);
  if (stage == ShaderKind::kDomain) state.outputs_on_patch.resize(state.patch_or_primitive.scalar_count);

  ShaderGraph graph(module, stage, entry);
  const auto fill = [&](Dependencies& dependencies, uint32_t stream) {
    dependencies.on_input.resize(state.input_count);
    for (uint32_t scalar = 0; scalar < dependencies.scalar_count; ++scalar) {
      Sources sources = graph.SourcesOf(stream, scalar);
      if (stream == ShaderGraph::kThirdSignature) sources = WithControlPoints(graph, sources);
      dependencies.on_view_id[scalar] = sources.view_id;
      MarkDependent(dependencies.on_input, sources.inputs, scalar);
      MarkDependent(state.outputs_on_patch, sources.secondary, scalar);
    }
  };
  for (uint32_t stream = 0; stream < (stage == ShaderKind::kGeometry ? kMaxStreams : 1); ++stream) {
    state.outputs[stream].scalar_count = CountScalars(entry.signatures.output, stream);
    fill(state.outputs[stream], stream);
  }
  if (stage == ShaderKind::kHull || stage == ShaderKind::kMesh) {
    fill(state.patch_or_primitive, ShaderGraph::kThirdSignature);
  }
  return state;
}

}  // namespace dxilkit::dxil
