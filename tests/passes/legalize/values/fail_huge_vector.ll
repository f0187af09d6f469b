; PASSES: scalarize
define i32 @huge(i32 %lane) {
  %sum = add <100000000 x i32> zeroinitializer, zeroinitializer
  %result = extractelement <100000000 x i32> %sum, i32 %lane
  ret i32 %result
}
; OUT: work on the type <100000000 x i32> exceeds the limit max_pass_growth (4194304)
