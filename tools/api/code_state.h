// What stands behind a Code or an Editor. Public ids come from the user, so each is checked here before the IR sees it.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstring>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "dxilkit/editor.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/status.h"
#include "ir/text/live_numbering.h"
#include "ir/transform/line_table.h"
#include "ir/transform/rewriter.h"
#include "ir/transform/short_chains.h"
#include "tools/api/code_index.h"
#include "tools/api/declarations.h"
#include "tools/api/lineage.h"

namespace dxilkit::container {
class Shader;
}  // namespace dxilkit::container

namespace dxilkit::detail {

class CodeState {
 public:
  static Code Read(const container::Shader& shader, const Lineage& lineage, std::shared_ptr<CodeIndex> index);
  // Runs `edit` on a module that verifies, and verifies the result.
  static absl::Status Edit(ir::Module& module, const std::vector<container::ResourceName>& names,
                           const Lineage& lineage, const Limits& limits,
                           const std::function<absl::Status(Editor&)>& edit);
  static const std::shared_ptr<CodeState>& Of(const Code& code) { return code.state_; }

  // With a module of its own, at first empty.
  explicit CodeState(Lineage lineage = {});
  // A reader of a shader that has a module.
  CodeState(const container::Shader& shader, Lineage lineage, std::shared_ptr<CodeIndex> index);

  const ir::Module& module() const { return *module_; }
  const Lineage& lineage() const { return lineage_; }
  const CodeIndex& index() const { return *index_; }
  // The index's, or else a new one.
  std::shared_ptr<FunctionIndex> functions() const;

  // Ids. What names nothing in this module becomes the IR's "none".
  static Type Primitive(ir::TypeId type);
  Type Public(ir::TypeId type) const;
  // `function` matters for local values and blocks only.
  Value Public(ir::Value value, ir::GlobalId function = {}) const {
    Value made;
    Mark(made, value, function);
    return made;
  }
  template <typename Range>
  std::vector<Value> PublicAll(const Range& values, ir::GlobalId function = {}) const {
    std::vector<Value> list;
    if constexpr (requires { values.size(); }) list.reserve(values.size());
    for (const auto value : values) Mark(list.emplace_back(), ir::Value(value), function);
    return list;
  }
  ir::TypeId Inner(Type type) const;
  // Follows replacements.
  ir::Value Inner(Value value) const;
  // The function that a valid local value or block belongs to, or that the value is.
  ir::GlobalId FunctionOf(Value value) const;
  // The same, unchecked, for a value that is known to be local or a block.
  static ir::GlobalId OwnerOf(Value local) { return ir::GlobalId(local.function_); }
  ir::TypeId TypeOf(Value value) const;
  // Nothing unless it is an instruction that has not been erased.
  std::optional<ir::InstView> View(Value value) const;
  // Writes pending replacements into the module.
  void Flush() const;

  // Of a constant that HidesMembers.
  std::vector<Value> HiddenMembersOf(ir::Value constant) const;
  std::string Spell(Value value) const;
  std::string Spell(ir::TypeId type) const;
  // With the names that only the container's reflection has.
  absl::StatusOr<dxil::ResourceTable> NamedResources() const;

  // The first fault. They return no value, for convenience.
  bool ok() const { return !has_failed_.load(std::memory_order_relaxed); }
  absl::Status status() const;
  Value Fail(std::string_view call, const absl::Status& fault) const;
  ABSL_ATTRIBUTE_COLD Value Fail(std::string_view call, std::string_view cause) const;

  // The rest is for editing, and in edit_state.cc.

  ir::Module& mutable_module() { return *mutable_module_; }
  // Once the module is ready to be edited.
  void StartIndexing();
  // After each change that a listing would show: see LiveNumbering. An erased `inst` stood in `block`.
  void NoteChange(ir::GlobalId function = {}, ir::InstId inst = {}, ir::BlockId block = {});
  void NoteOperand(ir::GlobalId function, ir::InstId inst, ir::Value operand);
  const text::LiveNumbering* live_numbers() const { return live_numbers_.get(); }
  ir::Rewriter& RewriterOf(ir::GlobalId function);
  ir::ShortChains& ChainsOf(ir::GlobalId function) { return chains_[function]; }
  // Null until an insertion point is set.
  ir::Rewriter* current = nullptr;
  // Emit checks each new instruction's types, so only this makes Finish check them all.
  bool has_changed_operands = false;

