// The comments of an annotated listing: floats in decimal, and names for what the code and metadata give as numbers.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "container/text/annotate/metadata_notes.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/analysis/members.h"
#include "ir/dxil/shader_module.h"
#include "ir/text/printer.h"

namespace dxilkit::container {

// The shortest decimal that gives these bits of a half, float or double back. It has a point or an exponent.
std::string DecimalOf(uint64_t bits, uint32_t width);

// Its arguments must outlive it. The module need not be a shader, nor verify.
class ShaderAnnotator : public text::Annotator {
 public:
  // `reflection` is STAT's module, and may be null.
  ShaderAnnotator(const dxil::ShaderModule& shader, const dxil::ShaderModule* reflection);

  std::string OnInstruction(ir::GlobalId function, const ir::InstView& inst) override;
  std::string OnVariable(ir::GlobalId variable) override;
  std::string OnNode(ir::MdId node) override;

 private:
  ir::InstView View(ir::Value inst) const { return {module_, module_[function_], inst.inst()}; }
  void AddDecimals(ir::Value constant, std::vector<std::string>& notes) const;
  void AddOperation(const ir::InstView& call, const dxil::OpInfo& op, std::vector<std::string>& notes);

  // All of these are empty where there is nothing to say. The first is for a value that is read from somewhere.
  std::string SourceOf(const ir::InstView& inst);
  std::string ElementOf(const ir::InstView& call, dxil::Op op) const;
  std::string ResourceOf(ir::Value handle);
  std::string MemberOf(const ir::InstView& load, uint64_t unit, uint64_t within);
  const dxil::Resource* NamedRecordOf(ir::Value handle);

  const ir::Module& module_;
  const dxil::Metadata* metadata_;
  ir::GlobalId function_;
  HashMap<ir::GlobalId, const dxil::EntryPoint*> entries_;
  std::optional<dxil::HandleResolver> handles_;
  // Of the module that has the names.
  std::optional<dxil::ResourceIndex> named_resources_;
  std::optional<dxil::MemberLayout> layout_;
  HashMap<const dxil::Resource*, dxil::MemberLayout::Member> wholes_;
  std::optional<MetadataNotes> metadata_notes_;
};

}  // namespace dxilkit::container
