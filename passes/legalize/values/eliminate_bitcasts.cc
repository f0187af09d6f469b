// Removes casts between integers and floats. A web is a set of values that must share one type: phis and selects that
// feed each other, an alloca with its loads, or the results of one raw load. It changes type if that leaves fewer
// casts.
#include <algorithm>
#include <utility>
#include <vector>

#include "ir/analysis/uses.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/hash_map.h"
#include "ir/support/union_find.h"
#include "ir/transform/folding_builder.h"
#include "ir/transform/reachable.h"
#include "ir/transform/remap.h"
#include "passes/legalize/values/passes.h"

namespace dxilkit::passes {
namespace {

// A web next to one that has just changed waits for the next round.
constexpr int kMaxRounds = 4;

// The float as wide as an integer and the reverse; none for other types.
TypeId Counterpart(TypeId type) {
  constexpr std::pair<TypeId, TypeId> kPairs[] = {
      {ir::kI32, ir::kFloat}, {ir::kI64, ir::kDouble}, {ir::kI16, ir::kHalf}};
  for (const auto& [integer, real] : kPairs) {
    if (type == integer || type == real) return type == integer ? real : integer;
  }
  return {};
}

bool IsNumberCast(InstView inst) {
  return inst.opcode() == Opcode::kBitCast && Counterpart(inst.type()) == inst.operand_type(0);
}

// A load through a cast pointer can read the original type instead, and leave the cast to its users.
void UncastLoad(ir::Rewriter& rewriter, const ir::Uses& uses, InstView load) {
  const std::optional<InstView> cast = rewriter.Match(load.pointer(), Opcode::kBitCast);
  const TypeId other = Counterpart(load.type());
  const TypeId pointer = cast ? cast->operand_type(0) : load.operand_type(0);
  if (!other || !rewriter.types().IsPointer(pointer) || uses.Of(load.value()).empty()) return;
  if (rewriter.types().pointee(pointer) && rewriter.types().pointee(pointer) != other) return;
  for (const ir::Use use : uses.Of(load.value())) {
    if (!IsNumberCast(rewriter.View(use.user))) return;
  }
  rewriter.body()[load.id()].type = other;
  rewriter.body().SetAttachment(load.id(), {rewriter.module().AttachmentKind("range"), {}});
  for (const ir::Use use : uses.Of(load.value())) rewriter.Replace(use.user, load.value());
  if (!cast) return;
  rewriter.SetOperand(load.id(), 0, cast->operand(0));
  if (uses.Of(cast->value()).size() == 1) rewriter.Erase(cast->id());
}

// Afterwards no cast is unused or takes a constant or a cast, and no two take one value. Returns whether any is left.
bool TidyCasts(ir::Rewriter& rewriter) {
  ir::FoldingBuilder math(rewriter);
  HashMap<Value, InstId> cast_of;
  std::vector<InstId> casts = ir::KeepReachable(rewriter);
  std::erase_if(casts, [&](InstId id) { return !IsNumberCast(rewriter.View(id)); });
  if (casts.empty()) return false;
  for (const InstView cast : rewriter.Over(std::move(casts))) {
    const Value source = cast.operand(0);
    if (const Value simpler = math.Simplify(cast.inst(), {source})) {
      rewriter.Replace(cast.id(), simpler);
    } else if (const auto [first, is_new] = cast_of.emplace(source, cast.id()); !is_new) {
      rewriter.Replace(cast.id(), first->second);
      rewriter.InsertAfterDefinition(source);
      const Value hoisted = rewriter.Cast(Opcode::kBitCast, source, cast.type());
      rewriter.Replace(first->second, hoisted);
      first->second = hoisted.inst();
    }
  }
  rewriter.Flush();
  const Pool<bool> is_used = ir::FindUsedInsts(rewriter.body());
  bool has_casts = false;
  for (const InstView cast : rewriter.All(Opcode::kBitCast)) {
    if (!IsNumberCast(cast)) continue;
    has_casts |= is_used[cast.id().index()];
    if (!is_used[cast.id().index()]) rewriter.Erase(cast.id());
  }
  rewriter.Flush();
  return has_casts;
}

struct Web {
  TypeId type;
  // Phis, selects, loads and extractvalues, whose results have the web's type.
  absl::InlinedVector<InstId, 4> values;
  // Allocas, their GEPs and stores, and raw loads.
  absl::InlinedVector<InstId, 4> carriers;
  // The operands through which values of that type enter a member.
  absl::InlinedVector<ir::Use, 4> inputs;
};

class WebRetyper {
 public:
  explicit WebRetyper(ir::Rewriter& rewriter)
      : rewriter_(rewriter),
        module_(rewriter.module()),
        uses_(module_, rewriter.function_id()),
        sets_(rewriter.body().inst_id_count()),
        is_member_(sets_.size()),
        is_touched_(sets_.size()) {}

