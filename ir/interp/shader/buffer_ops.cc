#include "ir/interp/shader/buffer_ops.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>

#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/ops/operands.h"
#include "ir/interp/integer_ops.h"
#include "ir/interp/real_ops.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::ComponentType;
using dxil::Op;
using dxil::ResourceKind;

constexpr uint32_t kWordBytes = 4;
constexpr uint32_t kComponents = dxil::BufferCall::kComponents;
constexpr uint64_t kAllComponents = 0xF;
// An Operation comes without the opcode.
constexpr size_t kIndexArgument = dxil::BufferCall::kIndex - 1;
constexpr size_t kValueArgument = dxil::BufferCall::kFirstValue - 1;
constexpr size_t kLoadMaskArgument = dxil::BufferCall::kLoadMask - 1;

// The least value of a normalized format.
std::optional<double> NormalizedFloor(ComponentType type) {
  if (type == ComponentType::kSNormF16 || type == ComponentType::kSNormF32) return -1;
  if (type == ComponentType::kUNormF16 || type == ComponentType::kUNormF32) return 0;
  return std::nullopt;
}

// A format's missing components read as (0, 0, 0, 1).
Cell LackingComponent(uint64_t component, const Shape& shape) {
  return {.bits = component + 1 < kComponents ? 0 : shape.is_float ? FromReal(1, shape.width) : 1};
}

uint64_t Convert(uint64_t bits, uint32_t from, uint32_t to, bool is_float, bool is_signed) {
  if (from == to) return bits;
  if (is_float) return FromReal(ToReal(bits, from), to);
  return LowBits(is_signed ? static_cast<uint64_t>(SignExtend(bits, from)) : bits, to);
}

uint64_t AtomicResult(dxil::AtomicBinOpCode code, uint64_t old, uint64_t value, uint32_t width) {
  using Code = dxil::AtomicBinOpCode;
  // clang-format off
  switch (code) {
    case Code::kAdd: return old + value;
    case Code::kAnd: return old & value;
    case Code::kOr: return old | value;
    case Code::kXor: return old ^ value;
    case Code::kIMin: case Code::kIMax: return MinOrMax(old, value, width, code == Code::kIMax, true);
    case Code::kUMin: case Code::kUMax: return MinOrMax(old, value, width, code == Code::kUMax, false);
    default: return value;
  }
  // clang-format on
}

class Access {
 public:
  Access(const Operation& call, const Handle& handle, Program& program, bool native_16bit)
      : call_(call),
        handle_(handle),
        properties_(handle.properties),
        bytes_(handle.buffer->bytes),
        program_(program),
        native_16bit_(native_16bit) {}
  absl::Status Perform(Op op);

 private:
  // Consecutive components of one type.
  struct Run {
    uint64_t start = 0;
    uint64_t element_end = UINT64_MAX;
    const Shape* shape = nullptr;
    uint32_t size = 0;  // Of a component in the buffer.
    bool is_defined = true;

    uint64_t OffsetOf(uint64_t component) const { return start + component * size; }
    bool InElement(uint64_t component) const { return OffsetOf(component + 1) <= element_end; }
  };

  bool is_typed() const { return properties_.kind == ResourceKind::kTypedBuffer; }
  uint32_t StoredSize(uint32_t width) const { return std::max(width / kByteBits, native_16bit_ ? 1 : kWordBytes); }
  uint64_t Stride() const { return handle_.Stride(native_16bit_); }
  const Shape& FirstField(const Operand& value) const { return program_.shapes().OfFirstField(*value.shape); }
  Run RunAt(uint64_t start, const Shape& shape) const {
    return {.start = start, .shape = &shape, .size = StoredSize(shape.width)};
  }
  // `index` is the operand that the offset follows.
  Run Locate(size_t index, const Shape& shape) const;
  Cell Unknown(uint32_t width) const { return program_.rules().Unknown(width); }
  Cell Read(const Run& run, uint64_t component) const;
  absl::Status Write(const Run& run, uint64_t component, const Cell& value);
  void Load(uint64_t mask);
  absl::Status Store(uint64_t mask);
  absl::Status StoreVector();
  absl::Status Atomic(Op op);
  absl::Status UpdateCounter();
  void LoadConstants(Op op);
  absl::Status CheckResource(Op op) const;

  const Operation& call_;
  const Handle& handle_;
  const dxil::ResourceProperties& properties_;
  std::string& bytes_;
  Program& program_;
  bool native_16bit_;
};

