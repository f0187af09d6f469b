// The pass `lower-resources`: the bindings that the entry point uses become records and handles, and its accesses
// through them become buffer operations.
#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "ir/analysis/uses.h"
#include "ir/dxil/edit/new_resource.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/intrinsics.h"
#include "ir/support/bits.h"
#include "ir/support/hash_map.h"
#include "ir/support/stable_sort.h"
#include "passes/lower/bindings.h"
#include "passes/lower/buffer_access.h"
#include "passes/lower/passes.h"
#include "passes/memory/address.h"
#include "passes/memory/expand_bulk.h"

namespace dxilkit::passes {
namespace {

// Whether the lanes of a wave may differ in it even if they agree in its operands. A choice between constants counts,
// since an optimizer makes one of two accesses to different elements of an array.
bool MayDiverge(const ResourceIntrinsics& intrinsics, const InstView& inst) {
  if (inst.opcode() == Opcode::kCall) {
    return intrinsics.Of(inst) == ResourceIntrinsic::kNonUniformIndex ||
           ir::IsIntrinsic(inst.callee_name(), "dx.thread.id") || ir::IsIntrinsic(inst.callee_name(), "dx.flattened") ||
           dxil::IsOp(inst, dxil::Op::kLoadInput);
  }
  if (inst.opcode() != Opcode::kPhi) return inst.opcode() == Opcode::kSelect;
  // A loop's counter has itself behind one of its inputs.
  for (size_t index = 0; index < inst.incoming_count(); ++index) {
    const Value input = inst.incoming_value(index);
    if (input.is_inst() && input.index() > inst.id().index()) return false;
  }
  return true;
}

std::vector<bool> FindNonUniform(ir::Rewriter& rewriter, const ResourceIntrinsics& intrinsics) {
  std::vector<bool> is_non_uniform(rewriter.body().inst_id_count());
  std::vector<InstId> pending;
  ir::ForEachInst(rewriter.module(), rewriter.function_id(), [&](const InstView& inst) {
    if (MayDiverge(intrinsics, inst)) pending.push_back(inst.id());
  });
  const ir::Uses uses(rewriter.module(), rewriter.function_id());
  while (!pending.empty()) {
    const InstId id = pending.back();
    pending.pop_back();
    if (is_non_uniform[id.index()]) continue;
    is_non_uniform[id.index()] = true;
    for (const ir::Use use : uses.Of(id)) pending.push_back(use.user);
  }
  return is_non_uniform;
}

class ResourceLowering {
 public:
  ResourceLowering(ir::Rewriter& rewriter, PassContext& context, dxil::Metadata& metadata)
      : rewriter_(rewriter),
        module_(rewriter.module()),
        context_(context),
        metadata_(metadata),
        rules_(module_, context.target()),
        pieces_(rules_),
        addresses_(module_, rewriter.function_id(), rules_.layout()) {}

  absl::Status Run() {
    ASSIGN_OR_RETURN(constant_buffers_, ReadConstantBuffers(module_, rules_.layout()));
    RemoveHandleCasts();
    is_non_uniform_ = FindNonUniform(rewriter_, intrinsics_);
    FindConstantBufferHandles();
    for (const InstView inst : rewriter_.All()) RETURN_IF_ERROR(NoteUse(inst));
    // The order in which they take their registers. The ids of types differ between text and bitcode, so must not
    // count.
    StableSortBy(in_order_of_use_, [](const Declared* declared) {
      return std::tuple(declared->binding.is_implicit, declared->binding.space, declared->binding.place);
    });
    for (Declared* declared : in_order_of_use_) RETURN_IF_ERROR(Declare(*declared));
    for (const Use& use : uses_) RETURN_IF_ERROR(Lower(use));
    return EraseLeftovers();
  }

