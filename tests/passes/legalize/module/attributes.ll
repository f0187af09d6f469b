; PASSES: downgrade-attributes
declare void @writes(ptr captures(none) writeonly, ptr byval(i32)) memory(argmem: readwrite) nounwind willreturn
declare i32 @reads(ptr captures(address)) memory(read, inaccessiblemem: none)
define noundef i32 @pure(i32 noundef range(i32 0, 4) %a) memory(none) "frame-pointer"="all" "fp32-denorm-mode"="ftz" {
  %x = call noundef i32 @reads(ptr nonnull noundef null) nosync
  ret i32 %a
}
; OUT: ; Function Attrs: nounwind argmemonly
; OUT: declare void @writes(ptr nocapture, ptr byval) #0
; OUT: ; Function Attrs: readonly
; OUT: declare i32 @reads(ptr) #1
; OUT: ; Function Attrs: readnone
; OUT: define i32 @pure(i32 %a) #2 {
; OUT:   %x = call i32 @reads(ptr nonnull null)
; OUT:   ret i32 %a
; OUT: }
; OUT: attributes #0 = { nounwind argmemonly }
; OUT: attributes #1 = { readonly }
; OUT: attributes #2 = { readnone "fp32-denorm-mode"="ftz" }
