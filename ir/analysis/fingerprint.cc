#include "ir/analysis/fingerprint.h"

#include <bit>
#include <string_view>
#include <type_traits>

namespace dxilkit::ir {
namespace {

class Mixer {
 public:
  template <typename... Parts>
  void Add(const Parts&... parts) {
    (Mix(WordOf(parts)), ...);
  }
  // Each step waits for the one before, so small parts share a word.
  template <typename... Bytes>
  void AddBytes(Bytes... bytes) {
    static_assert(sizeof...(bytes) <= sizeof(uint64_t) && ((sizeof bytes == 1) && ...));
    uint64_t word = 0;
    ((word = word << 8 | WordOf(bytes)), ...);
    Mix(word);
  }
  template <typename High, typename Low, typename... Rest>
  void AddPairs(High high, Low low, Rest... rest) {
    static_assert(sizeof high == sizeof(uint32_t) && sizeof low == sizeof(uint32_t));
    Mix(WordOf(high) << 32 | WordOf(low));
    if constexpr (sizeof...(rest) != 0) AddPairs(rest...);
  }
  template <typename List>
  void AddAll(const List& list) {
    if constexpr (sizeof list[0] == sizeof(uint32_t)) {
      const size_t odd = list.size() % 2;
      Mix(uint64_t{list.size()} << 32 | (odd != 0 ? WordOf(list[0]) : 0));
      for (size_t index = odd; index < list.size(); index += 2) AddPairs(list[index], list[index + 1]);
    } else {
      Add(list.size());
      for (const auto& part : list) Add(part);
    }
  }
  uint64_t state() const { return state_; }

 private:
  template <typename Tag>
  static uint64_t WordOf(Id<Tag> id) {
    return id.index();
  }
  static uint64_t WordOf(Value value) { return value.raw(); }
  static uint64_t WordOf(Attachment attachment) { return uint64_t{attachment.kind} << 32 | attachment.node.index(); }
  template <typename Number>
  requires std::is_scalar_v<Number>
  static uint64_t WordOf(Number number) { return static_cast<uint64_t>(number); }

  // One-to-one in the state, so that a change of a single word is always noticed.
  void Mix(uint64_t word) { state_ = std::rotl((state_ ^ word) * 0x9E3779B97F4A7C15, 29); }

  uint64_t state_ = 1;
};

void AddBody(const Function& body, Mixer& mixer) {
  const bool has_annotations = body.has_names() || body.has_locations() || body.has_attachments();
  for (const BlockId block : body.blocks()) {
    mixer.AddPairs(block, body.name(block));
    for (InstId id = body[block].first; id; id = body[id].next) {
      const Inst& inst = body[id];
      mixer.AddPairs(id, inst.flags << 13 | inst.code << 7 | inst.opcode, inst.type, inst.extra);
      mixer.AddAll(body.OperandSpan(inst));
      if (!has_annotations) continue;
      if (body.name(id) || body.location(id)) mixer.AddPairs(body.name(id), body.location(id));
      for (const Attachment attachment : body.attachments(id)) mixer.Add(attachment);
    }
  }
}

uint64_t HashOfBodies(const Module& module) {
  Mixer mixer;
  for (const GlobalId id : module.functions) AddBody(module[id].body, mixer);
  return mixer.state();
}

void AddGlobal(const Module& module, const Global& global, Mixer& mixer) {
  mixer.AddBytes(global.kind, global.linkage, global.is_constant, global.align.code(), global.visibility,
                 global.dll_storage, global.thread_local_mode, global.unnamed_addr);
  mixer.AddBytes(global.is_externally_initialized, global.is_dso_local);
  mixer.AddPairs(global.name, global.type, global.value_type, global.initializer, global.attributes,
                 global.calling_convention, global.section, global.garbage_collector, global.comdat, global.prefix,
                 global.prologue, global.personality);
  mixer.AddAll(global.attachments);
  if (!global.is_function()) return;
  for (uint32_t index = 0; index < module.types.parameters(global.value_type).size(); ++index) {
    mixer.Add(global.body.name(Value::Argument(index)));
  }
}

}  // namespace

Fingerprint::Fingerprint(const Module& module)
    : type_count_(module.types.size()),
      metadata_count_(module.metadata.size()),
      inst_count_(module.CountInsts()),
      hash_(Hash(module)),
      bodies_hash_(HashOfBodies(module)) {}

bool Fingerprint::Matches(const Module& module) const {
  return module.CountInsts() == inst_count_ && Hash(module) == hash_ && HashOfBodies(module) == bodies_hash_;
}

uint64_t Fingerprint::Hash(const Module& module) const {
  Mixer mixer;
  // A pass of the user's may have put a whole other module in its place.
  if (module.types.size() < type_count_ || module.metadata.size() < metadata_count_) return mixer.state();
  for (const std::string* text : {&module.triple, &module.data_layout, &module.module_asm, &module.source_filename}) {
    mixer.Add(std::hash<std::string>()(*text));
  }
  for (const Comdat& comdat : module.comdats) mixer.Add(comdat.name, comdat.kind);
  for (const auto* list : {&module.variables, &module.functions, &module.aliases}) {
    mixer.AddAll(*list);
    for (const GlobalId id : *list) AddGlobal(module, module[id], mixer);
  }
  for (TypeId id(0); id.index() < type_count_; id = TypeId(id.index() + 1)) {
    const Type type = module.types[id];
    if (!type.is_identified) continue;
    mixer.Add(type.name, bool{type.is_packed}, bool{type.is_opaque});
    mixer.AddAll(module.types.members(id));
  }
  for (const NamedMetadata& named : module.named_metadata) {
    mixer.Add(named.name);
    mixer.AddAll(named.operands);
  }
  const MetadataPool& metadata = module.metadata;
  for (MdId id(0); id.index() < metadata_count_; id = MdId(id.index() + 1)) {
    mixer.Add(static_cast<uint32_t>(metadata.kind(id)) * 2 + metadata.is_distinct(id));
    if (!metadata.IsNode(id)) {
      mixer.AddPairs(metadata.string(id), metadata.value(id));
      continue;
    }
    mixer.AddAll(metadata.operands(id).span());
    mixer.AddAll(metadata.integers(id).span());
  }
  return mixer.state();
}

}  // namespace dxilkit::ir
