; PASSES: simplify,remove-dead-code
define i32 @test(i32 %a, i32 %b) {
  %low = and i32 %a, 255
  %down = lshr i32 %a, 8
  %second = and i32 %down, 255
  %back = shl i32 %second, 8
  %half = or i32 %low, %back
  %top = lshr i32 %a, 16
  %up = shl i32 %top, 16
  %whole = or i32 %half, %up
  %other = and i32 %b, 3
  %mixed = or i32 %low, %other
  %r = add i32 %whole, %mixed
  ret i32 %r
}
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %low = and i32 %a, 255
; OUT:   %other = and i32 %b, 3
; OUT:   %mixed = or i32 %low, %other
; OUT:   %r = add i32 %a, %mixed
; OUT:   ret i32 %r
; OUT: }
