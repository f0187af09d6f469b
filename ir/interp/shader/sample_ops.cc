#include "ir/interp/shader/sample_ops.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "ir/interp/real_ops.h"
#include "ir/interp/shader/texture_ops.h"
#include "ir/interp/texture/sampling.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;
using dxil::OpTrait;

constexpr double kNoClamp = -std::numeric_limits<double>::infinity();

class SampleStep {
 public:
  SampleStep(const dxil::OpInfo& op, const SampleArguments& arguments, Wave& wave, const TextureView& view,
             const Sampler& sampler, const Rules& rules)
      : op_(op),
        arguments_(arguments),
        wave_(wave),
        slots_(wave.operands()),
        registers_(wave.registers()),
        view_(view),
        sampling_(view, sampler),
        rules_(rules),
        axes_(dxil::IsCube(view.kind) ? 3 : view.axes) {}

  // Those of the lanes in which an argument that counts is undefined.
  LaneSet Undefined(LaneSet lanes) const;
  void Filter(LaneSet lanes, const Shape& component);
  void GatherRaw(LaneSet lanes, const Shape& component);
  void GiveLevel(LaneSet lanes);
  void WriteFeedback(LaneSet lanes, const Handle& feedback);

 private:
  uint32_t Word(uint32_t argument, uint32_t lane) const { return registers_.Words(slots_[argument].column)[lane]; }
  float Real(uint32_t argument, uint32_t lane) const { return std::bit_cast<float>(Word(argument, lane)); }
  Vector VectorAt(uint32_t argument, uint32_t lane) const;
  bool HasLayer() const { return HasLayerIndex(view_.kind) && op_.op != Op::kCalculateLOD; }
  SamplePoint PointOf(uint32_t lane) const;
  Vector Derivative(uint32_t lane, uint32_t direction) const;
  // Biased, but not clamped.
  Detail DetailOf(const SamplePoint& point, uint32_t lane);
  double Clamped(double level, uint32_t lane) const;
  void Give(uint32_t lane, uint32_t cell, const Cell& value) {
    registers_.Set(wave_.step().result.column + cell, lane, value);
  }

  const dxil::OpInfo& op_;
  const SampleArguments& arguments_;
  Wave& wave_;
  absl::Span<const Slot> slots_;
  Registers& registers_;
  const TextureView& view_;
  Sampling sampling_;
  const Rules& rules_;
  uint32_t axes_;  // Of the coordinates.
  uint32_t known_quad_ = UINT32_MAX;
  Detail known_detail_;
};

LaneSet SampleStep::Undefined(LaneSet lanes) const {
  LaneSet undefined;
  const auto add = [&](uint32_t first, uint32_t count) {
    for (uint32_t argument = first; first != 0 && argument < first + count; ++argument)
      undefined |= registers_.Undefined(slots_[argument].column);
  };
  add(arguments_.coordinates, axes_ + (HasLayer() ? 1 : 0));
  for (const uint32_t argument : {arguments_.reference, arguments_.bias, arguments_.level, arguments_.channel})
    add(argument, 1);
  add(arguments_.gradients, axes_);
  if (arguments_.gradients != 0) add(arguments_.gradients + 3, axes_);
  return undefined & lanes;
}

Vector SampleStep::VectorAt(uint32_t argument, uint32_t lane) const {
  Vector vector{};
  for (uint32_t axis = 0; axis < axes_; ++axis) vector[axis] = Real(argument + axis, lane);
  return vector;
}

SamplePoint SampleStep::PointOf(uint32_t lane) const {
  SamplePoint point{VectorAt(arguments_.coordinates, lane),
                    HasLayer() ? Real(arguments_.coordinates + axes_, lane) : 0};
  // A gather, which has two, may reach further.
  const uint32_t offset_bits = arguments_.offset_count == 2 ? 6 : 4;
  for (uint32_t axis = 0; axis < arguments_.offset_count && !dxil::IsCube(view_.kind); ++axis)
    point.offset[axis] = SignExtend(wave_.Argument(arguments_.offsets + axis, lane).bits, offset_bits);
  if (arguments_.reference != 0) point.reference = Real(arguments_.reference, lane);
  return point;
}

