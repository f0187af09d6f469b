; PASSES: inline
define internal void @ping() {
  call void @pong()
  ret void
}
define internal void @pong() {
  call void @ping()
  ret void
}
; OUT: fail_inline_recursion.ll:7:3: error: in function @pong: the call of @ping is recursive, which DXIL forbids: @ping calls @pong calls @ping