 private:
  struct Declared {
    Binding binding;
    InstId first_call;
    const ConstantBuffer* constant_buffer = nullptr;
    dxil::Resource resource;
    // Set if the offsets in the IR are not Direct3D's.
    std::optional<BufferLayout> layout;
    bool has_stated_offsets = false;  // Some intrinsic gives a row or a byte, which stays as it is.
    InstId lost_access;               // One that `layout` cannot place.
  };
  // A load, a store, or a call that takes a handle.
  struct Use {
    InstId inst;
    InstId binding_call;
    Declared* declared = nullptr;
    Value index;
    Offset offset;
    std::optional<uint64_t> member;  // Where a cbuffer's starts.
  };

  ResourceIntrinsic IntrinsicOf(Value value) {
    return value.is_inst() ? intrinsics_.Of(rewriter_.View(value.inst())) : ResourceIntrinsic::kNone;
  }

  // Those that lead back to the type that they started from.
  void RemoveHandleCasts() {
    std::vector<InstId> casts;
    for (const InstView call : rewriter_.All(Opcode::kCall)) {
      if (intrinsics_.Of(call) != ResourceIntrinsic::kCastHandle) continue;
      Value handle = call.operand(0);
      if (IntrinsicOf(handle) == ResourceIntrinsic::kCastHandle) handle = rewriter_.View(handle.inst()).operand(0);
      if (rewriter_.TypeOf(handle) == call.type()) rewriter_.ReplaceUses(call.id(), handle);
      casts.push_back(call.id());
    }
    if (casts.empty()) return;
    rewriter_.Flush();
    for (int level = 0; level < 2; ++level) {
      const Pool<bool> is_used = ir::FindUsedInsts(rewriter_.body());
      for (const InstView cast : rewriter_.Over(casts)) {
        if (!is_used[cast.id().index()]) rewriter_.Erase(cast.id());
      }
    }
  }

  // clang stores each cbuffer's handle in a variable that nothing reads.
  void FindConstantBufferHandles() {
    for (const ConstantBuffer& buffer : constant_buffers_.buffers) stored_handles_[buffer.handle_variable];
    for (const InstView store : rewriter_.All(Opcode::kStore)) {
      const auto known = stored_handles_.find(store.pointer().global());
      if (known == stored_handles_.end()) continue;
      known->second = store.stored_value();
      rewriter_.Erase(store.id());
    }
  }

  absl::Status NoteAccessByIntrinsic(const InstView& call, ResourceIntrinsic intrinsic) {
    Use use{.inst = call.id(), .index = call.operand(1)};
    const bool is_row = intrinsic == ResourceIntrinsic::kLoadRow;
    if (is_row) use.offset = OffsetOfProduct(module_, rewriter_.function(), call.operand(1), dxil::kCBufferRowBytes);
    if (call.argument_count() > (intrinsic == ResourceIntrinsic::kStore ? 3 : 2))
      use.offset = OffsetOfProduct(module_, rewriter_.function(), call.operand(2), 1);
    RETURN_IF_ERROR(AddUse(std::move(use), call.operand(0)));
    uses_.back().declared->has_stated_offsets = true;
    return absl::OkStatus();
  }

  absl::Status NoteUse(const InstView& inst) {
    const ResourceIntrinsic intrinsic = intrinsics_.Of(inst);
    if (intrinsic == ResourceIntrinsic::kUpdateCounter || intrinsic == ResourceIntrinsic::kGetDimensions) {
      RETURN_IF_ERROR(AddUse({.inst = inst.id()}, inst.operand(0)));
      uses_.back().declared->resource.has_counter |= intrinsic == ResourceIntrinsic::kUpdateCounter;
    }
    if (intrinsic == ResourceIntrinsic::kCastHandle) return AddUse({.inst = inst.id()}, inst.operand(0));
    if (intrinsic == ResourceIntrinsic::kLoadWithStatus || intrinsic == ResourceIntrinsic::kStore ||
        intrinsic == ResourceIntrinsic::kLoadRow)
      return NoteAccessByIntrinsic(inst, intrinsic);
    if (inst.opcode() != Opcode::kLoad && inst.opcode() != Opcode::kStore) return absl::OkStatus();
    const Address address = addresses_.Resolve(inst.pointer());
    if (IntrinsicOf(address.root) == ResourceIntrinsic::kGetPointer) {
      const InstView pointer = rewriter_.View(address.root.inst());
      return AddUse({.inst = inst.id(), .index = pointer.operand(1), .offset = address.offset}, pointer.operand(0));
    }
    const auto member = constant_buffers_.members.find(address.root.global());
    if (member == constant_buffers_.members.end()) return absl::OkStatus();
    const ConstantBuffer& buffer = constant_buffers_.buffers[member->second.buffer];
    RETURN_IF_ERROR(AddUse(
        {.inst = inst.id(), .offset = address.offset.Plus(member->second.offset), .member = member->second.offset},
        stored_handles_[buffer.handle_variable]));
    uses_.back().declared->constant_buffer = &buffer;
    return absl::OkStatus();
  }

