; PASSES: legalize-control
; The message and the recursive code that prints it go. The store to @log stays, as it outlives the function.
@log = internal global i32 0
define internal void @print(ptr %message) {
  call void @print(ptr %message)
  call void @print(ptr %message)
  ret void
}
declare void @abort() noreturn
define internal void @panic(ptr %message) {
  call void @print(ptr %message)
  call void @abort()
  unreachable
}
define i32 @test(i32 %a, i32 %b) {
entry:
  %message = alloca ptr
  switch i32 %a, label %fine [ i32 1001, label %panics i32 1002, label %spins i32 1003, label %logs ]
panics:
  store ptr @print, ptr %message
  call void @panic(ptr %message)
  br label %fine
spins:
  br label %spins
logs:
  store i32 %b, ptr @log
  store ptr null, ptr %message
  call void @abort()
  unreachable
fine:
  %result = phi i32 [ %b, %entry ], [ 0, %panics ]
  ret i32 %result
}
; OUT: @log = internal global i32 0
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT: entry:
; OUT:   switch i32 %a, label %fine [
; OUT:     i32 1001, label %panics
; OUT:     i32 1002, label %spins
; OUT:     i32 1003, label %logs
; OUT:   ]
; OUT: panics:                                           ; preds = %entry
; OUT:   ret i32 0
; OUT: spins:                                            ; preds = %entry
; OUT:   ret i32 0
; OUT: logs:                                             ; preds = %entry
; OUT:   store i32 %b, ptr @log
; OUT:   ret i32 0
; OUT: fine:                                             ; preds = %entry
; OUT:   %result = phi i32 [ %b, %entry ]
; OUT:   ret i32 %result
; OUT: }
