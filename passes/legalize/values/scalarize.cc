// Vector operations become one operation for each lane.
#include <algorithm>
#include <string>

#include "ir/fold.h"
#include "ir/intrinsics.h"
#include "ir/support/bits.h"
#include "ir/transform/folding_builder.h"
#include "ir/transform/remap.h"
#include "passes/legalize/values/passes.h"
#include "passes/legalize/values/splitter.h"
#include "passes/support/signatures.h"

namespace dxilkit::passes {
namespace {

// Intrinsics that may take and give vectors of one length without working lane by lane.
constexpr std::string_view kCrossLaneIntrinsics[] = {
    "vector",   "experimental", "masked",      "vp",         "matrix",     "stepvector",    "get",
    "dx.cross", "dx.normalize", "dx.resource", "dx.reflect", "dx.refract", "dx.wave.ballot"};

// "llvm.powi.v4f32.i32" becomes "llvm.powi.f32.i32".
std::string ScalarIntrinsicName(std::string_view name) {
  std::string scalar;
  for (size_t dot = name.find(".v"); dot != std::string_view::npos; dot = name.find(".v")) {
    const size_t lane = name.find_first_not_of("0123456789", dot + 2);
    const bool is_vector = lane != dot + 2 && lane != std::string_view::npos;
    scalar += name.substr(0, dot + (is_vector ? 1 : 2));
    name.remove_prefix(is_vector ? lane : dot + 2);
  }
  return scalar += name;
}

class Scalarizer : public Splitter {
 public:
  Scalarizer(ir::Rewriter& rewriter, PassContext& context, const LegalTypes& legal)
      : Splitter(rewriter, context), types_(rewriter.types()), legal_(legal), math_(rewriter) {}

  Values TakeApart(Value whole) override {
    Values lanes(types_.length(rewriter_.TypeOf(whole)));
    for (uint32_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] = rewriter_.MemberOf(whole, lane);
    return lanes;
  }

  // Constant lanes start out in the vector that the others are inserted into.
  Value Join(TypeId type, absl::Span<const Value> lanes) override {
    Values constants(lanes.begin(), lanes.end());
    for (Value& lane : constants) {
      if (lane.is_local()) lane = module_.Undef(types_.element(type));
    }
    Value vector = module_.Aggregate(type, constants);
    for (uint32_t lane = 0; lane < lanes.size(); ++lane) {
      if (lanes[lane].is_local()) vector = rewriter_.InsertElement(vector, lanes[lane], module_.Int32(lane));
    }
    return vector;
  }

 private:
  bool Concerns(InstView inst) override {
    const Opcode opcode = inst.opcode();
    if (opcode == Opcode::kCall) return IsLaneWiseCall(inst);
    if (legal_.IsIllegalVector(types_, inst.type())) return true;
    if (opcode == Opcode::kBitCast && types_.LanesOf(inst.type()) != types_.LanesOf(inst.operand_type(0))) return true;
    if (opcode == Opcode::kExtractElement && IsDissolved(inst.operand(0))) return true;
    const bool reads_vector = ir::IsCast(opcode) || ir::IsCompare(opcode) || opcode == Opcode::kExtractElement ||
                              opcode == Opcode::kShuffleVector;
    return reads_vector && legal_.IsIllegalVector(types_, inst.operand_type(0));
  }

  bool IsLaneWiseCall(InstView call) const {
    const uint64_t lanes = types_.LanesOf(call.type());
    const std::string_view name = lanes == 0 ? "" : call.callee_name();
    if (!ir::IsIntrinsic(name) || call.argument_count() == 0) return false;
    for (size_t index = 0; index < call.argument_count(); ++index) {
      const uint64_t given = types_.LanesOf(call.operand_type(index));
      if (given != lanes && (given != 0 || index == 0)) return false;
    }
    return std::none_of(std::begin(kCrossLaneIntrinsics), std::end(kCrossLaneIntrinsics),
                        [&](std::string_view family) { return ir::IsIntrinsic(name, family); });
  }

