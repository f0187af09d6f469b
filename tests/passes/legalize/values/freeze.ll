; PASSES: eliminate-freeze
define i32 @frozen_poison_is_one_value() {
  %frozen = freeze i32 poison
  %difference = sub i32 %frozen, %frozen
  ret i32 %difference
}
define internal i32 @callee(i32 %x) {
  %frozen = freeze i32 %x
  ret i32 %frozen
}
define i32 @sources_become_defined(i32 %a, i1 %c) {
  %either = select i1 %c, i32 %a, i32 undef
  %shifted = shl nuw i32 %either, %a
  %result = call i32 @callee(i32 %shifted)
  %unrelated = add nsw i32 %result, 1
  ret i32 %unrelated
}
; OUT: define i32 @frozen_poison_is_one_value() {
; OUT:   %difference = sub i32 0, 0
; OUT:   ret i32 %difference
; OUT: }
; OUT: define internal i32 @callee(i32 %x) {
; OUT:   ret i32 %x
; OUT: }
; OUT: define i32 @sources_become_defined(i32 %a, i1 %c) {
; OUT:   %either = select i1 %c, i32 %a, i32 0
; OUT:   %1 = and i32 %a, 31
; OUT:   %shifted = shl i32 %either, %1
; OUT:   %result = call i32 @callee(i32 %shifted)
; OUT:   %unrelated = add nsw i32 %result, 1
; OUT:   ret i32 %unrelated
; OUT: }
