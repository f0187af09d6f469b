#include "ir/interp/shader/pixels.h"

#include <algorithm>
#include <cstring>

#include "ir/interp/real_ops.h"
#include "ir/interp/shader/texture_ops.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;

constexpr size_t kMostOutputs = 4 * size_t{dxil::kMaxSignatureRows};

uint64_t QuadsAlong(uint32_t side) { return (side + 1) / 2; }

// In sixteenths of a pixel.
double SnappedOffset(const Cell& cell) { return static_cast<double>(SignExtend(cell.bits, 4)) / 16; }

}  // namespace

absl::StatusOr<StageOutputs> MakeOutputs(const Entry& entry, const TargetSize& size) {
  StageOutputs outputs;
  RETURN_IF_ERROR(At("the target", Texture{.width = size[0], .height = size[1]}.ByteSize().status()));
  uint64_t total = 0;
  for (const dxil::SignatureElement& element : entry.point.signatures.output) {
    const FormatInfo& format =
        NaturalFormat({.is_uav = true, .element_type = element.type, .component_count = element.columns});
    for (size_t row = 0; row < element.semantic_indices.size(); ++row) {
      total += uint64_t{size[0]} * size[1] * format.bytes;
      if (outputs.list.size() == kMostOutputs || total > 2 * Texture::kMaxBytes)
        return Error("there can be at most {} outputs, with {} bytes in all", kMostOutputs, 2 * Texture::kMaxBytes);
      outputs.list.push_back(
          {SemanticOf(element, row), {.format = format.format, .width = size[0], .height = size[1]}});
    }
  }
  for (StageOutput& output : outputs.list) {
    ASSIGN_OR_RETURN(const uint64_t bytes, output.values.ByteSize());
    output.values.bytes.resize(bytes);
  }
  outputs.is_discarded.resize(size_t{size[0]} * size[1]);
  return outputs;
}

uint64_t CountPixelWaves(const TargetSize& size, uint32_t wave_size) {
  return RoundUp(QuadsAlong(size[0]) * QuadsAlong(size[1]) * kQuadSize, wave_size) / wave_size;
}

PixelRunner::PixelRunner(OpRunner& ops, const StageInputs& inputs, const TargetSize& size, StageOutputs& outputs)
    : ops_(ops), inputs_(inputs), size_(size), outputs_(outputs), wave_(ops.program()), places_(ops.wave_size()) {
  size_t first = 0;
  for (const dxil::SignatureElement& element : ops.entry().point.signatures.output) {
    by_id_[element.id] = {&element, first};
    first += element.semantic_indices.size();
  }
}

absl::Status PixelRunner::Run(uint64_t unit) {
  const LaneSet pixels = Start(unit);
  while (const dxil::OpInfo* op = ops_.Run(wave_)) {
    if (!op->AllowedIn(ops_.entry().stage) || !Perform(op->op)) OpRunner::Refuse(wave_, *op);
    wave_.Resume();
  }
  if (wave_.state() == Wave::State::kFailed) {
    const TargetSize& place = places_[wave_.failed_lane()];
    const bool is_pixel = ops_.entry().stage == dxil::ShaderKind::kPixel;
    return OpRunner::ErrorOf(wave_, is_pixel ? fmt::format("pixel {},{}", place[0], place[1]) : "the vertex");
  }
  Finish(pixels);
  return absl::OkStatus();
}

LaneSet PixelRunner::Start(uint64_t unit) {
  const uint64_t across = QuadsAlong(size_[0]);
  const uint64_t first = unit * ops_.wave_size() / kQuadSize;
  const auto count =
      static_cast<uint32_t>(std::min<uint64_t>(ops_.wave_size(), (across * QuadsAlong(size_[1]) - first) * kQuadSize));
  for (uint32_t lane = 0; lane < count; lane += kQuadSize) {
    const uint64_t quad = first + lane / kQuadSize;
    const auto x = static_cast<uint32_t>(quad % across * 2);
    const auto y = static_cast<uint32_t>(quad / across * 2);
    for (uint32_t corner = 0; corner < kQuadSize; ++corner) places_[lane + corner] = {x + corner % 2, y + corner / 2};
  }
  const LaneSet lanes = LaneSet::Below(ops_.entry().stage == dxil::ShaderKind::kPixel ? count : 1);
  outside_ = lanes.Where([&](uint32_t lane) { return places_[lane][0] >= size_[0] || places_[lane][1] >= size_[1]; });
  written_.assign(outputs_.list.size() * ops_.wave_size(), {});
  wave_.Start(ops_.entry().point.function, lanes, ops_.program().initial_memory());
  wave_.MakeHelpers(outside_);
  return lanes - outside_;
}

bool PixelRunner::Perform(Op op) {
  // clang-format off
  switch (op) {
    case Op::kLoadInput: case Op::kEvalSnapped: case Op::kEvalSampleIndex: case Op::kEvalCentroid:
    case Op::kAttributeAtVertex: case Op::kStoreOutput: break;
    case Op::kDiscard: Discard(); return true;
    case Op::kRenderTargetGetSampleCount: GiveNumbers(wave_, [](uint32_t) { return 1U; }); return true;
    case Op::kRenderTargetGetSamplePosition:
      for (const uint32_t axis : {0, 1}) wave_.registers().Fill(wave_.step().result.column + axis, wave_.active(), {});
      return true;
    default: return GiveSystemValue(op);
  }
  // clang-format on
  wave_.ForEachAlike(wave_.active(), wave_.operands().subspan(1, 3), [&](LaneSet lanes) {
    const auto is_defined = [&](size_t argument) { return wave_.Argument(argument, lanes.front()).is_defined(); };
    const absl::Status status = !std::ranges::all_of(std::array{1, 2, 3}, is_defined)
                                    ? Error("the row or column is undefined")
                                : op == Op::kStoreOutput ? Store(lanes)
                                                         : Load(op, lanes);
    if (!status.ok()) wave_.FailAll(lanes, MessageOf(status));
  });
  return true;
}

