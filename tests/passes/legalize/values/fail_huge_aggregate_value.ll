; PASSES: split-aggregates
define i32 @huge(i32 %a) {
  %filled = insertvalue [4000000 x [4000000 x i32]] undef, i32 %a, 0, 0
  %result = extractvalue [4000000 x [4000000 x i32]] %filled, 0, 0
  ret i32 %result
}
; OUT: the code that split-aggregates would add exceeds the limit max_pass_growth (4194304)
