#include "container/format/modules.h"

#include <utility>

#include "bitcode/read/reader.h"
#include "container/format/program.h"
#include "container/format/small_parts.h"
#include "ir/support/status.h"

namespace dxilkit::container {

std::optional<PartCode> MainPart(const Container& container) {
  for (const PartCode code : {PartCode::kDebugProgram, PartCode::kProgram}) {
    if (container.Has(code)) return code;
  }
  return std::nullopt;
}

bool IsPreDxil(const Container& container) {
  return !MainPart(container) &&
         (container.Has(PartCode::kShaderModel4Code) || container.Has(PartCode::kShaderModel5Code));
}

absl::Status NoModuleError(const Container& container, InputKind kind) {
  if (IsPreDxil(container)) {
    return Error(
        "this is a pre-DXIL shader (DXBC byte code of shader model 4 or 5, as fxc writes); it has no DXIL part");
  }
  if (kind == InputKind::kPdb) {
    return Error("this is a slim PDB, as dxc -Zs writes: it holds sources and arguments, but no module");
  }
  if (kind == InputKind::kReflection) {
    return Error("this is reflection, as dxc -Fre writes: it has no code, but dxil-container info shows what it holds");
  }
  if (container.parts.size() == 1 && container.Has(PartCode::kRootSignature)) {
    return Error("this is a root signature alone; it has no module");
  }
  return Error("this container has no module: it has neither a DXIL nor an ILDB part");
}

absl::StatusOr<ir::Module> ReadPartModule(const Container& container, PartCode code, const Limits& limits) {
  const absl::StatusOr<Program> program = Program::Parse(*container.Find(code));
  RETURN_IF_ERROR(InPart(code, program.status()));
  absl::StatusOr<ir::Module> module = bitcode::ReadModule(program->bitcode, limits);
  RETURN_IF_ERROR(InPart(code, module.status()));
  return module;
}

absl::StatusOr<ReflectionModule> ReadReflectionModule(const Container& container, const Limits& limits) {
  const std::string* data = container.Find(PartCode::kReflection);
  if (data == nullptr || !Program::HasMark(*data)) return ReflectionModule();
  ASSIGN_OR_RETURN(ir::Module module, ReadPartModule(container, PartCode::kReflection, limits));
  return std::make_shared<const dxil::ShaderModule>(std::move(module));
}

bool HoldsBitcode(std::string_view stored, std::string_view bitcode) {
  return stored.starts_with(bitcode) && stored.find_first_not_of('\0', bitcode.size()) == std::string_view::npos;
}

std::optional<size_t> FindBitcode(std::string_view data, std::string_view bitcode) {
  const absl::StatusOr<Program> program = Program::Parse(data);
  if (!program.ok() || !HoldsBitcode(program->bitcode, bitcode)) return std::nullopt;
  return static_cast<size_t>(program->bitcode.data() - data.data());
}

void ReplaceProgram(Container& container, PartCode code, std::string data) {
  if (container.Has(code) && container.Has(PartCode::kShaderHash)) {
    const absl::StatusOr<Program> before = Program::Parse(*container.Find(code));
    const absl::StatusOr<Program> after = Program::Parse(data);
    const absl::StatusOr<HashPart> hash = HashPart::Parse(*container.Find(PartCode::kShaderHash));
    if (before.ok() && after.ok() && hash.ok() && hash->digest == Md5(before->bitcode)) {
      container.Set(PartCode::kShaderHash, HashPart{hash->flags, Md5(after->bitcode)}.Serialize());
    }
  }
  container.Set(code, std::move(data));
}

absl::Status ReplaceBitcode(Container& container, PartCode code, std::string_view bitcode) {
  const absl::StatusOr<Program> program = Program::Parse(*container.Find(code));
  RETURN_IF_ERROR(InPart(code, program.status()));
  ReplaceProgram(container, code, Program{program->header, bitcode}.Serialize());
  return absl::OkStatus();
}

}  // namespace dxilkit::container
