// The one owner of a shader's module, of the typed view of its metadata, and of the fact that it was edited. Every
// change goes through it, so the view is never stale and encoding hints never outlive the module that they fit.
#pragma once

#include <memory>
#include <string>

#include "absl/functional/function_ref.h"
#include "ir/diagnostic.h"
#include "ir/dxil/analysis/requirements.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"
#include "ir/support/status.h"

namespace dxilkit::dxil {

class ShaderModule {
 public:
  // The module need not be a shader. One that is not as it was compiled, such as new text, `is_edited`.
  explicit ShaderModule(ir::Module module, bool is_edited = false);

  const ir::Module& module() const { return module_; }
  // Null if the metadata is missing or malformed. The other two then say why.
  const Metadata* metadata() const { return metadata_->ok() ? &**metadata_ : nullptr; }
  const absl::Status& metadata_status() const { return metadata_->status(); }
  const ir::Diagnostic& metadata_fault() const { return fault_; }

  // Repair, validation and the parts all ask what the code requires, and finding out takes a walk over it. This keeps
  // the answer until the next change. The module must pass ir::Verify.
  void LearnRequirements();
  // Null unless they were learnt, and there is metadata.
  const Requirements* requirements() const { return requirements_.get(); }

  // `change` returns whether it may have changed the module. After a failure the object is fit only to be discarded.
  absl::Status Change(absl::FunctionRef<absl::StatusOr<bool>(ir::Module&)> change);
  // The same for an edit that needs the view, which stays as it was until `edit` has returned.
  absl::Status Edit(absl::FunctionRef<absl::Status(ir::Module&, const Metadata&)> edit);
  // Runs `changes` on a copy, which takes this one's place only if they succeed.
  absl::Status Transact(absl::FunctionRef<absl::Status(ShaderModule&)> changes);
  // `intern` only adds to the pool of constants, which is no edit.
  void InternConstants(absl::FunctionRef<void(ir::Module&)> intern) { intern(module_); }
  // For an edit to what stands beside the module, such as the root signature.
  void MarkEdited();

  bool is_edited() const { return change_count_ != 0; }
  uint64_t change_count() const { return change_count_; }
  // As it was before the first transaction that edited it. Null if there was none, or it had been edited already.
  const ShaderModule* original() const { return original_.get(); }
  // This one, or the original if all edits were undone, or else null. Only a close call is settled by `encode`.
  const ShaderModule* Unedited(absl::FunctionRef<absl::StatusOr<std::string>(const ir::Module&)> encode) const;

 private:
  // A copy of `other`, whose module equals `module`.
  ShaderModule(const ShaderModule& other, ir::Module module);
  void ReadView();

  ir::Module module_;
  // Copies share these two, of which the second points into the first.
  std::shared_ptr<const absl::StatusOr<Metadata>> metadata_;
  std::shared_ptr<const Requirements> requirements_;
  ir::Diagnostic fault_;
  uint64_t change_count_ = 0;
  std::shared_ptr<const ShaderModule> original_;
};

}  // namespace dxilkit::dxil
