// A pass of your own, run together with a built-in one: it clamps every float that a shader outputs to [0, 1].
//
// usage: custom_pass IN OUT
#include "dxilkit/shader.h"
#include "example_files.h"

using dxilkit::Type;
using dxilkit::Value;

absl::Status SaturateOutputs(dxilkit::Editor& editor) {
  constexpr size_t kStoredValue = 4;  // After the opcode, output, row and column.
  for (const Value instruction : editor.Instructions()) {
    if (editor.OperationOf(instruction) != "StoreOutput") continue;
    const Value value = editor.Operands(instruction)[kStoredValue];
    if (editor.TypeOf(value) != Type::Float() || editor.OperationOf(value) == "Saturate") continue;
    editor.InsertBefore(instruction);
    editor.SetOperand(instruction, kStoredValue, editor.Op("Saturate", {value}));
  }
  return editor.status();
}

absl::StatusOr<dxilkit::Shader> Transform(const char* path) {
  absl::StatusOr<dxilkit::Shader> shader = LoadFile(path);
  if (!shader.ok()) return shader;
  const absl::Status status = shader->RunPasses("saturate-outputs,remove-dead-code",
                                                {.custom_passes = {{"saturate-outputs", SaturateOutputs}}});
  return status.ok() ? shader : status;
}

int main(int argc, char** argv) { return argc == 3 ? SaveFile(Transform(argv[1]), argv[2]) : 2; }
