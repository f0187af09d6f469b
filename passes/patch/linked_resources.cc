#include "passes/patch/linked_resources.h"

#include <algorithm>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/analysis/members.h"
#include "ir/dxil/edit/import_annotation.h"
#include "ir/dxil/edit/new_resource.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/transform/folding_builder.h"

namespace dxilkit::passes {
namespace {

using dxil::Op;
using dxil::Resource;

// Empty if the library's code can use the shader's resource.
std::string_view DifferenceOf(const Resource& own, const Resource& wanted) {
  if (own.kind != wanted.kind || own.sampler_kind != wanted.sampler_kind) return "kind";
  if (own.element_type != wanted.element_type || own.stride != wanted.stride) return "element";
  if (own.range_size != wanted.range_size) return "count";
  if (own.rasterizer_ordered != wanted.rasterizer_ordered || (wanted.globally_coherent && !own.globally_coherent))
    return "qualifiers";
  return wanted.size_in_bytes > RoundUp(own.size_in_bytes, dxil::kCBufferRowBytes) ? "size" : "";
}

// A program may have only the tags that its validator knows.
void KeepKnownTags(const dxil::Metadata& metadata, dxil::StructAnnotation& annotation) {
  annotation.template_arguments.clear();
  annotation.unknown_tags.clear();
  for (dxil::FieldAnnotation& field : annotation.fields) {
    field.unknown_tags.clear();
    field.used &= metadata.ValidatorAtLeast(1, 5);
    if (metadata.ValidatorAtLeast(1, 8)) continue;
    field.resource_properties = {};
    field.bit_fields.clear();
    field.vector_size = 0;
  }
}

class ResourceLinker {
 public:
  ResourceLinker(ir::Module& module, PassContext& context, dxil::Metadata& metadata, dxil::ResourceTable named)
      : module_(module), context_(context), metadata_(metadata), named_(std::move(named)), adder_(module, metadata) {}

  absl::Status Take(const LinkedResource& linked) {
    const Resource& wanted = *linked.record;
    const std::vector<Resource>& own = named_.Of(wanted.resource_class);
    const auto same = std::ranges::find_if(own, [&](const Resource& other) {
      if (!wanted.is_allocated()) return other.name == wanted.name;
      return other.space == wanted.space && other.lower_bound == wanted.lower_bound &&
             (other.name.empty() || other.name == wanted.name);
    });
    if (same == own.end()) return Add(linked);
    if (const std::string_view difference = DifferenceOf(*same, wanted); !difference.empty()) {
      return Error("{} of {} is not the shader's {}: they differ in {}", wanted.name, linked.library->name,
                   dxil::Describe(*same), difference);
    }
    if (same->name.empty()) {
      context_.Warn(module_, {.message = fmt::format("{} of {} is taken to be the shader's {}, which has no name",
                                                     wanted.name, linked.library->name, dxil::Describe(*same))});
    }
    Resource& shared = metadata_.resources.Of(wanted.resource_class)[same - own.begin()];
    shared.size_in_bytes = std::max(shared.size_in_bytes, wanted.size_in_bytes);
    shared.has_counter |= wanted.has_counter;
    bound_[linked.variable] = shared;
    return absl::OkStatus();
  }

  absl::Status MakeHandles(ir::Rewriter& rewriter) {
    const bool has_annotations = metadata_.shader_model.AtLeast(6, 6);
    HashSet<Value> made;
    for (const InstView call : rewriter.AllInDominanceOrder()) {
      const dxil::OpInfo* op = dxil::OpOf(call);
      if (op == nullptr) continue;
      if (op->op == Op::kAnnotateHandle && (!has_annotations || made.contains(call.operand(1))))
        rewriter.Replace(call.id(), call.operand(1));
      if (op->op != Op::kCreateHandleForLib) continue;
      ASSIGN_OR_RETURN(const Value handle, HandleFor(rewriter, call));
      if (!handle) continue;
      made.insert(handle);
      rewriter.Replace(call.id(), handle);
    }
    return absl::OkStatus();
  }

 private:
  absl::Status Add(const LinkedResource& linked) {
    dxil::NewResource description{.resource = *linked.record};
    Resource& resource = description.resource;
    resource.id = UINT32_MAX;
    resource.symbol = {};
    resource.unknown_tags.clear();
    resource.atomic64_use = false;
    if (resource.space == dxil::kUnallocated) resource.space = 0;
    if (const absl::Status free = dxil::CheckRegistersAreFree(named_, resource); !free.ok())
      return Error("cannot link {}: {}; move one of them with --rebind first", linked.library->name, MessageOf(free));
    description.type = ImportType(linked);
    ASSIGN_OR_RETURN(const Resource added, adder_.Add(description));
    if (!resource.is_allocated() && added.is_allocated())
      context_.Note(module_,
                    {.message = fmt::format("{} had no register, and gets the first free one", Describe(added))});
    named_.Of(added.resource_class).push_back(added);
    bound_[linked.variable] = added;
    return absl::OkStatus();
  }

