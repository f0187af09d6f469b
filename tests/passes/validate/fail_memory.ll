; PASSES: check-legality
target triple = "dxil-pc-shadermodel6.5-compute"
%pair = type { i32, i32 }
@wide = internal addrspace(3) global i64 0
@real = internal addrspace(3) global float 0.0
define void @memory(i32 %a, i1 %c, i32* %p, half %h) {
  %bytes = alloca [4 x i8]
  %grid = alloca [2 x [2 x i32]]
  %vector = alloca <2 x float>
  %pointer = alloca i32*
  %odd = alloca { i33 }
  %sized = alloca i32, i32 %a
  %next = getelementptr i32, i32* %p, i32 1
  %larger = bitcast i32* %p to i64*
  %fields = bitcast i32* %p to { i32 }*
  %small = bitcast half %h to i16
  %either = select i1 %c, i64 addrspace(3)* @wide, i64 addrspace(3)* @wide
  %moved = addrspacecast i32* %p to i32 addrspace(1)*
  %local = atomicrmw add i32* %p, i32 1 seq_cst
  %early = atomicrmw add i64 addrspace(3)* @wide, i64 1 seq_cst
  %float = atomicrmw fadd float addrspace(3)* @real, float 1.0 seq_cst
  ret void
}
; OUT: fail_memory.ll:7:3: error: in function @memory: DXIL has no i8 memory [Types.I8]
; OUT: fail_memory.ll:8:3: error: in function @memory: DXIL does not allow the type [2 x [2 x i32]] here: an array has only one dimension; flatten it [Types.NoMultiDim]
; OUT: fail_memory.ll:9:3: error: in function @memory: DXIL does not allow the type <2 x float> here: vectors need a library, or shader model 6.9 and two or more lanes [Types.NoVector]
; OUT: fail_memory.ll:10:3: error: in function @memory: DXIL does not allow the type i32* here: memory cannot hold a pointer [Strict.Type]
; OUT: fail_memory.ll:11:3: error: in function @memory: DXIL does not allow the type { i33 } here: its integers have 1, 16, 32 or 64 bits [Types.IntWidth]
; OUT: fail_memory.ll:12:3: error: in function @memory: the size of an alloca must be constant [Strict.Instruction]
; OUT: fail_memory.ll:13:3: error: in function @memory: this constant GEP goes to byte 4 of the i32 that its operand points to, which has 4 bytes [Instr.InBoundsAccess]
; OUT: fail_memory.ll:14:3: error: in function @memory: a pointer cast must keep the size, but this is from i32 to i64 [Instr.PtrBitCast]
; OUT: fail_memory.ll:15:3: error: in function @memory: only a library may cast a pointer to a struct [Instr.StructBitCast]
; OUT: fail_memory.ll:16:3: error: in function @memory: a bitcast of less than 32 bits needs native 16-bit types [Instr.MinPrecisonBitCast]
; OUT: fail_memory.ll:16:3: error: in function @memory: DXIL has no i16 values without native 16-bit types [Types.IntWidth]
; OUT: fail_memory.ll:17:3: error: in function @memory: a groupshared pointer must come from one variable, through GEPs and casts only [Instr.FailToResloveTGSMPointer]
; OUT: fail_memory.ll:18:3: error: in function @memory: an addrspacecast must be to or from the generic address space, 4 [Instr.NoGenericPtrAddrSpaceCast]
; OUT: fail_memory.ll:19:3: error: in function @memory: atomic instructions work only on groupshared memory and node records [Instr.AtomicOpNonGroupsharedOrRecord]
; OUT: fail_memory.ll:20:3: error: in function @memory: 64-bit atomics need shader model 6.6 [Sm.OpcodeInInvalidFunction]
; OUT: fail_memory.ll:21:3: error: in function @memory: DXIL has no floating-point atomicrmw [Bitcode.Valid]
