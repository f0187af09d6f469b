#include "passes/patch/link.h"

#include <algorithm>
#include <deque>
#include <map>

#include "ir/analysis/reached_values.h"
#include "ir/analysis/verifier.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/mangling.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/intrinsics.h"
#include "ir/transform/importer.h"
#include "ir/transform/remap.h"
#include "passes/optimize/inline.h"
#include "passes/optimize/passes.h"
#include "passes/patch/clang_library.h"
#include "passes/patch/linked_resources.h"
#include "passes/patch/older_operations.h"
#include "passes/patch/wrap_output.h"
#include "passes/runner.h"

namespace dxilkit::passes {
namespace {

// A DXIL library from which something has been copied.
struct Source {
  Source(const Library& from, ir::Module& module)
      : library(from), importer(from.program->module(), module, [this, &module](TypeId theirs, TypeId ours) {
          return ir::AreAlike(library.program->module(), theirs, module, ours);
        }) {}

  Library library;
  ir::Importer importer;
};

class Linker {
 public:
  Linker(ir::Module& module, const dxil::Metadata& metadata, std::vector<Export> exports, const PassOptions& options)
      : module_(module),
        metadata_(metadata),
        exports_(std::move(exports)),
        options_(options),
        context_(module, "link", options, Origin(module)),
        first_new_global_(module.global_id_count()) {
    options_.input_is_verified = true;
    for (const GlobalId function : module.Definitions())
      first_new_insts_[function] = module[function].body.inst_id_count();
    for (const dxil::EntryPoint& entry : metadata.entry_points) {
      for (const GlobalId root : {entry.function, entry.hull ? entry.hull->patch_constant_function : GlobalId()}) {
        if (root && !module[root].body.empty() && !std::ranges::count(roots_, root)) roots_.push_back(root);
      }
    }
  }

  absl::Status Run(absl::Span<const OutputWrap> wraps, const dxil::ResourceTable& named) {
    for (const OutputWrap& wrap : wraps) RETURN_IF_ERROR(FindOverloads(exports_, wrap.function).status());
    for (const OutputWrap& wrap : wraps) RETURN_IF_ERROR(Wrap(wrap));
    // What comes in may need more.
    for (size_t count = 0; std::exchange(count, module_.global_id_count()) != module_.global_id_count();) {
      RETURN_IF_ERROR(ResolveDeclarations());
      RETURN_IF_ERROR(CallConstructors());
    }
    if (sources_.empty())
      return NotFound(Error("nothing is linked: the shader calls no function that it lacks, and no output is wrapped"));
    RETURN_IF_ERROR(Inline());
    const std::vector<LinkedResource> resources = Resources();
    RETURN_IF_ERROR(BindLinkedResources(module_, context_, named, resources));
    RETURN_IF_ERROR(RunPasses(module_, "scalarize,remove-dead-code", options_).status());
    for (const LinkedResource& resource : resources) {
      if (module_[resource.variable].is_removed) continue;
      return Error("{} of {} is chosen or passed on in a way that a shader cannot express", resource.record->name,
                   resource.library->name);
    }
    return needs_legalizing_ ? RunPasses(module_, "legalize-lifetimes,legalize", options_).status() : absl::OkStatus();
  }

 private:
  bool IsNew(GlobalId global) const { return global.index() >= first_new_global_; }

  // clang's IR is lowered for each function, which shows its types.
  absl::StatusOr<std::pair<Source*, GlobalId>> SourceOf(const Export& function) {
    const bool is_dxil = function.library->program->metadata() != nullptr;
    Source*& source = source_of_[{function.library, is_dxil ? GlobalId() : function.function}];
    if (source == nullptr && is_dxil) source = &sources_.emplace_back(*function.library, module_);
    if (source == nullptr) {
      ASSIGN_OR_RETURN(dxil::ShaderModule lowered,
                       LowerExport(function, {.limits = options_.limits, .on_note = options_.on_note}));
      const dxil::ShaderModule* kept = &lowered_.emplace_back(std::move(lowered));
      source = &sources_.emplace_back(Library{function.library->name, kept, kept}, module_);
    }
    return std::pair(source, source->importer.source().FindGlobal(function.module().NameOf(function.function)));
  }

