#include "container/build/annotation_import.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "ir/data_layout.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

using ir::TypeId;
using ir::TypeKind;

class Importer {
 public:
  Importer(const ir::Module& source, ir::Module& target) : source_(source), target_(target) {}

  // A struct that the target has by this name stands for the source's, whatever its body.
  TypeId Import(TypeId type) {
    const TypeId imported = Map(type);
    while (!bodiless_.empty()) {
      const TypeId next = bodiless_.back();
      bodiless_.pop_back();
      target_.types.SetBody(Map(next), MapMembers(next), source_.types[next].is_packed);
    }
    return imported;
  }

  // Whether the type has the same members in both modules, at any depth.
  bool IsUnchanged(TypeId type) {
    if (!source_.types.IsAggregate(type)) return true;
    if (const auto found = unchanged_.find(type); found != unchanged_.end()) return found->second;
    const TypeId imported = Import(type);
    const bool unchanged =
        target_.types.members(imported).size() == source_.types.members(type).size() && KeepsItsMembers(type);
    return unchanged_[type] = unchanged;
  }

  // Whether the source's members are still the first ones.
  bool KeepsItsMembers(TypeId type) {
    const Slice<TypeId> before = source_.types.members(type);
    const Slice<TypeId> after = target_.types.members(Import(type));
    if (after.size() < before.size()) return false;
    for (size_t i = 0; i < before.size(); ++i) {
      if (Import(before[i]) != after[i] || !IsUnchanged(before[i])) return false;
    }
    return true;
  }

  void Import(dxil::FieldAnnotation& field) {
    const std::optional<dxil::ResourceProperties> properties = dxil::ReadProperties(source_, field.resource_properties);
    field.resource_properties = properties ? dxil::PropertiesConstant(target_, *properties) : ir::Value();
    Import(field.unknown_tags);
    for (dxil::FieldAnnotation& bit_field : field.bit_fields) Import(bit_field);
  }

  // Of a newer compiler's tags, strings and numbers are kept; a node could refer to anything.
  void Import(dxil::UnknownTags& tags) {
    for (dxil::UnknownTag& tag : tags) {
      const std::optional<std::string_view> text = source_.AsString(tag.value);
      const std::optional<uint64_t> number = source_.AsUnsigned(tag.value);
      if (number) {
        tag.value = target_.MdInt(Import(source_.TypeOf(source_.metadata.value(tag.value))), *number);
      } else {
        tag.value = text ? target_.MdString(*text) : ir::MdId();
      }
    }
    std::erase_if(tags, [](const dxil::UnknownTag& tag) { return !tag.value; });
  }

  void Import(dxil::StructAnnotation& annotation) {
    annotation.type = Import(annotation.type);
    annotation.node = {};
    for (dxil::FieldAnnotation& field : annotation.fields) Import(field);
    for (dxil::TemplateArgument& argument : annotation.template_arguments) {
      if (argument.type) argument.type = Import(argument.type);
      Import(argument.unknown_tags);
    }
    Import(annotation.unknown_tags);
  }

 private:
  std::vector<TypeId> MapMembers(TypeId type) {
    std::vector<TypeId> members;
    for (const TypeId member : source_.types.members(type)) members.push_back(Map(member));
    return members;
  }

  TypeId Map(TypeId type) {
    if (const auto found = mapped_.find(type); found != mapped_.end()) return found->second;
    const TypeId mapped = source_.types[type].is_identified ? MapIdentified(type) : MapLiteral(type);
    return mapped_[type] = mapped;
  }

  // Bodies wait, since pointers can chain structs to any length.
  TypeId MapIdentified(TypeId type) {
    const StringId name = target_.strings.InternName(source_.strings[source_.types[type].name]);
    if (const TypeId existing = target_.types.FindStruct(name)) return existing;
    if (!source_.types[type].is_opaque) bodiless_.push_back(type);
    return target_.types.NewStruct(name);
  }

  TypeId MapLiteral(TypeId id) {
    const ir::Type type = source_.types[id];
    const std::vector<TypeId> members = MapMembers(id);
    switch (type.kind) {
      case TypeKind::kInt:
        return target_.types.Int(source_.types.width(id));
      case TypeKind::kPointer:
        return target_.types.Pointer(members[0], source_.types.address_space(id));
      case TypeKind::kArray:
        return target_.types.Array(members[0], type.size);
      case TypeKind::kVector:
        return target_.types.Vector(members[0], type.size);
      case TypeKind::kStruct:
        return target_.types.Struct(members, type.is_packed);
      case TypeKind::kFunction:
        return target_.types.Function(members[0], absl::MakeConstSpan(members).subspan(1), type.is_variadic);
      default:
        return ir::PrimitiveType(type.kind);
    }
  }

