// Instruments a shader or library: before each access to a buffer, it compares the index with the buffer's size. One
// that is past the end adds one to the first word of a new UAV at u0, space99, and leaves its number in the second. The
// root signature, if there is one, gets that UAV. Prints each number with its place in the source.
//
// usage: check_bounds IN OUT
#include <algorithm>

#include "dxilkit/analysis.h"
#include "dxilkit/patch.h"
#include "example_files.h"

using dxilkit::Type;
using dxilkit::Value;

// Which operand is the index. The handle is always operand 1.
size_t IndexOperandOf(std::string_view operation) {
  if (operation == "AtomicBinOp") return 3;
  const bool is_access = operation.starts_with("RawBuffer") || operation == "BufferLoad" || operation == "BufferStore";
  return is_access || operation == "AtomicCompareExchange" ? 2 : 0;
}

// A shader may not ask for the size of a tbuffer, and Direct3D knows none for a buffer that a root descriptor binds.
bool HasSize(const dxilkit::ReflectedBinding& buffer, const dxilkit::ReflectedRootSignature& root) {
  if (buffer.kind == "TBuffer") return false;
  using Parameter = dxilkit::ReflectedRootParameter;
  const Parameter::Type type = buffer.resource_class == "UAV" ? Parameter::Type::kUav : Parameter::Type::kSrv;
  return buffer.binding.empty() || std::ranges::none_of(root.parameters, [&](const Parameter& parameter) {
           return parameter.type == type && parameter.space == buffer.space &&
                  parameter.first_register == buffer.first_register;
         });
}

int AddChecks(dxilkit::Editor& editor, const dxilkit::ReflectedRootSignature& root) {
  const dxilkit::Handles handles(editor);
  int count = 0;
  for (const Value access : editor.Instructions()) {
    const size_t index_operand = IndexOperandOf(editor.OperationOf(access));
    if (index_operand == 0) continue;
    const std::vector<Value> operands = editor.Operands(access);
    const auto target = handles.TargetOf(operands[1]);
    if (!target || !target->resource.type.ends_with("Buffer")) continue;
    const bool has_size = HasSize(target->resource, root);
    if (has_size && ++count == 1)
      editor.AddResource({.name = "bounds_log", .type = "RWByteAddressBuffer", .binding = "u0,space99"});
    std::cout << (has_size ? std::to_string(count) : "unchecked, for want of a size") << ": " << target->resource.name;
    for (const dxilkit::SourceLocation& place : editor.SourceOf(access))
      std::cout << ' ' << place.file << ':' << place.line;
    std::cout << '\n';
    if (!has_size) continue;

    const Value rest = editor.SplitBlock(access);
    const Value report = editor.AddBlock();
    // In the unit of the index: bytes of a raw buffer, and elements of any other.
    const Value size = editor.Extract(editor.Op("GetDimensions", {operands[1], editor.Undef(Type::Int32())}), 0);
    editor.Branch(editor.Compare("icmp ult", operands[index_operand], size), rest, report);
    editor.InsertAtEnd(report);
    const Value log = editor.Handle("bounds_log");
    editor.ResourceAtomic(dxilkit::AtomicOp::kAdd, log, {editor.Int32(0)}, editor.Int32(1));
    editor.ResourceAtomic(dxilkit::AtomicOp::kExchange, log, {editor.Int32(4)}, editor.Int32(count));
    editor.Branch(rest);
  }
  return count;
}

absl::StatusOr<dxilkit::Shader> Instrument(const char* path) {
  absl::StatusOr<dxilkit::Shader> shader = LoadFile(path);
  const absl::StatusOr<dxilkit::Reflection> reflection = shader.ok() ? shader->Reflect() : shader.status();
  if (!reflection.ok()) return reflection.status();
  int count = 0;
  absl::Status status = shader->Edit([&](dxilkit::Editor& editor) {
    count = AddChecks(editor, reflection->root_signature_data.value_or(dxilkit::ReflectedRootSignature()));
    return editor.status();
  });
  if (status.ok() && count != 0 && reflection->root_signature_data)
    status = ApplyPatch({.root_signature_clauses = "DescriptorTable(UAV(u0, space = 99))"}, *shader);
  if (!status.ok()) return status;
  return shader;
}

int main(int argc, char** argv) { return argc == 3 ? SaveFile(Instrument(argv[1]), argv[2]) : 2; }
