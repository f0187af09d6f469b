#include "container/build/annotation_import.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "ir/data_layout.h"
#include "ir/dxil/edit/import_annotation.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

using ir::TypeId;

// A struct that the target has by some name stands for the source's, whatever its body.
class ImporterByName : public ir::Importer {
 public:
  ImporterByName(const ir::Module& source, ir::Module& target)
      : Importer(source, target, [](TypeId, TypeId) { return true; }) {}

  // Whether the type has the same members in both modules, at any depth.
  bool IsUnchanged(TypeId type) {
    if (!source().types.IsAggregate(type)) return true;
    if (const auto found = unchanged_.find(type); found != unchanged_.end()) return found->second;
    const TypeId imported = Import(type);
    const bool unchanged =
        target().types.members(imported).size() == source().types.members(type).size() && KeepsItsMembers(type);
    return unchanged_[type] = unchanged;
  }

  // Whether the source's members are still the first ones.
  bool KeepsItsMembers(TypeId type) {
    const Slice<TypeId> before = source().types.members(type);
    const Slice<TypeId> after = target().types.members(Import(type));
    if (after.size() < before.size()) return false;
    for (size_t i = 0; i < before.size(); ++i) {
      if (Import(before[i]) != after[i] || !IsUnchanged(before[i])) return false;
    }
    return true;
  }

 private:
  HashMap<TypeId, bool> unchanged_;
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

void ImportStructs(ImporterByName& importer, const std::vector<dxil::StructAnnotation>& source,
                   const ir::Module& target, std::vector<dxil::StructAnnotation>& annotations, Notes& notes) {
  const ir::DataLayout layout(target);
  HashMap<TypeId, size_t> own;
  for (size_t i = 0; i < annotations.size(); ++i) own.try_emplace(annotations[i].type, i);
  for (dxil::StructAnnotation annotation : source) {
    const TypeId type = annotation.type;
    if (!type) continue;
    dxil::ImportAnnotation(importer, annotation);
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
  ImporterByName importer(source, target);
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
    for (dxil::ParameterAnnotation& parameter : annotation.parameters)
      dxil::ImportAnnotation(importer, parameter.field);
    annotations.functions.push_back(std::move(annotation));
  }
}

}  // namespace dxilkit::container
