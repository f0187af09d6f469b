// Builds RDAT's tables of resources, functions and subobjects.
#include <algorithm>
#include <vector>

#include "container/build/rdat/builder.h"
#include "container/build/rdat/entry_records.h"
#include "container/build/rdat/global_uses.h"
#include "container/build/rdat/rdat.h"
#include "container/format/bytes.h"
#include "container/format/subobjects/schema.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/analysis/requirements.h"
#include "ir/dxil/analysis/shader_flags.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/intrinsics.h"
#include "ir/support/hash_map.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

using dxil::ShaderKind;
using rdat::Section;

enum ResourceFlag : uint32_t {
  kGloballyCoherent = 1 << 0,
  kHasCounter = 1 << 1,
  kRasterizerOrdered = 1 << 2,
  kUsedByAtomic64 = 1 << 4,
  kReorderCoherent = 1 << 5,
};

uint32_t FlagsOfUav(const dxil::Resource& uav, bool is_used_by_atomic64) {
  return (uav.globally_coherent ? kGloballyCoherent : 0U) | (uav.has_counter ? kHasCounter : 0U) |
         (uav.rasterizer_ordered ? kRasterizerOrdered : 0U) | (uav.reorder_coherent ? kReorderCoherent : 0U) |
         (uav.atomic64_use || is_used_by_atomic64 ? kUsedByAtomic64 : 0U);
}

// "\01?Shade@@YAXXZ" is Shade.
std::string_view Unmangled(std::string_view name) { return ConsumePrefix(name, "\01?") ? TakeUntil(name, '@') : name; }

// As the first word of a program header.
uint32_t TargetWord(ShaderKind stage, uint32_t minor) {
  constexpr uint32_t kMajor = 6;
  return rdat::PackHalves(kMajor << 4 | minor, static_cast<uint32_t>(stage));
}

bool NeedsRaytracingTier11(const Subobject& subobject) {
  constexpr auto kAdditions = static_cast<uint32_t>(dxil::StateObjectFlags::kAllowStateObjectAdditions);
  return subobject.kind == SubobjectKind::kRaytracingPipelineConfig1 ||
         (subobject.kind == SubobjectKind::kStateObjectConfig && (subobject.flags & kAdditions) != 0);
}

void AddField(const Subobject& subobject, const SubobjectField& field, rdat::Builder& builder,
              std::vector<uint32_t>& words) {
  if (field.type == SubobjectField::kWord) return words.push_back(subobject.*field.word);
  if (field.type == SubobjectField::kString) return words.push_back(builder.String(subobject.*field.string));
  if (field.type == SubobjectField::kRootSignature) {
    words.push_back(builder.RawBytes(subobject.root_signature));
    return words.push_back(static_cast<uint32_t>(subobject.root_signature.size()));
  }
  std::vector<uint32_t> names;
  for (const std::string& name : subobject.exports) names.push_back(builder.String(name));
  words.push_back(builder.Array(names));
}

absl::Status AddSubobject(const Subobject& subobject, rdat::Builder& builder) {
  const SubobjectSchema* schema = FindSchema(subobject.kind);
  if (schema == nullptr) return Error("subobject {} is of an unknown kind", subobject.name);
  std::vector<uint32_t> words{static_cast<uint32_t>(subobject.kind), builder.String(subobject.name)};
  for (const SubobjectField& field : schema->fields) AddField(subobject, field, builder, words);
  words.resize(rdat::kSubobjectBytes / kWordBytes);
  builder.Record(Section::kSubobjects, words);
  return absl::OkStatus();
}

class LibraryDescriber {
 public:
  LibraryDescriber(const ir::Module& module, const dxil::Metadata& metadata, const Limits& limits,
                   const dxil::Requirements* known)
      : module_(module),
        metadata_(metadata),
        requirements_(known != nullptr ? *known : dxil::AnalyzeRequirements(module, metadata)),
        uses_(module, limits),
        builder_(metadata.ValidatorAtLeast(1, 7)) {}

  absl::StatusOr<std::string> Describe(std::span<const Subobject> subobjects) {
    AddResources();
    AddImportNames();
    // These validators charge every function with what the subobjects need.
    const bool needs_tier11 = metadata_.ValidatorAtLeast(1, 5) && !metadata_.ValidatorAtLeast(1, 8) &&
                              std::any_of(subobjects.begin(), subobjects.end(), NeedsRaytracingTier11);
    for (dxil::FunctionRequirements& function : requirements_.functions) {
      if (needs_tier11) function.shader_flags |= MaskOf(dxil::ShaderFlag::kRaytracingTier11);
      AddFunction(function);
    }
    if (metadata_.ValidatorAtLeast(1, 4)) {
      for (const Subobject& subobject : subobjects) RETURN_IF_ERROR(AddSubobject(subobject, builder_));
    }
    RETURN_IF_ERROR(uses_.status());
    return builder_.Serialize();
  }

 private:
  // What a function's list holds for a global that it uses. Lists are sorted by `rank`.
  struct Item {
    uint32_t rank;
    uint32_t reference;
    auto operator<=>(const Item&) const = default;
  };
  // Several resources may name one variable.
  using Items = HashMap<ir::GlobalId, std::vector<Item>>;

