// The bookkeeping of InstructionReader: operands, forward references, blocks and locations.
#include <algorithm>

#include "absl/base/attributes.h"
#include "bitcode/codes.h"
#include "bitcode/dxc_abbreviations.h"
#include "bitcode/read/instructions.h"
#include "ir/support/status.h"
#include "ir/typing.h"

namespace dxilkit::bitcode {
namespace {

using ir::Inst;
using ir::InstId;
using ir::TypeId;
using ir::Value;

// Real shaders spend two to three words on an instruction with its operands.
constexpr uint32_t kWordsPerInstruction = 2;
constexpr uint32_t kOperandsPerInstruction = 3;
constexpr uint32_t kWordsPerBlock = 64;

bool IsForward(Value operand) { return operand.kind() == ir::ValueKind::kNone; }

}  // namespace

void InstructionReader::StartBody(ir::GlobalId function, uint32_t block_words) {
  function_ = function;
  scratch_.kind = ir::GlobalKind::kFunction;
  scratch_.value_type = module_[function].value_type;
  body().Clear();
  // The block was skipped once, so its length is backed by input.
  const size_t expected = block_words / kWordsPerInstruction;
  body().Reserve(expected, expected * kOperandsPerInstruction, block_words / kWordsPerBlock);
  last_call_.resize(module_.global_id_count());
  forwards_.clear();
  forwards_in_use_ = 0;
  unsettled_.clear();
  doubled_records_.clear();
  declared_blocks_ = 0;
  open_block_ = {};
  last_location_ = {};
  last_inst_ = {};
  type_bits_ = static_cast<unsigned>(std::bit_width(state_.types.size()));
  is_like_dxc_ = route_ == Route::kQuickest && !state_.is_modern() && state_.has_relative_operands &&
                 stream_.id_width() == kWideIds && stream_.Defines(function_abbreviation::kBinary, kBinaryFields) &&
                 stream_.Defines(function_abbreviation::kBinaryWithFlags, kBinaryWithFlagsFields) &&
                 stream_.Defines(function_abbreviation::kLoad, LoadFields(Field::Fixed(type_bits_))) &&
                 stream_.Defines(function_abbreviation::kGep, GepFields(Field::Fixed(type_bits_)));
  const Slice<TypeId> parameters = module_.types.parameters(scratch_.value_type);
  if (!stream_.Spend(parameters.size())) return;
  for (uint32_t i = 0; i < parameters.size(); ++i) state_.values.push_back({Value::Argument(i), parameters[i]});
}

void InstructionReader::FinishBody(const Place& place) {
  if (declared_blocks_ == 0) return stream_.FailAt(place, Error("the function has no blocks"));
  const size_t whole_blocks = body().block_id_count() - (open_block_ ? 1 : 0);
  if (whole_blocks != declared_blocks_) {
    stream_.FailAt(place, Error("the function declares {} blocks but ends {}", declared_blocks_, whole_blocks));
  }
  for (const Unsettled& unsettled : unsettled_) {
    if (stream_.ok()) Settle(unsettled);
  }
}

InstId InstructionReader::InstructionAt(uint64_t index) const {
  if (index >= scratch_.body.inst_id_count() - doubled_records_.size()) return {};
  const auto extra =
      std::upper_bound(doubled_records_.begin(), doubled_records_.end(), index) - doubled_records_.begin();
  return InstId(static_cast<uint32_t>(index + static_cast<uint64_t>(extra)));
}

// Blocks are made as instructions fill them, so the count sizes nothing.
void InstructionReader::DeclareBlocks() {
  if (declared_blocks_ != 0) return stream_.Fail("the function declares its blocks twice");
  declared_blocks_ = stream_.Take();
  if (declared_blocks_ > Value::kMaxIndex) stream_.Fail("a function cannot have {} blocks", declared_blocks_);
}

// DEBUG_LOC: [line, column, scope + 1, inlined at + 1, modern integer...]; DEBUG_LOC_AGAIN: []
void InstructionReader::ReadLocation() {
  if (body().inst_id_count() == 0) return stream_.Fail("a location comes before the first instruction");
  if (stream_.code() == function_code::kLocation) {
    constexpr size_t kOldIntegers = 2;
    uint64_t integers[5] = {};
    ir::MdId operands[2];
    integers[ir::kLocationLine] = static_cast<uint32_t>(stream_.Take());
    integers[ir::kLocationColumn] = static_cast<uint32_t>(stream_.Take());
    operands[ir::kLocationScope] = state_.NodeOrNullAt(stream_.Take());
    operands[ir::kLocationInlinedAt] = state_.NodeOrNullAt(stream_.Take());
    size_t count = kOldIntegers;
    for (size_t i = kOldIntegers; state_.is_modern() && i < std::size(integers); ++i) {
      integers[i] = stream_.TakeOr(0);
      if (integers[i] != 0) count = std::size(integers);
    }
    const bool has_scope = stream_.ok() && operands[ir::kLocationScope];
    last_location_ = has_scope ? module_.metadata.Node(ir::MdKind::kLocation, operands, {integers, count}) : ir::MdId();
  }
  body().SetLocation(InstId(static_cast<uint32_t>(body().inst_id_count() - 1)), last_location_);
}

void InstructionReader::TakeAbsoluteValue(TypeId type) { PushValue(static_cast<uint32_t>(stream_.Take()), type); }

void InstructionReader::TakeBlock() {
  const uint64_t number = stream_.Take();
  if (number >= declared_blocks_) stream_.Fail("block {} is not defined", number);
  operands_.push_back(ir::BlockId(stream_.ok() ? static_cast<uint32_t>(number) : 0));
}

void InstructionReader::PushMetadata(uint64_t number) {
  if (number >= state_.metadata.size()) return stream_.Fail("metadata {} is not defined", number);
  const MetadataEntry& entry = state_.metadata[static_cast<size_t>(number)];
  if (entry.id) return operands_.push_back(entry.id);
  PushValue(entry.local_number, entry.local_type);
  WrapLastOperand();
}

void InstructionReader::WrapLastOperand() {
  if (!stream_.ok()) return;
  Value& operand = operands_.back();
  operand = IsForward(operand) ? operand.Wrapped() : module_.AsMetadataOperand(operand);
}

ABSL_ATTRIBUTE_NOINLINE void InstructionReader::PushUnusualValue(uint32_t number, TypeId type) {
  if (number < state_.values.size()) state_.Resolve({number, type}, stream_.place());
  forwards_.push_back({number, type});
  operands_.push_back({ir::ValueKind::kNone, static_cast<uint32_t>(forwards_.size())});
}

TypeId InstructionReader::TypeOf(Value operand) const {
  return IsForward(operand) ? forwards_[operand.index() - 1].type : module_.TypeOf(scratch_, operand);
}

// Also opens a block for the instruction, and puts off one that refers forward.
bool InstructionReader::Check(const Inst& inst) {
  if (!open_block_ && body().block_id_count() == declared_blocks_) {
    stream_.Fail("an instruction follows the last of the {} blocks declared", declared_blocks_);
  }
  if (!stream_.ok()) return false;
  if (!open_block_) open_block_ = body().AddBlock();
  if (NoteForwards() || is_well_typed_) return true;
  if (const char* cause = ir::CheckTypes(module_, scratch_, inst, operands_)) stream_.Fail("{}", cause);
  return stream_.ok();
}

bool InstructionReader::NoteForwards() {
  if (forwards_.size() == forwards_in_use_) return false;
  unsettled_.push_back({InstId(static_cast<uint32_t>(body().inst_id_count())), stream_.code(), stream_.place().bit});
  forwards_in_use_ = forwards_.size();
  return true;
}

void InstructionReader::Settle(const Unsettled& unsettled) {
  const Place place{block::kFunction, unsettled.code, unsettled.bit};
  const absl::Span<Value> operands = body().MutableOperands(unsettled.inst);
  for (Value& operand : operands) {
    if (!IsForward(operand)) continue;
    const Value value = state_.Resolve(forwards_[operand.index() - 1], place);
    if (!stream_.ok()) return;
    operand = operand.is_wrapped() ? module_.AsMetadataOperand(value) : value;
  }
  const char* cause = ir::CheckTypes(module_, scratch_, body()[unsettled.inst], operands);
  if (cause != nullptr) stream_.FailAt(place, Error("{}", cause));
}

}  // namespace dxilkit::bitcode
