; PASSES: inline
define internal i32 @twice(i32 %x) {
  %sum = add i32 %x, %x, !dbg !2
  ret i32 %sum
}
define i32 @f(i32 %a) {
  %result = call i32 @twice(i32 %a), !dbg !3
  ret i32 %result
}
!0 = distinct !DISubprogram(name: "twice")
!1 = distinct !DISubprogram(name: "f")
!2 = !DILocation(line: 2, column: 3, scope: !0)
!3 = !DILocation(line: 7, column: 9, scope: !1)
; OUT: define i32 @f(i32 %a) {
; OUT:   %result = add i32 %a, %a, !dbg !0
; OUT:   ret i32 %result
; OUT: }
; OUT: !0 = !DILocation(line: 2, column: 3, scope: !1, inlinedAt: !2)
; OUT: !1 = distinct !DISubprogram(name: "twice", scope: null, isLocal: false, isDefinition: true, isOptimized: false)
; OUT: !2 = !DILocation(line: 7, column: 9, scope: !3)
; OUT: !3 = distinct !DISubprogram(name: "f", scope: null, isLocal: false, isDefinition: true, isOptimized: false)
