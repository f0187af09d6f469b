// A shader as a value: loaded from any input, edited through its module, then saved or printed.
//
// A shader that was not edited is saved as it came, whatever is wrong with it. After an edit, derived state is
// repaired, half-made edits are refused, and every part of the container follows the module.
// Errors read "file: error: part DXIL: cause" for binary input and "file:line:column: error: cause" for text.
// See also part_edits.h, for work on parts alone, and reflection/reflection.h.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/build/retained.h"
#include "container/format/container.h"
#include "container/format/input/input.h"
#include "dxilkit/formats.h"
#include "ir/module.h"

namespace dxilkit::container {

class Shader {
 public:
  // Takes a container, program part, bitcode, PDB, C header or text. The result does not refer to `bytes`.
  static absl::StatusOr<Shader> Load(std::string_view bytes, const LoadOptions& options = {});
  // Positions in text cost a little time and memory, and let the checks after an edit name lines and columns.
  static absl::StatusOr<Shader> Load(const Input& input, const LoadOptions& options, bool keep_positions = true);
  // Counts as edited, as does text without a trailer.
  static Shader FromModule(ir::Module module, const LoadOptions& options = {});

  InputKind input_kind() const { return input_kind_; }
  const LoadOptions& options() const { return options_; }

  // Whether it came from a container, a PDB, or text whose trailer lists parts.
  bool has_parts() const { return retained_.container.has_value(); }

  // False for a root signature alone. The module is ILDB's if the container has that part, else DXIL's.
  bool has_module() const { return module_.has_value(); }
  // Fails, saying what the input holds instead, unless has_module().
  absl::Status ExpectModule() const;
  const ir::Module& module() const { return *module_; }
  // Ask again for each pass or edit: names that only STAT holds follow their resources from one call to the next.
  ir::Module& mutable_module();
  // Whether the module, or a setting in the trailer, differs from what was loaded. May encode the module to tell.
  bool IsEdited() const;

  // Such as "t3,space1", by a name in the module or in STAT; empty if there is none.
  std::string RegisterOfResource(std::string_view name) const;
  // `resource` is a name, or a register such as "t3" or "t3,space1"; `binding` is a register of the same class.
  absl::Status MoveResource(std::string_view resource, std::string_view binding);
  // Gives a line for each resource that it removed.
  absl::StatusOr<std::vector<std::string>> RemoveUnusedResources();

  absl::StatusOr<Saved> Save(const SaveOptions& options = {}) const&;
  // Spares a copy of the module.
  absl::StatusOr<Saved> Save(const SaveOptions& options = {}) &&;

  // The listing of an edited shader is that of the container that Save gives.
  absl::StatusOr<std::string> Print(TextForm form, bool verbatim = false) const;

 private:
  enum class State : uint8_t {
    kEncoded,  // Not edited, and the retained container holds the module's own encoding.
    kLoaded,   // Not edited.
    kTouched,  // mutable_module() was called.
    kEdited,
  };

  // What the module was like before the first call of mutable_module().
  struct Baseline {
    Digest bitcode_hash{};
    ir::EncodingHints hints;
  };

  // The container inside a PDB is no shader, so saving does not build on it.
  bool has_own_container() const { return retained_.container && input_kind_ != InputKind::kPdb; }
  absl::StatusOr<dxil::ResourceTable> NamedResources() const;
  absl::Status LoadBinary(const Input& input);
  absl::Status LoadText(std::string_view text, bool keep_positions);
  // The bitcode of a module that was touched, if it is still the same.
  std::optional<std::string> EncodeIfUnchanged() const;
  // Nothing if the shader was edited, or needs a new container: that is SaveAnew's job.
  absl::StatusOr<std::optional<Saved>> SaveAsLoaded(SaveFormat format) const;
  absl::StatusOr<Saved> SaveAnew(const SaveOptions& options);
  absl::StatusOr<Saved> Finish(absl::StatusOr<Saved> saved, const SaveOptions& options) const;
  absl::StatusOr<std::string> PrintAsLoaded(TextForm form) const;

  LoadOptions options_;
  InputKind input_kind_ = InputKind::kText;
  State state_ = State::kEdited;
  std::optional<ir::Module> module_;
  Baseline baseline_;
  Retained retained_;
};

// Load and Print. Text is refused, with a message that says so.
absl::StatusOr<std::string> Disassemble(std::string_view bytes, TextForm form = TextForm::kLossless,
                                        const LoadOptions& options = {});

// Load and Save.
absl::StatusOr<Saved> Assemble(std::string_view text, const SaveOptions& save = {}, const LoadOptions& options = {});

// Appends the blocks and records of each module in a binary input. After a fault, `out` holds all that came before it.
absl::Status DumpRecords(std::string_view bytes, const LoadOptions& options, std::string& out);

}  // namespace dxilkit::container