  void AddResources() {
    uint32_t position = 0;
    size_t uav = 0;
    for (const dxil::Resource* resource : metadata_.resources.InBindingOrder()) {
      const bool is_uav = resource->resource_class == dxil::ResourceClass::kUAV;
      builder_.Record(
          Section::kResources,
          {static_cast<uint32_t>(resource->resource_class), static_cast<uint32_t>(resource->kind), resource->id,
           resource->space, resource->lower_bound, resource->upper_bound(), builder_.String(resource->name),
           is_uav ? FlagsOfUav(*resource, requirements_.atomic64_uavs[uav++]) : 0});
      if (const ir::GlobalId symbol = dxil::GlobalBehind(module_, resource->symbol)) {
        resources_[symbol].push_back({position, position});
      }
      ++position;
    }
  }

  // The functions that some other library must define.
  void AddImportNames() {
    std::vector<bool> is_used(module_.global_id_count());
    for (const dxil::FunctionRequirements& function : requirements_.functions) {
      for (const ir::GlobalId used : uses_.Of(function.function)) is_used[used.index()] = true;
    }
    uint32_t rank = 0;
    for (const ir::GlobalId id : module_.functions) {
      if (!is_used[id.index()] || !module_[id].is_declaration() || module_[id].linkage != ir::Linkage::kExternal)
        continue;
      if (ir::IsIntrinsic(module_.NameOf(id)) || dxil::IsOpFunction(module_, id)) continue;
      imports_[id].push_back({rank++, builder_.String(module_.NameOf(id))});
    }
  }

  uint32_t AddUsed(ir::GlobalId function, const Items& items) {
    std::vector<Item> used;
    for (const ir::GlobalId global : uses_.Of(function)) {
      const auto found = items.find(global);
      if (found != items.end() && uses_.Spend(found->second.size()))
        used.insert(used.end(), found->second.begin(), found->second.end());
    }
    std::sort(used.begin(), used.end());
    std::vector<uint32_t> references;
    for (const Item& item : used) references.push_back(item.reference);
    return references.empty() ? rdat::kNoReference : builder_.Array(references);
  }

  void AddFunction(const dxil::FunctionRequirements& function) {
    const dxil::EntryPoint* entry = function.entry;
    const ShaderKind stage = entry != nullptr ? metadata_.StageOf(*entry) : ShaderKind::kLibrary;
    const bool has_attributes = stage == ShaderKind::kAnyHit || stage == ShaderKind::kClosestHit;
    const bool has_payload = has_attributes || stage == ShaderKind::kMiss || stage == ShaderKind::kCallable;
    const uint64_t features = dxil::FeatureBits(function.shader_flags);
    const std::string_view name = module_.NameOf(function.function);
    std::vector<uint32_t> words{builder_.String(name),
                                builder_.String(Unmangled(name)),
                                AddUsed(function.function, resources_),
                                AddUsed(function.function, imports_),
                                static_cast<uint32_t>(stage),
                                has_payload ? entry->ray_payload_size.value_or(0) : 0,
                                has_attributes ? entry->ray_attribute_size.value_or(0) : 0,
                                static_cast<uint32_t>(features),
                                static_cast<uint32_t>(features >> 32),
                                function.stages,
                                TargetWord(stage, function.min_minor)};
    if (metadata_.ValidatorAtLeast(1, 8)) {
      const dxil::WaveSize waves = entry != nullptr && entry->wave_size ? *entry->wave_size : dxil::WaveSize();
      const rdat::EntryRecord record = entry != nullptr ? AddEntry(function, stage) : rdat::EntryRecord();
      words.push_back(rdat::PackBytes(waves.min, waves.max != 0 ? waves.max : waves.min, record.flags, 0));
      words.push_back(record.reference);
    }
    builder_.Record(Section::kFunctions, words);
  }

  bool HasStageTables() const {
    const dxil::ShaderModel& model = metadata_.shader_model;
    const bool is_preview = model.minor > dxil::kHighestReleasedMinor && model.minor <= dxil::kHighestMinor;
    return metadata_.validator_version == dxil::Version{0, 0} ||
           (is_preview && metadata_.ValidatorAtLeast(1, dxil::kHighestReleasedMinor + 1));
  }

  rdat::EntryRecord AddEntry(const dxil::FunctionRequirements& function, ShaderKind stage) {
    const bool is_node =
        stage == ShaderKind::kNode || function.entry->node_state.launch_type != dxil::NodeLaunchType::kInvalid;
    if (!is_node && !HasStageTables()) return {};
    const uint32_t groupshared_bytes = uses_.GroupSharedBytes(function.function);
    if (is_node) return rdat::AddNodeShader(*function.entry, groupshared_bytes, builder_);
    rdat::EntryRecord record = rdat::AddStage(*function.entry, stage, groupshared_bytes, builder_);
    if ((function.shader_flags & MaskOf(dxil::ShaderFlag::kViewID)) != 0)
      record.flags |= rdat::EntryRecord::kUsesViewId;
    return record;
  }

  const ir::Module& module_;
  const dxil::Metadata& metadata_;
  dxil::Requirements requirements_;
  rdat::GlobalUses uses_;
  rdat::Builder builder_;
  Items resources_;
  Items imports_;
};

}  // namespace

absl::StatusOr<std::string> BuildRdat(const ir::Module& module, const dxil::Metadata& metadata,
                                      std::span<const Subobject> subobjects, const Limits& limits,
                                      const dxil::Requirements* known) {
  return LibraryDescriber(module, metadata, limits, known).Describe(subobjects);
}

}  // namespace dxilkit::container
