// The two kinds of signature table: one from the container's parts, one from the module's metadata.
#include <algorithm>
#include <utility>

#include "container/format/root_signature/value_syntax.h"
#include "container/text/listing/sections.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/support/scan.h"

namespace dxilkit::container {
namespace {

using dxil::SignatureKind;

constexpr int kSemanticWidth = 20;
constexpr int kNameWidthAfterStream = 17;

constexpr uint32_t kPrimitiveId = 7;
constexpr NamedValue kSystemValueNames[] = {
    {"POS", 1},
    {"CLIPDST", 2},
    {"CULLDST", 3},
    {"RTINDEX", 4},
    {"VPINDEX", 5},
    {"VERTID", 6},
    {"INSTID", 8},
    {"FFACE", 9},
    {"SAMPLE", 10},
    {"QUADEDGE", 11},
    {"PRIMID", kPrimitiveId},
    {"QUADINT", 12},
    {"TRIEDGE", 13},
    {"TRIINT", 14},
    {"LINEDET", 15},
    {"LINEDEN", 16},
    {"BARYCEN", 23},
    {"SHDINGRATE", 24},
    {"CULLPRIM", 25},
    {"TARGET", 64},
    {"DEPTH", 65},
    {"COVERAGE", 66},
    {"DEPTHGE", 67},
    {"DEPTHLE", 68},
    {"STENCILREF", 69},
    {"INNERCOV", 70},
};
constexpr ValueSyntax kSystemValues{ValueSyntax::kInteger, kSystemValueNames};
constexpr std::string_view kSignatureFormats[] = {"unknown", "uint", "int",    "float", "uint16",
                                                  "int16",   "fp16", "uint64", "int64", "double"};
constexpr std::pair<std::string_view, std::string_view> kSpecialRegisters[] = {
    {"SV_Depth", "oDepth"},   {"SV_DepthGreaterEqual", "oDepthGE"}, {"SV_DepthLessEqual", "oDepthLE"},
    {"SV_Coverage", "oMask"}, {"SV_StencilRef", "   oStencilRef"},
};

// "x z " with `absent` a space, "xz" with it empty.
std::string Columns(uint32_t mask, std::string_view absent) {
  constexpr std::string_view kLetters = "xyzw";
  std::string columns;
  for (size_t i = 0; i < kLetters.size(); ++i) columns += (mask >> i & 1) != 0 ? kLetters.substr(i, 1) : absent;
  return columns;
}

void WriteHeading(SignatureKind kind, bool is_mesh, CommentWriter& writer) {
  const std::string_view output = is_mesh ? "Vertex Output signature:" : "Output signature:";
  const std::string_view third = is_mesh ? "Primitive Output signature:" : "Patch Constant signature:";
  writer.Heading(kind == SignatureKind::kInput ? "Input signature:" : kind == SignatureKind::kOutput ? output : third);
}

std::string_view SpecialRegister(std::string_view name, const SignatureRecord& record) {
  for (const auto& [semantic, word] : kSpecialRegisters) {
    if (EqualsIgnoreCase(semantic, name)) return word;
  }
  return record.system_value == kPrimitiveId ? "primID" : "special";
}

void WriteRecord(const SignatureRecord& record, std::string_view name, bool is_input, bool has_streams,
                 CommentWriter& writer) {
  const std::string label =
      has_streams ? fmt::format("m{}:{}", record.stream, LeftAligned(std::string(name), kNameWidthAfterStream))
                  : LeftAligned(std::string(name), kSemanticWidth);
  const std::string_view system_value =
      kSystemValues.Names(record.system_value) ? kSystemValues.NameOf(record.system_value) : "NONE";
  const std::string_view format = WordAt(kSignatureFormats, record.component_type, kSignatureFormats[0]);
  const auto used = static_cast<uint8_t>(is_input ? record.usage_mask : ~record.usage_mask);
  if (record.row == SignatureRecord::kNotAllocated) {
    writer.Line(" {} {:5}    N/A {:>8}{:>9}{:>8}{:>7}", label, record.semantic_index, SpecialRegister(name, record),
                system_value, format, used != 0 ? "YES" : "NO");
  } else {
    writer.Line(" {} {:5}   {} {:8}{:>9}{:>8}   {}", label, record.semantic_index, Columns(record.mask, " "),
                record.row, system_value, format, Columns(used, " "));
  }
}

}  // namespace

void WriteSignaturePart(const SignaturePart& part, SignatureKind kind, CommentWriter& writer) {
  WriteHeading(kind, false, writer);
  writer.Line(" Name                 Index   Mask Register SysValue  Format   Used");
  writer.Line(" -------------------- ----- ------ -------- -------- ------- ------");
  if (part.records.empty()) return writer.Line(" no parameters");
  const bool has_streams =
      std::any_of(part.records.begin(), part.records.end(), [](const auto& record) { return record.stream != 0; });
  for (const SignatureRecord& record : part.records) {
    if (writer.full()) return;
    WriteRecord(record, part.NameOf(record), kind == SignatureKind::kInput, has_streams, writer);
  }
  writer.Blank();
}

void WriteSignatures(const dxil::Metadata& metadata, CommentWriter& writer) {
  if (metadata.shader_model.is_library()) return;
  for (const SignatureKind kind : dxil::kSignatureKinds) {
    const dxil::Signature& signature = metadata.primary().signatures.Of(kind);
    if (signature.empty()) continue;
    WriteHeading(kind, metadata.shader_model.kind == dxil::ShaderKind::kMesh, writer);
    writer.Line(" Name                 Index             InterpMode DynIdx");
    writer.Line(" -------------------- ----- ---------------------- ------");
    for (const dxil::SignatureElement& element : signature) {
      const std::string_view canonical = dxil::SemanticName(element.kind);
      writer.Line(" {} {:5} {:>22}   {:>4}",
                  LeftAligned(canonical.empty() ? element.name : std::string(canonical), kSemanticWidth),
                  element.semantic_indices.empty() ? 0 : element.semantic_indices[0],
                  WordAt(dxil::kInterpolations, element.interpolation), Columns(element.dynamic_index_mask, ""));
    }
  }
}

}  // namespace dxilkit::container