  bool Run() {
    bool has_changed = false;
    for (const Web& web : FindWebs()) {
      if (!IsWorthRetyping(web)) continue;
      Retype(web);
      has_changed = true;
    }
    return has_changed;
  }

 private:
  static constexpr uint32_t kNoWeb = UINT32_MAX;

  uint32_t RootOf(Value value) {
    const bool is_member = value.is_inst() && value.index() < sets_.size() && is_member_[value.index()];
    return is_member ? sets_.Find(value.index()) : kNoWeb;
  }
  void Enroll(InstId member, InstId with) {
    is_member_[member.index()] = true;
    sets_.Merge(with.index(), member.index());
  }

  TypeId ElementOf(TypeId storage) const {
    return module_.types.IsArray(storage) ? module_.types.element(storage) : storage;
  }

  // Only if each use is a plain access to one element.
  void EnrollAlloca(InstView alloca) {
    const TypeId element = ElementOf(alloca.element_type());
    if (!Counterpart(element)) return;
    std::vector<InstId> members = {alloca.id()};
    for (size_t next = 0; next < members.size(); ++next) {
      if (!module_.types.IsPointer(rewriter_.TypeOf(members[next]))) continue;
      for (const ir::Use use : uses_.Of(members[next])) {
        const InstView user = rewriter_.View(use.user);
        const bool is_access = user.opcode() == Opcode::kLoad || user.opcode() == Opcode::kStore;
        const bool is_gep = user.opcode() == Opcode::kGep && module_.types.IsPointer(user.type());
        const TypeId used = is_access ? user.accessed_type() : is_gep ? ElementOf(user.element_type()) : TypeId();
        if (used != element || use.operand != user.pointer_index()) return;
        members.push_back(use.user);
      }
    }
    for (const InstId member : members) Enroll(member, alloca.id());
  }

  // Only then can a call of one overload become a call of the other.
  bool IsDeclaredAsUsual(const dxil::OpInfo& info, TypeId function_type, TypeId element) {
    const TypeId other = element == ir::kI32 ? ir::kFloat : ir::kI32;
    const TypeId other_type = dxil::OpFunctionType(module_, info, {other});
    const TypeId other_result = module_.types.result(other_type);
    for (uint32_t lane = 0; lane < kLoadedLanes; ++lane) {
      if (module_.types.MemberAt(other_result, lane) != other) return false;
    }
    const ir::GlobalId declared = module_.FindGlobal(dxil::OpFunctionName(module_, info, {other}));
    return function_type == dxil::OpFunctionType(module_, info, {element}) &&
           (!declared || (module_[declared].is_function() && module_[declared].value_type == other_type));
  }

  // These read bytes, so their overloads differ only in the type that they give them.
  void EnrollRawLoad(InstView call) {
    const bool is_cbuffer = dxil::IsOp(call, dxil::Op::kCBufferLoadLegacy);
    if (!is_cbuffer && !dxil::IsOp(call, dxil::Op::kRawBufferLoad)) return;
    if (!module_.types.IsStruct(call.type()) || module_.types.MemberCount(call.type()) < kLoadedLanes) return;
    const TypeId element = module_.types.MemberAt(call.type(), 0);
    if (element != ir::kI32 && element != ir::kFloat) return;
    if (!IsDeclaredAsUsual(*dxil::OpOf(call), call.call_info().function_type, element)) return;
    for (const ir::Use use : uses_.Of(call.value())) {
      const InstView user = rewriter_.View(use.user);
      if (user.opcode() != Opcode::kExtractValue || user.type() != element || user.indices()[0] >= kLoadedLanes) return;
    }
    Enroll(call.id(), call.id());
    for (const ir::Use use : uses_.Of(call.value())) Enroll(use.user, call.id());
  }

  static ir::Indices InputsOf(InstView member) {
    if (member.opcode() == Opcode::kSelect) return {1, 2};
    if (member.opcode() == Opcode::kStore) return {0};
    ir::Indices inputs;
    for (uint32_t index = 0; member.opcode() == Opcode::kPhi && index < member.operand_count(); index += 2) {
      inputs.push_back(index);
    }
    return inputs;
  }

