// The list of a library's subobjects.
#include <fmt/format.h>

#include "container/format/subobjects/schema.h"
#include "container/text/listing/sections.h"
#include "ir/support/join.h"

namespace dxilkit::container {
namespace {

std::string ValueOf(const Subobject& subobject, const SubobjectField& field) {
  if (field.type == SubobjectField::kWord) return field.syntax.Print(subobject.*field.word);
  if (field.type == SubobjectField::kString) return fmt::format("\"{}\"", subobject.*field.string);
  if (field.type == SubobjectField::kRootSignature) {
    const std::string& source = subobject.root_signature_source;
    return fmt::format("<{} bytes>{}", subobject.root_signature.size(), source.empty() ? "" : ", \"" + source + '"');
  }
  return subobject.exports.empty() ? "{  } " : fmt::format(R"({{ "{}" }} )", Join(subobject.exports, R"(", ")"));
}

bool ShowsKeys(SubobjectKind kind) { return kind >= SubobjectKind::kRaytracingShaderConfig; }

}  // namespace

void WriteSubobjects(std::span<const Subobject> subobjects, CommentWriter& writer) {
  if (subobjects.empty()) return;
  writer.Heading("Subobjects:");
  for (const Subobject& subobject : subobjects) {
    const SubobjectSchema& schema = *FindSchema(subobject.kind);
    std::vector<std::string> fields;
    for (const SubobjectField& field : schema.fields) {
      fields.push_back((ShowsKeys(schema.kind) ? fmt::format("{} = ", field.key) : "") + ValueOf(subobject, field));
    }
    writer.Line("  {} {} = {{ {} }};", schema.name, subobject.name, Join(fields, ", "));
  }
  writer.Blank();
}

}  // namespace dxilkit::container