  // Gives `build` the operands, if they may be used at the insertion point. One of the two checks the types.
  enum class Checker : uint8_t { kEmit, kBuild };
  using Build = absl::FunctionRef<absl::StatusOr<ir::Value>(ir::Rewriter&, const ir::Values&)>;
  Value Emit(std::string_view call, absl::Span<const Value> operands, Build build, Checker checker = Checker::kEmit);
  Value EmitOp(std::string_view call, dxil::Op op, absl::Span<const Value> arguments, Type overload = {});
  dxil::OpEmitter& emitter() { return emitter_; }
  // Null for a name that is no operation's.
  const dxil::OpInfo* FindOp(std::string_view name);
  // None, and a fault, unless `operand` may be used inside `function`.
  ir::Value OperandIn(std::string_view call, ir::GlobalId function, Value operand);

  // Read on first use; null, and a fault, if the module has no metadata.
  Declarations* DeclarationsFor(std::string_view call);
  // For a new shader, and written by its builder.
  void SetMetadata(dxil::Metadata metadata);
  ir::LineTable& lines();
  // The slot is an alloca that only loads and stores use. Finish makes values of those.
  void AddLocal(Value slot) { locals_[OwnerOf(slot)].push_back(Inner(slot).inst()); }

  // Ends all rewriting: the first fault, or else what the verifier says.
  absl::Status Finish();
  // From now on it has only the module of its own, and every call that edits is a fault.
  void Close();
  Limits limits;

 private:
  // In place, and the first two members in one store: a copy of the whole would wait for smaller ones.
  ABSL_ATTRIBUTE_ALWAYS_INLINE void Mark(Value& made, ir::Value value, ir::GlobalId function) const {
    static_assert(offsetof(Value, function_) == 0 && offsetof(Value, id_) == sizeof(uint32_t));
    const uint32_t owner = value.is_local() || value.is_block() ? function.index() : 0;
    const auto head = std::bit_cast<uint64_t>(std::array{owner, value.raw()});
    std::memcpy(static_cast<void*>(&made), &head, sizeof head);
    made.mark_ = value ? lineage_.mark() : Lineage::kUnmarked;
  }
  bool Accepts(uint32_t mark) const {
    return mark == lineage_.mark() || mark == Lineage::kUnmarked || AcceptsOther(mark);
  }
  bool AcceptsOther(uint32_t mark) const;
  ir::Rewriter* FindRewriter(ir::GlobalId function) const {
    return function.index() < rewriters_.size() ? rewriters_[function.index()].get() : nullptr;
  }
  std::string WithNumbers(absl::FunctionRef<std::string(const text::Numbers&)> spell) const;
  void Flush(ir::GlobalId function, ir::InstId inst, size_t count) const;
  void DropRewriters();

  Lineage lineage_;
  std::unique_ptr<ir::Module> own_module_;
  const ir::Module* module_;
  ir::Module* mutable_module_ = nullptr;
  const container::Shader* shader_ = nullptr;  // Of a reader.
  std::shared_ptr<CodeIndex> index_;

  // What readers change. They may be on several threads.
  mutable std::mutex status_mutex_;
  mutable absl::Status status_;
  mutable std::atomic<bool> has_failed_ = false;

  std::vector<container::ResourceName> names_;
  std::vector<std::unique_ptr<ir::Rewriter>> rewriters_;  // By function.
  HashMap<ir::GlobalId, ir::ShortChains> chains_;
  std::unique_ptr<text::LiveNumbering> live_numbers_;
  std::unique_ptr<Declarations> declarations_;
  std::unique_ptr<ir::LineTable> lines_;
  HashMap<ir::GlobalId, std::vector<ir::InstId>> locals_;
  HashMap<std::string_view, const dxil::OpInfo*> ops_;
  dxil::OpEmitter emitter_;
};

}  // namespace dxilkit::detail