  const ir::Module& source_;
  ir::Module& target_;
  HashMap<TypeId, TypeId> mapped_;
  HashMap<TypeId, bool> unchanged_;
  std::vector<TypeId> bodiless_;
};

bool AnnotateAppendedFields(const ir::Module& module, const ir::DataLayout& layout,
                            dxil::StructAnnotation& annotation) {
  const Slice<TypeId> members = module.types.members(annotation.type);
  for (size_t i = annotation.fields.size(); i < members.size(); ++i) {
    const TypeId scalar = module.types.ScalarOf(members[i]);
    const dxil::ComponentType component_type = dxil::ComponentTypeOf(scalar, /*is_signed=*/true);
    if (component_type == dxil::ComponentType::kInvalid) return false;
    const auto lanes = static_cast<uint32_t>(module.types.LanesOf(members[i]));
    const auto scalar_bytes = static_cast<uint32_t>(layout.AllocSize(scalar));
    const uint32_t size = scalar_bytes * std::max(lanes, 1U);
    const auto offset = static_cast<uint32_t>(dxil::NextCBufferOffset(annotation.size, scalar_bytes, size));
    annotation.fields.push_back(
        {.name = fmt::format("field{}", i), .offset = offset, .component_type = component_type, .vector_size = lanes});
    annotation.size = offset + size;
  }
  return true;
}

bool SayTheSame(const dxil::StructAnnotation& left, const dxil::StructAnnotation& right) {
  const auto same = [](const dxil::FieldAnnotation& a, const dxil::FieldAnnotation& b) {
    return a.name == b.name && a.offset == b.offset && a.component_type == b.component_type && a.matrix == b.matrix;
  };
  return left.size == right.size &&
         std::equal(left.fields.begin(), left.fields.end(), right.fields.begin(), right.fields.end(), same);
}

void ImportStructs(Importer& importer, const std::vector<dxil::StructAnnotation>& source, const ir::Module& target,
                   std::vector<dxil::StructAnnotation>& annotations, Notes& notes) {
  const ir::DataLayout layout(target);
  HashMap<TypeId, size_t> own;
  for (size_t i = 0; i < annotations.size(); ++i) own.try_emplace(annotations[i].type, i);
  for (dxil::StructAnnotation annotation : source) {
    const TypeId type = annotation.type;
    if (!type) continue;
    importer.Import(annotation);
    if (const auto found = own.find(annotation.type); found != own.end()) {
      // A program has only the tags that its validator knows, and STAT has them all.
      if (SayTheSame(annotations[found->second], annotation)) annotations[found->second] = std::move(annotation);
      continue;
    }
    if (!importer.IsUnchanged(type)) {
      const std::string_view name = target.strings[target.types[annotation.type].name];
      if (!importer.KeepsItsMembers(type) || !AnnotateAppendedFields(target, layout, annotation)) {
        notes.Note("reflection: dropped the layout of %{}, whose fields changed", name);
        continue;
      }
      notes.Note("reflection: named the new fields of %{} after their positions", name);
    }
    own.try_emplace(annotation.type, annotations.size());
    annotations.push_back(std::move(annotation));
  }
}

}  // namespace

void ImportAnnotations(const ir::Module& source, const dxil::TypeAnnotations& source_annotations, ir::Module& target,
                       dxil::TypeAnnotations& annotations, Notes& notes) {
  Importer importer(source, target);
  ImportStructs(importer, source_annotations.structs, target, annotations.structs, notes);

  HashSet<ir::GlobalId> annotated;
  for (const dxil::FunctionAnnotation& annotation : annotations.functions) annotated.insert(annotation.function);
  for (dxil::FunctionAnnotation annotation : source_annotations.functions) {
    if (!annotation.function) continue;
    const ir::Global& before = source[annotation.function];
    annotation.function = target.FindGlobal(source.NameOf(annotation.function));
    if (!annotation.function || target[annotation.function].value_type != importer.Import(before.value_type) ||
        !annotated.insert(annotation.function)) {
      continue;
    }
    for (dxil::ParameterAnnotation& parameter : annotation.parameters) importer.Import(parameter.field);
    annotations.functions.push_back(std::move(annotation));
  }
}

}  // namespace dxilkit::container