  absl::Status AddUse(Use use, Value handle) {
    const auto binding =
        IsBinding(IntrinsicOf(handle)) ? ReadBinding(intrinsics_, rewriter_.View(handle.inst())) : std::nullopt;
    if (!binding)
      return Refuse(rewriter_, use.inst, module_.IsUndefOrPoison(handle) ? kUnboundResource : kUnknownResource);
    use.binding_call = handle.inst();
    const auto [entry, is_new] = declared_.try_emplace(binding->key(), Declared{*binding, handle.inst()});
    Declared& declared = entry->second;
    if (is_new) in_order_of_use_.push_back(&declared);
    if (std::optional<BufferLayout> layout = is_new ? LayoutOf(module_, rules_.layout(), binding->type) : std::nullopt)
      declared.layout.emplace(*std::move(layout));
    if (declared.layout && !declared.layout->Find(use.offset, use.member)) declared.lost_access = use.inst;
    use.declared = &declared;
    uses_.push_back(std::move(use));
    return absl::OkStatus();
  }

  void SettleLayout(Declared& declared, dxil::NewResource& description) {
    if (declared.has_stated_offsets) declared.layout.reset();
    if (!declared.layout) return;
    const BufferLayout& layout = *declared.layout;
    const std::string& name = description.resource.name;
    if (layout.has_matrix_of_unknown_shape() || declared.lost_access) {
      context_.Warn(module_, {.global = rewriter_.function_id(),
                              .inst = declared.lost_access ? declared.lost_access : declared.first_call,
                              .message = fmt::format(
                                  "the buffer \"{}\" keeps clang's layout, whose offsets are not Direct3D's: {}", name,
                                  declared.lost_access ? "cannot tell which member this is in"
                                                       : "the IR does not give the shape of a matrix in it")});
      return declared.layout.reset();
    }
    if (layout.may_ignore_packoffset()) {
      context_.Note(
          module_,
          {.message = fmt::format(
               "members of the cbuffer \"{}\" move to Direct3D's offsets, also if packoffset asked for clang's",
               name)});
    }
    const auto size = static_cast<uint32_t>(std::min<uint64_t>(layout.size(), UINT32_MAX));
    if (description.resource.resource_class == dxil::ResourceClass::kCBuffer) {
      description.resource.size_in_bytes = size;
    } else {
      description.resource.stride = size;
    }
    for (dxil::BufferField& field : description.fields) {
      if (const auto place = layout.Find(Offset().Plus(*field.offset))) field.offset = place->offset.constant;
    }
  }

  absl::Status Declare(Declared& declared) {
    absl::StatusOr<dxil::NewResource> description = DescribeResource(module_, rules_.layout(), declared.binding);
    if (!description.ok()) return Refuse(rewriter_, declared.first_call, std::string(MessageOf(description.status())));
    description->resource.has_counter = declared.resource.has_counter;
    if (declared.constant_buffer != nullptr) description->fields = declared.constant_buffer->fields;
    SettleLayout(declared, *description);
    absl::StatusOr<dxil::Resource> resource = adder_.Add(*description);
    if (!resource.ok()) return Refuse(rewriter_, declared.first_call, std::string(MessageOf(resource.status())));
    declared.resource = *std::move(resource);
    return absl::OkStatus();
  }

  Value WithoutMark(Value index) {
    return IntrinsicOf(index) == ResourceIntrinsic::kNonUniformIndex ? rewriter_.View(index.inst()).operand(0) : index;
  }

