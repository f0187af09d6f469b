; PASSES: legalize-memory
define i32 @test(i32 %a, i32 %b) {
entry:
  %less = icmp ult i32 %a, %b
  br i1 %less, label %then, label %join
then:
  %cell = alloca i32
  br label %join
join:
  %maybe = phi ptr [ null, %entry ], [ %cell, %then ]
  %is_null = icmp eq ptr %maybe, null
  %result = zext i1 %is_null to i32
  ret i32 %result
}
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT: entry:
; OUT:   %0 = alloca i32, align 8
; OUT:   %less = icmp ult i32 %a, %b
; OUT:   br i1 %less, label %then, label %join
; OUT: then:                                             ; preds = %entry
; OUT:   br label %join
; OUT: join:                                             ; preds = %then, %entry
; OUT:   %maybe = phi i32 [ 0, %entry ], [ 4096, %then ]
; OUT:   %is_null = icmp eq i32 %maybe, 0
; OUT:   %result = zext i1 %is_null to i32
; OUT:   ret i32 %result
; OUT: }
