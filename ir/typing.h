// The typing rules, shared by the reader, the parser, the builder and the verifier.
#pragma once

#include "absl/functional/function_ref.h"
#include "ir/module.h"

namespace dxilkit::ir {

// What may stand where when a type is made.
bool IsValidPointee(const TypePool& types, TypeId type);
bool IsValidMember(const TypePool& types, TypeId type);  // Of an array or struct.
bool IsValidLane(const TypePool& types, TypeId type);
bool IsValidParameter(const TypePool& types, TypeId type);
bool IsValidResult(const TypePool& types, TypeId type);

bool IsValidCast(const TypePool& types, Opcode opcode, TypeId from, TypeId to);
// `pointer` is a pointer that is opaque or points to `accessed`.
bool CanAccess(const TypePool& types, TypeId pointer, TypeId accessed);

// Result types; none where the operands do not fit.
TypeId CompareType(TypePool& types, TypeId operand);
TypeId AggregateMemberType(const TypePool& types, TypeId aggregate, absl::Span<const uint32_t> indices);
// What a GEP's result points to. `indices` include the first, which steps the pointer.
TypeId GepElementType(const Module& module, TypeId source_element, absl::Span<const Value> indices);
// `operands` are the pointer and the indices. Opaque from an opaque pointer, typed from a typed one.
TypeId GepType(Module& module, TypeId source_element, absl::Span<const Value> operands,
               absl::FunctionRef<TypeId(Value)> type_of);

// Null if the instruction's operand count, operand types, result type and code are right, else the cause, such as
// "the operands differ in type". Every id in it must be in range; nothing else is assumed.
const char* CheckTypes(const Module& module, const Global& function, const Inst& inst,
                       absl::Span<const Value> operands);
// The same for a constant that has operands.
const char* CheckTypes(const Module& module, Value constant);

}  // namespace dxilkit::ir
