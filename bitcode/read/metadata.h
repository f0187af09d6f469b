// Reads blocks of metadata, debug info and the table of attachment kinds included.
#pragma once

#include <cstdint>
#include <vector>

#include "bitcode/read/modern_debug_info.h"
#include "bitcode/read/reader_state.h"
#include "ir/debug_info.h"
#include "ir/support/hash_map.h"

namespace dxilkit::bitcode {

class MetadataReader {
 public:
  explicit MetadataReader(ReaderState& state) : state_(state), stream_(state.stream), pool_(state.module.metadata) {}

  // The module's values must be complete. Only a body's metadata may wrap local values.
  void ReadBlock(bool is_in_body);
  // Ends the module's metadata, or a block of a body's: all that was named must be defined.
  void CheckReferences();
  // Restores "equal nodes have one id" in the whole module, if forward references have broken it.
  void MergeEqualNodes();

  // The constants that metadata wraps, in the order of their records.
  const Pool<ir::Value>& wrapped_constants() const { return wrapped_constants_; }

 private:
  enum class Need : uint8_t { kAnything, kNode, kString };
  struct Forward {
    ir::MdId id;
    Need need = Need::kAnything;
    Place place;
  };

  void ReadRecord();
  void AddString(std::string_view text);
  void ReadValue();
  void ReadTuple();
  void ReadOldTuple();
  void ReadNamed();
  void ReadKind();
  void ReadDebugNode(const ir::DebugKind& kind);
  uint64_t TakeInteger(const ir::DebugField& field);

  // In modern_metadata.cc. The first is false for the records that are as in LLVM 3.7.
  bool ReadModernRecord();
  void ReadStrings();
  void ReadGlobalAttachments();
  void ReadArgumentList();
  void ReadModernNode();

  ir::Value ConstantAt(ValueReference reference);
  ir::MdId At(uint64_t number, Need need);
  ir::MdId TakeOrNull(Need need = Need::kAnything) {
    const uint64_t number = stream_.Take() - 1;
    if (need == Need::kAnything && number < state_.metadata.size() && state_.metadata[number].id)
      return state_.metadata[number].id;
    return number == UINT64_MAX ? ir::MdId() : At(number, need);
  }
  void Check(uint64_t number, ir::MdKind kind, Need need);
  // The id under which the next entry was named, if it was.
  ir::MdId ClaimForward(ir::MdKind kind);
  void AddNode(ir::MdKind kind, bool is_distinct);
  void Add(ir::MdId id) { state_.metadata.push_back({id}); }

  ReaderState& state_;
  StreamReader& stream_;
  ir::MetadataPool& pool_;
  ModernDebugReader modern_nodes_{state_};
  Pool<ir::MdId> operands_;
  Pool<uint64_t> integers_;
  HashMap<uint64_t, Forward> forwards_;
  SideTable<StringId, uint32_t> named_index_;  // Plus one.
  Pool<ir::Value> wrapped_constants_;
  bool is_in_body_ = false;
  bool needs_merging_ = false;
};

}  // namespace dxilkit::bitcode