// A target has one sample, at the pixel's centre.
absl::Status PixelRunner::Load(Op op, LaneSet lanes) {
  const auto argument = [&](size_t index) { return wave_.Argument(index, lanes.front()).bits; };
  ASSIGN_OR_RETURN(const Plane* plane, inputs_.Find(argument(1), argument(2), argument(3)));
  const Slot& result = wave_.step().result;
  const uint32_t width = result.shape->width;
  uint32_t* words = wave_.registers().Words(result.column);
  const bool is_flat = plane->per_x == 0 && plane->per_y == 0;
  const auto word_at = [&](uint32_t lane) {
    const auto along = [&](size_t axis) {
      return places_[lane][axis] + 0.5 + (op == Op::kEvalSnapped ? SnappedOffset(wave_.Argument(4 + axis, lane)) : 0);
    };
    const double value = is_flat ? plane->base : plane->At(along(0), along(1));
    return static_cast<uint32_t>(result.shape->is_float
                                     ? FromReal(value, width)
                                     : LowBits(SaturateToInteger(value, kCellBits, true).low_word(), width));
  };
  const uint32_t first = word_at(lanes.front());
  for (const uint32_t lane : lanes) words[lane] = is_flat ? first : word_at(lane);
  wave_.registers().MarkDefined(result.column, lanes);
  return absl::OkStatus();
}

absl::Status PixelRunner::Store(LaneSet lanes) {
  const auto argument = [&](size_t index) { return wave_.Argument(index, lanes.front()).bits; };
  const auto found = by_id_.find(argument(1));
  if (found == by_id_.end()) return Error("the output signature has no element {}", argument(1));
  const dxil::SignatureElement& element = *found->second.declared;
  const uint64_t row = argument(2);
  const uint64_t column = argument(3);
  if (row >= element.semantic_indices.size() || column >= std::min(element.columns, dxil::kColumnsPerRow))
    return Error("the output {} has no row {} with a column {}", element.name, row, column);
  const Slot& value = wave_.operands().back();
  const LaneSet undefined = wave_.registers().Undefined(value.column) & lanes;
  // A compiler stores `undef` to what the source never wrote.
  if (value.constant == nullptr && !undefined.empty())
    wave_.FailAll(undefined - wave_.helpers(),
                  fmt::format("an undefined value is written to {}", SemanticOf(element, row)));
  const uint32_t* words = wave_.registers().Words(value.column);
  Texel* texels = &written_[(found->second.first + row) * ops_.wave_size()];
  for (const uint32_t lane : lanes - undefined)
    texels[lane][column] = WordOfBits(words[lane], *value.shape, element.type == dxil::ComponentType::kI16);
  return absl::OkStatus();
}

// A discarded pixel goes on as a helper, as long as its quad has another.
void PixelRunner::Discard() {
  wave_.FailAll(wave_.active() & wave_.registers().Undefined(wave_.operands()[1].column),
                "a discard on an undefined value");
  if (wave_.state() == Wave::State::kFailed) return;
  wave_.MakeHelpers(wave_.active().Where([&](uint32_t lane) { return wave_.Argument(1, lane).bits != 0; }));
  const LaneSet helpers = wave_.helpers();
  wave_.End(helpers.Where([&](uint32_t lane) { return helpers.QuadOf(lane) == LowBits(UINT64_MAX, kQuadSize); }));
}

bool PixelRunner::GiveSystemValue(Op op) {
  const std::optional<uint32_t> value = inputs_.SystemValue(op);
  if (!value) return false;
  const LaneSet uncovered = op == Op::kCoverage || op == Op::kInnerCoverage ? outside_ : LaneSet();
  GiveNumbers(wave_, [&, word = *value](uint32_t lane) { return uncovered.Has(lane) ? 0 : word; });
  return true;
}

void PixelRunner::Finish(LaneSet pixels) {
  const auto index_of = [&](uint32_t lane) { return size_t{places_[lane][1]} * size_[0] + places_[lane][0]; };
  const LaneSet discarded = wave_.helpers();
  for (const uint32_t lane : pixels) outputs_.is_discarded[index_of(lane)] = discarded.Has(lane) ? 1 : 0;
  for (size_t output = 0; output < outputs_.list.size(); ++output) {
    std::string& bytes = outputs_.list[output].values.bytes;
    const size_t size = bytes.size() / outputs_.is_discarded.size();
    for (const uint32_t lane : pixels) {
      const Texel texel = discarded.Has(lane) ? Texel() : written_[output * ops_.wave_size() + lane];
      std::memcpy(&bytes[index_of(lane) * size], texel.data(), size);
    }
  }
}

}  // namespace dxilkit::interp

const dxilkit::Texture* dxilkit::StageOutputs::Find(std::string_view semantic) const {
  const std::string key = interp::SemanticKey(semantic);
  const auto found = std::ranges::find_if(
      list, [&](const StageOutput& output) { return interp::SemanticKey(output.semantic) == key; });
  return found != list.end() ? &found->values : nullptr;
}
