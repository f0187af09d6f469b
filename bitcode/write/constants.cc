// Writes a block of constants. The layouts of its records are in read/constants.cc.
#include <vector>

#include "bitcode/codes.h"
#include "bitcode/write/writer_state.h"
#include "ir/support/bits.h"

namespace dxilkit::bitcode {
namespace {

using ir::Constant;
using ir::ConstantKind;
using ir::Opcode;
using ir::Value;

class ConstantWriter {
 public:
  explicit ConstantWriter(WriterState& state) : state_(state), module_(state.module), numbers_(state.numbers) {}

  void Run(bool is_module_pool) {
    state_.stream.EnterBlock(block::kConstants, kWideIds);
    if (is_module_pool) DefineAbbreviations();
    ir::TypeId type;
    for (const PoolEntry& entry : numbers_.constants()) {
      if (entry.type != type) {
        type = entry.type;
        state_.stream.Record(constant_code::kSetType, {numbers_[type]}, constant_abbreviation::kSetType);
      }
      Write(entry.constant);
    }
    state_.stream.ExitBlock();
  }

 private:
  void DefineAbbreviations() {
    const auto define = [this](uint32_t code, Field element) {
      return state_.stream.Define({Field::Literal(code), Field::Array(), element});
    };
    aggregate_ = define(constant_code::kAggregate, FieldUpTo(numbers_.end_of_constants()));
    string_ = define(constant_code::kString, Field::Fixed(8));
    ascii_c_string_ = define(constant_code::kCString, Field::Fixed(7));
    char6_c_string_ = define(constant_code::kCString, Field::Char6());
  }

  void Write(Value value) {
    const Constant constant = module_.constants[value];
    if (module_.IsZero(value)) return state_.Emit(constant_code::kNull);
    switch (constant.kind) {
      case ConstantKind::kInt:
        state_.Add(EncodeSigned(SignExtend(constant.bits, module_.types.width(constant.type))));
        return state_.Emit(constant_code::kInteger, constant_abbreviation::kInteger);
      case ConstantKind::kFloat:
        return state_.stream.Record(constant_code::kFloat, {constant.bits});
      case ConstantKind::kWide:
        return WriteWide(constant.type, module_.WordsOf(value));
      case ConstantKind::kAggregate:
        for (const Value member : module_.constants.operands(value)) AddValue(member);
        return state_.Emit(constant_code::kAggregate, aggregate_);
      case ConstantKind::kData:
        return WriteData(value);
      case ConstantKind::kExpression:
        return WriteExpression(constant, module_.constants.operands(value));
      case ConstantKind::kBlockAddress:
        return WriteBlockAddress(module_.constants.operands(value)[0], ir::BlockId(constant.extra));
      case ConstantKind::kInlineAsm:
        return WriteInlineAsm(constant);
      default:
        return state_.Emit(constant_code::kUndef);
    }
  }

  void WriteWide(ir::TypeId type, std::vector<uint64_t> words) {
    if (module_.types.kind(type) == ir::TypeKind::kX86Fp80) {
      words = {words[1] << (64 - kFp80LowBits) | words[0] >> kFp80LowBits, words[0] & Mask(kFp80LowBits)};
    }
    if (!module_.types.IsInt(type)) return state_.stream.Record(constant_code::kFloat, words);
    while (words.size() > 1 && words.back() == 0) words.pop_back();
    for (const uint64_t word : words) state_.Add(EncodeSigned(static_cast<int64_t>(word)));
    state_.Emit(constant_code::kWideInteger);
  }

  void WriteData(Value value) {
    const Constant constant = module_.constants[value];
    if (module_.types.IsArray(constant.type) && module_.types.element(constant.type) == ir::kI8) {
      return WriteString(module_.strings[constant.bytes()]);
    }
    for (uint64_t i = 0; i < module_.types.length(constant.type); ++i) state_.Add(module_.DataAt(value, i));
    state_.Emit(constant_code::kData);
  }

