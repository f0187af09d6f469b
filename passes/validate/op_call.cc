#include "passes/validate/op_call.h"

namespace dxilkit::passes {

std::string OpCall::Name(size_t argument) const {
  return fmt::format("argument {} ({}) of {}", argument, info.ArgumentName(static_cast<uint32_t>(argument)),
                     info.name());
}

std::optional<uint64_t> OpCall::NeedConstant(size_t argument, Rule rule) const {
  const std::optional<uint64_t> value = inst.ConstantOperand(argument);
  if (!value) Fail(rule, "{} must be a constant", Name(argument));
  return value;
}

void OpCall::NeedBelow(size_t argument, uint64_t end, Rule rule) const {
  if (inst.ConstantOperand(argument).value_or(0) < end || !inst.ConstantOperand(argument)) return;
  const int64_t value = *subject.module.AsSigned(inst.operand(argument));
  end == 0 ? Fail(rule, "{} is {}, but there is none", Name(argument), value)
           : Fail(rule, "{} is {}, not from 0 to {}", Name(argument), value, end - 1);
}

void OpCall::NeedValue(size_t argument, Rule rule) const {
  if (IsUndef(argument)) Fail(rule, "{} is undef; give it a value", Name(argument));
}

void OpCall::NeedUndef(size_t argument, Rule rule, std::string_view reason) const {
  if (!IsUndef(argument)) Fail(rule, "{} must be undef {}", Name(argument), reason);
}

bool OpCall::NeedClass(size_t argument, dxil::ResourceClass wanted, Rule rule) const {
  if (!handles[argument]) return false;
  const dxil::ResourceClass found = handles[argument]->resource_class();
  if (found != wanted)
    Fail(rule, "{} must be a handle of class {}, not {}", Name(argument), dxil::ClassName(wanted),
         dxil::ClassName(found));
  return found == wanted;
}

bool OpCall::NeedKind(size_t argument, bool fits, Rule rule, std::string_view wanted) const {
  if (!handles[argument]) return false;
  if (!fits) Fail(rule, "{} must be {}, not a {}", Name(argument), wanted, dxil::InfoOf(handles[argument]->kind).name);
  return fits;
}

}  // namespace dxilkit::passes
