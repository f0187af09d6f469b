#include "ir/dxil/ops/ops.h"

#include <algorithm>

#include "ir/support/scan.h"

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

constexpr OpInfo WithCounts(OpInfo info) {
  constexpr size_t kResultSize = 2;  // Its letter and the colon.
  for (const char letter : info.text.signature.substr(kResultSize)) {
    if (letter == kConstantMark) info.constant_arguments |= 1U << (info.argument_count - 1);
    if (letter != kConstantMark) ++info.argument_count;
  }
  const std::string_view overloads = info.text.overloads;
  if (!overloads.empty())
    info.overload_count = static_cast<uint8_t>(1 + std::count(overloads.begin(), overloads.end(), ','));
  return info;
}

// Derives from OpTrait so that the rows can name traits without a prefix.
struct Table : OpTrait {
  static constexpr OpInfo kRows[] = {
#define DXILKIT_OP(name, opcode, class_name, overloads, signature, parameters, attribute, ...) \
  WithCounts({Op::k##name, {#name, class_name, overloads, signature, parameters}, OpAttribute::attribute, __VA_ARGS__}),
#include "ir/dxil/ops/ops.inc"
#undef DXILKIT_OP
  };
};
constexpr std::span<const OpInfo> kOps = Table::kRows;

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

std::string_view OpInfo::ArgumentName(uint32_t argument) const {
  return argument == 0 ? "opcode" : PieceAt(parameter_names(), ',', argument - 1);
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
  if (!ConsumePrefix(function_name, kOpPrefix)) return nullptr;
  const std::string_view class_name = TakeUntil(function_name, '.');
  return FindFirst([&](const OpInfo& info) { return info.class_name() == class_name; });
}

}  // namespace dxilkit::dxil