  // One of a constant element is made once, at the start; any other where the binding call stands.
  absl::StatusOr<Value> HandleFor(const Use& use) {
    const Value marked = rewriter_.View(use.binding_call).operand(kElementArgument);
    const Value element = use.declared->binding.count == 1 ? module_.Int32(0) : WithoutMark(marked);
    Value& handle = handles_[{use.declared, element.is_local() ? Value(use.binding_call) : element}];
    if (handle) return handle;
    rewriter_.InsertBefore(use.binding_call);
    if (!element.is_local()) rewriter_.InsertAtStart(rewriter_.body().entry());
    // An instruction newer than the analysis is a value loaded from a buffer.
    const bool is_non_uniform =
        element.is_inst() && (marked.index() >= is_non_uniform_.size() || is_non_uniform_[marked.index()]);
    const absl::StatusOr<Value> made =
        dxil::EmitHandle(rewriter_, emitter_, metadata_.shader_model, use.declared->resource, element, is_non_uniform);
    if (!made.ok()) return Refuse(rewriter_, use.binding_call, std::string(MessageOf(made.status())));
    return handle = *made;
  }

  // None for a store.
  absl::StatusOr<Value> Access(OpBuilder& ops, const Use& use, Value handle) {
    const InstView inst = rewriter_.View(use.inst);
    const bool has_status = intrinsics_.Of(inst) == ResourceIntrinsic::kLoadWithStatus;
    Value stored = inst.opcode() == Opcode::kStore ? inst.stored_value() : Value();
    if (intrinsics_.Of(inst) == ResourceIntrinsic::kStore) stored = inst.operand(inst.argument_count() - 1);
    const ir::TypeId type = stored       ? rewriter_.TypeOf(stored)
                            : has_status ? module_.types.MemberAt(inst.type(), 0)
                                         : inst.type();
    const uint64_t words = rules_.layout().StoreSize(type) / kWordBytes;
    RETURN_IF_ERROR(context_.CheckRoom(rewriter_, SaturatingAdd(pieces_.Count(type), words)));
    const ir::TypeId element = module_.types.members(use.declared->binding.type)[0];
    BufferAccess access(ops, rules_.layout(), pieces_,
                        {&use.declared->resource, element, handle, use.index, use.offset,
                         use.declared->layout ? &*use.declared->layout : nullptr, use.member});
    if (stored) {
      access.Store(stored);
      return Value();
    }
    const Value loaded = access.Load(type);
    if (!has_status) return loaded;
    const Value pair = rewriter_.InsertValue(module_.Undef(inst.type()), loaded, {0});
    return rewriter_.InsertValue(pair, access.WasFullyMapped(), {1});
  }

  absl::Status Lower(const Use& use) {
    ASSIGN_OR_RETURN(const Value handle, HandleFor(use));
    rewriter_.InsertBefore(use.inst);
    OpBuilder ops(rewriter_, context_.target(), emitter_);
    Value result;
    if (IntrinsicOf(use.inst) == ResourceIntrinsic::kUpdateCounter) {
      result = ops.Op(dxil::Op::kBufferUpdateCounter, {handle, rewriter_.View(use.inst).operand(1)});
    } else if (IntrinsicOf(use.inst) == ResourceIntrinsic::kGetDimensions) {
      result = ops.Field(ops.Op(dxil::Op::kGetDimensions, {handle, module_.Undef(ir::kI32)}), 0, ir::kI32);
    } else if (IntrinsicOf(use.inst) == ResourceIntrinsic::kCastHandle) {
      result = rewriter_.View(use.inst).type() == rewriter_.TypeOf(handle) ? handle : ops.Fail(kInexpressibleUse);
    } else {
      ASSIGN_OR_RETURN(result, Access(ops, use, handle));
    }
    if (!ops.failure().empty()) return Refuse(rewriter_, use.inst, ops.failure());
    if (result) rewriter_.ReplaceUses(use.inst, result);
    rewriter_.Erase(use.inst);
    return absl::OkStatus();
  }

