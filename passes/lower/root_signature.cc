// The pass `lower-root-signature`: clang's !dx.rootsignatures becomes the bytes that a container holds.
#include "container/format/root_signature/root_signature.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "ir/dxil/metadata/metadata.h"
#include "passes/lower/passes.h"

namespace dxilkit::passes {
namespace {

using container::RootParameterType;
using container::RootSignatureVersion;

constexpr std::string_view kRootSignaturesName = "dx.rootsignatures";
// In the orders of RangeType, and of RootParameterType.
constexpr std::string_view kRangeKinds[] = {"SRV", "UAV", "CBV", "Sampler"};
constexpr std::string_view kParameterKinds[] = {"DescriptorTable", "RootConstants", "RootCBV", "RootSRV", "RootUAV"};

// A clause is a node of its kind's name and then numbers. A table has the nodes of its ranges after one number.
class ClauseReader {
 public:
  explicit ClauseReader(const ir::Module& module) : module_(module) {}

  // The first node that made no sense.
  ir::MdId fault() const { return fault_; }

  container::RootSignature Read(ir::MdId definition) {
    container::RootSignature signature;
    const uint64_t version = module_.AsUnsigned(module_.metadata.OperandOrNull(definition, 2)).value_or(0);
    if (version < 1 || version > static_cast<uint64_t>(RootSignatureVersion::k1_2)) Fail(definition);
    signature.version = static_cast<RootSignatureVersion>(version);
    for (const ir::MdId clause : module_.metadata.operands(module_.metadata.OperandOrNull(definition, 1))) {
      if (!clause) {
        Fail(definition);
      } else if (KindOf(clause) == "RootFlags") {
        ReadNumbers(clause, {&signature.flags});
      } else if (KindOf(clause) == "StaticSampler") {
        signature.samplers.push_back(Sampler(clause));
      } else {
        signature.parameters.push_back(Parameter(clause));
      }
    }
    return signature;
  }

 private:
  void Fail(ir::MdId node) {
    if (!fault_) fault_ = node;
  }

  std::string_view KindOf(ir::MdId clause) const {
    return module_.AsString(module_.metadata.OperandOrNull(clause, 0)).value_or("");
  }

  template <typename Kind, size_t kCount>
  Kind ReadKind(ir::MdId clause, const std::string_view (&names)[kCount]) {
    const auto index = static_cast<size_t>(std::ranges::find(names, KindOf(clause)) - std::begin(names));
    if (index == kCount) Fail(clause);
    return static_cast<Kind>(index % kCount);
  }

  // A float gives its bits.
  void ReadNumbers(ir::MdId clause, std::initializer_list<uint32_t*> fields, bool allows_more = false) {
    size_t index = 0;
    for (uint32_t* field : fields) {
      const ir::Value number = module_.metadata.value(module_.metadata.OperandOrNull(clause, ++index));
      if (!module_.Is(number, ir::ConstantKind::kInt) && !module_.Is(number, ir::ConstantKind::kFloat))
        return Fail(clause);
      *field = static_cast<uint32_t>(module_.constants[number].bits);
    }
    if (!allows_more && module_.metadata.operands(clause).size() > index + 1) Fail(clause);
  }

  container::RootParameter Parameter(ir::MdId clause) {
    container::RootParameter parameter{.type = ReadKind<RootParameterType>(clause, kParameterKinds)};
    if (parameter.type != RootParameterType::kTable) {
      uint32_t* last = parameter.type == RootParameterType::kConstants ? &parameter.constant_count : &parameter.flags;
      ReadNumbers(clause, {&parameter.visibility, &parameter.first_register, &parameter.space, last});
      return parameter;
    }
    ReadNumbers(clause, {&parameter.visibility}, /*allows_more=*/true);
    for (size_t index = 2; index < module_.metadata.operands(clause).size(); ++index) {
      const ir::MdId node = module_.metadata.operands(clause)[index];
      if (!node) Fail(clause);
      container::DescriptorRange& range = parameter.ranges.emplace_back();
      range.type = ReadKind<container::RangeType>(node, kRangeKinds);
      ReadNumbers(node, {&range.count, &range.first_register, &range.space, &range.offset, &range.flags});
    }
    return parameter;
  }

  container::StaticSampler Sampler(ir::MdId clause) {
    container::StaticSampler sampler;
    ReadNumbers(clause,
                {&sampler.filter, &sampler.address_u, &sampler.address_v, &sampler.address_w, &sampler.mip_lod_bias,
                 &sampler.max_anisotropy, &sampler.comparison, &sampler.border_color, &sampler.min_lod,
                 &sampler.max_lod, &sampler.first_register, &sampler.space, &sampler.visibility, &sampler.flags});
    return sampler;
  }

  const ir::Module& module_;
  ir::MdId fault_;
};

}  // namespace

bool HasRootSignature(const ir::Module& module, const Census& /*census*/) {
  return module.HasNamed(kRootSignaturesName);
}

absl::Status LowerRootSignature(ir::Module& module, PassContext& context) {
  if (!module.HasNamed(kRootSignaturesName)) return absl::OkStatus();
  ASSIGN_OR_RETURN(dxil::Metadata metadata, MetadataFromLowerEntry(module));
  for (const ir::MdId definition : module.Named(kRootSignaturesName)) {
    if (module.metadata.value(module.metadata.OperandOrNull(definition, 0)).global() != metadata.primary().function) {
      context.Note(module,
                   {.node = definition, .message = "a root signature that is not the entry point's is left out"});
      continue;
    }
    ClauseReader reader(module);
    const container::RootSignature signature = reader.Read(definition);
    if (reader.fault())
      return ir::ToStatus(module,
                          {ir::Diagnostic{.node = reader.fault(),
                                          .message = "this part of a root signature is not as clang 22 writes it"}});
    metadata.root_signature = signature.Serialize();
  }
  module.RemoveNamed(kRootSignaturesName);
  dxil::WriteMetadata(module, metadata);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
