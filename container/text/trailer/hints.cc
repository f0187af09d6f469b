#include "container/text/trailer/hints.h"

#include "container/format/bytes.h"
#include "ir/transform/remap.h"

namespace dxilkit::container {
namespace {

constexpr uint32_t kPayloadBits = 7;
constexpr uint32_t kMoreBit = 1U << kPayloadBits;

// `Module` is ir::Module, const or not.
template <typename Module, typename Visit>
void ForEachFastInst(Module& module, Visit visit) {
  for (const ir::GlobalId function : module.functions) {
    auto& body = module[function].body;
    for (const ir::BlockId block : body.blocks()) {
      for (const ir::InstId id : body.insts(block)) {
        if (body[id].Has(ir::kFast)) visit(body[id]);
      }
    }
  }
}

// Packer and Unpacker have the same two calls, so that Transfer states the layout once for both.
class Packer {
 public:
  void Number(uint32_t number) {
    for (; number >= kMoreBit; number >>= kPayloadBits) writer_.U8(static_cast<uint8_t>(number | kMoreBit));
    writer_.U8(static_cast<uint8_t>(number));
  }
  template <typename Item, typename Each>
  void List(const std::vector<Item>& items, Each each) {
    Number(static_cast<uint32_t>(items.size()));
    for (const Item& item : items) each(item);
  }
  std::string Take() { return writer_.Take(); }

 private:
  ByteWriter writer_;
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : reader_(bytes) {}

  template <typename Integer>
  void Number(Integer& number) {
    uint32_t value = 0;
    uint32_t byte = kMoreBit;
    for (uint32_t shift = 0; (byte & kMoreBit) != 0 && shift < 32; shift += kPayloadBits) {
      byte = reader_.U8();
      value |= (byte & (kMoreBit - 1)) << shift;
    }
    number = static_cast<Integer>(value);
  }
  template <typename Item, typename Each>
  void List(std::vector<Item>& items, Each each) {
    uint32_t count = 0;
    Number(count);
    items.clear();
    while (reader_.ok() && items.size() < count) each(items.emplace_back());
  }
  bool ReadAll() const { return reader_.ok() && reader_.remaining() == 0; }

 private:
  ByteReader reader_;
};

template <typename Coder, typename Hints>
void Transfer(Coder& coder, Hints& hints) {
  const auto number = [&](auto& value) { coder.Number(value); };
  const auto scope = [&](auto& tables) {
    coder.List(tables.symbol_order, number);
    coder.List(tables.use_lists, [&](auto& order) {
      coder.Number(order.is_block);
      coder.Number(order.target);
      coder.List(order.positions, number);
    });
  };
  coder.List(hints.fast_math, [&](auto& entry) {
    coder.Number(entry.skipped);
    coder.Number(entry.bits);
  });
  coder.Number(hints.encoding.unsorted_constants);
  scope(hints.encoding.module);
  coder.List(hints.encoding.functions, scope);
}

}  // namespace

StoredHints StoredHints::Of(const ir::Module& module) {
  StoredHints hints{.encoding = module.hints};
  for (auto kind = static_cast<uint32_t>(std::size(ir::kFixedAttachmentKinds)); kind < module.attachment_kind_count();
       ++kind) {
    hints.attachment_kinds.emplace_back(module.AttachmentKindName(kind));
  }
  uint32_t skipped = 0;
  ForEachFastInst(module, [&](const ir::Inst& inst) {
    const uint32_t bits = inst.flags & ir::kFastMath37;
    if (bits != ir::kFastMath37) hints.fast_math.push_back({skipped, bits});
    skipped = bits == ir::kFastMath37 ? skipped + 1 : 0;
  });
  return hints;
}

void StoredHints::ApplyTo(ir::Module& module) const {
  ir::ReorderAttachmentKinds(module, std::vector<std::string_view>(attachment_kinds.begin(), attachment_kinds.end()));
  module.hints = encoding;
  if (fast_math.empty()) return;
  auto next = fast_math.begin();
  uint32_t skipped = 0;
  ForEachFastInst(module, [&](ir::Inst& inst) {
    if (next == fast_math.end() || skipped++ != next->skipped) return;
    inst.flags &= next->bits | ir::kFast | ~ir::kFastMath37;
    ++next;
    skipped = 0;
  });
}

void StoredHints::Withdraw(ir::Module& module) const {
  if (!fast_math.empty()) ForEachFastInst(module, [](ir::Inst& inst) { inst.flags |= ir::kFastMath37; });
}

std::string StoredHints::PackNumbers() const {
  Packer packer;
  Transfer(packer, *this);
  return packer.Take();
}

bool StoredHints::UnpackNumbers(std::string_view bytes) {
  Unpacker unpacker(bytes);
  Transfer(unpacker, *this);
  return unpacker.ReadAll();
}

}  // namespace dxilkit::container
