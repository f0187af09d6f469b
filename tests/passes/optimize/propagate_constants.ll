; PASSES: fold
; The loop keeps %mode at 2, so its branch and the phi after it go. A denormal is left for the GPU.
define float @main(i32 %count, float %x) {
entry:
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %join ]
  %mode = phi i32 [ 2, %entry ], [ %kept, %join ]
  %is_two = icmp eq i32 %mode, 2
  br i1 %is_two, label %join, label %other
other:
  br label %join
join:
  %kept = phi i32 [ %mode, %loop ], [ %index, %other ]
  %next = add i32 %index, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  %two = sitofp i32 %kept to float
  %one = call float @dx.op.unary.f32(i32 7, float %two)
  %tiny = call float @dx.op.unary.f32(i32 6, float 0xB6A0000000000000)
  %sum = fadd float %one, %tiny
  ret float %sum
}
declare float @dx.op.unary.f32(i32, float) nounwind readnone
; OUT: define float @main(i32 %count, float %x) {
; OUT: entry:
; OUT:   br label %loop
; OUT: loop:                                             ; preds = %join, %entry
; OUT:   %index = phi i32 [ 0, %entry ], [ %next, %join ]
; OUT:   %mode = phi i32 [ 2, %entry ], [ %kept, %join ]
; OUT:   %is_two = icmp eq i32 %mode, 2
; OUT:   br i1 %is_two, label %join, label %other
; OUT: other:                                            ; preds = %loop
; OUT:   br label %join
; OUT: join:                                             ; preds = %other, %loop
; OUT:   %kept = phi i32 [ %mode, %loop ], [ %index, %other ]
; OUT:   %next = add i32 %index, 1
; OUT:   %again = icmp ult i32 %next, %count
; OUT:   br i1 %again, label %loop, label %done
; OUT: done:                                             ; preds = %join
; OUT:   %two = sitofp i32 %kept to float
; OUT:   %one = call float @dx.op.unary.f32(i32 7, float %two)
; OUT:   %tiny = call float @dx.op.unary.f32(i32 6, float 0xB6A0000000000000)
; OUT:   %sum = fadd float %one, %tiny
; OUT:   ret float %sum
; OUT: }
; OUT: ; Function Attrs: nounwind readnone
; OUT: declare float @dx.op.unary.f32(i32, float) #0
; OUT: attributes #0 = { nounwind readnone }
