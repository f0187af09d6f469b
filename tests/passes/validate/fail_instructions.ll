; PASSES: check-legality
%pair = type { i32, i32 }
define void @instructions(i32 %a, float %x, %pair %p, void ()* %callee, i32* %q) {
  %byte = trunc i32 %a to i8
  %flagged = or disjoint i32 %a, 1
  %negated = fneg float %x
  %undefined = add i32 %a, undef
  %poisoned = add i32 %a, poison
  %quotient = udiv i32 %a, 0
  %field = extractvalue %pair %p, 0
  %long = fpext float %x to fp128
  %address = add i32 %a, ptrtoint (void (i32, float, %pair, void ()*, i32*)* @instructions to i32)
  %loaded = load i32, i32* %q, !nontemporal !0
  call void %callee()
  unreachable
}
!0 = !{i32 1}
; OUT: fail_instructions.ll:4:3: error: in function @instructions: DXIL has no i8 values [Types.I8]
; OUT: fail_instructions.ll:5:3: error: in function @instructions: a flag of this instruction is newer than LLVM 3.7 [Bitcode.Valid]
; OUT: fail_instructions.ll:6:3: error: in function @instructions: DXIL has no fneg instruction [Instr.Allowed]
; OUT: fail_instructions.ll:7:3: error: in function @instructions: DXIL allows no undef operand here; give it a value [Instr.NoReadingUninitialized]
; OUT: fail_instructions.ll:8:3: error: in function @instructions: poison is newer than LLVM 3.7 [Bitcode.Valid]
; OUT: fail_instructions.ll:9:3: error: in function @instructions: it divides by the constant zero [Instr.NoUDivByZero]
; OUT: fail_instructions.ll:10:3: error: in function @instructions: extractvalue works only on the result of a DXIL operation or cmpxchg, not on %pair [Instr.ExtractValue]
; OUT: fail_instructions.ll:11:3: error: in function @instructions: DXIL has no type fp128 [Strict.Type]
; OUT: fail_instructions.ll:12:3: error: in function @instructions: DXIL has no ptrtoint [Strict.Instruction]
; OUT: fail_instructions.ll:13:3: error: in function @instructions: DXIL has no !nontemporal metadata; remove it [Meta.Used]
; OUT: fail_instructions.ll:14:3: error: in function @instructions: DXIL has only direct calls [Instr.Allowed]
; OUT: fail_instructions.ll:15:3: error: in function @instructions: unreachable must follow a DXIL operation that does not return [Instr.Allowed]
