// The records of a function that LLVM 15 to 22 add, and the flags that they add to the others.
#include <algorithm>

#include "bitcode/codes.h"
#include "bitcode/read/instructions.h"
#include "ir/debug_node.h"
#include "ir/modern.h"

namespace dxilkit::bitcode {

using ir::Inst;
using ir::Opcode;

bool InstructionReader::ReadModernRecord() {
  const uint32_t code = stream_.code();
  if (code == function_code::kBlockAddressUsers) return true;
  if (code == function_code::kOperandBundle) {
    const uint64_t tag = stream_.Take();
    if (tag >= state_.is_hint_bundle.size() || !state_.is_hint_bundle[static_cast<size_t>(tag)])
      stream_.Fail("DXIL has nothing like this operand bundle");
    return true;
  }
  const uint32_t kind = code == function_code::kPlainDebugValue ? ir::kDebugRecords[0].bitcode : code;
  for (const ir::DebugRecord& record : ir::kDebugRecords) {
    if (record.bitcode != kind) continue;
    ReadDebugRecord(record);
    return true;
  }
  return false;
}

// [location, variable, expression, value, and for an assignment its id, address expression and address], or
// [location, label]. It follows the instruction that it stands before.
void InstructionReader::ReadDebugRecord(const ir::DebugRecord& record) {
  if (!last_inst_) return stream_.Fail("a debug record comes before the first instruction");
  const ir::MdId location = state_.TakeNode();
  if (!module_.metadata.Is(location, ir::MdKind::kLocation)) return stream_.Fail("a debug record needs a DILocation");
  for (size_t index = 0; index < record.argument_count; ++index) {
    if (index != 2 || stream_.code() != function_code::kPlainDebugValue) {
      PushMetadata(stream_.Take());
    } else {
      TakeTypedValue();
      WrapLastOperand();
    }
  }
  if (!stream_.ok()) return;
  if (operands_.size() > 2) std::rotate(operands_.begin(), operands_.begin() + 2, operands_.begin() + 3);
  if (operands_.size() > 5) std::swap(operands_[4], operands_[5]);

  const std::vector<ir::TypeId> parameters(record.argument_count, ir::kMetadataType);
  const ir::TypeId type = module_.types.Function(ir::kVoid, parameters);
  ir::GlobalId callee = module_.FindGlobal(record.intrinsic);
  if (!callee) {
    callee = module_.AddFunction(record.intrinsic, type,
                                 module_.FunctionAttributes({ir::AttrKind::kNoUnwind, ir::AttrKind::kReadNone}));
  }
  if (module_[callee].value_type != type) return stream_.Fail("@{} is declared with another type", record.intrinsic);
  operands_.push_back(callee);
  const Inst call{.opcode = Opcode::kCall, .extra = module_.InternCallInfo({type}).index()};
  NoteForwards();
  doubled_records_.push_back(body().inst_id_count() - doubled_records_.size());
  const ir::InstId id = body().Insert(body().BlockOf(last_inst_), last_inst_, call, operands_);
  const ir::MetadataPool& pool = module_.metadata;
  body().SetLocation(id, !pool.is_distinct(location)
                             ? location
                             : module_.metadata.Node(ir::MdKind::kLocation, pool.operands(location).ToVector(),
                                                     pool.integers(location).ToVector()));
}

// UNOP: [typed, 0, flags?]; FREEZE: [typed]
Inst InstructionReader::TakeUnary() {
  const ir::TypeId type = TakeTypedValue();
  if (stream_.code() == function_code::kFreeze) return {.opcode = Opcode::kFreeze, .type = type};
  if (stream_.Take() != 0) stream_.Fail("unknown unary operation");
  return {.opcode = Opcode::kFNeg, .flags = TakeFlags(Opcode::kFNeg), .type = type};
}

uint32_t DecodeModernFlags(Opcode opcode, uint64_t field) {
  const uint32_t allowed = ir::InfoOf(opcode).all_flags;
  const auto bit = [&](int place, ir::Flag flag) { return (field >> place & 1) != 0 ? uint32_t{flag} : 0; };
  if (opcode == Opcode::kGep) {
    // The first implies the second, and the text then leaves that out.
    return ((field & 1) != 0 ? uint32_t{ir::kInBounds} : bit(1, ir::kNoUnsignedSignedWrap)) |
           bit(2, ir::kNoUnsignedWrap);
  }
  if ((allowed & ir::kFast) == 0)
    return allowed == 0 ? 0 : static_cast<uint32_t>(field << std::countr_zero(allowed)) & allowed;
  const auto flags = static_cast<uint32_t>(field & ir::kFastMath);
  return (flags & ir::kFast) != 0 || (flags | ir::kFast) == ir::kFastMath ? ir::kFastMath37 : flags;
}

}  // namespace dxilkit::bitcode
