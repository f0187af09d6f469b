; PASSES: check-legality
target triple = "x86_64-pc-linux-gnu"
define i32 @main() {
  %slot = alloca i32
  %opaque = getelementptr i32, ptr null, i32 0
  ret i32 0
}
!dx.version = !{!2}
!dx.shaderModel = !{!0}
!dx.entryPoints = !{!1}
!0 = !{!"cs", i32 6, i32 0}
!1 = !{ptr @main, !"main", null, null, null}
!2 = !{i32 1, i32 0}
; OUT: fail_entry.ll:4:3: error: in function @main: this pointer has no pointee type [Bitcode.Valid]
; OUT: fail_entry.ll:5:3: error: in function @main: this pointer has no pointee type [Bitcode.Valid]
; OUT: fail_entry.ll:3:1: error: in function @main: an entry point returns void, not i32 [Decl.ShaderReturnVoid]
