#include "ir/dxil/ops/ops.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace dxilkit::dxil {
namespace {

constexpr uint32_t kFirstExperimentalOpcode = 0x80000000;
constexpr char kConstantMark = '\'';

// The stage names of ops.inc.
constexpr StageMask kAll = kAllStages;
constexpr StageMask kPs = MaskOf(ShaderKind::kPixel);
constexpr StageMask kVs = MaskOf(ShaderKind::kVertex);
constexpr StageMask kGs = MaskOf(ShaderKind::kGeometry);
constexpr StageMask kHs = MaskOf(ShaderKind::kHull);
constexpr StageMask kDs = MaskOf(ShaderKind::kDomain);
constexpr StageMask kCs = MaskOf(ShaderKind::kCompute);
constexpr StageMask kMs = MaskOf(ShaderKind::kMesh);
constexpr StageMask kAs = MaskOf(ShaderKind::kAmplification);
constexpr StageMask kLib = MaskOf(ShaderKind::kLibrary);
constexpr StageMask kNode = MaskOf(ShaderKind::kNode);
constexpr StageMask kRayGen = MaskOf(ShaderKind::kRayGeneration);
constexpr StageMask kIntersect = MaskOf(ShaderKind::kIntersection);
constexpr StageMask kAnyHit = MaskOf(ShaderKind::kAnyHit);
constexpr StageMask kClosestHit = MaskOf(ShaderKind::kClosestHit);
constexpr StageMask kMiss = MaskOf(ShaderKind::kMiss);
constexpr StageMask kCallable = MaskOf(ShaderKind::kCallable);
constexpr StageMask kGroupStages = kCs | kMs | kAs | kNode;
constexpr StageMask kTraceStages = kRayGen | kClosestHit | kMiss;
constexpr StageMask kHitStages = kIntersect | kAnyHit | kClosestHit;

constexpr char kTextPool[] =
#define DXILKIT_OP(name, opcode, class_name, overloads, signature, parameters, ...) \
#name class_name overloads signature parameters
#include "ir/dxil/ops/ops.inc"
#undef DXILKIT_OP
    ;
static_assert(sizeof(kTextPool) <= UINT16_MAX);

// A row of ops.inc, with the sizes of its five strings.
struct Row {
  Op op;
  uint16_t sizes[5];
  OpAttribute attribute;
  uint8_t min_minor;
  StageMask stages;
  uint32_t traits;
};

// Derives from OpTrait so that the rows can name traits without a prefix.
struct Source : OpTrait {
  static constexpr Row kRows[] = {
#define DXILKIT_OP(name, opcode, class_name, overloads, signature, parameters, attribute, minor, stages, traits)      \
  {Op::k##name,                                                                                                       \
   {sizeof(#name) - 1, sizeof(class_name) - 1, sizeof(overloads) - 1, sizeof(signature) - 1, sizeof(parameters) - 1}, \
   OpAttribute::attribute,                                                                                            \
   minor,                                                                                                             \
   stages,                                                                                                            \
   traits},
#include "ir/dxil/ops/ops.inc"
#undef DXILKIT_OP
  };
};

constexpr void CountArguments(OpInfo& info) {
  constexpr size_t kResultSize = 2;  // Its letter and the colon.
  info.argument_count = 1;
  for (size_t i = kResultSize; i < info.signature_text.size; ++i) {
    if (kTextPool[info.signature_text.start + i] == kConstantMark) {
      info.constant_arguments |= 1U << (info.argument_count - 1);
    } else {
      ++info.argument_count;
    }
  }
  for (size_t i = 0; i < info.overloads_text.size; ++i) {
    if (i == 0 || kTextPool[info.overloads_text.start + i] == ',') ++info.overload_count;
  }
}

constexpr auto kOps = [] {
  std::array<OpInfo, std::size(Source::kRows)> ops;
  OpInfo* info = ops.data();
  uint16_t offset = 0;
  for (const Row& row : Source::kRows) {
    info->op = row.op;
    info->traits = row.traits;
    info->stages = row.stages;
    info->constant_arguments = 1;
    info->attribute = row.attribute;
    info->min_minor = row.min_minor;
    const uint16_t* size = row.sizes;
    for (OpInfo::Text* text :
         {&info->name_text, &info->class_text, &info->overloads_text, &info->signature_text, &info->parameters_text}) {
      *text = {offset, *size};
      offset = static_cast<uint16_t>(offset + *size++);
    }
    CountArguments(*info++);
  }
  return ops;
}();

constexpr uint32_t kCoreCount = [] {
  uint32_t count = 0;
  while (static_cast<uint32_t>(kOps[count].op) == count) ++count;
  return count;
}();
constexpr uint32_t kExperimentalCount = kOps.size() - kCoreCount;
static_assert(static_cast<uint32_t>(kOps.back().op) == kFirstExperimentalOpcode + kExperimentalCount - 1,
              "each table of ops.inc must be dense");

template <typename Predicate>
const OpInfo* FindFirst(Predicate matches) {
  const auto found = std::find_if(kOps.begin(), kOps.end(), matches);
  return found == kOps.end() ? nullptr : &*found;
}

}  // namespace

std::string_view OpInfo::Text::view() const { return {kTextPool + start, size}; }

std::string_view OpInfo::ArgumentName(uint32_t argument) const {
  if (argument == 0) return "opcode";
  if (argument >= argument_count) return {};
  std::string_view names = parameter_names();
  while (--argument > 0) names.remove_prefix(names.find(',') + 1);
  return names.substr(0, names.find(','));
}

std::span<const OpInfo> AllOps() { return kOps; }

const OpInfo* FindOp(uint32_t opcode) {
  if (opcode < kCoreCount) return &kOps[opcode];
  const uint32_t index = opcode - kFirstExperimentalOpcode;
  return index < kExperimentalCount ? &kOps[kCoreCount + index] : nullptr;
}

const OpInfo* FindOp(std::string_view name) {
  return FindFirst([&](const OpInfo& info) { return info.name() == name; });
}

const OpInfo* FindOpClass(std::string_view function_name) {
  if (!function_name.starts_with(kOpPrefix)) return nullptr;
  function_name.remove_prefix(kOpPrefix.size());
  const std::string_view class_name = function_name.substr(0, function_name.find('.'));
  return FindFirst([&](const OpInfo& info) { return info.class_name() == class_name; });
}

}  // namespace dxilkit::dxil