  void Rewrite(InstView inst) override {
    const Opcode opcode = inst.opcode();
    if (opcode == Opcode::kLoad || opcode == Opcode::kExtractValue || opcode == Opcode::kVaArg ||
        opcode == Opcode::kAtomicRmw || opcode == Opcode::kLandingPad) {
      return;
    }
    const bool updates_one_lane = opcode == Opcode::kInsertElement && inst.ConstantOperand(2);
    const bool reads_one_lane = opcode == Opcode::kExtractElement && inst.ConstantOperand(1);
    const bool is_cheap = (updates_one_lane || reads_one_lane) && IsDissolved(inst.operand(0));
    if (!is_cheap && !Afford(std::max(types_.LanesOf(inst.type()), types_.LanesOf(inst.operand_type(0))))) return;
    switch (opcode) {
      case Opcode::kPhi:
        return DissolvePhi(inst, PartTypes(types_.length(inst.type()), types_.element(inst.type())));
      case Opcode::kExtractElement:
        return Extract(inst);
      case Opcode::kInsertElement:
        return Insert(inst);
      case Opcode::kShuffleVector:
        return Shuffle(inst);
      case Opcode::kCall:
        return Call(inst);
      case Opcode::kBitCast:
        if (types_.LanesOf(inst.type()) != types_.LanesOf(inst.operand_type(0))) return Repack(inst);
        [[fallthrough]];
      default:
        return EachLane(inst, inst.inst(), inst.operands());
    }
  }

  // Scalar operands go to every lane.
  void EachLane(InstView inst, ir::Inst shape, Values operands) {
    absl::InlinedVector<std::pair<size_t, Slice<Value>>, 3> vectors;
    for (size_t index = 0; index < operands.size(); ++index) {
      if (types_.IsVector(rewriter_.TypeOf(operands[index]))) vectors.emplace_back(index, PartsOf(operands[index]));
    }
    Values lanes(types_.length(shape.type));
    shape.type = types_.element(shape.type);
    const bool has_attachments = !rewriter_.body().attachments(inst.id()).empty();
    for (size_t lane = 0; lane < lanes.size(); ++lane) {
      for (const auto& [index, parts] : vectors) operands[index] = parts[lane];
      lanes[lane] = rewriter_.Emit(shape, operands);
      if (has_attachments) rewriter_.CopyAnnotations(inst.id(), lanes[lane].inst());
    }
    Dissolve(inst.id(), lanes);
  }

  void Call(InstView call) {
    const ir::Global& callee = module_[call.called_function()];
    PartTypes parameters;
    for (size_t index = 0; index < call.argument_count(); ++index) {
      parameters.push_back(types_.ScalarOf(call.operand_type(index)));
    }
    const TypeId type = types_.Function(types_.element(call.type()), parameters);
    const std::string name = ScalarIntrinsicName(call.callee_name());
    ir::GlobalId scalar = module_.FindGlobal(name);
    if (!scalar) scalar = module_.AddFunction(name, type, callee.attributes);
    if (module_[scalar].value_type != type) return;
    ir::Inst shape = call.inst();
    shape.extra = module_.InternCallInfo({type, call.call_info().attributes, callee.calling_convention}).index();
    Values operands = call.operands();
    operands.back() = scalar;
    EachLane(call, shape, operands);
  }

  // None if the index is too narrow to name the lane.
  Value IsLane(Value index, uint64_t lane) {
    if (LowBits(lane, math_.WidthOf(index)) != lane) return {};
    return rewriter_.Compare(ir::Predicate::kEq, index, module_.Int(rewriter_.TypeOf(index), lane));
  }

  // An index past the end gives poison, so its high bits do not matter.
  Value NarrowIndex(Value index) { return math_.WidthOf(index) > 32 ? math_.Resize(index, 32) : index; }

  void Extract(InstView inst) {
    const Slice<Value> lanes = PartsOf(inst.operand(0));
    const Value index = NarrowIndex(inst.operand(1));
    if (const auto lane = module_.AsUnsigned(index)) {
      return rewriter_.Replace(inst.id(), *lane < lanes.size() ? lanes[*lane] : module_.Undef(inst.type()));
    }
    Value result = lanes[0];
    for (size_t lane = 1; lane < lanes.size(); ++lane) {
      if (const Value is_lane = IsLane(index, lane)) result = rewriter_.Select(is_lane, lanes[lane], result);
    }
    rewriter_.Replace(inst.id(), result);
  }