  absl::StatusOr<GlobalId> Import(Source& source, GlobalId function) {
    const size_t first = module_.global_id_count();
    const absl::StatusOr<GlobalId> imported = source.importer.Import(function);
    RETURN_IF_ERROR(At(source.library.name, imported.status()));
    for (size_t index = first; index < module_.global_id_count(); ++index) {
      const GlobalId copy(static_cast<uint32_t>(index));
      if (!module_[copy].body.empty())
        RETURN_IF_ERROR(FitToShader(module_, copy, *source.library.program, metadata_, context_));
    }
    return *imported;
  }

  // The overload for which `distance` is least, or none. It gets the function's module and type.
  absl::StatusOr<GlobalId> ImportBest(absl::Span<const Export* const> overloads,
                                      absl::FunctionRef<std::optional<uint32_t>(const ir::Module&, TypeId)> distance) {
    std::multimap<uint32_t, std::pair<Source*, GlobalId>> fitting;
    for (const Export* overload : overloads) {
      ASSIGN_OR_RETURN(const auto found, SourceOf(*overload));
      const ir::Module& library = found.first->importer.source();
      if (const auto far = distance(library, library[found.second].value_type)) fitting.emplace(*far, found);
    }
    if (fitting.empty()) return GlobalId();
    if (fitting.count(fitting.begin()->first) > 1)
      return Error("several functions named {} fit equally well: {}", overloads[0]->name, DescribeOverloads(overloads));
    return Import(*fitting.begin()->second.first, fitting.begin()->second.second);
  }

  absl::Status Wrap(const OutputWrap& wrap) {
    ASSIGN_OR_RETURN(const std::vector<const Export*> overloads, FindOverloads(exports_, wrap.function));
    ASSIGN_OR_RETURN(const std::vector<Output> outputs, FindOutputs(metadata_, wrap.output));
    for (const Output& output : outputs) {
      bool is_a_wrapper = false;
      ASSIGN_OR_RETURN(const GlobalId function, ImportBest(overloads, [&](const ir::Module& library, TypeId type) {
                         const std::optional<Wrapper> wrapper = Wrapper::Of(library.types, type);
                         is_a_wrapper |= wrapper.has_value();
                         return wrapper ? wrapper->DistanceFrom(library.types, output) : std::nullopt;
                       }));
      if (!function) {
        const std::string type =
            fmt::format("{}{}", dxil::InfoOf(output.element->type).hlsl.native, output.element->columns);
        const absl::Status fault =
            Error("{0} has the wrong parameters for {1}: it is {2}, and should be {3} {0}({3}) or void {0}(inout {3})",
                  wrap.function, wrap.output, DescribeOverloads(overloads), type);
        return is_a_wrapper ? NotFound(fault) : fault;
      }
      RETURN_IF_ERROR(WrapOutput(module_, output, function));
    }
    return absl::OkStatus();
  }

  absl::Status ResolveDeclarations() {
    std::vector<GlobalId> declared = module_.functions;
    std::erase_if(declared, [&](GlobalId function) {
      return !module_[function].is_declaration() || dxil::IsOpFunction(module_, function) ||
             ir::IsIntrinsic(module_.NameOf(function));
    });
    if (declared.empty()) return absl::OkStatus();
    const std::vector<bool> is_used = ir::FindUsedGlobals(module_);
    HashMap<Value, Value> definitions;
    for (const GlobalId function : declared) {
      if (!is_used[function.index()]) continue;
      const std::string name = dxil::PlainName(module_.NameOf(function));
      const absl::StatusOr<std::vector<const Export*>> overloads = FindOverloads(exports_, name);
      // A library may leave it to a later link.
      if (!overloads.ok() && metadata_.shader_model.is_library()) continue;
      RETURN_IF_ERROR(overloads.status());
      const TypeId type = module_[function].value_type;
      ASSIGN_OR_RETURN(
          const GlobalId definition, ImportBest(*overloads, [&](const ir::Module& library, TypeId theirs) {
            const bool is_named = library.FindGlobal(module_.NameOf(function)) &&
                                  library[library.FindGlobal(module_.NameOf(function))].value_type == theirs;
            return ir::AreAlike(library, theirs, module_, type) ? std::optional(is_named ? 0U : 1U) : std::nullopt;
          }));
      if (!definition || module_[definition].value_type != type) {
        return Error("{} has the wrong parameters: it is called as {}, and is {}", name,
                     ir::DescribeType(module_, type), DescribeOverloads(*overloads));
      }
      definitions[function] = definition;
    }
    ir::MapConstants(module_, [&](Value value) { return definitions.contains(value) ? definitions[value] : value; });
    return absl::OkStatus();
  }