// The same for a whole quad. Where a neighbour has no value, the quad's other pair serves, or else there is no change.
Vector SampleStep::Derivative(uint32_t lane, uint32_t direction) const {
  Vector change{};
  for (uint32_t axis = 0; axis < axes_; ++axis) {
    const uint32_t argument = arguments_.coordinates + axis;
    const LaneSet holders = wave_.HoldersOf(slots_[argument]) - registers_.Undefined(slots_[argument].column);
    uint32_t from = lane - lane % kQuadSize;
    if (!holders.Has(from) || !holders.Has(from + direction)) from += kQuadSize - 1 - direction;
    if (holders.Has(from) && holders.Has(from + direction))
      change[axis] = Real(argument, from + direction) - Real(argument, from);
  }
  return change;
}

Detail SampleStep::DetailOf(const SamplePoint& point, uint32_t lane) {
  Detail detail;
  if (arguments_.gradients != 0) {
    detail =
        sampling_.DetailOf(point.at, VectorAt(arguments_.gradients, lane), VectorAt(arguments_.gradients + 3, lane));
  } else if (op_.Has(OpTrait::kGradient)) {
    // On a cube it depends on the lane's own direction.
    if (lane / kQuadSize != known_quad_ || dxil::IsCube(view_.kind))
      known_detail_ = sampling_.DetailOf(point.at, Derivative(lane, 1), Derivative(lane, 2));
    known_quad_ = lane / kQuadSize;
    detail = known_detail_;
  } else if (arguments_.level != 0) {
    detail.level = Real(arguments_.level, lane);
  }
  detail.level = sampling_.Biased(detail.level, arguments_.bias != 0 ? Real(arguments_.bias, lane) : 0);
  return detail;
}

double SampleStep::Clamped(double level, uint32_t lane) const {
  const bool has_clamp = arguments_.clamp != 0 && !registers_.Undefined(slots_[arguments_.clamp].column).Has(lane);
  return sampling_.Clamped(level, has_clamp ? Real(arguments_.clamp, lane) : kNoClamp);
}

void SampleStep::Filter(LaneSet lanes, const Shape& component) {
  const FloatWords floats(rules_);
  for (const uint32_t lane : lanes) {
    const SamplePoint point = PointOf(lane);
    Texel texel{};
    if (arguments_.channel != 0) {
      const uint32_t channel = Word(arguments_.channel, lane) % texel.size();
      std::ranges::transform(sampling_.Gather(point), texel.begin(), [&](const Texel& one) { return one[channel]; });
    } else {
      Detail detail = DetailOf(point, lane);
      detail.level = Clamped(detail.level, lane);
      texel = sampling_.Sample(point, detail);
      if (point.reference) texel.fill(texel[0]);
    }
    for (uint32_t index = 0; index < texel.size(); ++index)
      Give(lane, index,
           CellOfWord(component.is_float ? floats.Out(std::bit_cast<float>(texel[index])) : texel[index], component));
  }
}

// The view has a format of one or two integers.
void SampleStep::GatherRaw(LaneSet lanes, const Shape& component) {
  for (const uint32_t lane : lanes) {
    uint32_t cell = 0;
    for (const Texel& texel : sampling_.Gather(PointOf(lane)))
      Give(lane, cell++, {.bits = LowBits(texel[0] | uint64_t{texel[1]} << kWordBits, component.width)});
  }
}

void SampleStep::GiveLevel(LaneSet lanes) {
  for (const uint32_t lane : lanes) {
    const double level = DetailOf(PointOf(lane), lane).level;
    const bool is_clamped = wave_.Argument(slots_.size() - 1, lane).bits != 0;
    Give(lane, 0,
         {.bits = FromReal(is_clamped ? sampling_.NearestExisting(Clamped(level, lane)) : level, kWordBits, rules_)});
  }
}

// A GPU's feedback is opaque. Ours has a texel for each region: the least mip that was read, or in each mip a mark.
void SampleStep::WriteFeedback(LaneSet lanes, const Handle& feedback) {
  const TextureView& map = *feedback.view;
  const bool keeps_least = feedback.properties.feedback_type == dxil::SamplerFeedbackType::kMinMip;
  for (const uint32_t lane : lanes - wave_.helpers()) {
    const SamplePoint point = PointOf(lane);
    for (const uint32_t mip : sampling_.MipsAt(Clamped(DetailOf(point, lane).level, lane))) {
      const size_t level = keeps_least ? 0 : std::min<size_t>(mip, map.levels.size() - 1);
      char* texel =
          map.Find(sampling_.RegionOf(point.at, map.levels[level].size), sampling_.LayerOf(point.layer), level);
      map.Write(texel, {keeps_least ? std::min(map.Read(texel)[0], mip) : UINT8_MAX});
    }
  }
}

