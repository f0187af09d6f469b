; PASSES: type-pointers
%node = type { float, ptr }
@cells = global [2 x i32] [i32 1, i32 2]
@head = global %node { float 1.0, ptr @cells }
declare void @consume(ptr)
define i32 @choose(i1 %flag, ptr %other) {
entry:
  %local = alloca %node
  call void @consume(ptr %local)
  %bits = load i32, ptr %local
  br i1 %flag, label %then, label %join
then:
  br label %join
join:
  %at = phi ptr [ @cells, %entry ], [ %other, %then ]
  %safe = select i1 %flag, ptr %at, ptr null
  %value = load i32, ptr %safe
  ret i32 %value
}
!named = !{!0}
!0 = !{ptr @cells, ptr null}
; OUT: %node = type { float, i8* }
; OUT: @cells = global [2 x i32] [i32 1, i32 2]
; OUT: @head = global %node { float 1.000000e+00, i8* bitcast ([2 x i32]* @cells to i8*) }
; OUT: declare void @consume(%node*)
; OUT: define i32 @choose(i1 %flag, i32* %other) {
; OUT: entry:
; OUT:   %local = alloca %node
; OUT:   call void @consume(%node* %local)
; OUT:   %0 = bitcast %node* %local to i32*
; OUT:   %bits = load i32, i32* %0
; OUT:   br i1 %flag, label %then, label %join
; OUT: then:                                             ; preds = %entry
; OUT:   br label %join
; OUT: join:                                             ; preds = %then, %entry
; OUT:   %at = phi i32* [ getelementptr inbounds ([2 x i32], [2 x i32]* @cells, i32 0, i32 0), %entry ], [ %other, %then ]
; OUT:   %safe = select i1 %flag, i32* %at, i32* null
; OUT:   %value = load i32, i32* %safe
; OUT:   ret i32 %value
; OUT: }
; OUT: !named = !{!0}
; OUT: !0 = !{[2 x i32]* @cells, i8* null}
