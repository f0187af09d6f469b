; PASSES: legalize-memory
; Nothing is known of where the pointer points, so the store may claim no more than it did.
define void @put(ptr %out) {
  %second = getelementptr i8, ptr %out, i32 4
  store float 1.0, ptr %second, align 2
  ret void
}
; OUT: define void @put(ptr %out) {
; OUT:   %second = getelementptr inbounds [2 x float], ptr %out, i32 0, i32 1
; OUT:   store float 1.000000e+00, ptr %second, align 2
; OUT:   ret void
; OUT: }
