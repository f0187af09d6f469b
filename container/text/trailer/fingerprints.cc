#include "container/text/trailer/fingerprints.h"

#include "container/format/bytes.h"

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

}  // namespace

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
  return fields.TakeFingerprint();
}

}  // namespace dxilkit::container