Access::Run Access::Locate(size_t index, const Shape& shape) const {
  Run run = RunAt(call_[index].bits() * Stride(), shape);
  run.is_defined = call_[index].is_defined();
  if (properties_.kind != ResourceKind::kRawBuffer) {
    run.element_end = run.start + Stride();
    // An element that the buffer holds only a part of is outside it.
    if (run.element_end > bytes_.size())
      run = {std::max<uint64_t>(run.start, bytes_.size()), UINT64_MAX, &shape, run.size, run.is_defined};
  }
  if (properties_.kind == ResourceKind::kStructuredBuffer) {
    run.start += call_[index + 1].bits();
    run.is_defined &= call_[index + 1].is_defined();
  }
  if (properties_.kind == ResourceKind::kRawBuffer) run.start -= run.start % std::min(run.size, kWordBytes);
  return run;
}

Cell Access::Read(const Run& run, uint64_t component) const {
  const uint32_t width = run.shape->width;
  if (!run.is_defined) return Unknown(width);
  if (!run.InElement(component)) {
    return is_typed() ? LackingComponent(component, *run.shape) : Unknown(width);
  }
  if (run.OffsetOf(component + 1) > bytes_.size()) return {};
  uint64_t bits = 0;
  ReadBytes(handle_.journal, &bytes_[run.OffsetOf(component)], &bits, run.size);
  return {.bits = Convert(bits, run.size * kByteBits, width, run.shape->is_float, false)};
}

absl::Status Access::Write(const Run& run, uint64_t component, const Cell& value) {
  if (!run.is_defined) return Error("the place of a write to {} is undefined", handle_.Describe());
  if (!run.InElement(component)) {
    return is_typed() ? absl::OkStatus() : Error("a write to {} goes past the end of its element", handle_.Describe());
  }
  if (run.OffsetOf(component + 1) > bytes_.size()) return absl::OkStatus();
  if (!value.is_defined()) return Error("an undefined value is written to {}", handle_.Describe());
  const uint32_t width = run.shape->width;
  uint64_t bits = value.bits;
  if (const std::optional<double> floor = NormalizedFloor(properties_.element_type);
      floor && is_typed() && run.shape->is_float) {
    const double real = ToReal(bits, width);
    bits = std::isnan(real) ? 0 : FromReal(MinNumber(1, MaxNumber(*floor, real)), width);
  }
  bits =
      Convert(bits, width, run.size * kByteBits, run.shape->is_float, properties_.element_type == ComponentType::kI16);
  WriteBytes(handle_.journal, &bytes_[run.OffsetOf(component)], &bits, run.size);
  return absl::OkStatus();
}

// The result is the components, then a status that says "fully mapped".
void Access::Load(uint64_t mask) {
  const Run run = Locate(kIndexArgument, FirstField(call_.result));
  const uint64_t count = call_.result.shape->cells - 1;
  for (uint64_t component = 0; component < count; ++component) {
    const bool is_wanted = component >= kComponents || (mask >> component & 1) != 0;
    call_.result.cells[component] = is_wanted ? Read(run, component) : Unknown(run.shape->width);
  }
  call_.result.cells[count] = {.bits = 1};
}

absl::Status Access::Store(uint64_t mask) {
  const Run run = Locate(kIndexArgument, *call_[kValueArgument].shape);
  for (uint32_t component = 0; component < kComponents; ++component) {
    if ((mask >> component & 1) != 0) RETURN_IF_ERROR(Write(run, component, *call_[kValueArgument + component].cells));
  }
  return absl::OkStatus();
}

absl::Status Access::StoreVector() {
  const Run run = Locate(kIndexArgument, *call_[kValueArgument].shape);
  for (uint32_t lane = 0; lane < call_[kValueArgument].lanes(); ++lane)
    RETURN_IF_ERROR(Write(run, lane, call_[kValueArgument].cells[lane]));
  return absl::OkStatus();
}

absl::Status Access::Atomic(Op op) {
  const Run run = Locate(op == Op::kAtomicCompareExchange ? 1 : 2, *call_.result.shape);
  *call_.result.cells = Read(run, 0);
  return Write(run, 0, AtomicUpdate(op, call_, *call_.result.cells));
}

