; PASSES: eliminate-common-subexpressions
declare i32 @pure(i32) readnone
declare i32 @peek() readonly
declare void @use(i32, i32, i32, i32)
define void @f(i32 %a, i32 %b, ptr %p, i1 %flag) {
entry:
  %sum = add nsw i32 %a, %b
  %first = call i32 @pure(i32 %sum)
  %seen = call i32 @peek()
  br i1 %flag, label %then, label %join
then:
  %swapped = add i32 %b, %a
  %second = call i32 @pure(i32 %swapped)
  %same = call i32 @peek()
  store i32 %a, ptr %p
  %stored = load i32, ptr %p
  %only_here = mul i32 %a, %b
  call void @use(i32 %second, i32 %same, i32 %stored, i32 %only_here)
  br label %join
join:
  %changed = call i32 @peek()
  %product = mul i32 %a, %b
  call void @use(i32 %first, i32 %seen, i32 %changed, i32 %product)
  ret void
}
; OUT: ; Function Attrs: readnone
; OUT: declare i32 @pure(i32) #0
; OUT: ; Function Attrs: readonly
; OUT: declare i32 @peek() #1
; OUT: declare void @use(i32, i32, i32, i32)
; OUT: define void @f(i32 %a, i32 %b, ptr %p, i1 %flag) {
; OUT: entry:
; OUT:   %sum = add i32 %a, %b
; OUT:   %first = call i32 @pure(i32 %sum)
; OUT:   %seen = call i32 @peek()
; OUT:   br i1 %flag, label %then, label %join
; OUT: then:                                             ; preds = %entry
; OUT:   store i32 %a, ptr %p
; OUT:   %only_here = mul i32 %a, %b
; OUT:   call void @use(i32 %first, i32 %seen, i32 %a, i32 %only_here)
; OUT:   br label %join
; OUT: join:                                             ; preds = %then, %entry
; OUT:   %changed = call i32 @peek()
; OUT:   %product = mul i32 %a, %b
; OUT:   call void @use(i32 %first, i32 %seen, i32 %changed, i32 %product)
; OUT:   ret void
; OUT: }
; OUT: attributes #0 = { readnone }
; OUT: attributes #1 = { readonly }