  // Those that set a variable which has come in.
  absl::Status CallConstructors() {
    for (Source& source : sources_) {
      const ir::Module& library = source.importer.source();
      for (const GlobalId constructor : ConstructorsOf(library)) {
        ir::ReachedValues reached(library);
        reached.Add(constructor);
        bool is_needed = false;
        while (const GlobalId global = reached.TakeNewGlobal()) {
          reached.AddUsesOf(library[global]);
          is_needed |= library[global].is_variable() && !library[global].is_constant && source.importer.CopyOf(global);
        }
        if (!is_needed || source.importer.CopyOf(constructor)) continue;
        if (metadata_.shader_model.is_library())
          return Error("{} sets static variables at its start, so it can be linked only into a shader",
                       source.library.name);
        ASSIGN_OR_RETURN(const GlobalId copy, Import(source, constructor));
        for (const GlobalId root : roots_) {
          ir::Builder builder(module_, root);
          builder.InsertAtStart(builder.body().entry());
          builder.Call(copy, {});
        }
      }
    }
    return absl::OkStatus();
  }

  // The shader's own variables stay as they are.
  absl::Status Inline() {
    std::vector<bool> is_new(module_.global_id_count());
    std::fill(is_new.begin() + static_cast<ptrdiff_t>(first_new_global_), is_new.end(), true);
    RETURN_IF_ERROR(InlineCallsOf(module_, context_, is_new));
    const auto is_ours = [&](GlobalId function, Value root) {
      if (root.is_global()) return IsNew(root.global());
      return IsNew(function) || root.index() >= first_new_insts_[function];
    };
    RETURN_IF_ERROR(PromoteChosen(module_, context_, is_ours, roots_));
    RETURN_IF_ERROR(RemoveDeadCode(module_, context_));
    for (const GlobalId function : module_.Definitions()) {
      const ir::Function& body = module_[function].body;
      for (size_t index = first_new_insts_[function]; index < body.inst_id_count(); ++index) {
        const InstId id(static_cast<uint32_t>(index));
        const Opcode opcode = body[id].opcode;
        needs_legalizing_ |= !body.IsErased(id) && (opcode == Opcode::kAlloca || opcode == Opcode::kInsertValue ||
                                                    opcode == Opcode::kUnreachable);
      }
    }
    return absl::OkStatus();
  }

  std::vector<LinkedResource> Resources() {
    std::vector<LinkedResource> resources;
    for (const Source& source : sources_) {
      for (const dxil::Resource* record : source.library.program->metadata()->resources.InBindingOrder()) {
        const GlobalId copy = source.importer.CopyOf(dxil::GlobalBehind(source.importer.source(), record->symbol));
        if (copy && IsNew(copy)) resources.push_back({copy, &source.library, record});
      }
    }
    return resources;
  }

  ir::Module& module_;
  const dxil::Metadata& metadata_;
  std::vector<Export> exports_;
  PassOptions options_;
  PassContext context_;
  size_t first_new_global_;
  HashMap<GlobalId, size_t> first_new_insts_;
  std::vector<GlobalId> roots_;  // What the pipeline calls.
  std::deque<dxil::ShaderModule> lowered_;
  std::deque<Source> sources_;
  std::map<std::pair<const Library*, GlobalId>, Source*> source_of_;
  bool needs_legalizing_ = false;  // Memory or aggregates have come in, which a library may have in more forms.
};

}  // namespace

absl::Status Link(ir::Module& module, const dxil::Metadata& metadata, const dxil::ResourceTable& named,
                  absl::Span<const Library> libraries, absl::Span<const OutputWrap> wraps, const PassOptions& options) {
  ASSIGN_OR_RETURN(std::vector<Export> exports, ListExports(libraries));
  RETURN_IF_ERROR(ir::Verify(module));
  return Linker(module, metadata, std::move(exports), options).Run(wraps, named);
}

}  // namespace dxilkit::passes