// An increment gives the old count and a decrement the new one.
absl::Status Access::UpdateCounter() {
  if (properties_.kind != ResourceKind::kStructuredBuffer) return Error("{} has no counter", handle_.Describe());
  uint32_t& counter = handle_.buffer->counter;
  *call_.result.cells = {.bits = SignExtend(call_[1].bits(), kByteBits) < 0 ? --counter : counter++};
  return absl::OkStatus();
}

void Access::LoadConstants(Op op) {
  const bool is_row = op == Op::kCBufferLoadLegacy;
  Run run = RunAt(call_[1].bits() * (is_row ? dxil::kCBufferRowBytes : 1),
                  is_row ? FirstField(call_.result) : *call_.result.shape);
  run.is_defined = call_[1].is_defined();
  for (uint64_t component = 0; component < call_.result.shape->cells; ++component)
    call_.result.cells[component] = Read(run, component);
}

absl::Status Access::CheckResource(Op op) const {
  const ResourceKind kind = properties_.kind;
  if (op == Op::kCBufferLoad || op == Op::kCBufferLoadLegacy) {
    return kind == ResourceKind::kCBuffer ? absl::OkStatus() : Error("{} is not a constant buffer", handle_.Describe());
  }
  if (kind != ResourceKind::kRawBuffer && kind != ResourceKind::kStructuredBuffer &&
      kind != ResourceKind::kTypedBuffer && kind != ResourceKind::kTBuffer) {
    return Error("{} is not a raw, structured or typed buffer", handle_.Describe());
  }
  const bool only_reads = dxil::InfoOf(op).attribute == dxil::OpAttribute::kReadOnly;
  return only_reads || properties_.is_uav ? absl::OkStatus() : Error("{} cannot be written", handle_.Describe());
}

absl::Status Access::Perform(Op op) {
  RETURN_IF_ERROR(CheckResource(op));
  switch (op) {
    case Op::kBufferStore:
    case Op::kRawBufferStore:
      return Store(call_[kValueArgument + kComponents].bits());
    case Op::kRawBufferVectorStore:
      return StoreVector();
    case Op::kAtomicBinOp:
    case Op::kAtomicCompareExchange:
      return Atomic(op);
    case Op::kBufferUpdateCounter:
      return UpdateCounter();
    case Op::kCBufferLoad:
    case Op::kCBufferLoadLegacy:
      LoadConstants(op);
      break;
    case Op::kGetDimensions:
      std::fill_n(call_.result.cells, kComponents, Unknown(kWordBytes * kByteBits));
      *call_.result.cells = {.bits = static_cast<uint32_t>(bytes_.size() / Stride())};
      break;
    default:
      Load(op == Op::kRawBufferLoad ? call_[kLoadMaskArgument].bits() : kAllComponents);
  }
  return absl::OkStatus();
}

// How many words from the first on the step moves; 0 if it is not that simple.
uint32_t PlainWordCount(Op op, const Wave& wave, const Handle& handle, uint64_t stride, uint64_t offset) {
  const bool is_store = op == Op::kBufferStore || op == Op::kRawBufferStore;
  const dxil::ResourceProperties& properties = handle.properties;
  const bool is_typed = properties.kind == ResourceKind::kTypedBuffer;
  if (!is_typed && !dxil::IsRawOrStructured(properties.kind)) return 0;
  if (is_store && (!properties.is_uav || (is_typed && NormalizedFloor(properties.element_type)))) return 0;
  uint64_t mask = kAllComponents;
  if (op != Op::kBufferLoad) {
    const Cell* stated =
        wave.operands()[is_store ? dxil::BufferCall::kStoreMask : dxil::BufferCall::kLoadMask].constant;
    mask = stated != nullptr ? stated->bits & kAllComponents : 0;
  }
  if (!std::has_single_bit(mask + 1)) return 0;
  const auto wanted = static_cast<uint32_t>(std::popcount(mask));
  if (properties.kind == ResourceKind::kRawBuffer) return wanted;
  const uint64_t room = (stride - std::min(offset, stride)) / kWordBytes;
  return room < wanted && op != Op::kBufferLoad && !(is_store && is_typed)
             ? 0
             : static_cast<uint32_t>(std::min<uint64_t>(wanted, room));
}

}  // namespace

