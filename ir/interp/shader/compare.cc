#include "ir/interp/shader/compare.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "ir/interp/shader/stage_inputs.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

constexpr TargetSize kComparedSize{16, 16};

struct Result {
  BoundResources resources;
  StageOutputs outputs;
};

bool AreClose(double left, double right, double tolerance) {
  if (!std::isfinite(left) || !std::isfinite(right)) return left == right || (std::isnan(left) && std::isnan(right));
  return std::fabs(left - right) <= tolerance * std::max({1.0, std::fabs(left), std::fabs(right)});
}

// Of the texel with this number among all.
std::string PlaceIn(const Texture& texture, uint64_t index) {
  if (texture.mips > 1 || texture.samples > 1) return fmt::format("texel {}", index);
  const uint64_t row = index / texture.width;
  const std::string place = fmt::format("{},{}", index % texture.width, row % texture.height);
  return texture.depth * texture.layers > 1 ? fmt::format("{},{}", place, row / texture.height) : place;
}

// These give an empty text if there is no difference.
std::string DifferenceOf(std::string_view name, const Texture& left, const Texture& right, double tolerance) {
  if (left.format == right.format && left.bytes == right.bytes) return "";
  const FormatInfo& format = *FindFormat(left.format);
  if (left.format != right.format)
    return fmt::format("{}: {} against {}", name, format.name, FindFormat(right.format)->name);
  for (size_t index = 0; index < left.bytes.size() / format.bytes; ++index) {
    const Texture::Color one = format.ToColor(format.DecodeAt(left.bytes, index));
    const Texture::Color other = format.ToColor(format.DecodeAt(right.bytes, index));
    for (size_t component = 0; component < one.size(); ++component) {
      if (AreClose(one[component], other[component], format.is_integer() ? 0 : tolerance)) continue;
      const auto spell = [&](double number) {
        return format.is_integer() ? fmt::format("{}", static_cast<int64_t>(number))
                                   : fmt::format("{}", static_cast<float>(number));
      };
      return fmt::format("{}.{} at {}: {} against {}", name, "xyzw"[component], PlaceIn(left, index),
                         spell(one[component]), spell(other[component]));
    }
  }
  return "";
}

// Small integers look like denormals or NaNs. All other words are taken for floats.
std::string DifferenceOf(std::string_view name, const Buffer& left, const Buffer& right, double tolerance) {
  if (left.counter != right.counter)
    return fmt::format("the counter of {}: {} against {}", name, left.counter, right.counter);
  if (left.bytes == right.bytes) return "";
  for (size_t at = 0; at < std::min(left.bytes.size(), right.bytes.size()); at += sizeof(uint32_t)) {
    const auto word = [&](const Buffer& buffer) {
      uint32_t bits = 0;
      std::memcpy(&bits, &buffer.bytes[at], std::min(sizeof(bits), buffer.bytes.size() - at));
      return bits;
    };
    if (word(left) == word(right)) continue;
    const auto one = std::bit_cast<float>(word(left));
    const auto other = std::bit_cast<float>(word(right));
    const auto is_number = [](float real) { return std::isnormal(real) || real == 0; };
    if (tolerance > 0 && is_number(one) && is_number(other) && AreClose(one, other, tolerance)) continue;
    return fmt::format("{} at byte {}: 0x{:08x} against 0x{:08x} (as floats, {} against {})", name, at, word(left),
                       word(right), one, other);
  }
  return "";
}

// What only one shader touched, the other has left as it was made.
template <typename Resource>
std::string DifferenceOf(std::map<BufferSlot, Resource>& left, std::map<BufferSlot, Resource>& right,
                         const std::map<BufferSlot, Resource>& made, double tolerance) {
  left.insert(made.begin(), made.end());
  right.insert(made.begin(), made.end());
  for (const auto& [slot, resource] : left) {
    std::string difference = DifferenceOf(SlotName(slot), resource, right[slot], tolerance);
    if (!difference.empty()) return difference;
  }
  return "";
}