  bool IsOfResource(Value value) {
    const ir::TypeId type = rewriter_.TypeOf(value);
    if (ir::IsPredefined(type)) return false;
    if (!module_.types.IsPointer(type)) return IsBinding(IntrinsicOf(value));
    const Value root = addresses_.RootOf(value);
    return IntrinsicOf(root) == ResourceIntrinsic::kGetPointer || constant_buffers_.members.contains(root.global());
  }

  // Debug info about a handle, and copies of the padding that was not loaded.
  bool IsPointless(const InstView& inst) const {
    if (inst.opcode() == Opcode::kStore) return module_.IsUndefOrPoison(inst.stored_value());
    if (!ir::IsIntrinsic(inst.callee_name(), "dbg") || inst.argument_count() == 0) return false;
    const Value operand = inst.operand(0);
    const Value described = operand.is_metadata() ? module_.metadata.value(operand.metadata()) : operand.Unwrapped();
    return described && IsHandle(module_, rewriter_.TypeOf(described));
  }

  absl::Status EraseLeftovers() {
    std::vector<InstId> leftovers;
    for (const InstView inst : rewriter_.AllWhere([](const ir::Inst& inst) { return MayTouchPointers(inst.opcode); })) {
      if (IntrinsicOf(inst.value()) == ResourceIntrinsic::kNonUniformIndex)
        rewriter_.Replace(inst.id(), inst.operand(0));
      if (IsOfResource(inst.value()) || IsPointless(inst)) {
        leftovers.push_back(inst.id());
        continue;
      }
      for (const Value operand : rewriter_.ResolvedOperands(inst.id())) {
        if (IsOfResource(operand)) return Refuse(rewriter_, inst.id(), kInexpressibleUse);
      }
    }
    for (const InstId id : leftovers) rewriter_.Erase(id);
    return absl::OkStatus();
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  PassContext& context_;
  dxil::Metadata& metadata_;
  StorageRules rules_;
  Pieces pieces_;
  AddressResolver addresses_;
  const ResourceIntrinsics intrinsics_{module_};
  dxil::OpEmitter emitter_;
  dxil::ResourceAdder adder_{module_, metadata_};
  ConstantBuffers constant_buffers_;
  std::vector<bool> is_non_uniform_;
  HashMap<ir::GlobalId, Value> stored_handles_;
  std::map<decltype(Binding().key()), Declared> declared_;
  std::vector<Declared*> in_order_of_use_;
  std::vector<Use> uses_;
  HashMap<std::pair<const Declared*, Value>, Value> handles_;
};

// A loop that copies word by word would run across members that move apart.
absl::Status ExpandCopies(ir::Module& module, PassContext& context) {
  if (!DeclaresIntrinsic(module, ir::IsBulk)) return absl::OkStatus();
  const StorageRules rules(module, context.target());
  const ResourceIntrinsics intrinsics(module);
  HashMap<ir::TypeId, bool> moves;
  const auto is_in_moved_element = [&](GlobalId function, Value root) {
    if (!root.is_inst()) return false;
    const InstView pointer(module, module[function], root.inst());
    if (intrinsics.Of(pointer) != ResourceIntrinsic::kGetPointer) return false;
    const auto [known, is_new] = moves.try_emplace(pointer.operand_type(0));
    if (is_new) known->second = LayoutOf(module, rules.layout(), pointer.operand_type(0)).has_value();
    return known->second;
  };
  return ExpandBulkIntrinsics(rules, context, [](GlobalId, Value) { return true; },
                              {.avoids_loops_for = is_in_moved_element})
      .status();
}

}  // namespace

absl::Status LowerResources(ir::Module& module, PassContext& context) {
  ASSIGN_OR_RETURN(dxil::Metadata metadata, MetadataFromLowerEntry(module));
  RETURN_IF_ERROR(ExpandCopies(module, context));
  RETURN_IF_ERROR(ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    if (rewriter.function_id() != metadata.primary().function) return absl::OkStatus();
    return ResourceLowering(rewriter, context, metadata).Run();
  }));
  module.RemoveNamed(kConstantBuffersName);
  dxil::WriteMetadata(module, metadata);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
