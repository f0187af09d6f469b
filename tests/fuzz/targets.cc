#include "tests/fuzz/targets.h"

#include <utility>

#include "bitcode/read/reader.h"
#include "bitcode/stream/format.h"
#include "container/format/container.h"
#include "container/format/input/input.h"
#include "container/format/input/pdb.h"
#include "container/format/program.h"
#include "container/format/root_signature/text.h"
#include "container/shader.h"
#include "ir/text/parser.h"
#include "tests/fuzz/properties.h"

namespace dxilkit::fuzz {
namespace {

using Seeds = std::vector<std::string>;

std::vector<container::Part> PartsOf(std::string_view file) {
  const absl::StatusOr<container::Input> input = container::Input::Identify(file, {});
  absl::StatusOr<container::Container> parsed = input.ok() ? input->ParseContainer() : input.status();
  return parsed.ok() ? std::move(parsed->parts) : std::vector<container::Part>();
}

bool IsText(std::string_view file) {
  const absl::StatusOr<container::Input> input = container::Input::Identify(file, {});
  return input.ok() && input->kind() == InputKind::kText;
}

Seeds ContainerSeeds(std::string_view file) {
  const bool fits =
      !file.starts_with(container::kPdbSignature) && (!PartsOf(file).empty() || container::Program::Parse(file).ok());
  return fits ? Seeds{std::string(file)} : Seeds();
}

Seeds PdbSeeds(std::string_view file) {
  if (file.starts_with(container::kPdbSignature)) return {std::string(file)};
  return file.starts_with(container::kContainerMagic) ? Seeds{WrapInPdb(file)} : Seeds();
}

Seeds BitcodeSeeds(std::string_view file) {
  if (file.starts_with(bitcode::kMagic)) return {std::string(file)};
  Seeds seeds;
  for (const container::Part& part : PartsOf(file)) {
    if (const auto program = container::Program::Parse(part.data); program.ok()) seeds.emplace_back(program->bitcode);
  }
  return seeds;
}

Seeds ModernSeeds(std::string_view file) { return bitcode::IsModernBitcode(file) ? Seeds{std::string(file)} : Seeds(); }

Seeds TextSeeds(std::string_view file) {
  if (IsText(file)) return container::Shader::Load(file).ok() ? Seeds{std::string(file)} : Seeds();
  absl::StatusOr<std::string> listing = container::Disassemble(file);
  return listing.ok() ? Seeds{*std::move(listing)} : Seeds();
}

Seeds RootSignatureSeeds(std::string_view file) {
  for (const container::Part& part : PartsOf(file)) {
    if (part.code != container::PartCode::kRootSignature) continue;
    const auto signature = container::RootSignature::Parse(part.data);
    if (signature.ok()) return {part.data, container::PrintRootSignature(*signature)};
  }
  return {};
}

Seeds PassSeeds(std::string_view file) {
  if (!IsText(file) || !text::ParseModule(file).ok()) return {};
  const bool is_from_clang = file.find("\"hlsl.shader\"") != std::string_view::npos && !file.starts_with(kPassesMark);
  // A file test's expected output is a comment, on which mutations are wasted.
  const std::string seed(file.substr(0, file.find("; OUT:")));
  return {is_from_clang ? std::string(kPassesMark) + "lower\n" + seed : seed};
}

// Listings reach the module's rules, and containers those of the parts.
Seeds ValidationSeeds(std::string_view file) {
  if (IsText(file)) return TextSeeds(file);
  Seeds seeds = ContainerSeeds(file);
  if (const auto shader = container::Shader::Load(file); shader.ok() && shader->has_module()) {
    if (auto listing = shader->Print(TextForm::kPlain); listing.ok()) seeds.push_back(*std::move(listing));
  }
  return seeds;
}

void MutateTextOrContainer(std::string& input, Mutator& mutator) {
  (IsText(input) ? MutateText : MutateContainer)(input, mutator);
}

constexpr Target kTargets[] = {
    {"container", CheckTools, MutateContainer, ContainerSeeds},
    {"pdb", CheckTools, MutatePdb, PdbSeeds},
    {"bitstream", CheckBitstream, MutateBitstream, BitcodeSeeds},
    {"module", CheckModule, MutateModule, BitcodeSeeds},
    {"modern", CheckModernModule, MutateModule, ModernSeeds},
    {"text", CheckText, MutateText, TextSeeds},
    {"root_signature", CheckRootSignature, MutateRootSignature, RootSignatureSeeds},
    {"passes", CheckPasses, MutatePassInput, PassSeeds},
    {"validate", CheckValidation, MutateTextOrContainer, ValidationSeeds},
};

}  // namespace

std::span<const Target> AllTargets() { return kTargets; }

const Target* FindTarget(std::string_view name) {
  for (const Target& target : kTargets) {
    if (target.name == name) return &target;
  }
  return nullptr;
}

}  // namespace dxilkit::fuzz
