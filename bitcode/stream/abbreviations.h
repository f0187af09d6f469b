// Abbreviations, and which of them are in force in a block. Reader and writer share these rules.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bitcode/stream/format.h"
#include "ir/support/hash_map.h"

namespace dxilkit::bitcode {

// One field of an abbreviation. The first gives the record's code. An array is followed by its element, which is last.
struct Field {
  enum Encoding : uint8_t { kLiteral, kFixed, kVbr, kArray, kChar6, kBlob };

  static constexpr Field Literal(uint64_t value) { return {kLiteral, value}; }
  static constexpr Field Fixed(unsigned width) { return {kFixed, width}; }
  static constexpr Field Vbr(unsigned width) { return {kVbr, width}; }
  static constexpr Field Array() { return {kArray, 0}; }
  static constexpr Field Char6() { return {kChar6, 0}; }
  static constexpr Field Blob() { return {kBlob, 0}; }

  bool has_width() const { return encoding == kFixed || encoding == kVbr; }
  bool is_scalar() const { return encoding != kArray && encoding != kBlob; }

  friend bool operator==(Field, Field) = default;

  Encoding encoding;
  uint64_t value;  // The literal, or the width.
};

struct Abbreviation {
  uint32_t first_field;
  uint32_t field_count;
  uint32_t scalar_operands;  // Fields between the code and the array or blob, if any.
};

class Abbreviations {
 public:
  Abbreviations();

  void EnterBlock(uint32_t block_id);
  void ExitBlock();

  // Each returns the new abbreviation's id. The second is for BLOCKINFO: it holds in blocks entered later.
  uint32_t Define(std::span<const Field> fields);
  uint32_t DefineFor(uint32_t block_id, std::span<const Field> fields);

  // Null if the current block has no such id.
  const Abbreviation* Find(uint64_t id) const {
    uint64_t index = id - kFirstAbbreviation;
    if (index < scope_.inherited_count) return &inherited_[scope_.inherited][index];
    index += scope_.first_local - uint64_t{scope_.inherited_count};
    return index < local_.size() ? &local_[index] : nullptr;
  }
  std::span<const Field> FieldsOf(const Abbreviation& abbreviation) const {
    return {fields_.data() + abbreviation.first_field, abbreviation.field_count};
  }

  bool has_block_info() const { return !inherited_.empty(); }

 private:
  // Inherited abbreviations are not copied, so entering a block costs the same however many there are.
  struct Scope {
    uint32_t inherited = 0;
    uint32_t inherited_count = 0;
    uint32_t first_local = 0;
  };

  Abbreviation Store(std::span<const Field> fields);

  Pool<Field> fields_;
  Pool<Abbreviation> local_;
  std::vector<Pool<Abbreviation>> inherited_;
  HashMap<uint32_t, uint32_t> inherited_by_block_;
  Scope scope_;
  Pool<Scope> outer_scopes_;
};

}  // namespace dxilkit::bitcode
