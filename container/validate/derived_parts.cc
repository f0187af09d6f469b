#include "container/validate/derived_parts.h"

#include <algorithm>
#include <array>

#include "container/build/metadata_parts.h"
#include "container/format/bytes.h"
#include "container/format/rdat/read.h"
#include "container/validate/settings.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/support/bits.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

using passes::Rule;

constexpr std::string_view kMendedBy = "dxil-dis --plain and dxil-as --parts-from derive it anew";

// A system value gets its proper name and at least one index, and one that is only passed on is an ordinary element.
dxil::Metadata WithPipelineElements(dxil::Metadata metadata) {
  for (dxil::EntryPoint& entry : metadata.entry_points) {
    for (const dxil::SignatureKind kind : dxil::kSignatureKinds) {
      for (dxil::SignatureElement& element : entry.signatures.Of(kind)) {
        element.kind = KindAt(element.kind, metadata.StageOf(entry), kind);
        if (element.kind == dxil::SemanticKind::kArbitrary || !IsKnown(element.kind)) continue;
        element.name = SemanticName(element.kind);
        if (element.semantic_indices.empty()) element.semantic_indices = {0};
      }
    }
  }
  return metadata;
}

// The parts mark a UAV that 64-bit atomics use, even where its metadata does not.
void MarkAtomicUse(const std::vector<bool>& is_used, dxil::Metadata& metadata) {
  std::vector<dxil::Resource>& uavs = metadata.resources.Of(dxil::ResourceClass::kUAV);
  for (size_t i = 0; i < uavs.size(); ++i) uavs[i].atomic64_use = uavs[i].atomic64_use || is_used[i];
}

// As many as the part's own counts call for.
size_t CountDependencyWords(const PipelineInfo& info) {
  using enum dxil::ShaderKind;
  const auto stage = static_cast<dxil::ShaderKind>(info.shader_kind);
  const auto mask_words = [](size_t rows) { return RoundUp(rows * dxil::kColumnsPerRow, 32) / 32; };
  const size_t third_rows = info.stage_extra & UINT8_MAX;
  size_t target_words = stage == kHull || stage == kMesh ? mask_words(third_rows) : 0;
  for (const uint8_t rows : info.output_rows) target_words += mask_words(rows);
  const size_t sources = (info.uses_view_id != 0 ? 1 : 0) + size_t{info.input_rows} * dxil::kColumnsPerRow;
  return sources * target_words +
         (stage == kDomain ? third_rows * dxil::kColumnsPerRow * mask_words(info.output_rows[0]) : 0);
}

// Compilers lay out the tables of strings and indices differently, so PSV0 is compared by what it says.
class PipelineStateCheck {
 public:
  PipelineStateCheck(const PipelineStatePart& stored, const PipelineStatePart& derived, passes::Report& report)
      : stored_(stored), derived_(derived), report_(report), is_index_used_(stored.semantic_indices.size()) {}

  void Run(const dxil::EntryPoint& entry) {
    PipelineInfo info = stored_.info;
    info.entry_name = derived_.info.entry_name;
    if (info != derived_.info) Differs("the stage's state or the count of elements or rows");
    if (stored_.resources != derived_.resources) Differs("the list of resources");
    if (stored_.version == 0 || info.element_counts != derived_.info.element_counts) return;
    size_t index = 0;
    for (const dxil::SignatureKind kind : dxil::kSignatureKinds) {
      for (const dxil::SignatureElement& element : entry.signatures.Of(kind)) CheckElement(index++, kind, element);
    }
    if (stored_.dependency_words != derived_.dependency_words) Differs("the table of what outputs depend on");
    if (derived_.info.entry_name != 0 && UseString(stored_.info.entry_name) != entry.name)
      Differs("the entry point's name");
    CheckUnusedItems();
  }

 private:
  void Differs(std::string_view what) {
    report_.Add(Rule::kContainerContentMatches, {}, "part PSV0: {} is not the module's; {}", what, kMendedBy);
  }

