; Single instructions. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 instructions that DXIL lacks
define void @main() {
  %p = alloca i32
  %address = ptrtoint i32* %p to i32 ; ERROR: Instr.Allowed
  %lane = extractelement <2 x i32> zeroinitializer, i32 0 ; ERROR: Instr.Allowed
  %sized = alloca i32, i32 %lane ; WARNING: Strict.Instruction
  %field = extractvalue { i32 } zeroinitializer, 0 ; ERROR: Instr.ExtractValue
  fence seq_cst ; ERROR: Instr.Allowed
  unreachable ; ERROR: Instr.Allowed
}

; CASE cs_6_0 operands
  %a = sdiv i32 1, 1
  %b = sdiv i32 %a, 0 ; ERROR: Instr.NoIDivByZero
  %c = udiv i32 %a, 0 ; ERROR: Instr.NoUDivByZero
  %d = urem i32 %a, 0 ; WARNING: Suspect.RemainderByZero
  %e = add i32 %a, undef ; ERROR: Instr.NoReadingUninitialized
  %f = add i8 1, 2 ; ERROR: Types.I8
  %g = add i24 1, 2 ; ERROR: Types.IntWidth
  %h = add <2 x i32> zeroinitializer, zeroinitializer ; WARNING: Strict.Type

; CASE cs_6_0 constant indices
  %array = alloca [4 x i32]
  %last = getelementptr [4 x i32], [4 x i32]* %array, i32 0, i32 3
  %past = getelementptr [4 x i32], [4 x i32]* %array, i32 0, i32 4 ; ERROR: Instr.InBoundsAccess
  %before = getelementptr [4 x i32], [4 x i32]* %array, i32 0, i32 -1 ; WARNING: Suspect.InBounds

; CASE cs_6_0 casts
FLAGS 32
%S = type { i32 }
  %p = alloca i32
  %same = bitcast i32* %p to float*
  %wider = bitcast i32* %p to [2 x i32]* ; ERROR: Instr.PtrBitCast
  %record = bitcast i32* %p to %S* ; ERROR: Instr.StructBitCast
  %narrow = bitcast half 1.0 to i16 ; ERROR: Instr.MinPrecisonBitCast
  %generic = addrspacecast i32* %p to i32 addrspace(4)*
  %device = addrspacecast i32* %p to i32 addrspace(1)* ; ERROR: Instr.NoGenericPtrAddrSpaceCast

; CASE cs_6_0 groupshared pointers and atomics
@a = addrspace(3) global i32 undef
@fixed = addrspace(3) constant i32 0
  %local = alloca i32
  %either = select i1 true, i32 addrspace(3)* @a, i32 addrspace(3)* @fixed ; ERROR: Instr.FailToResloveTGSMPointer
  atomicrmw add i32 addrspace(3)* @a, i32 1 seq_cst
  atomicrmw add i32* %local, i32 1 seq_cst ; ERROR: Instr.AtomicOpNonGroupsharedOrRecord
  atomicrmw add i32 addrspace(3)* @fixed, i32 1 seq_cst ; ERROR: Instr.AtomicConst