  std::vector<Web> FindWebs() {
    std::vector<InstId> all = rewriter_.body().AllInsts();
    for (const InstId id : all) {
      const InstView inst = rewriter_.View(id);
      const bool merges = inst.opcode() == Opcode::kPhi || inst.opcode() == Opcode::kSelect;
      if (merges && Counterpart(inst.type())) Enroll(id, id);
      if (inst.opcode() == Opcode::kAlloca) EnrollAlloca(inst);
      if (inst.opcode() == Opcode::kCall) EnrollRawLoad(inst);
    }
    std::erase_if(all, [&](InstId id) { return RootOf(id) == kNoWeb; });
    for (const InstId id : all) {
      for (const uint32_t input : InputsOf(rewriter_.View(id))) {
        const uint32_t other = RootOf(rewriter_.View(id).operand(input));
        if (other != kNoWeb) sets_.Merge(id.index(), other);
      }
    }
    std::vector<Web> webs;
    std::vector<uint32_t> web_of_root(sets_.size(), kNoWeb);
    for (const InstId id : all) {
      uint32_t& index = web_of_root[RootOf(id)];
      if (index == kNoWeb) {
        index = static_cast<uint32_t>(webs.size());
        webs.emplace_back();
      }
      AddMember(webs[index], rewriter_.View(id));
    }
    return webs;
  }

  void AddMember(Web& web, InstView member) {
    const bool is_value = static_cast<bool>(Counterpart(member.type()));
    (is_value ? web.values : web.carriers).push_back(member.id());
    if (is_value) web.type = member.type();
    for (const uint32_t input : InputsOf(member)) {
      if (RootOf(member.operand(input)) == kNoWeb) web.inputs.push_back({member.id(), input});
    }
  }

  bool IsInside(ir::Use use, uint32_t root) {
    const Opcode opcode = rewriter_.body()[use.user].opcode;
    return RootOf(use.user) == root && opcode != Opcode::kGep && opcode != Opcode::kCall && opcode != Opcode::kAlloca;
  }

  // How many of the web's inputs each value is, in order of first use.
  std::vector<std::pair<Value, size_t>> SourcesOf(const Web& web) {
    std::vector<std::pair<Value, size_t>> sources;
    HashMap<Value, size_t> places;
    for (const ir::Use input : web.inputs) {
      const Value source = rewriter_.body().operands(input.user)[input.operand];
      const auto [place, is_new] = places.emplace(source, sources.size());
      if (is_new) sources.emplace_back(source, 0);
      ++sources[place->second].second;
    }
    return sources;
  }

  bool IsTouched(Value value) const {
    return value.is_inst() && (value.index() >= is_touched_.size() || is_touched_[value.index()]);
  }

  bool IsWorthRetyping(const Web& web) {
    if (web.values.empty()) return false;
    const uint32_t root = RootOf(web.values[0]);
    int64_t saved = 0;
    for (const InstId value : web.values) {
      bool needs_old_type = false;
      if (IsTouched(value)) return false;
      for (const ir::Use use : uses_.Of(value)) {
        if (IsTouched(use.user)) return false;
        const bool is_cast = IsNumberCast(rewriter_.View(use.user));
        saved += is_cast ? 1 : 0;
        needs_old_type |= !is_cast && !IsInside(use, root);
      }
      saved -= needs_old_type ? 1 : 0;
    }
    for (const auto& [source, count] : SourcesOf(web)) {
      if (IsTouched(source)) return false;
      if (source.is_constant() && !module_.Is(source, ir::ConstantKind::kExpression)) continue;
      if (!source.is_inst() || !IsNumberCast(rewriter_.View(source.inst()))) {
        --saved;
      } else if (uses_.Of(source).size() == count) {
        ++saved;
      }
    }
    return saved > 0 && DeclareRawLoads(web);
  }

  bool DeclareRawLoads(const Web& web) {
    return std::all_of(web.carriers.begin(), web.carriers.end(), [&](InstId id) {
      const dxil::OpInfo* op = dxil::OpOf(rewriter_.View(id));
      return op == nullptr || dxil::DeclareOp(module_, op->op, {Counterpart(web.type)}).ok();
    });
  }

  void Touch(Value value) {
    if (value.is_inst() && value.index() < is_touched_.size()) is_touched_[value.index()] = true;
  }