  std::string_view UseString(uint32_t offset) {
    if (offset >= stored_.strings.size())
      report_.Add(Rule::kContainerContentInvalid, {}, "part PSV0: a name is at byte {} of {} bytes of strings", offset,
                  stored_.strings.size());
    used_strings_.insert(offset);
    return StringAt(stored_.strings, offset);
  }

  void CheckElement(size_t index, dxil::SignatureKind kind, const dxil::SignatureElement& element) {
    PipelineElement stored = stored_.elements[index];
    const std::string_view name = UseString(stored.name);
    if (uint64_t{stored.indices} + stored.rows > stored_.semantic_indices.size() || stored_.semantic_indices.empty())
      return report_.Add(Rule::kContainerContentInvalid, {}, "part PSV0: the indices of {} lie outside their table",
                         Describe(kind, element));
    std::fill_n(is_index_used_.begin() + stored.indices, stored.rows, true);
    const auto indices = std::span(stored_.semantic_indices).subspan(stored.indices, stored.rows);
    stored.name = derived_.elements[index].name;
    stored.indices = derived_.elements[index].indices;
    const bool has_its_name =
        element.kind != dxil::SemanticKind::kArbitrary || name == StringAt(element.name + '\0', 0);
    if (stored != derived_.elements[index] || !has_its_name || !std::ranges::equal(indices, element.semantic_indices))
      Differs(Describe(kind, element));
  }

  // The empty string at the start need not be used, and up to three zeros pad the end.
  void CheckUnusedItems() {
    const std::string_view strings = stored_.strings;
    for (size_t start = 0; start < strings.size(); start = strings.find('\0', start) + 1) {
      const bool is_padding =
          start + kWordBytes > strings.size() && strings.find_first_not_of('\0', start) == std::string_view::npos;
      if (used_strings_.contains(static_cast<uint32_t>(start)) || is_padding || (start == 0 && strings[0] == '\0'))
        continue;
      return report_.Add(Rule::kContainerUnusedItemInTable, {}, "part PSV0: nothing refers to the string \"{}\"",
                         StringAt(strings, start));
    }
    if (const auto unused = std::find(is_index_used_.begin(), is_index_used_.end(), false);
        unused != is_index_used_.end())
      report_.Add(Rule::kContainerUnusedItemInTable, {}, "part PSV0: nothing refers to semantic index {}",
                  unused - is_index_used_.begin());
  }

  const PipelineStatePart& stored_;
  const PipelineStatePart& derived_;
  passes::Report& report_;
  HashSet<uint32_t> used_strings_;
  std::vector<bool> is_index_used_;
};

void CheckPipelineState(std::string_view data, const ir::Module& module, const dxil::Metadata& metadata,
                        passes::Report& report) {
  const absl::StatusOr<PipelineStatePart> stored = PipelineStatePart::Parse(data);
  if (!stored.ok())
    return report.Add(Rule::kContainerContentInvalid, InPart(PartCode::kPipelineState, stored.status()));
  // Through its bytes, so that it has only the fields of its version.
  const std::string wanted =
      DerivePipelineState(module, metadata, MaskWidth::kAsStated).value_or(PipelineStatePart()).Serialize();
  const PipelineStatePart derived = PipelineStatePart::Parse(wanted).value_or(PipelineStatePart());
  const std::string normal_form = stored->Serialize();
  const bool adds_up =
      normal_form.size() == data.size() && stored->dependency_words.size() == CountDependencyWords(stored->info);
  if (!adds_up || stored->strings.size() % kWordBytes != 0 ||
      (!stored->strings.empty() && stored->strings.back() != '\0'))
    report.Add(Rule::kContainerContentInvalid, {}, "part PSV0: its sizes and counts do not add up to its {} bytes",
               data.size());
  if (stored->version != derived.version) {
    return report.Add(Rule::kContainerContentMatches, {}, "part PSV0 has version {}, but !dx.valver calls for {}; {}",
                      stored->version, derived.version, kMendedBy);
  }
  if (normal_form != data)
    return report.Add(Rule::kContainerContentMatches, {}, "part PSV0: a record has another size, or stray bits");
  if (adds_up && (stored->strings.empty() || stored->strings.back() == '\0'))
    PipelineStateCheck(*stored, derived, report).Run(metadata.primary());
}

