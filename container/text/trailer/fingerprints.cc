#include "container/text/trailer/fingerprints.h"

#include <array>

#include "container/format/bytes.h"
#include "fmt/format.h"

namespace dxilkit::container {
namespace {

class Fields {
 public:
  template <typename... Numbers>
  void Words(Numbers... numbers) {
    (writer_.U32(static_cast<uint32_t>(numbers)), ...);
  }
  void Strings(std::initializer_list<std::string_view> strings) {
    for (const std::string_view bytes : strings) {
      Words(bytes.size());
      writer_.Bytes(bytes);
    }
  }
  std::string TakeFingerprint() { return Fingerprint(Md5(writer_.Take())); }

 private:
  ByteWriter writer_;
};

// FNV-1a's step, on words.
constexpr uint64_t kChecksumStart = 0xCBF29CE484222325;
constexpr uint64_t Mixed(uint64_t state, uint64_t word) { return (state ^ word) * 0x100000001B3; }

// From their keywords, since the order of the enum is no part of the format.
constexpr std::array<uint64_t, ir::kOpcodeCount> kOpcodeWords = [] {
  std::array<uint64_t, ir::kOpcodeCount> words{};
  for (size_t i = 0; i < words.size(); ++i) {
    words[i] = kChecksumStart;
    for (const char letter : ir::kOpcodes[i].keyword) words[i] = Mixed(words[i], static_cast<uint8_t>(letter));
  }
  return words;
}();

}  // namespace

std::string ChecksumOfCode(const ir::Module& module) {
  uint64_t state = kChecksumStart;
  for (const ir::GlobalId function : module.functions) {
    const ir::Function& body = module[function].body;
    for (const ir::BlockId block : body.blocks()) {
      for (ir::InstId id = body[block].first; id; id = body[id].next) {
        const ir::Inst& inst = body[id];
        uint64_t word = kOpcodeWords[inst.opcode];
        for (const ir::Value operand : body.OperandSpan(inst)) {
          if (module.Is(operand, ir::ConstantKind::kInt) || module.Is(operand, ir::ConstantKind::kFloat))
            word = Mixed(word, module.constants[operand].bits);
        }
        state = Mixed(state, word);
      }
    }
  }
  return fmt::format("{:016x}", state);
}

std::string FingerprintOf(const Settings& settings) {
  Fields fields;
  fields.Strings({settings.root_signature ? settings.root_signature->Serialize() : ""});
  fields.Words(settings.names.size());
  for (const ResourceName& name : settings.names) {
    fields.Words(name.binding.resource_class, name.id, name.binding.slot, name.binding.space);
    fields.Strings({name.name});
  }
  for (const Subobject& item : settings.subobjects.value_or(std::vector<Subobject>())) {
    fields.Words(item.kind, item.flags, item.max_payload_bytes, item.max_attribute_bytes, item.max_recursion_depth,
                 item.hit_group_type, item.exports.size());
    fields.Strings(
        {item.name, item.any_hit, item.closest_hit, item.intersection, item.associated, item.root_signature});
    for (const std::string& name : item.exports) fields.Strings({name});
  }
  return fields.TakeFingerprint();
}

std::string PinOf(const Trailer& trailer) {
  Fields fields;
  const auto& [stage, hash, tables, counts] = trailer.printed;
  fields.Strings({stage, hash, tables, trailer.module_fingerprint, trailer.settings_fingerprint,
                  trailer.container_fingerprint, trailer.hints.PackNumbers(),
                  trailer.digest ? BytesOf(*trailer.digest) : ""});
  fields.Words(counts[0], counts[1], counts[2], trailer.minor_version, trailer.hints.attachment_kinds.size());
  for (const std::string& kind : trailer.hints.attachment_kinds) fields.Strings({kind});
  for (const PlannedPart& part : trailer.parts) {
    fields.Words(part.code, part.source, part.bitcode_offset);
    fields.Strings({part.data});
  }
  if (!trailer.code_checksum.empty()) fields.Strings({trailer.code_checksum});
  return fields.TakeFingerprint();
}

}  // namespace dxilkit::container
