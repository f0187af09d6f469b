; PASSES: downgrade-operations,widen-memory
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"
@g1 = internal global [4 x half] [half 22.75, half 21.00, half 10.00, half 4.50], align 2

define i32 @test(i32 %a2, i32 %a3) {
entry:
  %m14 = alloca [5 x <4 x i8>], align 4
  %v4 = trunc i32 %a3 to i8
  %v5 = urem i8 %v4, 3
  %v6 = trunc i32 %a3 to i24
  br label %loop7
loop7:
  %v9 = phi i8 [ 0, %entry ], [ %loop7.count, %latch8 ]
  %v10 = phi i24 [ %v6, %entry ], [ %loop7.value, %latch8 ]
  %v11 = phi i32 [ 17, %entry ], [ %loop7.hash, %latch8 ]
  %v12 = insertelement <1 x i24> <i24 8388607>, i24 0, i64 0
  %v13 = zext <1 x i24> %v12 to <1 x i64>
  call void @llvm.memset.p0.i64(ptr %m14, i8 %v9, i64 20, i1 false)
  %v15 = sext i8 %v9 to i24
  %v16 = zext i8 %v9 to i32
  %v17 = mul i32 %v11, 31
  %v18 = add i32 %v17, %v16
  %v19 = zext i24 %v10 to i32
  %v20 = mul i32 %v18, 31
  %v21 = add i32 %v20, %v19
  %v22 = extractelement <1 x i64> %v13, i32 0
  %v23 = trunc i64 %v22 to i32
  %v24 = mul i32 %v21, 31
  %v25 = add i32 %v24, %v23
  %v26 = lshr i64 %v22, 32
  %v27 = trunc i64 %v26 to i32
  %v28 = mul i32 %v25, 31
  %v29 = add i32 %v28, %v27
  br label %latch8
latch8:
  %v30 = icmp eq i8 %v9, %v9
  %loop7.value = select i1 %v30, i24 %v15, i24 %v10
  %loop7.hash = add i32 %v29, 1
  %loop7.count = add nuw i8 %v9, 1
  %v31 = icmp ult i8 %v9, %v5
  br i1 %v31, label %loop7, label %loop7.end
loop7.end:
  %v32 = urem i8 %v9, 3
  %v33 = trunc i24 %v10 to i1
  br label %loop34
loop34:
  %v36 = phi i8 [ 0, %loop7.end ], [ %loop34.count, %latch35 ]
  %v37 = phi i1 [ %v33, %loop7.end ], [ %loop34.value, %latch35 ]
  %v38 = phi i32 [ %v29, %loop7.end ], [ %loop34.hash, %latch35 ]
  %v39 = phi ptr [ %m14, %loop7.end ], [ %loop34.pointer, %latch35 ]
  %v40 = and i32 %a3, 3
  %v41 = mul i32 %v40, 4
  %v42 = getelementptr i8, ptr %v39, i32 %v41
  call void @llvm.memmove.p0.p0.i64(ptr %v42, ptr getelementptr inbounds nuw (i8, ptr @g1, i32 0), i64 4, i1 false)
  %v43 = urem i8 %v36, 3
  br label %loop44
loop44:
  %v46 = phi i8 [ 0, %loop34 ], [ %loop44.count, %latch45 ]
  %v47 = phi i32 [ %a3, %loop34 ], [ %loop44.value, %latch45 ]
  %v48 = phi i32 [ %v38, %loop34 ], [ %loop44.hash, %latch45 ]
  %v49 = phi ptr [ %v39, %loop34 ], [ %loop44.pointer, %latch45 ]
  %v50 = zext i8 %v46 to i64
  %v51 = urem i64 %v50, 3
  %v52 = mul i64 %v51, 4
  %v53 = getelementptr inbounds nuw i8, ptr %v49, i64 %v52
  store double -22.50, ptr %v53, align 1
  %v54 = zext i8 %v46 to i32
  %v55 = mul i32 %v48, 31
  %v56 = add i32 %v55, %v54
  br label %latch45
latch45:
  %v57 = trunc i32 %v47 to i24
  %v58 = icmp ult i24 %v10, %v57
  %loop44.value = select i1 %v58, i32 %v47, i32 %a3
  %loop44.hash = add i32 %v56, 1
  %loop44.count = add nuw i8 %v46, 1
  %loop44.pointer = getelementptr inbounds i8, ptr %v49, i32 1
  %v59 = icmp ult i8 %v46, %v43
  br i1 %v59, label %loop44, label %loop44.end
loop44.end:
  %v60 = trunc i32 %v47 to i1
  %v61 = sext i1 %v37 to i32
  %v62 = mul i32 %v56, 31
  %v63 = add i32 %v62, %v61
  br label %latch35
latch35:
  %v64 = icmp ne i32 %a3, %a3
  %loop34.value = select i1 %v64, i1 %v60, i1 %v37
  %loop34.hash = add i32 %v63, 1
  %loop34.count = add nuw i8 %v36, 1
  %loop34.pointer = getelementptr inbounds i8, ptr %v39, i32 1
  %v65 = icmp ult i8 %v36, %v32
  br i1 %v65, label %loop34, label %loop34.end
loop34.end:
  %v66 = load [4 x half], ptr @g1, align 2
  %v67 = extractvalue [4 x half] %v66, 0
  %v68 = bitcast half %v67 to i16
  %v69 = zext i16 %v68 to i32
  %v70 = mul i32 %v63, 31
  %v71 = add i32 %v70, %v69
  %v72 = extractvalue [4 x half] %v66, 1
  %v73 = bitcast half %v72 to i16
  %v74 = sext i16 %v73 to i32
  %v75 = mul i32 %v71, 31
  %v76 = add i32 %v75, %v74
  %v77 = extractvalue [4 x half] %v66, 2
  %v78 = bitcast half %v77 to i16
  %v79 = sext i16 %v78 to i32
  %v80 = mul i32 %v76, 31
  %v81 = add i32 %v80, %v79
  %v82 = extractvalue [4 x half] %v66, 3
  %v83 = bitcast half %v82 to i16
  %v84 = zext i16 %v83 to i32
  %v85 = mul i32 %v81, 31
  %v86 = add i32 %v85, %v84
  %v87 = getelementptr inbounds i8, ptr %m14, i32 16
  %v88 = load <4 x i8>, ptr %v87, align 4
  %v89 = extractelement <4 x i8> %v88, i32 0
  %v90 = zext i8 %v89 to i32
  %v91 = mul i32 %v86, 31
  %v92 = add i32 %v91, %v90
  %v93 = extractelement <4 x i8> %v88, i32 1
  %v94 = zext i8 %v93 to i32
  %v95 = mul i32 %v92, 31
  %v96 = add i32 %v95, %v94
  %v97 = extractelement <4 x i8> %v88, i32 2
  %v98 = sext i8 %v97 to i32
  %v99 = mul i32 %v96, 31
  %v100 = add i32 %v99, %v98
  %v101 = extractelement <4 x i8> %v88, i32 3
  %v102 = zext i8 %v101 to i32
  %v103 = mul i32 %v100, 31
  %v104 = add i32 %v103, %v102
  %v105 = zext i8 %v46 to i64
  %v106 = mul i64 %v105, 8002671244745752087
  %v107 = urem i64 %v106, 5
  %v108 = getelementptr inbounds [5 x <4 x i8>], ptr %m14, i32 0, i64 %v107
  %v109 = load <4 x i8>, ptr %v108, align 4
  %v110 = extractelement <4 x i8> %v109, i32 0
  %v111 = sext i8 %v110 to i32
  %v112 = mul i32 %v104, 31
  %v113 = add i32 %v112, %v111
  %v114 = extractelement <4 x i8> %v109, i32 1
  %v115 = sext i8 %v114 to i32
  %v116 = mul i32 %v113, 31
  %v117 = add i32 %v116, %v115
  %v118 = extractelement <4 x i8> %v109, i32 2
  %v119 = sext i8 %v118 to i32
  %v120 = mul i32 %v117, 31
  %v121 = add i32 %v120, %v119
  %v122 = extractelement <4 x i8> %v109, i32 3
  %v123 = zext i8 %v122 to i32
  %v124 = mul i32 %v121, 31
  %v125 = add i32 %v124, %v123
  %v126 = urem i32 %v47, 5
  %v127 = getelementptr inbounds [5 x <4 x i8>], ptr %m14, i32 0, i32 %v126
  %v128 = load <4 x i8>, ptr %v127, align 4
  %v129 = extractelement <4 x i8> %v128, i32 0
  %v130 = zext i8 %v129 to i32
  %v131 = mul i32 %v125, 31
  %v132 = add i32 %v131, %v130
  %v133 = extractelement <4 x i8> %v128, i32 1
  %v134 = zext i8 %v133 to i32
  %v135 = mul i32 %v132, 31
  %v136 = add i32 %v135, %v134
  %v137 = extractelement <4 x i8> %v128, i32 2
  %v138 = sext i8 %v137 to i32
  %v139 = mul i32 %v136, 31
  %v140 = add i32 %v139, %v138
  %v141 = extractelement <4 x i8> %v128, i32 3
  %v142 = sext i8 %v141 to i32
  %v143 = mul i32 %v140, 31
  %v144 = add i32 %v143, %v142
  %v145 = mul i32 %v144, 31
  %v146 = add i32 %v145, %a2
  ret i32 %v146
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"dx.nativelowprec", i32 1}
