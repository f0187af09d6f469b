// A shader as a value: loaded from any input, edited through its module, then saved or printed.
//
// A shader that was not edited is saved as it came, whatever is wrong with it, but in DXC's encoding. After an edit,
// derived state is repaired, an invalid shader is refused, and every part of the container follows the module. Errors
// read "file: error: part DXIL: cause" for binary input and "file:line:column: error: cause" for text. See also
// dxilkit/parts.h, for work on parts alone, and reflect/reflection.h.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "container/build/retained.h"
#include "container/format/input/input.h"
#include "container/text/listing/header_comments.h"
#include "dxilkit/validation.h"
#include "ir/support/limits.h"
#include "ir/text/output.h"
#include "passes/validate/report.h"

namespace dxilkit::container {

struct Trailer;

class Shader {
 public:
  // Takes a container, program part, bitcode, PDB, C header or text. The result does not refer to `bytes`.
  static absl::StatusOr<Shader> Load(std::string_view bytes, const LoadOptions& options = {});
  // Positions in text cost a little time and memory, and let the checks after an edit name lines and columns.
  static absl::StatusOr<Shader> Load(const Input& input, const LoadOptions& options, bool keep_positions = true);
  // Text without a trailer, as if it had that of the compiled shader `original`.
  static absl::StatusOr<Shader> LoadWithPartsFrom(std::string_view text, std::string_view original,
                                                  const LoadOptions& options = {});
  // Counts as edited, as does text without a trailer.
  static Shader FromModule(ir::Module module, const LoadOptions& options = {});

  InputKind input_kind() const { return input_kind_; }
  // Without `on_note`, so that what is loaded or printed with them repeats no note.
  const LoadOptions& options() const { return options_; }
  // Whether it came from a container, a PDB, or text whose trailer lists parts.
  bool has_parts() const { return retained_.container.has_value(); }
  // Its bytes, or null: those that the module states, else the data of RTS0.
  const std::string* root_signature() const;
  absl::StatusOr<std::vector<Subobject>> Subobjects() const;

  // False for a root signature alone. The module is ILDB's if the container has that part, else DXIL's.
  bool has_module() const { return shader_.has_value(); }
  // Fails, saying what the input holds instead, unless has_module().
  absl::Status ExpectModule() const;
  const dxil::ShaderModule& owner() const { return *shader_; }
  const ir::Module& module() const { return shader_->module(); }

  // The module that has the names and layouts of the resources as they are now: STAT's, or else a copy of its own.
  absl::StatusOr<ReflectionModule> NamedModule() const;

  // Those that only STAT holds.
  std::vector<ResourceName> MissingNames() const;

  // A failure leaves the shader as it was. `names` are those that only STAT holds, as of before the change.
  using Changes = absl::FunctionRef<absl::Status(dxil::ShaderModule& shader, const std::vector<ResourceName>& names)>;
  absl::Status Change(Changes changes, ResourceChange effect = ResourceChange::kAny);
  // `resource` is a name, or a register such as "t3" or "t3,space1"; `binding` is a register of the same class.
  absl::Status MoveResource(std::string_view resource, std::string_view binding);
  // In order, but only the end must be free of overlap. A resource that is not there is NOT_FOUND.
  using Move = std::pair<std::string_view, std::string_view>;
  absl::Status MoveResources(absl::Span<const Move> moves);
  // The text is in HLSL's syntax. Appending to no root signature does nothing but note that.
  absl::Status SetRootSignature(std::string_view text, bool appends);
  // Gives a line for each resource that it removed.
  absl::StatusOr<std::vector<std::string>> RemoveUnusedResources();

  // `intern` only adds to the module's pool of constants, which is no edit. It needs a module.
  void InternConstants(absl::FunctionRef<void(ir::Module&)> intern) { shader_->InternConstants(intern); }

  uint64_t change_count() const { return shader_ ? shader_->change_count() : 0; }
  // Whether a call of Change has edited it.
  bool was_changed() const { return was_changed_; }
  const Notes& notes() const { return notes_; }
  Notes& notes() { return notes_; }

  // As it was loaded, or after a change, as it would be saved.
  absl::StatusOr<Validation> Validate(const ValidateOptions& options = {}) const;

