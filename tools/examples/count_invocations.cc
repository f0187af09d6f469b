// Instruments a shader: each invocation adds one to the first word of a new UAV at u0, space99. A root signature in the
// container must cover that register.
//
// usage: count_invocations IN OUT
#include "dxilkit/shader.h"
#include "example_files.h"

using dxilkit::Type;
using dxilkit::Value;

absl::Status AddCounter(dxilkit::Editor& editor) {
  editor.AddResource({.name = "invocations", .type = "RWByteAddressBuffer", .binding = "u0,space99"});
  const Value add = editor.Int32(0);
  const Value byte_offset = editor.Int32(0);
  const Value unused = editor.Undef(Type::Int32());
  for (const Value entry : editor.EntryPoints()) {
    editor.InsertAtStart(entry);
    editor.Op("AtomicBinOp", {editor.Handle("invocations"), add, byte_offset, unused, unused, editor.Int32(1)});
  }
  return editor.status();
}

absl::StatusOr<dxilkit::Shader> Instrument(const char* path) {
  absl::StatusOr<dxilkit::Shader> shader = LoadFile(path);
  if (!shader.ok()) return shader;
  if (const absl::Status status = shader->Edit(AddCounter); !status.ok()) return status;
  // Saving updates the shader flags, the binding tables, reflection and both hashes.
  return shader;
}

int main(int argc, char** argv) { return argc == 3 ? SaveFile(Instrument(argv[1]), argv[2]) : 2; }