  void Insert(InstView inst) {
    const Value element = inst.operand(1);
    const Value index = NarrowIndex(inst.operand(2));
    if (const auto lane = module_.AsUnsigned(index)) {
      return DissolveAsUpdate(inst, *lane % types_.length(inst.type()), {element});
    }
    const Slice<Value> old = PartsOf(inst.operand(0));
    Values lanes(old.begin(), old.end());
    for (size_t lane = 0; lane < lanes.size(); ++lane) {
      if (const Value is_lane = IsLane(index, lane)) lanes[lane] = rewriter_.Select(is_lane, element, lanes[lane]);
    }
    Dissolve(inst.id(), lanes);
  }

  void Shuffle(InstView inst) {
    const uint64_t count = types_.length(inst.operand_type(0));
    const Slice<Value> mask = PartsOf(inst.operand(2));
    Values lanes(mask.size());
    for (size_t lane = 0; lane < lanes.size(); ++lane) {
      const std::optional<uint64_t> source = module_.AsUnsigned(mask[lane]);
      lanes[lane] = source ? PartsOf(inst.operand(*source < count ? 0 : 1))[*source % count]
                           : module_.Undef(types_.element(inst.type()));
    }
    Dissolve(inst.id(), lanes);
  }

  // A bitcast between lanes of two sizes, of which either may be one whole number. Lane 0 has the lowest bits.
  void Repack(InstView cast) {
    const TypeId from = cast.operand_type(0);
    const TypeId to = types_.ScalarOf(cast.type());
    if (types_.BitsOf(from) == 0 || types_.BitsOf(to) == 0) return Unwrap(cast);
    Values sources = {cast.operand(0)};
    if (types_.IsVector(from)) {
      const Slice<Value> parts = PartsOf(cast.operand(0));
      sources.assign(parts.begin(), parts.end());
    }
    Values lanes(std::max<uint64_t>(types_.LanesOf(cast.type()), 1));
    if (lanes.size() != sources.size()) {
      for (Value& source : sources) source = math_.AsInt(source);
    }
    for (size_t lane = 0; lane < lanes.size(); ++lane) {
      const Value bits = lanes.size() == sources.size() ? sources[0] : BitsAt(sources, lane, types_.width(to));
      lanes[lane] = math_.Cast(Opcode::kBitCast, bits, to);
    }
    if (types_.IsVector(cast.type())) return Dissolve(cast.id(), lanes);
    rewriter_.Replace(cast.id(), lanes[0]);
  }

  // A pointer and a vector of one pointer.
  void Unwrap(InstView cast) {
    if (!types_.IsPointer(types_.ScalarOf(cast.type()))) return;
    const Value source = types_.IsVector(cast.type()) ? cast.operand(0) : PartsOf(cast.operand(0))[0];
    const Value result = rewriter_.Cast(Opcode::kBitCast, source, types_.ScalarOf(cast.type()));
    if (types_.IsVector(cast.type())) return Dissolve(cast.id(), {result});
    rewriter_.Replace(cast.id(), result);
  }

  Value BitsAt(absl::Span<const Value> sources, uint64_t lane, uint32_t width) {
    const uint32_t source_width = math_.WidthOf(sources[0]);
    Value bits = module_.Zero(types_.Int(width));
    for (uint32_t filled = 0; filled < width;) {
      const uint64_t at = lane * width + filled;
      const auto skipped = static_cast<uint32_t>(at % source_width);
      const Value piece = math_.Resize(math_.LShr(sources[at / source_width], skipped), width);
      bits = math_.Or(bits, math_.Shl(piece, filled));
      filled += source_width - skipped;
    }
    return bits;
  }

