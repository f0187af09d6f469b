// A shader as a value: load it from any input, inspect it, change it, then save or print it.
//
// Ownership: a Shader owns all that it holds and keeps no reference to its input. Copies are independent. One that has
// been moved from may only be assigned to or destroyed.
// Errors: statuses read "file:line:column: error: cause" for text and "file: error: part: place: cause" for binary
// input. The code is RESOURCE_EXHAUSTED past a limit and INVALID_ARGUMENT for bad input. A change that fails leaves
// the shader as it was. Nothing prints, exits or aborts; the only exception thrown is std::bad_alloc.
// Threads: any number may call const members and the free functions; a change needs the shader to itself.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "dxilkit/code.h"
#include "dxilkit/editor.h"
#include "dxilkit/formats.h"
#include "dxilkit/passes.h"
#include "dxilkit/reflection.h"
#include "dxilkit/validation.h"

namespace dxilkit {

namespace detail {
struct ShaderState;
}  // namespace detail

// Such as "1.0.0".
std::string_view LibraryVersion();

class Shader {
 public:
  // Takes a container, program part, bitcode, PDB, C header or text.
  static absl::StatusOr<Shader> Load(std::string_view bytes, const LoadOptions& options = {});
  // Takes a listing without a trailer, such as `dxc -dumpbin` prints, and all that it lacks from the compiled shader
  // that it was printed from. A listing with a trailer keeps that. Either way, saving excuses the faults of `original`.
  static absl::StatusOr<Shader> LoadWithPartsFrom(std::string_view text, std::string_view original,
                                                  const LoadOptions& options = {});

  Shader(const Shader& other);
  Shader(Shader&& other) noexcept;
  Shader& operator=(Shader other) noexcept;
  ~Shader();

  InputKind input_kind() const;
  // False for a root signature alone.
  bool has_module() const;
  // Whether it came with a container's parts: from a container, a PDB, or text with a trailer.
  bool has_parts() const;

  // Entry points, signatures, resources and parts.
  absl::StatusOr<Reflection> Reflect() const;
  // Empty without a module.
  Code code() const;
  // As it was loaded, or after a change, with the repairs that saving would make.
  absl::StatusOr<Validation> Validate(const ValidateOptions& options = {}) const;

  // Runs `edit`, then verifies the result.
  absl::Status Edit(const std::function<absl::Status(Editor&)>& edit);
  // `passes` are names with commas between, such as "legalize,strip-debug".
  absl::Status RunPasses(std::string_view passes, const PassOptions& options = {});
  // `resource` is a name, or a register such as "t3" or "t3,space1"; `binding` is a register of the same class.
  absl::Status MoveResource(std::string_view resource, std::string_view binding);
  // Gives a line for each resource that it removed.
  absl::StatusOr<std::vector<std::string>> RemoveUnusedResources();

  // A shader that was not changed is saved as it came, unless another producer, such as Mesa, encoded its module
  // otherwise than DXC does: that is encoded anew, with a note. After a change, derived state is repaired, every part
  // follows the module and the container is signed, but only if it passes strict validation. A fault that the shader
  // had when it was loaded, or that LoadOptions::allowed_rules names, is a warning.
  absl::StatusOr<Saved> Save(const SaveOptions& options = {}) const&;
  // Spares a copy of the module.
  absl::StatusOr<Saved> Save(const SaveOptions& options = {}) &&;
  // The listing of a changed shader is that of the container that Save gives, with or without `verbatim`.
  absl::StatusOr<std::string> Print(TextForm form = TextForm::kLossless, bool verbatim = false) const;
  // The control-flow graphs, in Graphviz's language.
  absl::StatusOr<std::string> PrintGraph() const;

 private:
  friend struct detail::ShaderState;
  explicit Shader(std::unique_ptr<detail::ShaderState> state);
  std::unique_ptr<detail::ShaderState> state_;
};

// Load and Print. Text is refused, with a message that says so.
absl::StatusOr<std::string> Disassemble(std::string_view bytes, TextForm form = TextForm::kLossless,
                                        const LoadOptions& options = {});
// The same in pieces, which is quicker for a long listing. After a failure, `write` may have had its start. With
// LoadOptions::on_threads the calls may come from any of the threads, one after another.
absl::Status DisassembleTo(const std::function<void(std::string_view piece)>& write, std::string_view bytes,
                           TextForm form = TextForm::kLossless, const LoadOptions& options = {});
// Load and Save.
absl::StatusOr<Saved> Assemble(std::string_view text, const SaveOptions& save = {}, const LoadOptions& options = {});

// Appends the blocks and records of each module in a binary input. After a fault, `out` holds all that came before it.
absl::Status DumpRecords(std::string_view bytes, const LoadOptions& options, std::string& out);
// A text file's characters in UTF-8, without a mark. It is UTF-8 already, or UTF-16 with its mark.
absl::StatusOr<std::string> DecodeText(std::string_view bytes);
// A listing with ANSI colour codes added.
std::string Colorize(std::string_view listing);
// For a terminal: spells control characters as \XX, but for those in `kept`. Messages and notes need none of it.
std::string EscapeControls(std::string_view text, std::string_view kept = "\n\t");

}  // namespace dxilkit
