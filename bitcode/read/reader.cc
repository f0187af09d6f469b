// The order of reading. Attributes, types, globals and constants are read as they come; all other blocks wait until
// the module's values are complete, so they may stand anywhere.
#include "bitcode/read/reader.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "bitcode/codes.h"
#include "bitcode/read/constants.h"
#include "bitcode/read/globals.h"
#include "bitcode/read/instructions.h"
#include "bitcode/read/metadata.h"
#include "bitcode/read/places.h"
#include "bitcode/read/pool_order.h"
#include "bitcode/read/reader_state.h"
#include "bitcode/read/symbols.h"
#include "ir/modern.h"
#include "ir/support/scan.h"
#include "ir/support/stable_sort.h"
#include "ir/support/status.h"

namespace dxilkit::bitcode {
namespace {

using Entry = StreamReader::Entry;
using Bookmark = StreamReader::Bookmark;

constexpr uint32_t kProducerRecord = 1;
constexpr size_t kMaxProducerLength = 40;

class ModuleReader {
 public:
  ModuleReader(std::string_view bytes, const Limits& limits, Route route)
      : state_(bytes, limits), instructions_(state_, route) {}

  absl::StatusOr<ir::Module> Run(bool is_modern) {
    if (is_modern) {
      FindModernModule();
    } else {
      FindModule();
    }
    if (stream_.ok()) ReadModule();
    RETURN_IF_ERROR(StatusOf(stream_));
    metadata_.MergeEqualNodes();
    if (pool_order_.found_unsorted()) module_.hints.unsorted_constants = true;
    if (is_modern) module_.hints = {};
    return std::move(module_);
  }

 private:
  void FindModule() {
    while (stream_.Next() == Entry::kBlock && stream_.block_id() != block::kModule) {
      if (stream_.block_id() == block::kIdentification) return RefuseModernBitcode();
      if (stream_.block_id() == kBlockInfoId) {
        stream_.ReadBlockInfo();
      } else {
        stream_.SkipBlock();
      }
      if (!stream_.AtBlock()) stream_.Fail("the bitcode holds no module");
    }
  }