  ir::TypePool& types_;
  LegalTypes legal_;
  ir::FoldingBuilder math_;
};

bool IsVectorOfAddresses(const ir::Module& module, const ir::Constant& expression) {
  return module.types.IsVector(expression.type) &&
         (expression.opcode == Opcode::kGep || expression.opcode == Opcode::kPtrToInt ||
          expression.opcode == Opcode::kIntToPtr);
}

// The parser leaves these as they are written.
bool HasVectorExpressions(const ir::Module& module) {
  for (uint32_t index = 0; index < module.constants.size(); ++index) {
    const ir::Constant constant = module.constants[ir::ConstantPool::At(index)];
    if (constant.kind != ir::ConstantKind::kExpression) continue;
    const bool is_cast = constant.opcode == Opcode::kBitCast && !module.types.IsPointer(constant.type);
    if (is_cast || IsVectorOfAddresses(module, constant)) return true;
  }
  return false;
}

// A cast between a number and a vector is folded, and a vector of addresses gets an expression for each lane.
Value WithPlainLanes(ir::Module& module, Value value) {
  if (!module.Is(value, ir::ConstantKind::kExpression)) return value;
  const ir::Constant expression = module.constants[value];
  if (!IsVectorOfAddresses(module, expression)) return ir::FoldedIfNumber(module, value);
  Values lanes(module.types.length(expression.type));
  for (size_t lane = 0; lane < lanes.size(); ++lane) {
    std::vector<Value> operands = module.constants.operands(value).ToVector();
    for (Value& operand : operands) {
      if (module.types.IsVector(module.TypeOf(operand))) operand = module.MemberOf(operand, lane);
      if (!operand) return value;
    }
    lanes[lane] = module.Rebuild(value, module.types.element(expression.type), operands);
  }
  return module.Aggregate(expression.type, lanes);
}

absl::Status ScalarizeFor(ir::Module& module, PassContext& context, const LegalTypes& legal) {
  if (HasVectorExpressions(module))
    ir::MapConstants(module, [&](Value value) { return WithPlainLanes(module, value); });
  const auto parts_of = [&](const SignatureSlot& slot) -> std::optional<PartTypes> {
    if (!legal.IsIllegalVector(module.types, slot.type)) return std::nullopt;
    if (module.types.length(slot.type) > kMaxSlotParts) return std::nullopt;
    return PartTypes(module.types.length(slot.type), module.types.element(slot.type));
  };
  const auto split = [&](ir::Rewriter& rewriter, const SignatureSlot&, Value whole) {
    return Scalarizer(rewriter, context, legal).TakeApart(whole);
  };
  const auto join = [&](ir::Rewriter& rewriter, const SignatureSlot& slot, absl::Span<const Value> lanes) {
    return Scalarizer(rewriter, context, legal).Join(slot.type, lanes);
  };
  RETURN_IF_ERROR(ChangeSignatures(module, context, {parts_of, split, join}));
  return ForEachFunction(module, context,
                         [&](ir::Rewriter& rewriter) { return Scalarizer(rewriter, context, legal).Run(); });
}

}  // namespace

bool HasVectors(const ir::Module& module, const Census& census) {
  return census.AnyValueType([&](TypeId type) { return module.types.IsVector(type); }) || HasVectorExpressions(module);
}

absl::Status Scalarize(ir::Module& module, PassContext& context) {
  return ScalarizeFor(module, context, context.legal_types());
}

absl::Status ScalarizeAll(ir::Module& module, PassContext& context) {
  RETURN_IF_ERROR(ScalarizeFor(module, context, LegalTypes(dxil::Target(), false)));
  // A shader may compute with a vector that has an undef lane, but not with that lane alone.
  return context.origin().is_dxil ? EliminateUndef(module, context) : absl::OkStatus();
}

absl::Status NarrowLaneIndices(ir::Module& module, PassContext& context) {
  return RewriteEachFunction(module, context, [](ir::Rewriter& rewriter) {
    ir::FoldingBuilder math(rewriter);
    for (const Opcode opcode : {Opcode::kExtractElement, Opcode::kInsertElement}) {
      for (const InstView inst : rewriter.All(opcode)) {
        const size_t last = inst.operand_count() - 1;
        rewriter.SetOperand(inst.id(), last, math.Resize(inst.operand(last), 32));
      }
    }
  });
}

}  // namespace dxilkit::passes