// Each build of DXC wants its own order of the records that tie. An element without columns fills the rest of its row.
bool IsSignatureOf(std::string_view data, const dxil::Metadata& stated, dxil::SignatureKind kind) {
  dxil::Metadata metadata = stated;
  for (dxil::SignatureElement& element : metadata.primary().signatures.Of(kind)) {
    if (element.columns == 0) element.columns = dxil::kColumnsPerRow;
  }
  return std::ranges::any_of(std::array{TieOrder::kWindows, TieOrder::kLinux}, [&](TieOrder order) {
    SignaturePart part = DeriveSignature(metadata, kind);
    SortRecords(order, part);
    return part.Serialize() == data;
  });
}

}  // namespace

void CheckDerivedParts(const Container& container, const ir::Module& module, const dxil::Metadata& as_stated,
                       dxil::Requirements requirements, const Limits& limits, passes::Report& report) {
  dxil::Metadata metadata = WithPipelineElements(as_stated);
  MarkAtomicUse(requirements.atomic64_uavs, metadata);
  for (dxil::FunctionRequirements& function : requirements.functions) {
    if (function.entry != nullptr)
      function.entry = &metadata.entry_points[function.entry - as_stated.entry_points.data()];
  }
  const dxil::ShaderKind stage = metadata.shader_model.kind;
  const bool is_library = metadata.shader_model.is_library();
  absl::StatusOr<std::vector<Subobject>> subobjects = std::vector<Subobject>();
  if (is_library && container.Has(PartCode::kRuntimeData))
    subobjects = ReadRdatSubobjects(*container.Find(PartCode::kRuntimeData), limits);
  if (!subobjects.ok())
    return report.Add(Rule::kContainerPartMatches, InPart(PartCode::kRuntimeData, subobjects.status()));
  CheckSubobjects(*subobjects, report);
  const absl::StatusOr<Container> derived =
      DeriveParts(module, metadata, *subobjects, limits, TieOrder::kWindows, /*before=*/nullptr, &requirements);
  if (!derived.ok()) return report.Add(Rule::kContainerPartMatches, derived.status());

  for (const PartCode code : kDerivedParts) {
    const std::string* stored = container.Find(code);
    const std::string* wanted = derived->Find(code);
    if (stored == nullptr) {
      if (wanted != nullptr && !(is_library && code == PartCode::kFeatures))
        report.Add(Rule::kContainerPartMissing, {}, "part {} ({}) is missing; {}", PartName(code), DescribePart(code),
                   kMendedBy);
      continue;
    }
    if (code == PartCode::kPipelineState && wanted != nullptr) {
      CheckPipelineState(*stored, module, metadata, report);
      continue;
    }
    // A part that does not belong is CheckPartList's to report, but for this one.
    const bool is_third = code == PartCode::kThirdSignature && !is_library;
    if (wanted == nullptr && !is_third) continue;
    const bool may_have_it = !is_third || stage == dxil::ShaderKind::kHull || stage == dxil::ShaderKind::kDomain ||
                             stage == dxil::ShaderKind::kMesh;
    const auto* signature = std::ranges::find(kSignatureParts, code, &std::pair<PartCode, dxil::SignatureKind>::first);
    const bool is_signature = signature != std::end(kSignatureParts);
    if (is_signature ? may_have_it && IsSignatureOf(*stored, metadata, signature->second) : *stored == *wanted)
      continue;
    report.Add(Rule::kContainerPartMatches, {}, "part {} ({}) is not what the module gives; {}", PartName(code),
               DescribePart(code), kMendedBy);
  }
}

}  // namespace dxilkit::container