  void WriteString(std::string_view bytes) {
    const bool is_c_string = bytes.find('\0') + 1 == bytes.size();
    if (is_c_string) bytes.remove_suffix(1);
    state_.AddText(bytes);
    if (!is_c_string) return state_.Emit(constant_code::kString, string_);
    if (IsChar6(bytes)) return state_.Emit(constant_code::kCString, char6_c_string_);
    state_.Emit(constant_code::kCString, IsAscii(bytes) ? ascii_c_string_ : kUnabbreviated);
  }

  void WriteBlockAddress(Value function, ir::BlockId block) {
    AddTypedValue(function);
    state_.Add(numbers_.OfBlockIn(function.global(), block));
    state_.Emit(constant_code::kBlockAddress);
  }

  void WriteInlineAsm(const Constant& constant) {
    state_.Add(constant.flags);
    for (const StringId text : {constant.bytes(), StringId(constant.extra)}) {
      state_.Add(module_.strings[text].size());
      state_.AddSignedText<uint64_t>(module_.strings[text]);
    }
    state_.Emit(constant_code::kInlineAsm);
  }

  void WriteExpression(const Constant& constant, Slice<Value> operands) {
    const Opcode opcode = constant.opcode;
    if (ir::IsCast(opcode)) {
      state_.Add(ir::InfoOf(opcode).bitcode);
      AddTypedValue(operands[0]);
      return state_.Emit(constant_code::kCast, constant_abbreviation::kCast);
    }
    if (ir::IsBinary(opcode)) {
      state_.Add(ir::InfoOf(opcode).bitcode);
      AddValues(operands);
      if (ir::IsIntBinary(opcode) && constant.flags != 0) state_.Add(EncodeFlags(opcode, constant.flags));
      return state_.Emit(constant_code::kBinary);
    }
    if (ir::IsCompare(opcode)) {
      AddTypeOf(operands[0]);
      AddValues(operands);
      state_.Add(constant.code);
      return state_.Emit(constant_code::kCompare);
    }
    state_.Emit(AddOtherExpression(constant, operands));
  }

  // Returns the record's code.
  uint32_t AddOtherExpression(const Constant& constant, Slice<Value> operands) {
    switch (constant.opcode) {
      case Opcode::kGep:
        state_.Add(numbers_[constant.element_type()]);
        for (const Value operand : operands) AddTypedValue(operand);
        return (constant.flags & ir::kInBounds) != 0 ? constant_code::kInboundsGep : constant_code::kGep;
      case Opcode::kExtractElement:
        for (const Value operand : operands) AddTypedValue(operand);
        return constant_code::kExtractElement;
      case Opcode::kInsertElement:
        AddValue(operands[0]);
        AddValue(operands[1]);
        AddTypedValue(operands[2]);
        return constant_code::kInsertElement;
      case Opcode::kShuffleVector: {
        const bool resizes = module_.TypeOf(operands[0]) != constant.type;
        if (resizes) AddTypeOf(operands[0]);
        AddValues(operands);
        return resizes ? constant_code::kResizingShuffle : constant_code::kShuffle;
      }
      default:
        AddValues(operands);
        return constant_code::kSelect;
    }
  }

  void AddValue(Value value) { state_.Add(numbers_[value]); }
  void AddTypeOf(Value value) { state_.Add(numbers_[module_.TypeOf(value)]); }
  void AddTypedValue(Value value) {
    AddTypeOf(value);
    AddValue(value);
  }
  void AddValues(Slice<Value> values) {
    for (const Value value : values) AddValue(value);
  }

  WriterState& state_;
  const ir::Module& module_;
  const Numbering& numbers_;
  // Only the module's block defines these.
  uint32_t aggregate_ = kUnabbreviated;
  uint32_t string_ = kUnabbreviated;
  uint32_t ascii_c_string_ = kUnabbreviated;
  uint32_t char6_c_string_ = kUnabbreviated;
};

}  // namespace

void WriteConstants(WriterState& state, const ir::Global* function) {
  if (!state.numbers.constants().empty()) ConstantWriter(state).Run(function == nullptr);
}

}  // namespace dxilkit::bitcode
