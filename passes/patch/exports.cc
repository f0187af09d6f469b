#include "passes/patch/exports.h"

#include <set>

#include "ir/analysis/verifier.h"
#include "ir/dxil/metadata/mangling.h"
#include "ir/support/hash_map.h"
#include "ir/support/join.h"

namespace dxilkit::passes {

absl::StatusOr<std::vector<Export>> ListExports(absl::Span<const Library> libraries) {
  std::vector<Export> exports;
  for (const Library& library : libraries) {
    const ir::Module& module = library.program->module();
    RETURN_IF_ERROR(ir::Verify(module));
    if (dxil::HasMetadata(module)) RETURN_IF_ERROR(library.program->metadata_status());
    if (!dxil::TargetOf(module).is_library())
      return Error("{} is no library: compile it as lib_6_3 or later, or for clang's stage `library`", library.name);
    HashSet<ir::GlobalId> shaders;
    if (const dxil::Metadata* metadata = library.program->metadata()) {
      for (const dxil::EntryPoint& entry : metadata->entry_points) shaders.insert(entry.function);
    }
    for (const ir::GlobalId function : module.Definitions()) {
      const ir::Global& global = module[function];
      if (ir::IsLocal(global.linkage) || global.visibility == ir::Visibility::kHidden || shaders.contains(function) ||
          module.FindAttribute(global.attributes, ir::kFunctionSlot, "hlsl.shader"))
        continue;
      exports.push_back({&library, function, dxil::PlainName(module.NameOf(function))});
    }
  }
  return exports;
}

absl::StatusOr<std::vector<const Export*>> FindOverloads(absl::Span<const Export> exports, std::string_view name) {
  std::vector<const Export*> found;
  for (const Export& one : exports) {
    if (one.name == name || one.module().NameOf(one.function) == name) found.push_back(&one);
  }
  if (!found.empty()) return found;
  std::set<std::string_view> names;
  for (const Export& one : exports) names.insert(one.name);
  if (names.empty()) return Error("there is no function {}: nothing is exported; mark it `export`", name);
  return Error("there is no function {} among those exported: {}", name, Join(names, ", "));
}

std::string DescribeOverloads(absl::Span<const Export* const> overloads) {
  std::vector<std::string> types;
  for (const Export* one : overloads)
    types.push_back(ir::DescribeType(one->module(), one->module()[one->function].value_type));
  return Join(types, " or ");
}

}  // namespace dxilkit::passes
