#include "passes/patch/specialize.h"

#include <map>

#include "ir/analysis/verifier.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/transform/folding_builder.h"
#include "passes/runner.h"

namespace dxilkit::passes {
namespace {

using dxil::kCBufferRowBytes;
using dxil::Op;

// By register and offset.
using BufferBytes = std::map<uint32_t, std::map<uint64_t, uint8_t>>;

class Baker {
 public:
  Baker(const ir::Module& module, const dxil::Metadata& metadata, PassContext& context)
      : context_(context), native_16bit_(context.target().native_16bit), handles_(module, metadata.resources) {}

  absl::Status Learn(const KnownBytes& known) {
    const auto [resource_class, slot, space] = known.buffer;
    const dxil::Resource* buffer = handles_.index().AtRegister(resource_class, space, slot);
    if (resource_class != dxil::ResourceClass::kCBuffer || buffer == nullptr)
      return NotFound(Error("there is no constant buffer at {}", dxil::RegisterName(resource_class, slot, space)));
    if (known.offset + known.bytes.size() > RoundUp(buffer->size_in_bytes, kCBufferRowBytes)) {
      return NotFound(Error("{} has {} bytes, so none at {}", dxil::Describe(*buffer), buffer->size_in_bytes,
                            known.offset + known.bytes.size() - 1));
    }
    for (size_t index = 0; index < known.bytes.size(); ++index)
      bytes_[buffer][slot][known.offset + index] = static_cast<uint8_t>(known.bytes[index]);
    return absl::OkStatus();
  }

  absl::Status Bake(ir::Rewriter& rewriter) {
    for (const InstView inst : rewriter.All()) {
      const bool is_part = inst.opcode() == Opcode::kExtractValue;
      const std::optional<InstView> load = is_part ? rewriter.Match(inst.operand(0), Opcode::kCall) : inst;
      if (!load || !dxil::IsOp(*load, is_part ? Op::kCBufferLoadLegacy : Op::kCBufferLoad)) continue;
      const dxil::HandleInfo handle =
          handles_.Resolve(rewriter.function_id(), load->operand(dxil::AccessCall::kHandle));
      if (handle.is_ambiguous) return Refuse(rewriter, load->id(), "cannot tell which constant buffer this reads");
      const auto known = bytes_.find(handle.resource);
      if (known == bytes_.end() || dxil::ComponentTypeOf(inst.type(), true) == dxil::ComponentType::kInvalid) continue;
      RETURN_IF_ERROR(Bake(rewriter, inst, *load, *handle.resource, known->second));
      RETURN_IF_ERROR(context_.CheckRoom(rewriter));
    }
    return absl::OkStatus();
  }

  bool has_baked() const { return has_baked_; }

 private:
  static absl::StatusOr<Value> RegisterOf(ir::Rewriter& rewriter, const InstView& load, const dxil::Resource& buffer) {
    if (buffer.range_size == 1) return rewriter.module().Int32(buffer.lower_bound);
    std::optional<InstView> call = rewriter.Match(load.operand(dxil::AccessCall::kHandle), Opcode::kCall);
    if (call && dxil::IsOp(*call, Op::kAnnotateHandle)) call = rewriter.Match(call->operand(1), Opcode::kCall);
    if (call && dxil::IsOp(*call, Op::kCreateHandle)) return call->operand(dxil::CreateHandleCall::kSlot);
    if (call && dxil::IsOp(*call, Op::kCreateHandleFromBinding))
      return call->operand(dxil::HandleFromBindingCall::kSlot);
    return Refuse(rewriter, load.id(), "cannot tell which of an array of constant buffers this reads");
  }