absl::StatusOr<TextureView> RawView(const Handle& texture, const Shape& component) {
  TextureView view = *texture.view;
  if (view.format->bytes * kByteBits != component.width)
    return Error("the shader reads texels of {} bits, and {} has the format {}", component.width, texture.Describe(),
                 view.format->name);
  view.format = component.width == kHalfBits ? FindFormat("R16_UINT")
                                             : &WordFormat(FormatInfo::Kind::kUint, component.width / kWordBits);
  return view;
}

}  // namespace

bool SampleArguments::AreOf(const dxil::OpInfo& op) {
  return op.Has(OpTrait::kSamples) || op.Has(OpTrait::kFeedback) || op.op == Op::kCalculateLOD;
}

SampleArguments SampleArguments::Of(const dxil::OpInfo& op) {
  SampleArguments arguments;
  for (uint32_t index = 1; index < op.argument_count; ++index) {
    const std::string_view name = op.ArgumentName(index);
    if (name == "coord0" || name == "c0") arguments.coordinates = index;
    if (name == "offset0") arguments.offsets = index;
    if (name.starts_with("offset")) ++arguments.offset_count;
    if (name == "compareValue") arguments.reference = index;
    if (name == "bias") arguments.bias = index;
    if (EqualsIgnoreCase(name, "lod")) arguments.level = index;
    if (name == "ddx0") arguments.gradients = index;
    if (name == "clamp") arguments.clamp = index;
    if (name == "channel") arguments.channel = index;
  }
  return arguments;
}

absl::Status Sample(const dxil::OpInfo& op, const SampleArguments& arguments, Wave& wave, LaneSet lanes,
                    Bindings& bindings, Program& program) {
  ASSIGN_OR_RETURN(const Handle* texture, bindings.Find(wave.Argument(arguments.coordinates - 2, lanes.front())));
  ASSIGN_OR_RETURN(const Handle* sampler, bindings.Find(wave.Argument(arguments.coordinates - 1, lanes.front())));
  if (!dxil::IsTexture(texture->properties.kind)) return Error("{} is not a texture", texture->Describe());
  if (sampler->sampler == nullptr) return Error("{} is not a sampler", sampler->Describe());
  SampleStep step(op, arguments, wave, *texture->view, *sampler->sampler, program.rules());
  const LaneSet undefined = step.Undefined(lanes);
  if (op.Has(OpTrait::kFeedback)) {
    ASSIGN_OR_RETURN(const Handle* feedback, bindings.Find(wave.Argument(1, lanes.front())));
    if (!dxil::IsFeedbackTexture(feedback->properties.kind))
      return Error("{} is not a feedback texture", feedback->Describe());
    RETURN_IF_ERROR(CheckComponentType(*feedback, program.shapes().Of(ir::kI32)));
    if (!(undefined - wave.helpers()).empty())
      return Error("the place of a write to {} is undefined", feedback->Describe());
    step.WriteFeedback(lanes, *feedback);
    return absl::OkStatus();
  }
  const Slot& result = wave.step().result;
  if (op.op == Op::kCalculateLOD) {
    step.GiveLevel(lanes - undefined);
    wave.registers().Fill(result.column, undefined, program.rules().Unknown(kWordBits));
    return absl::OkStatus();
  }
  const Shape& component = program.shapes().OfFirstField(*result.shape);
  if (op.op == Op::kTextureGatherRaw) {
    ASSIGN_OR_RETURN(const TextureView raw, RawView(*texture, component));
    SampleStep(op, arguments, wave, raw, *sampler->sampler, program.rules()).GatherRaw(lanes - undefined, component);
  } else {
    RETURN_IF_ERROR(CheckComponentType(*texture, component));
    step.Filter(lanes - undefined, component);
  }
  // The last field says "fully mapped".
  const auto status = static_cast<uint32_t>(result.column + result.shape->cells - 1);
  for (uint32_t column = result.column; column < status && !undefined.empty(); ++column)
    wave.registers().Fill(column, undefined, program.rules().Unknown(component.width));
  wave.registers().Fill(status, lanes, {.bits = 1}, Planes::kLow);
  return absl::OkStatus();
}

}  // namespace dxilkit::interp
