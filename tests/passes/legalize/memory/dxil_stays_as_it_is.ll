; PASSES: split-memory-accesses,legalize-memory
target triple = "dxil-ms-dx"
@shared = addrspace(3) global [2 x float] undef
define void @main(i32 %i) {
  %cells = alloca [6 x i32]
  store [6 x i32] undef, [6 x i32]* %cells
  %at = getelementptr [2 x float], [2 x float] addrspace(3)* @shared, i32 0, i32 %i
  %bits = bitcast float addrspace(3)* %at to i32 addrspace(3)*
  %old = atomicrmw xchg i32 addrspace(3)* %bits, i32 1 seq_cst
  ret void
}
; OUT: target triple = "dxil-ms-dx"
; OUT: @shared = addrspace(3) global [2 x float] undef
; OUT: define void @main(i32 %i) {
; OUT:   %cells = alloca [6 x i32]
; OUT:   store [6 x i32] undef, [6 x i32]* %cells
; OUT:   %at = getelementptr [2 x float], [2 x float] addrspace(3)* @shared, i32 0, i32 %i
; OUT:   %bits = bitcast float addrspace(3)* %at to i32 addrspace(3)*
; OUT:   %old = atomicrmw xchg i32 addrspace(3)* %bits, i32 1 seq_cst
; OUT:   ret void
; OUT: }