  // Of the identification block, which LLVM has written since 3.8.
  std::string TakeProducer() {
    std::string producer = "a later LLVM";
    while (stream_.NextRecord()) {
      if (stream_.code() == kProducerRecord) producer = stream_.TakeString().substr(0, kMaxProducerLength);
    }
    std::replace_if(
        producer.begin(), producer.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
    return producer;
  }

  void RefuseModernBitcode() {
    const Place place = stream_.place();
    stream_.FailAt(place,
                   Error("this is modern LLVM bitcode, from {}; DXIL is the bitcode of LLVM 3.7", TakeProducer()));
  }

  // The names of globals follow the module, so that waits.
  void FindModernModule() {
    stream_.Next();
    const Place place = stream_.place();
    const std::string producer = TakeProducer();
    std::string_view rest = producer;
    uint32_t& version = state_.modern_version;
    if (!ConsumePrefix(rest, "LLVM") || !ConsumeNumber(rest, version) || version < ir::kOldestModernLlvm ||
        version > ir::kNewestModernLlvm) {
      return stream_.FailAt(
          place,
          Error("this is bitcode from {}, and dxilkit reads that of LLVM 3.7 and {} to {}; try its text, from llvm-dis",
                producer, ir::kOldestModernLlvm, ir::kNewestModernLlvm));
    }
    std::optional<Bookmark> module;
    while (stream_.ok() && stream_.AtBlock() && stream_.Next() == Entry::kBlock) {
      if (stream_.block_id() == block::kModule) {
        if (module) stream_.Fail("the bitcode holds several modules");
        module = stream_.Postpone();
      } else if (stream_.block_id() == block::kStringTable) {
        while (stream_.NextRecord()) state_.string_table = stream_.TakeString();
      } else {
        stream_.SkipBlock();
      }
    }
    if (!module) return stream_.Fail("the bitcode holds no module");
    stream_.Resume(*module);
  }

  void ReadModernBlock() {
    if (stream_.block_id() == block::kAttachmentKinds) return metadata_.ReadBlock(/*is_in_body=*/false);
    if (stream_.block_id() != block::kBundleTags) return stream_.SkipBlock();
    while (stream_.NextRecord()) {
      state_.is_hint_bundle.push_back(
          std::count(std::begin(ir::kHintBundles), std::end(ir::kHintBundles), stream_.TakeString()) != 0);
    }
  }

  void ReadModule() {
    const Place place = stream_.place();
    for (Entry entry = stream_.Next(); entry != Entry::kEnd; entry = stream_.Next()) {
      if (entry == Entry::kRecord) globals_.ReadRecord();
      if (entry == Entry::kBlock) ReadOrPostponeBlock();
    }
    constants_.Build();
    globals_.ResolveConstants();
    for (const Bookmark& table : tables_) ReadModuleTable(table);
    metadata_.CheckReferences();
    const std::vector<Definition>& definitions = globals_.definitions();
    if (bodies_.size() != definitions.size()) {
      stream_.FailAt(place,
                     Error("the module defines {} functions but has {} bodies", definitions.size(), bodies_.size()));
    }
    if (!stream_.ok()) return;
    if (!state_.is_modern()) pool_order_.ObserveModule(state_.values, metadata_.wrapped_constants());
    for (size_t i = 0; i < bodies_.size() && stream_.ok(); ++i) ReadBody(definitions[i], bodies_[i]);
    constants_.CheckBlockAddresses();
  }

  void ReadOrPostponeBlock() {
    switch (stream_.block_id()) {
      case kBlockInfoId:
        return stream_.ReadBlockInfo();
      case block::kAttributeGroups:
        return ReadAttributeGroups(state_);
      case block::kAttributeLists:
        return ReadAttributeLists(state_);
      case block::kTypes:
        return ReadTypes(state_);
      case block::kConstants:
        return constants_.ReadBlock();
      case block::kMetadata:
      case block::kSymbols:
      case block::kUseLists:
        return tables_.push_back(stream_.Postpone());
      case block::kFunction:
        return bodies_.push_back(stream_.Postpone());
      default:
        return state_.is_modern() ? ReadModernBlock() : SkipUnknownBlock();
    }
  }

  void SkipUnknownBlock() {
    module_.hints.tolerated_fault = "it has a block of an unknown kind";
    stream_.SkipBlock();
  }

  void NoteWhereItEnded(const Bookmark& block) {
    if (stream_.cursor().position() != block.contents.position() + uint64_t{block.words} * kWordBits)
      module_.hints.tolerated_fault = "a block does not end where it states";
  }

  void ReadModuleTable(const Bookmark& table) {
    if (!stream_.ok()) return;
    stream_.Resume(table);
    if (table.block_id == block::kMetadata) metadata_.ReadBlock(/*is_in_body=*/false);
    if (table.block_id == block::kSymbols) symbols_.ReadSymbols(nullptr, module_.hints.module);
    if (table.block_id == block::kUseLists) symbols_.ReadUseLists(nullptr, module_.hints.module);
    NoteWhereItEnded(table);
  }

  void ReadBody(const Definition& definition, const Bookmark& bookmark) {
    const size_t module_values = state_.values.size();
    const size_t module_metadata = state_.metadata.size();
    stream_.Resume(bookmark);
    const Place place = stream_.place();
    ir::Global& function = module_[definition.function];
    ir::ScopeHints hints;
    symbols_.StartBody();
    instructions_.StartBody(definition.function, bookmark.words);
    while (instructions_.ReadRecords() == Entry::kBlock) ReadBlockInBody(hints);
    NoteWhereItEnded(bookmark);
    instructions_.FinishBody(place);
    if (!stream_.ok()) return;
    Attach(function);
    if (!state_.is_modern())
      pool_order_.ObserveBody(std::span(state_.values).subspan(module_values), instructions_.body());
    function.body = instructions_.body();
    if (!hints.empty()) {
      module_.hints.functions.resize(definition.ordinal);
      module_.hints.functions.push_back(std::move(hints));
    }
    state_.values.resize(module_values);
    state_.metadata.resize(module_metadata);
  }

  void ReadBlockInBody(ir::ScopeHints& hints) {
    switch (stream_.block_id()) {
      case block::kConstants:
        constants_.ReadBlock();
        return constants_.Build();
      case block::kMetadata:
        metadata_.ReadBlock(/*is_in_body=*/true);
        return metadata_.CheckReferences();
      case block::kSymbols:
        return symbols_.ReadSymbols(&instructions_.body(), hints);
      case block::kUseLists:
        return symbols_.ReadUseLists(&instructions_.body(), hints);
      case block::kAttachments:
        return ReadAttachments();
      default:
        return SkipUnknownBlock();
    }
  }

  // ATTACHMENT: [instruction?, (kind, node)...]; with no instruction they are the function's.
  void ReadAttachments() {
    while (stream_.NextRecord()) {
      if (stream_.code() != metadata_code::kAttachment) continue;
      ir::InstId inst;
      if (stream_.remaining() % 2 != 0) {
        const uint64_t index = stream_.Take();
        inst = instructions_.InstructionAt(index);
        if (!inst) return stream_.Fail("instruction {} is not defined", index);
      }
      while (stream_.has_more()) {
        const ir::Attachment attachment = state_.TakeAttachment();
        if (inst && attachment.kind == ir::kDebugAttachment && stream_.ok()) {
          SetLocation(inst, attachment.node);
        } else {
          attachments_.emplace_back(inst, attachment);
        }
      }
    }
  }

  void SetLocation(ir::InstId inst, ir::MdId node) {
    ir::MetadataPool& pool = module_.metadata;
    if (!pool.Is(node, ir::MdKind::kLocation)) return stream_.Fail("an instruction's !dbg must be a DILocation");
    // A location record cannot say that it is distinct.
    instructions_.body().SetLocation(
        inst, pool.Node(ir::MdKind::kLocation, pool.operands(node).ToVector(), pool.integers(node).ToVector()));
  }

  // By instruction and ascending kind, so that each goes to the end of the last list.
  void Attach(ir::Global& function) {
    StableSortBy(attachments_, [](const auto& entry) { return std::pair(entry.first.index(), entry.second.kind); });
    for (const auto& [inst, attachment] : attachments_) {
      if (inst) {
        instructions_.body().SetAttachment(inst, attachment);
      } else {
        ir::SetAttachment(function.attachments, attachment);
      }
    }
    attachments_.clear();
  }

  ReaderState state_;
  StreamReader& stream_ = state_.stream;
  ir::Module& module_ = state_.module;
  GlobalReader globals_{state_};
  ConstantReader constants_{state_};
  MetadataReader metadata_{state_};
  SymbolReader symbols_{state_};
  InstructionReader instructions_;
  PoolOrderObserver pool_order_{module_};
  Pool<Bookmark> tables_;
  Pool<Bookmark> bodies_;
  std::vector<std::pair<ir::InstId, ir::Attachment>> attachments_;
};

absl::StatusOr<ir::Module> ReadAnyModule(std::string_view bytes, const Limits& limits, Route route, bool is_modern) {
  RETURN_IF_ERROR(CheckStart(bytes, limits));
  // Every id stands for an operand or a record, so this keeps ids in range.
  Limits bounded = limits;
  bounded.max_decoded_operands = std::min<uint64_t>(limits.max_decoded_operands, ir::Value::kMaxIndex);
  return ModuleReader(bytes, bounded, route).Run(is_modern);
}

}  // namespace

absl::StatusOr<ir::Module> ReadModule(std::string_view bytes, const Limits& limits, Route route) {
  return ReadAnyModule(bytes, limits, route, /*is_modern=*/false);
}

bool IsModernBitcode(std::string_view bytes) {
  BitCursor cursor(bytes);
  cursor.Skip(kMagic.size() * 8);
  return bytes.starts_with(kMagic) && cursor.Read(kTopLevelIdWidth) == kEnterBlock &&
         cursor.Read(kBlockIdVbr) == block::kIdentification;
}

absl::StatusOr<ir::Module> ReadModernModule(std::string_view bytes, const Limits& limits) {
  if (!IsModernBitcode(bytes)) return Error("this is not the bitcode of a modern LLVM");
  return ReadAnyModule(bytes, limits, Route::kGeneral, /*is_modern=*/true);
}

}  // namespace dxilkit::bitcode