  absl::Status Bake(ir::Rewriter& rewriter, const InstView& read, const InstView& load, const dxil::Resource& buffer,
                    const BufferBytes& known) {
    ir::Module& module = rewriter.module();
    const bool is_row = read.id() != load.id();
    const uint64_t unit = is_row ? kCBufferRowBytes : 1;
    const uint64_t within = is_row ? read.indices()[0] * kCBufferRowBytes / module.types.MemberCount(load.type()) : 0;
    const uint32_t size = std::max(module.types.width(read.type()) / 8, native_16bit_ ? 2U : 4U);
    const Value place = load.operand(dxil::CBufferLoadCall::kPlace);
    const std::optional<uint64_t> fixed = module.AsUnsigned(place);
    ASSIGN_OR_RETURN(const Value slot, RegisterOf(rewriter, load, buffer));
    if (rewriter.TypeOf(place) != ir::kI32) return Refuse(rewriter, load.id(), "the place must be an i32");

    ir::FoldingBuilder math = ir::FoldingBuilder::Shallow(rewriter);
    Value result;
    for (const auto& [number, bytes] : known) {
      if (module.AsUnsigned(slot).value_or(number) != number) continue;
      // Each turn takes the first known byte of another place that the read may have.
      const uint64_t step = is_row ? unit : size;
      for (auto next = bytes.lower_bound(fixed ? *fixed * unit + within : 0); next != bytes.end();) {
        const uint64_t start = fixed ? *fixed * unit + within : next->first / step * step + within;
        const auto first = bytes.lower_bound(start);
        const auto end = bytes.lower_bound(start + size);
        next = fixed ? bytes.end() : bytes.lower_bound(start - within + step);
        if (first == end) continue;
        if (static_cast<uint64_t>(std::distance(first, end)) != size) {
          return Refuse(rewriter, read.id(),
                        fmt::format("this reads {} bytes at {}, and only some of them are given", size, start));
        }
        const Value constant = ConstantOf(module, read.type(), first, size);
        const Value is_here =
            math.And(math.Compare(ir::Predicate::kEq, slot, module.Int32(number)),
                     math.Compare(ir::Predicate::kEq, place, module.Int32(static_cast<uint32_t>(start / unit))));
        // The read gives way to the choice, so that takes a copy of it.
        if (!result) result = rewriter.Emit(read.inst(), read.operands());
        result = math.Select(is_here, constant, result);
      }
    }
    if (result) rewriter.Replace(read.id(), result);
    has_baked_ |= bool{result};
    return absl::OkStatus();
  }

  // A number of minimum precision is stored in 32 bits.
  static Value ConstantOf(ir::Module& module, TypeId type, std::map<uint64_t, uint8_t>::const_iterator byte,
                          uint32_t size) {
    uint64_t bits = 0;
    for (uint32_t index = 0; index < size; ++index) bits |= uint64_t{(byte++)->second} << 8 * index;
    if (type == ir::kHalf && size == sizeof(float))
      return module.Float(type, std::bit_cast<float>(static_cast<uint32_t>(bits)));
    return module.FromWords(type, {bits});
  }

  PassContext& context_;
  bool native_16bit_;
  dxil::HandleResolver handles_;
  HashMap<const dxil::Resource*, BufferBytes> bytes_;
  bool has_baked_ = false;
};

bool IsPastItsArray(ir::Rewriter& rewriter, Value address) {
  const ir::Module& module = rewriter.module();
  const std::optional<InstView> gep = rewriter.Match(address, Opcode::kGep);
  if (!gep || gep->operand_count() != 3 || !module.IsZero(gep->operand(1))) return false;
  const TypeId array = gep->inst().element_type();
  const std::optional<int64_t> index = module.AsSigned(gep->operand(2));
  return index && module.types.IsArray(array) && static_cast<uint64_t>(*index) >= module.types.length(array);
}

// The validator refuses a constant index outside its array, even on a path that is never taken.
void RemoveAccessesPastArrays(ir::Rewriter& rewriter, PassContext& context) {
  const auto is_access = [](const ir::Inst& inst) {
    return inst.opcode == Opcode::kLoad || inst.opcode == Opcode::kStore;
  };
  size_t count = 0;
  for (const InstView access : rewriter.AllWhere(is_access)) {
    if (!IsPastItsArray(rewriter, access.pointer())) continue;
    ++count;
    if (access.opcode() == Opcode::kLoad) {
      rewriter.Replace(access.id(), rewriter.module().Zero(access.type()));
    } else {
      rewriter.Erase(access.id());
    }
  }
  if (count == 0) return;
  context.Warn(rewriter.module(), {.message = fmt::format("with these values {} access(es) lie outside an array: a "
                                                          "load now gives zero, and a store is dropped",
                                                          count)});
}

}  // namespace

absl::Status Specialize(ir::Module& module, const dxil::Metadata& metadata, absl::Span<const KnownBytes> known,
                        const PassOptions& options) {
  RETURN_IF_ERROR(ir::Verify(module));
  PassContext context(module, "specialize", options, Origin(module));
  Baker baker(module, metadata, context);
  for (const KnownBytes& bytes : known) RETURN_IF_ERROR(baker.Learn(bytes));
  RETURN_IF_ERROR(ForEachFunction(module, context, [&](ir::Rewriter& rewriter) { return baker.Bake(rewriter); }));
  if (!baker.has_baked()) {
    context.Note(module, {.message = "the shader reads none of the values that were to be baked in"});
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(RunPasses(module, "fold", options).status());
  RETURN_IF_ERROR(RewriteEachFunction(module, context,
                                      [&](ir::Rewriter& rewriter) { RemoveAccessesPastArrays(rewriter, context); }));
  return RunPasses(module, "remove-dead-code", options).status();
}

}  // namespace dxilkit::passes