  // Casts go on every edge of the web; those that meet another cancel in TidyCasts.
  void Retype(const Web& web) {
    const TypeId other = Counterpart(web.type);
    const uint32_t root = RootOf(web.values[0]);
    for (const ir::Use input : web.inputs) {
      const Value source = rewriter_.View(input.user).operand(input.operand);
      Touch(source);
      rewriter_.InsertAfterDefinition(source);
      const Value cast =
          module_.IsUndefOrPoison(source) ? module_.Undef(other) : rewriter_.Cast(Opcode::kBitCast, source, other);
      rewriter_.SetOperand(input.user, input.operand, cast);
    }
    for (const InstId carrier : web.carriers) RetypeCarrier(carrier, other);
    for (const InstId value : web.values) {
      ir::Inst& inst = rewriter_.body()[value];
      inst.type = other;
      inst.flags &= ~ir::kFastMath;
      rewriter_.body().SetAttachment(value, {module_.AttachmentKind("range"), {}});
      rewriter_.InsertAfter(value);
      const Value back = rewriter_.Cast(Opcode::kBitCast, value, web.type);
      for (const ir::Use use : uses_.Of(value)) {
        if (IsInside(use, root)) continue;
        if (rewriter_.body()[use.user].opcode == Opcode::kBitCast) Touch(use.user);
        rewriter_.SetOperand(use.user, use.operand, back);
      }
    }
  }

  void RetypeCarrier(InstId id, TypeId other) {
    ir::TypePool& types = module_.types;
    const auto retyped = [&](TypeId storage) {
      return types.IsArray(storage) ? types.Array(other, types.length(storage)) : other;
    };
    ir::Inst& inst = rewriter_.body()[id];
    if (inst.opcode == Opcode::kStore) return;
    if (inst.opcode == Opcode::kCall) {
      const InstView call = rewriter_.View(id);
      const ir::GlobalId callee = *dxil::DeclareOp(module_, dxil::OpOf(call)->op, {other});
      ir::CallInfo info = call.call_info();
      info.function_type = module_[callee].value_type;
      inst.type = types.result(info.function_type);
      inst.extra = module_.InternCallInfo(info).index();
      return rewriter_.SetOperand(id, call.argument_count(), callee);
    }
    inst.extra = retyped(inst.element_type()).index();
    if (const TypeId pointee = types.pointee(inst.type))
      inst.type = types.Pointer(retyped(pointee), types.address_space(inst.type));
  }

  static constexpr uint32_t kLoadedLanes = 4;

  ir::Rewriter& rewriter_;
  ir::Module& module_;
  const ir::Uses uses_;
  UnionFind sets_;
  Pool<bool> is_member_;
  Pool<bool> is_touched_;
};

void EliminateInFunction(ir::Rewriter& rewriter) {
  if (!TidyCasts(rewriter)) return;
  const ir::Function& body = rewriter.body();
  bool casts_a_load = false;
  body.ForEachInstById([&](const ir::Inst& inst) {
    const InstId source = inst.opcode == Opcode::kBitCast ? body.OperandSpan(inst)[0].inst() : InstId();
    casts_a_load |= source && body[source].opcode == Opcode::kLoad;
  });
  if (casts_a_load) {
    const ir::Uses uses(rewriter.module(), rewriter.function_id());
    for (const InstView load : rewriter.All(Opcode::kLoad)) UncastLoad(rewriter, uses, load);
    rewriter.Flush();
  }
  for (int round = 0; round < kMaxRounds; ++round) {
    if (!WebRetyper(rewriter).Run() || !TidyCasts(rewriter)) return;
  }
}

}  // namespace

absl::Status EliminateBitCasts(ir::Module& module, PassContext& context) {
  std::vector<ir::GlobalId> used_ops = module.functions;
  std::erase_if(used_ops, [&](ir::GlobalId id) { return !dxil::IsOpFunction(module, id); });
  const std::vector<bool> was_used = used_ops.empty() ? std::vector<bool>() : ir::FindUsedGlobals(module);
  std::erase_if(used_ops, [&](ir::GlobalId id) { return !was_used[id.index()]; });
  RETURN_IF_ERROR(ForEachFunction(module, context, [](ir::Rewriter& rewriter) {
    RETURN_IF_ERROR(RefuseInvoke(rewriter));
    EliminateInFunction(rewriter);
    return absl::OkStatus();
  }));
  ir::RemoveUnusedGlobals(module, used_ops);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
