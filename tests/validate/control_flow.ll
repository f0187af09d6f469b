; Loops and recursion. tests/tools/rules_test.py describes the format.

; CASE lib_6_3 a loop with two entries is an error only in the last function
define void @early(i1 %c) {
  br i1 %c, label %a, label %b
a:
  br label %b ; WARNING: Strict.Reducible
b:
  br i1 %c, label %a, label %end
end:
  ret void
}
define void @last(i1 %c) {
  br i1 %c, label %a, label %b
a:
  br label %b ; ERROR: Flow.Reducible
b:
  br i1 %c, label %a, label %end
end:
  ret void
}

; CASE cs_6_0 a loop with an exit beside one without
  br i1 true, label %finite, label %endless
endless:
  br label %endless ; ERROR: Flow.DeadLoop
finite:
  br i1 true, label %finite, label %end
end:

; CASE cs_6_0 a loop whose exit leads to one without
define void @main() {
  br label %finite
finite:
  br i1 true, label %finite, label %endless ; ERROR: Flow.DeadLoop
endless:
  br label %endless
}

; CASE cs_6_0 recursion that the entry reaches
define internal void @again() {
  call void @again() ; ERROR: Flow.NoRecursion
  ret void
}
  call void @again()

; CASE cs_6_0 recursion that nothing reaches
define internal void @again() {
  call void @again() ; WARNING: Strict.NoRecursion
  ret void
}
