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