  // With its annotations. A struct that has some is never the shader's, whose fields may have other names.
  TypeId ImportType(const LinkedResource& linked) {
    const dxil::ShaderModule* from = linked.library->named;
    const Resource* record = from->metadata() == nullptr
                                 ? nullptr
                                 : dxil::ResourceIndex(from->module(), from->metadata()->resources)
                                       .WithId(linked.record->resource_class, linked.record->id);
    if (record == nullptr) std::tie(from, record) = std::pair(linked.library->program, linked.record);
    const TypeId type = dxil::HlslTypeOf(from->module(), *record);
    if (!type) return {};
    const dxil::MemberLayout layout(from->module(), *from->metadata());
    ir::Importer importer(from->module(), module_, [&](TypeId theirs, TypeId ours) {
      return layout.AnnotationOf({theirs}) == nullptr && ir::AreAlike(from->module(), theirs, module_, ours);
    });
    const TypeId imported = importer.Import(type);
    for (const dxil::StructAnnotation& theirs : from->metadata()->annotations.structs) {
      if (!importer.HasImported(theirs.type)) continue;
      dxil::StructAnnotation& annotation = metadata_.annotations.structs.emplace_back(theirs);
      KeepKnownTags(metadata_, annotation);
      dxil::ImportAnnotation(importer, annotation);
    }
    return imported;
  }

  // A library loads a resource from its variable, or from an element of that. None for one of the shader's own.
  absl::StatusOr<Value> HandleFor(ir::Rewriter& rewriter, const InstView& call) {
    const std::optional<InstView> load = rewriter.Match(call.operand(1), Opcode::kLoad);
    const std::optional<InstView> gep = load ? rewriter.Match(load->pointer(), Opcode::kGep) : std::nullopt;
    const Value base = gep ? gep->pointer() : load ? load->pointer() : Value();
    const auto bound = bound_.find(dxil::GlobalBehind(module_, base));
    if (bound == bound_.end()) return Value();
    ir::Values operands = gep ? gep->operands() : ir::Values{base};
    if (!gep && base.is_constant() && module_.constants[base].opcode == Opcode::kGep) {
      const absl::Span<const Value> constants = module_.constants.operands(base).span();
      operands.assign(constants.begin(), constants.end());
    }
    if (!operands[0].is_global()) return Value();
    rewriter.InsertBefore(call.id());
    ir::FoldingBuilder math = ir::FoldingBuilder::Shallow(rewriter);
    Value element = module_.Int32(0);
    TypeId type = module_[bound->first].value_type;
    for (size_t index = 2; index < operands.size() && module_.types.IsArray(type); ++index) {
      const Value before = math.Mul(element, module_.Int32(static_cast<uint32_t>(module_.types.length(type))));
      element = math.Add(before, math.Resize(operands[index], 32));
      type = module_.types.element(type);
    }
    const std::optional<uint32_t> kind = module_.FindAttachmentKind("dx.nonuniform");
    const bool is_non_uniform = gep && kind && ir::FindAttachment(rewriter.body().attachments(gep->id()), *kind);
    return dxil::EmitHandle(rewriter, metadata_.shader_model, bound->second, element, is_non_uniform);
  }

  ir::Module& module_;
  PassContext& context_;
  dxil::Metadata& metadata_;
  dxil::ResourceTable named_;  // In step with the view's.
  dxil::ResourceAdder adder_;
  HashMap<GlobalId, Resource> bound_;
};

}  // namespace

absl::Status BindLinkedResources(ir::Module& module, PassContext& context, const dxil::ResourceTable& own,
                                 absl::Span<const LinkedResource> linked) {
  ASSIGN_OR_RETURN(const dxil::Metadata as_read, dxil::ReadMetadata(module));
  dxil::Metadata metadata = as_read;
  ResourceLinker linker(module, context, metadata, own);
  // Those with registers go first, so that no other is given one of theirs.
  for (const bool is_allocated : {true, false}) {
    for (const LinkedResource& resource : linked) {
      if (resource.record->is_allocated() == is_allocated && !module[resource.variable].is_removed)
        RETURN_IF_ERROR(linker.Take(resource));
    }
  }
  RETURN_IF_ERROR(
      ForEachFunction(module, context, [&](ir::Rewriter& rewriter) { return linker.MakeHandles(rewriter); }));
  dxil::WriteMetadata(module, metadata, &as_read);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
