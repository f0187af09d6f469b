#include "ir/dxil/edit/import_annotation.h"

#include "ir/dxil/analysis/handles.h"

namespace dxilkit::dxil {
namespace {

// Of a newer compiler's tags, strings and numbers are kept; a node could refer to anything.
void ImportTags(ir::Importer& importer, UnknownTags& tags) {
  const ir::Module& source = importer.source();
  ir::Module& target = importer.target();
  for (UnknownTag& tag : tags) {
    const std::optional<std::string_view> text = source.AsString(tag.value);
    const std::optional<uint64_t> number = source.AsUnsigned(tag.value);
    if (number) {
      tag.value = target.MdInt(importer.Import(source.TypeOf(source.metadata.value(tag.value))), *number);
    } else {
      tag.value = text ? target.MdString(*text) : ir::MdId();
    }
  }
  std::erase_if(tags, [](const UnknownTag& tag) { return !tag.value; });
}

}  // namespace

void ImportAnnotation(ir::Importer& importer, FieldAnnotation& field) {
  const std::optional<ResourceProperties> properties = ReadProperties(importer.source(), field.resource_properties);
  field.resource_properties = properties ? PropertiesConstant(importer.target(), *properties) : ir::Value();
  ImportTags(importer, field.unknown_tags);
  for (FieldAnnotation& bit_field : field.bit_fields) ImportAnnotation(importer, bit_field);
}

void ImportAnnotation(ir::Importer& importer, StructAnnotation& annotation) {
  annotation.type = importer.Import(annotation.type);
  annotation.node = {};
  for (FieldAnnotation& field : annotation.fields) ImportAnnotation(importer, field);
  for (TemplateArgument& argument : annotation.template_arguments) {
    if (argument.type) argument.type = importer.Import(argument.type);
    ImportTags(importer, argument.unknown_tags);
  }
  ImportTags(importer, annotation.unknown_tags);
}

}  // namespace dxilkit::dxil
