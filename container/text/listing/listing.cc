#include "container/text/listing/listing.h"

#include <functional>
#include <optional>
#include <utility>

#include "container/format/bytes.h"
#include "container/format/program.h"
#include "container/format/rdat/read.h"
#include "container/format/subobjects/metadata.h"
#include "container/text/annotate/annotator.h"
#include "container/text/listing/instruction_comments.h"
#include "container/text/listing/sections.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"
#include "ir/text/printer.h"

namespace dxilkit::container {
namespace {

// Nothing if the part is absent or damaged.
template <typename Parsed>
std::optional<Parsed> ParsePart(const Container& container, PartCode code, CommentWriter& writer) {
  const std::string* data = container.Find(code);
  if (data == nullptr) return std::nullopt;
  absl::StatusOr<Parsed> parsed = Parsed::Parse(*data);
  if (parsed.ok()) return *std::move(parsed);
  writer.Fault("part " + PartName(code), parsed.status());
  return std::nullopt;
}

void WriteParts(const Container& container, CommentWriter& writer) {
  if (const auto part = ParsePart<FeaturePart>(container, PartCode::kFeatures, writer)) WriteFeatures(*part, writer);
  for (const auto& [code, kind] : kSignatureParts) {
    if (const auto part = ParsePart<SignaturePart>(container, code, writer)) WriteSignaturePart(*part, kind, writer);
  }
  if (const auto part = ParsePart<DebugNamePart>(container, PartCode::kDebugName, writer);
      part && !part->name.empty()) {
    writer.Line(" shader debug name: {}", part->name);
  }
  if (const auto part = ParsePart<HashPart>(container, PartCode::kShaderHash, writer)) {
    writer.Line(" shader hash: {}{}", ToHex(std::string(part->digest.begin(), part->digest.end())),
                (part->flags & HashPart::kIncludesSource) != 0 ? " (includes source)" : "");
  }
  if (const auto part = ParsePart<PipelineStatePart>(container, PartCode::kPipelineState, writer)) {
    const PartCode printed = container.Has(PartCode::kDebugProgram) ? PartCode::kDebugProgram : PartCode::kProgram;
    const auto program = ParsePart<Program>(container, printed, writer);
    WritePipelineState(*part, program ? dxil::ShaderKind{program->header.shader_kind} : dxil::ShaderKind::kInvalid,
                       writer);
  }
}

bool HasView(const dxil::ShaderModule& shader, std::string_view source, CommentWriter& writer) {
  if (shader.metadata() == nullptr) writer.Line(" {} cannot be read: {}", source, shader.metadata_fault().message);
  return shader.metadata() != nullptr;
}

absl::StatusOr<std::vector<Subobject>> FindSubobjects(const ListingSource& source, const Limits& limits) {
  const std::string* rdat = source.container != nullptr ? source.container->Find(PartCode::kRuntimeData) : nullptr;
  if (rdat != nullptr) {
    absl::StatusOr<std::vector<Subobject>> subobjects = ReadRdatSubobjects(*rdat, limits);
    if (!subobjects.ok() || !subobjects->empty()) return subobjects;
  }
  return ReadSubobjects(source.shader.module(), limits);
}

void WriteMetadata(const ListingSource& source, const Limits& limits, CommentWriter& writer) {
  if (!HasView(source.shader, "the shader's metadata", writer)) return;
  WriteSignatures(*source.shader.metadata(), writer);

  const bool is_reflected =
      source.reflection != nullptr && HasView(*source.reflection, "the metadata of part STAT", writer);
  const dxil::ShaderModule& named = is_reflected ? *source.reflection : source.shader;
  WriteBufferDefinitions(named.module(), *named.metadata(), writer);
  WriteBindings(named.metadata()->resources, writer);
  WriteViewIdState(*named.metadata(), writer);

  const absl::StatusOr<std::vector<Subobject>> subobjects = FindSubobjects(source, limits);
  if (!subobjects.ok()) return writer.Fault("the subobjects", subobjects.status());
  WriteSubobjects(*subobjects, writer);
}

absl::Status AppendUnguarded(const ListingSource& source, const Limits& limits, std::string& out,
                             const text::Sink& sink) {
  CommentWriter writer(out, limits.max_printed_bytes);
  if (source.container != nullptr) WriteParts(*source.container, writer);
  if (source.shader.module().HasNamed(dxil::kVersionName)) WriteMetadata(source, limits, writer);
  std::optional<ShaderAnnotator> annotator;
  if (source.is_annotated) annotator.emplace(source.shader, source.reflection);
  if (!writer.full())
    RETURN_IF_ERROR(AppendModule(source.shader.module(), limits, out, sink, annotator ? &*annotator : nullptr));
  return writer.full() ? LimitError("the listing", "max_printed_bytes", limits.max_printed_bytes) : absl::OkStatus();
}

}  // namespace

absl::Status AppendListing(const ListingSource& source, const Limits& limits, std::string& out,
                           const text::Sink& sink) {
  const size_t start = out.size();
  absl::Status status = AppendUnguarded(source, limits, out, sink);
  if (!status.ok()) out.resize(start);
  return status;
}

absl::Status AppendModule(const ir::Module& module, const Limits& limits, std::string& out, const text::Sink& sink,
                          text::Annotator* annotator) {
  InstructionComments comments(module);
  return text::PrintModule(module, {limits, std::bind_front(&InstructionComments::Append, &comments), sink, annotator},
                           out);
}

}  // namespace dxilkit::container
