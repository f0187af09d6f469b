#include "passes/memory/address.h"

#include <numeric>

#include "passes/memory/index_builder.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

constexpr size_t kMaxTerms = 6;
constexpr uint32_t kInProgress = UINT32_MAX;

}  // namespace

Address AddressOfConstant(ir::Module& module, const ir::Global& function, const ir::DataLayout& layout, Value pointer) {
  Address address;
  while (module.Is(pointer, ir::ConstantKind::kExpression)) {
    const ir::Constant expression = module.constants[pointer];
    const Slice<Value> operands = module.constants.operands(pointer);
    if (expression.opcode == Opcode::kIntToPtr && module.AsUnsigned(operands[0])) {
      address.offset.Add(*module.AsUnsigned(operands[0]));
      pointer = module.Zero(expression.type);
      break;
    }
    if (!DerivesPointer(module.types, expression.opcode, expression.type)) break;
    if (expression.opcode == Opcode::kGep) {
      address.offset.Add(OffsetOfGep(module, function, layout, expression.element_type(), operands.span()));
    }
    pointer = operands[0];
  }
  address.root = pointer;
  return address;
}

Address AddressResolver::Resolve(Value pointer) {
  const ir::Function& body = builder_.body();
  while (pointer.is_inst() && known_.Get(pointer.inst()) == 0 &&
         DerivesPointer(builder_.types(), body[pointer.inst()].opcode, body[pointer.inst()].type)) {
    known_.Set(pointer.inst(), kInProgress);
    chain_.push_back(pointer.inst());
    pointer = body.operands(pointer.inst())[0];
  }
  Address address{.root = pointer};
  if (const uint32_t known = known_.Get(pointer.inst()); known == kInProgress) {
    // Only unreachable code can derive a pointer from itself.
    address.root = builder_.module().Undef(builder_.TypeOf(pointer));
  } else if (known != 0) {
    address = addresses_[known - 1];
  } else if (pointer.is_constant()) {
    address = AddressOfConstant(builder_.module(), builder_.function(), layout_, pointer);
  }
  for (; !chain_.empty(); chain_.pop_back()) {
    Extend(address, chain_.back());
    addresses_.push_back(address);
    known_.Set(chain_.back(), static_cast<uint32_t>(addresses_.size()));
  }
  return address;
}

Value AddressResolver::RootOf(Value pointer) {
  const ir::Function& body = builder_.body();
  while (pointer.is_inst() &&
         DerivesPointer(builder_.types(), body[pointer.inst()].opcode, body[pointer.inst()].type)) {
    if (const Value known = roots_.Get(pointer.inst())) {
      pointer = known == pointer ? builder_.module().Undef(builder_.TypeOf(pointer)) : known;
      break;
    }
    // Marks it as under way.
    roots_.Set(pointer.inst(), pointer);
    chain_.push_back(pointer.inst());
    pointer = body.operands(pointer.inst())[0];
  }
  if (pointer.is_constant()) pointer = AddressOfConstant(builder_.module(), builder_.function(), layout_, pointer).root;
  for (; !chain_.empty(); chain_.pop_back()) roots_.Set(chain_.back(), pointer);
  return pointer;
}

void AddressResolver::Extend(Address& address, ir::InstId inst) {
  const ir::Function& body = builder_.body();
  if (body[inst].opcode != Opcode::kGep) return;
  address.offset.Add(OffsetOfGep(builder_.module(), builder_.function(), layout_, body[inst].element_type(),
                                 body.operands(inst).span()));
  if (address.offset.terms.size() > kMaxTerms) Condense(address.offset, inst);
}

void AddressResolver::Condense(Offset& offset, ir::InstId after) {
  int64_t common = 0;
  for (const Term& term : offset.terms) common = std::gcd(common, int64_t{term.scale});
  Offset variables;
  for (Term term : offset.terms) {
    term.scale = static_cast<int32_t>(term.scale / common);
    variables.terms.push_back(term);
  }
  builder_.InsertAfter(after);
  offset.terms = {Term{.value = IndexBuilder(builder_).Sum(variables), .scale = static_cast<int32_t>(common)}};
}

}  // namespace dxilkit::passes