  absl::StatusOr<Saved> Save(const SaveOptions& options = {}) const& { return Save(options, notes_); }
  // `notes` hears in place of the shader's own.
  absl::StatusOr<Saved> Save(const SaveOptions& options, Notes notes) const&;
  // Spares a copy of the module.
  absl::StatusOr<Saved> Save(const SaveOptions& options = {}) &&;
  // The listing of an edited shader is that of the container that Save gives. A `sink` takes the start of
  // a long one, and the result is the rest.
  absl::StatusOr<std::string> Print(TextForm form, bool verbatim = false, const text::Sink& sink = {}) const;

 private:
  // The original of LoadWithPartsFrom.
  struct Lender {
    std::string bytes;
    std::string array_name;
  };

  Shader(InputKind kind, const LoadOptions& options)
      : options_{options.file_name,      Bounded(options.limits), {}, options.allowed_rules, {}, options.on_threads,
                 options.will_be_linked, options.indexes_code},
        input_kind_(kind),
        notes_(options) {}

  absl::Status LoadBinary(const Input& input);
  // `lent` is a listing whose trailer stands in for the one that the text lacks.
  absl::Status LoadText(std::string_view text, bool keep_positions, std::optional<std::string_view> lent = {});

  // The container inside a PDB is no shader, so saving does not build on it.
  bool has_own_container() const { return retained_.container && input_kind_ != InputKind::kPdb; }
  // The module as it was loaded; null if there is none, or it or a setting was edited.
  const dxil::ShaderModule* Unedited() const;
  // Its bitcode, and if `container` is given, that with this bitcode in it. Notes if the input had other bytes.
  absl::StatusOr<std::string> Encode(const dxil::ShaderModule& unedited, Container* container, Notes& notes) const;

  // `unedited` is the result of Unedited(). The first does not change the shader; it says when it is enough.
  bool CanSaveAsLoaded(const dxil::ShaderModule* unedited, SaveFormat format) const;
  absl::StatusOr<std::string> SaveAsLoaded(const dxil::ShaderModule* unedited, SaveFormat format, Notes& notes) const;
  absl::StatusOr<std::string> SaveAnew(const dxil::ShaderModule* unedited, const SaveOptions& options, Notes& notes);
  absl::StatusOr<Saved> Finish(absl::StatusOr<std::string> bytes, const SaveOptions& options, Notes& notes) const;
  absl::StatusOr<Trailer> Describe(const dxil::ShaderModule* unedited, const dxil::ShaderModule* reflection,
                                   Notes& notes) const;
  absl::StatusOr<std::string> PrintAsLoaded(const dxil::ShaderModule* unedited, TextForm form,
                                            const text::Sink& sink) const;

  // In shader_validate.cc. Repair needs a sound module that is prepared for edits.
  absl::Status Repair(Notes& notes);
  absl::Status RepairAndCheck(bool takes_settings, Notes& notes);
  // After that. A library for a linker passes it unfinished, but a signature says that all rules hold.
  absl::StatusOr<bool> MayBeSigned() const;
  // The root signature and subobjects.
  void CheckSettings(passes::Report& report) const;
  // What saving would find in the shader as it came, with these parts; nothing if that is not at hand.
  passes::Report FaultsOfOriginal(const std::optional<Container>& parts) const;

  LoadOptions options_;
  InputKind input_kind_;
  Notes notes_;
  std::optional<dxil::ShaderModule> shader_;
  Retained retained_;
  bool is_digest_true_ = false;
  bool has_edited_settings_ = false;
  bool was_changed_ = false;
  std::shared_ptr<const Lender> lender_;
  std::string bare_bitcode_;                // Of an input without a container, to tell whether we encode it otherwise.
  std::optional<HeaderComments> comments_;  // Of text with no trailer that lists parts.
};

// Load and Print. Text is refused, with a message that says so.
absl::StatusOr<std::string> Disassemble(std::string_view bytes, TextForm form = TextForm::kLossless,
                                        const LoadOptions& options = {}, const text::Sink& sink = {});
// Load and Save.
absl::StatusOr<Saved> Assemble(std::string_view text, const SaveOptions& save = {}, const LoadOptions& options = {});
// Appends the blocks and records of each module in a binary input. After a fault, `out` holds all that came before it.
absl::Status DumpRecords(std::string_view bytes, const LoadOptions& options, std::string& out);

}  // namespace dxilkit::container
