#include "ir/dxil/metadata/target.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"
#include "ir/support/scan.h"

namespace dxilkit::dxil {
namespace {

struct StageNames {
  char prefix[4];
  char name[14];
};
// In ShaderKind's order.
constexpr StageNames kStages[] = {
    {"ps", "pixel"},      {"vs", "vertex"},  {"gs", "geometry"},      {"hs", "hull"},
    {"ds", "domain"},     {"cs", "compute"}, {"lib", "library"},      {"", "raygeneration"},
    {"", "intersection"}, {"", "anyhit"},    {"", "closesthit"},      {"", "miss"},
    {"", "callable"},     {"ms", "mesh"},    {"as", "amplification"}, {"", "node"}};
static_assert(std::size(kStages) == static_cast<size_t>(ShaderKind::kInvalid));

template <typename Predicate>
ShaderKind FindStage(Predicate matches) {
  return static_cast<ShaderKind>(std::find_if(std::begin(kStages), std::end(kStages), matches) - std::begin(kStages));
}

// "6.6" or "6_x".
std::optional<ShaderModel> ParseModel(ShaderKind kind, std::string_view text, char separator) {
  std::optional<Version> version = ParseVersion(text, separator);
  if (const auto major = ParseWhole<uint32_t>(TakeUntil(text, separator)); major && text == "x") {
    version = {*major, kOfflineLibraryMinor};
  }
  return version ? std::optional(ShaderModel{kind, version->major, version->minor}) : std::nullopt;
}

std::optional<ShaderModel> ModelOfTriple(std::string_view triple) {
  constexpr std::string_view kSystem = "-shadermodel";
  const size_t start = triple.find(kSystem);
  if (start == std::string_view::npos) return std::nullopt;
  triple.remove_prefix(start + kSystem.size());
  const std::string_view version = TakeUntil(triple, '-');
  return ParseModel(ShaderKindOfStageName(triple), version, '.');
}

ir::MdId FirstNamed(const ir::Module& module, std::string_view name) {
  const auto nodes = module.Named(name);
  return nodes.empty() ? ir::MdId() : nodes[0];
}

std::optional<ShaderModel> ModelOfMetadata(const ir::Module& module) {
  const ir::MdId node = FirstNamed(module, kShaderModelName);
  const auto prefix = module.AsString(module.metadata.OperandOrNull(node, 0));
  const auto major = module.AsUnsigned(module.metadata.OperandOrNull(node, 1));
  const auto minor = module.AsUnsigned(module.metadata.OperandOrNull(node, 2));
  if (!prefix || !major || !minor) return std::nullopt;
  return ShaderModel{ShaderKindOfPrefix(*prefix), static_cast<uint32_t>(*major), static_cast<uint32_t>(*minor)};
}

uint64_t ShaderFlagsOf(const ir::Module& module) {
  const ir::MdId entry = FirstNamed(module, kEntryPointsName);
  const auto tags = module.metadata.operands(module.metadata.OperandOrNull(entry, kEntryPropertiesOperand));
  for (size_t i = 0; i + 1 < tags.size(); i += 2) {
    if (module.AsUnsigned(tags[i]) == uint64_t{0}) return module.AsUnsigned(tags[i + 1]).value_or(0);
  }
  return 0;
}

bool HasModuleFlag(const ir::Module& module, std::string_view key) {
  const auto flags = module.Named("llvm.module.flags");
  return std::any_of(flags.begin(), flags.end(), [&](ir::MdId flag) {
    return module.AsString(module.metadata.OperandOrNull(flag, 1)) == key &&
           module.AsUnsigned(module.metadata.OperandOrNull(flag, 2)).value_or(0) != 0;
  });
}

}  // namespace

std::optional<Version> ParseVersion(std::string_view text, char separator) {
  const std::optional<uint32_t> major = ParseWhole<uint32_t>(TakeUntil(text, separator));
  const std::optional<uint32_t> minor = ParseWhole<uint32_t>(text);
  return major && minor ? std::optional(Version{*major, *minor}) : std::nullopt;
}

std::string_view ProfilePrefix(ShaderKind kind) {
  return IsKnown(kind) ? kStages[static_cast<size_t>(kind)].prefix : "";
}

ShaderKind ShaderKindOfPrefix(std::string_view prefix) {
  return FindStage([&](const StageNames& stage) { return !prefix.empty() && stage.prefix == prefix; });
}

std::string_view StageName(ShaderKind kind) {
  return IsKnown(kind) ? kStages[static_cast<size_t>(kind)].name : "invalid";
}

ShaderKind ShaderKindOfStageName(std::string_view name) {
  return FindStage([&](const StageNames& stage) { return stage.name == name; });
}

std::string ProfileName(const ShaderModel& model) {
  if (model.minor == kOfflineLibraryMinor) return fmt::format("{}_{}_x", ProfilePrefix(model.kind), model.major);
  return fmt::format("{}_{}_{}", ProfilePrefix(model.kind), model.major, model.minor);
}

std::optional<ShaderModel> ParseProfile(std::string_view profile) {
  const ShaderKind kind = ShaderKindOfPrefix(TakeUntil(profile, '_'));
  return kind == ShaderKind::kInvalid ? std::nullopt : ParseModel(kind, profile, '_');
}

Target TargetOf(const ir::Module& module) {
  if (const std::optional<ShaderModel> model = ModelOfMetadata(module)) {
    return {*model, (ShaderFlagsOf(module) & MaskOf(ShaderFlag::kUseNativeLowPrecision)) != 0};
  }
  if (const std::optional<ShaderModel> model = ModelOfTriple(module.triple)) {
    return {*model, HasModuleFlag(module, "dx.nativelowprec")};
  }
  return {};
}

}  // namespace dxilkit::dxil
