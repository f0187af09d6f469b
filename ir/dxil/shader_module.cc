#include "ir/dxil/shader_module.h"

#include <algorithm>
#include <utility>

#include "ir/analysis/fingerprint.h"

namespace dxilkit::dxil {
namespace {

bool HaveTheSameBindings(const ResourceTable& left, const ResourceTable& right) {
  const std::vector<const Resource*> before = left.InBindingOrder();
  const std::vector<const Resource*> after = right.InBindingOrder();
  return std::equal(before.begin(), before.end(), after.begin(), after.end(), [](const Resource* a, const Resource* b) {
    return a->lower_bound == b->lower_bound && a->space == b->space;
  });
}

}  // namespace

ShaderModule::ShaderModule(ir::Module module, bool is_edited) : module_(std::move(module)) {
  ReadView();
  if (is_edited) MarkEdited();
}

ShaderModule::ShaderModule(const ShaderModule& other, ir::Module module)
    : module_(std::move(module)),
      metadata_(other.metadata_),
      requirements_(other.requirements_),
      fault_(other.fault_),
      change_count_(other.change_count_),
      original_(other.original_) {}

void ShaderModule::ReadView() {
  requirements_.reset();
  metadata_ = std::make_shared<const absl::StatusOr<Metadata>>(ReadMetadata(module_, &fault_));
}

void ShaderModule::LearnRequirements() {
  if (requirements_ != nullptr || metadata() == nullptr) return;
  requirements_ = std::make_shared<const Requirements>(AnalyzeRequirements(module_, *metadata()));
}

void ShaderModule::MarkEdited() {
  ++change_count_;
  module_.hints = {};
}

absl::Status ShaderModule::Change(absl::FunctionRef<absl::StatusOr<bool>(ir::Module&)> change) {
  ir::EncodingHints hints = std::exchange(module_.hints, {});
  ASSIGN_OR_RETURN(const bool is_changed, change(module_));
  if (is_changed) {
    MarkEdited();
    ReadView();
  } else {
    module_.hints = std::move(hints);
  }
  return absl::OkStatus();
}

absl::Status ShaderModule::Edit(absl::FunctionRef<absl::Status(ir::Module&, const Metadata&)> edit) {
  RETURN_IF_ERROR(metadata_status());
  return Change([&](ir::Module& module) -> absl::StatusOr<bool> {
    RETURN_IF_ERROR(edit(module, *metadata()));
    return true;
  });
}

absl::Status ShaderModule::Transact(absl::FunctionRef<absl::Status(ShaderModule&)> changes) {
  ShaderModule changed(*this, module_.CopyWithRoom());
  RETURN_IF_ERROR(changes(changed));
  if (changed.is_edited() && !is_edited()) changed.original_ = std::make_shared<const ShaderModule>(std::move(*this));
  *this = std::move(changed);
  return absl::OkStatus();
}

const ShaderModule* ShaderModule::Unedited(
    absl::FunctionRef<absl::StatusOr<std::string>(const ir::Module&)> encode) const {
  if (!is_edited()) return this;
  if (original_ == nullptr) return nullptr;
  const ir::Module& before = original_->module_;
  const bool is_rebound = metadata() != nullptr && original_->metadata() != nullptr &&
                          !HaveTheSameBindings(original_->metadata()->resources, metadata()->resources);
  if (is_rebound || before.CountInsts() != module_.CountInsts()) return nullptr;
  if (ir::Fingerprint(before).Matches(module_)) return original();

  // An instruction that was erased and made again has another id, but the same encoding.
  ir::Module with_hints = module_;
  with_hints.hints = before.hints;
  const absl::StatusOr<std::string> bitcode = encode(with_hints);
  return bitcode.ok() && bitcode == encode(before) ? original() : nullptr;
}

}  // namespace dxilkit::dxil
