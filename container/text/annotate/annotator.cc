#include "container/text/annotate/annotator.h"

#include <fmt/format.h>

#include <bit>

#include "container/build/resource_names.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/enum_names.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/floats.h"
#include "ir/support/join.h"
#include "ir/support/scan.h"

namespace dxilkit::container {
namespace {

using dxil::Op;

// Constants may share their parts, so one can stand for very many numbers.
constexpr size_t kMostDecimals = 1 << 16;

// The arguments that are numbers of an enumeration, or bits of one.
struct NamedArgument {
  Op op;
  uint32_t argument;
  std::string_view words;
  bool is_mask = false;
};
constexpr std::string_view kWaveOps = "sum,product,min,max";
constexpr std::string_view kSigns = "signed,unsigned";
constexpr std::string_view kBarrierSemantics = "group sync,group scope,device scope,reorder scope";
constexpr NamedArgument kNamedArguments[] = {
    {Op::kAtomicBinOp, 2, "add,and,or,xor,imin,imax,umin,umax,exchange"},
    {Op::kBarrier, 1, "group sync,UAVs of the device,UAVs of the group,groupshared", true},
    {Op::kBarrierByMemoryType, 1, "UAVs,groupshared,node input,node output", true},
    {Op::kBarrierByMemoryType, 2, kBarrierSemantics, true},
    {Op::kBarrierByMemoryHandle, 2, kBarrierSemantics, true},
    {Op::kBarrierByNodeRecordHandle, 2, kBarrierSemantics, true},
    {Op::kWaveActiveOp, 2, kWaveOps},
    {Op::kWaveActiveOp, 3, kSigns},
    {Op::kWavePrefixOp, 2, kWaveOps},
    {Op::kWavePrefixOp, 3, kSigns},
    {Op::kWaveActiveBit, 2, "and,or,xor"},
    {Op::kWaveMultiPrefixOp, 6, "sum,and,or,xor,product"},
    {Op::kWaveMultiPrefixOp, 7, kSigns},
    {Op::kQuadOp, 2, "across x,across y,across the diagonal"},
    {Op::kQuadVote, 2, "any,all"},
    {Op::kPack4x8, 1, "truncate,clamp unsigned,clamp signed"},
    {Op::kUnpack4x8, 1, "unsigned,signed"},
};

std::string Spell(const NamedArgument& named, uint64_t value) {
  std::vector<std::string_view> words;
  for (std::string_view rest = named.words; !rest.empty();) words.push_back(TakeUntil(rest, ','));
  if (named.is_mask) return dxil::SpellFlags(words, value);
  return value < words.size() ? std::string(words[value]) : "";
}

bool HasFloats(const ir::TypePool& types, ir::TypeId type) {
  while (types.IsArray(type) || types.IsVector(type)) type = types.element(type);
  return types.IsFloat(type) || types.IsStruct(type);
}

std::string Joined(std::vector<std::string> notes) {
  std::erase(notes, "");
  return Join(notes, ", ");
}

}  // namespace

std::string DecimalOf(uint64_t bits, uint32_t width) {
  const auto number = std::bit_cast<double>(ir::WidenToDoubleBits(bits, width));
  std::string text = width == 64 ? fmt::format("{}", number) : fmt::format("{}", static_cast<float>(number));
  for (int digits = 1; width == 16 && digits < 6; ++digits) {
    const double rounded = ParseWhole<double>(fmt::format("{:.{}g}", number, digits)).value_or(0);
    if (ir::NarrowFromDoubleBits(std::bit_cast<uint64_t>(rounded), width) != bits) continue;
    text = fmt::format("{}", rounded);
    break;
  }
  return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

ShaderAnnotator::ShaderAnnotator(const dxil::ShaderModule& shader, const dxil::ShaderModule* reflection)
    : module_(shader.module()), metadata_(shader.metadata()) {
  if (metadata_ == nullptr) return;
  handles_.emplace(module_, metadata_->resources);
  const dxil::ShaderModule& named = reflection != nullptr && reflection->metadata() != nullptr ? *reflection : shader;
  named_resources_.emplace(named.module(), named.metadata()->resources);
  layout_.emplace(named.module(), *named.metadata());
  for (const dxil::EntryPoint& entry : metadata_->entry_points) {
    entries_.try_emplace(entry.function, &entry);
    if (entry.hull) entries_.try_emplace(entry.hull->patch_constant_function, &entry);
  }
}

std::string ShaderAnnotator::OnInstruction(ir::GlobalId function, const ir::InstView& inst) {
  function_ = function;
  std::vector<std::string> notes = {SourceOf(inst)};
  if (!notes[0].empty()) return notes[0];
  if (const dxil::OpInfo* op = dxil::OpOf(inst)) AddOperation(inst, *op, notes);
  for (const ir::Value operand : inst.operands()) {
    if (operand.is_constant()) AddDecimals(operand, notes);
    if (operand.is_inst() && !operand.is_wrapped()) notes.push_back(SourceOf(View(operand)));
  }
  return Joined(std::move(notes));
}

std::string ShaderAnnotator::OnVariable(ir::GlobalId variable) {
  std::vector<std::string> notes;
  if (module_[variable].initializer.is_constant()) AddDecimals(module_[variable].initializer, notes);
  return Joined(std::move(notes));
}

std::string ShaderAnnotator::OnNode(ir::MdId node) {
  if (!metadata_notes_) metadata_notes_.emplace(module_);
  return metadata_notes_->Of(node);
}

void ShaderAnnotator::AddDecimals(ir::Value constant, std::vector<std::string>& notes) const {
  const ir::Constant facts = module_.constants[constant];
  const ir::TypePool& types = module_.types;
  if (notes.size() >= kMostDecimals || !HasFloats(types, facts.type)) return;
  if (facts.kind == ir::ConstantKind::kFloat) {
    notes.push_back(DecimalOf(facts.bits, types.width(facts.type)));
  } else if (facts.kind == ir::ConstantKind::kData) {
    for (uint64_t index = 0; index < types.length(facts.type); ++index)
      notes.push_back(DecimalOf(module_.DataAt(constant, index), types.width(types.element(facts.type))));
  } else if (facts.kind == ir::ConstantKind::kAggregate) {
    // Each step counts towards the bound.
    notes.emplace_back();
    for (const ir::Value member : module_.constants.operands(constant)) {
      if (member.is_constant()) AddDecimals(member, notes);
    }
  }
}

void ShaderAnnotator::AddOperation(const ir::InstView& call, const dxil::OpInfo& op, std::vector<std::string>& notes) {
  notes.push_back(ElementOf(call, op.op));
  if (const dxil::Resource* made = NamedRecordOf(call.value())) {
    const bool shows_register = op.op != Op::kAnnotateHandle && made->is_allocated();
    notes.push_back(shows_register ? dxil::Describe(*made) : ResourceOf(call.value()));
    return;
  }
  for (size_t index = 1; index < call.argument_count(); ++index) {
    if (module_.types.IsStruct(call.operand_type(index))) notes.push_back(ResourceOf(call.operand(index)));
  }
  for (const NamedArgument& named : kNamedArguments) {
    const std::optional<uint64_t> value = named.op == op.op ? call.ConstantOperand(named.argument) : std::nullopt;
    if (value) notes.push_back(Spell(named, *value));
  }
}

std::string ShaderAnnotator::SourceOf(const ir::InstView& inst) {
  const bool is_part = inst.opcode() == ir::Opcode::kExtractValue && inst.operand(0).is_inst();
  const ir::InstView call = is_part ? View(inst.operand(0)) : inst;
  const dxil::OpInfo* op = dxil::OpOf(call);
  if (op == nullptr || call.type() == ir::kVoid) return "";
  if (!is_part) return op->op == Op::kCBufferLoad ? MemberOf(call, 1, 0) : ElementOf(call, op->op);
  const uint32_t lane = inst.indices()[0];
  if (op->op == Op::kCBufferLoadLegacy) {
    return MemberOf(call, dxil::kCBufferRowBytes,
                    uint64_t{lane} * dxil::kCBufferRowBytes / module_.types.MemberCount(call.type()));
  }
  const bool gives_texel = op->signature().starts_with('r') && lane < dxil::kColumnsPerRow;
  const std::string resource = gives_texel ? ResourceOf(call.operand(dxil::AccessCall::kHandle)) : "";
  return resource.empty() ? "" : fmt::format("{}.{}", resource, "xyzw"[lane]);
}

std::string ShaderAnnotator::ElementOf(const ir::InstView& call, Op op) const {
  const auto entry = entries_.find(function_);
  if (entry == entries_.end()) return "";
  const auto access = dxil::SignatureAccessOf(call, op, metadata_->StageOf(*entry->second));
  const dxil::SignatureElement* element = access ? access->ElementIn(entry->second->signatures) : nullptr;
  if (element == nullptr) return "";
  const std::vector<uint32_t>& indices = element->semantic_indices;
  const std::string row = access->row >= indices.size() || !access->row ? "[]"
                          : indices[*access->row] == 0                  ? ""
                                                                        : std::to_string(indices[*access->row]);
  return fmt::format("{}{}.{}", element->name, row, "xyzw"[*access->column]);
}

const dxil::Resource* ShaderAnnotator::NamedRecordOf(ir::Value handle) {
  if (!handles_ || !handle.is_inst() || handle.is_wrapped()) return nullptr;
  const dxil::HandleInfo info = handles_->Resolve(function_, handle);
  if (info.resource == nullptr || info.is_ambiguous) return nullptr;
  const dxil::Resource* named = named_resources_->WithId(info.resource->resource_class, info.resource->id);
  return named != nullptr ? named : info.resource;
}

std::string ShaderAnnotator::ResourceOf(ir::Value handle) {
  const dxil::Resource* resource = NamedRecordOf(handle);
  if (resource == nullptr) return "";
  return resource->name.empty() ? SpellBinding(RegisterOf(*resource)) : resource->name;
}

// The load's place counts in `unit` bytes. A variable one is usually a constant and an index.
std::string ShaderAnnotator::MemberOf(const ir::InstView& load, uint64_t unit, uint64_t within) {
  const dxil::CBufferLoadCall call{load};
  const dxil::Resource* buffer = NamedRecordOf(call.handle());
  if (buffer == nullptr) return "";
  std::optional<uint64_t> place = call.place();
  const bool is_indexed = !place;
  if (const ir::Value sum = load.operand(dxil::CBufferLoadCall::kPlace); sum.is_inst() && !sum.is_wrapped()) {
    if (View(sum).opcode() == ir::Opcode::kAdd || View(sum).opcode() == ir::Opcode::kOr)
      place = View(sum).ConstantOperand(1);
  }
  const uint64_t offset = place.value_or(0) * unit + within;
  const bool is_named = named_resources_->WithId(buffer->resource_class, buffer->id) == buffer;
  const auto [whole, is_new] = wholes_.try_emplace(buffer);
  if (is_new && is_named) whole->second = layout_->Whole(*buffer);
  const std::string path = is_named ? layout_->PathTo(whole->second, offset, is_indexed) : "";
  const std::string name = ResourceOf(call.handle());
  return path.empty() ? fmt::format("{}+{}{}", name, offset, is_indexed ? "+index" : "") : name + path;
}

}  // namespace dxilkit::container