std::string DifferenceOf(const StageOutputs& left, const StageOutputs& right, uint32_t width, double tolerance) {
  const auto [one, other] = std::ranges::mismatch(left.is_discarded, right.is_discarded);
  if (one != left.is_discarded.end()) {
    const auto index = one - left.is_discarded.begin();
    return fmt::format("pixel {},{}: only the {} shader discards it", index % width, index / width,
                       *one != 0 ? "first" : "second");
  }
  for (const StageOutput& output : left.list) {
    const Texture* values = right.Find(output.semantic);
    if (values == nullptr) return fmt::format("{}: only the first shader has it", output.semantic);
    std::string difference = DifferenceOf(output.semantic, output.values, *values, tolerance);
    if (!difference.empty()) return difference;
  }
  for (const StageOutput& output : right.list) {
    if (left.Find(output.semantic) == nullptr) return fmt::format("{}: only the second shader has it", output.semantic);
  }
  return "";
}

std::string DifferenceOf(Result& left, Result& right, const BoundResources& made, uint32_t width, double tolerance) {
  std::string difference = DifferenceOf(left.outputs, right.outputs, width, tolerance);
  if (difference.empty())
    difference = DifferenceOf(left.resources.textures, right.resources.textures, made.textures, tolerance);
  if (difference.empty())
    difference = DifferenceOf(left.resources.buffers, right.resources.buffers, made.buffers, tolerance);
  return difference;
}

}  // namespace

absl::StatusOr<Comparison> Compare(const std::array<const Runnable*, 2>& shaders, RunOptions options,
                                   const BoundResources& resources, const CompareOptions& compare,
                                   absl::FunctionRef<absl::Status(size_t, const absl::Status&)> blame) {
  const dxil::ShaderKind stage = shaders[0]->entry.stage;
  if (const dxil::ShaderKind other = shaders[1]->entry.stage; other != stage)
    return blame(
        1, Error("a {} shader cannot be compared with a {} shader", dxil::StageName(other), dxil::StageName(stage)));
  if (compare.rounds == 0 || !(compare.tolerance >= 0))
    return blame(0, Error("a comparison needs a round, and a tolerance of at least 0"));
  if (const absl::Status status = CheckInputNames(options, {&shaders[0]->entry, &shaders[1]->entry}); !status.ok())
    return blame(0, status);
  if (stage == dxil::ShaderKind::kPixel && !options.size) options.size = kComparedSize;
  WordKinds kinds;
  for (const Runnable* shader : shaders) kinds.Learn(*shader->entry.module, shader->entry.resources);
  Comparison comparison;
  for (uint32_t round = 0; round < compare.rounds; ++round) {
    comparison.seed = options.seed.value_or(0) + round;
    Inventor inventor(comparison.seed, kinds, options.max_memory_bytes);
    std::array<Result, 2> results{Result{resources}, Result{resources}};
    const auto run = [&](size_t which) {
      absl::StatusOr<StageOutputs> outputs = RunWith(*shaders[which], options, results[which].resources, &inventor);
      if (outputs.ok()) {
        results[which].outputs = *std::move(outputs);
        return absl::OkStatus();
      }
      if (!inventor.was_used()) return blame(which, outputs.status());
      return blame(which, {outputs.status().code(),
                           fmt::format("{}, with seed {}", MessageOf(outputs.status()), comparison.seed)});
    };
    if (const absl::Status status = run(0); !status.ok()) {
      // The default limit takes too long to reach in every round.
      if (absl::IsResourceExhausted(status) && !options.max_steps) return status;
      comparison.skipped_for.Update(status);
      ++comparison.skipped_rounds;
    } else {
      RETURN_IF_ERROR(run(1));
      ++comparison.rounds;
      comparison.difference = DifferenceOf(results[0], results[1], inventor.made(),
                                           options.size.value_or(TargetSize{1, 1})[0], compare.tolerance);
    }
    if (!comparison.difference.empty() || !inventor.was_used()) break;
  }
  if (comparison.rounds == 0) return comparison.skipped_for;
  return comparison;
}

}  // namespace dxilkit::interp