LaneSet MoveBufferWords(Op op, Wave& wave, LaneSet lanes, const Handle& handle, Program& program, bool native_16bit) {
  const bool is_store = op == Op::kBufferStore || op == Op::kRawBufferStore;
  if (!is_store && op != Op::kBufferLoad && op != Op::kRawBufferLoad) return lanes;
  const absl::Span<const Slot> operands = wave.operands();
  const Slot& result = wave.step().result;
  const Shape& shape =
      is_store ? *operands[dxil::BufferCall::kFirstValue].shape : program.shapes().OfFirstField(*result.shape);
  const ResourceKind kind = handle.properties.kind;
  const Cell no_offset;
  const Cell* offset =
      kind == ResourceKind::kStructuredBuffer ? operands[dxil::BufferCall::kOffset].constant : &no_offset;
  if (shape.width != kWordBits || offset == nullptr || !offset->is_defined()) return lanes;
  const uint64_t stride = handle.Stride(native_16bit);
  const uint32_t count = PlainWordCount(op, wave, handle, stride, offset->bits);
  if (count == 0) return lanes;

  Registers& registers = wave.registers();
  const uint32_t* indices = registers.Words(operands[dxil::BufferCall::kIndex].column);
  LaneSet undefined = registers.Undefined(operands[dxil::BufferCall::kIndex].column);
  std::array<uint32_t*, kComponents> columns{};
  for (uint32_t component = 0; component < count; ++component) {
    const uint32_t column =
        is_store ? operands[dxil::BufferCall::kFirstValue + component].column : result.column + component;
    columns[component] = registers.Words(column);
    if (is_store) undefined |= registers.Undefined(column);
  }
  std::string& bytes = handle.buffer->bytes;
  const bool is_raw = kind == ResourceKind::kRawBuffer;
  const uint64_t extent = is_raw ? uint64_t{count} * kWordBytes : stride;
  const auto start = [&](uint32_t lane) {
    return is_raw ? indices[lane] - indices[lane] % kWordBytes : indices[lane] * stride;
  };
  const LaneSet plain = (lanes - undefined).Where([&](uint32_t lane) { return start(lane) + extent <= bytes.size(); });
  // Lanes may write to one place, so they keep their order.
  if (is_store && plain != lanes) return lanes;
  char* const first = bytes.data() + std::min<uint64_t>(offset->bits, bytes.size());
  Journal* const journal = handle.journal;
  for (const uint32_t lane : plain) {
    char* place = first + start(lane);
    for (uint32_t component = 0; component < count; ++component, place += kWordBytes) {
      if (is_store) {
        WriteBytes(journal, place, columns[component] + lane, kWordBytes);
      } else {
        ReadBytes(journal, place, columns[component] + lane, kWordBytes);
      }
    }
  }
  if (is_store) return {};
  for (uint32_t component = 0; component < count; ++component) registers.MarkDefined(result.column + component, plain);
  for (uint32_t component = count; component < kComponents; ++component) {
    const bool is_lacking = kind == ResourceKind::kTypedBuffer && op == Op::kBufferLoad;
    registers.Fill(result.column + component, plain,
                   is_lacking ? LackingComponent(component, shape) : program.rules().Unknown(kWordBits));
  }
  registers.Fill(result.column + kComponents, plain, {.bits = 1}, Planes::kLow);
  return lanes - plain;
}

Cell AtomicUpdate(Op op, const Operation& call, const Cell& old) {
  Cell value = *call[5].cells;
  if (op == Op::kAtomicCompareExchange)
    return !call[4].is_defined() ? *call[4].cells : call[4].bits() == old.bits ? value : old;
  value.bits =
      AtomicResult(static_cast<dxil::AtomicBinOpCode>(call[1].bits()), old.bits, value.bits, call.result.width());
  return value;
}

bool IsBufferOp(Op op) {
  constexpr Op kOps[] = {Op::kCBufferLoad,           Op::kCBufferLoadLegacy,    Op::kBufferLoad,
                         Op::kBufferStore,           Op::kRawBufferLoad,        Op::kRawBufferStore,
                         Op::kRawBufferVectorLoad,   Op::kRawBufferVectorStore, Op::kAtomicBinOp,
                         Op::kAtomicCompareExchange, Op::kBufferUpdateCounter,  Op::kGetDimensions};
  return std::find(std::begin(kOps), std::end(kOps), op) != std::end(kOps);
}

absl::Status AccessBuffer(Op op, const Operation& call, const Handle& handle, Program& program, bool native_16bit) {
  return Access(call, handle, program, native_16bit).Perform(op);
}

}  // namespace dxilkit::interp
