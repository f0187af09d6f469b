; PASSES: inline,split-packed-i64
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-compute"
@initial65 = private constant [4 x i16] [i16 11255, i16 32767, i16 -32768, i16 -1]

define internal <2 x i90> @helper1(ptr %memory, i32 %a2, { <4 x i16>, i32 } %a3) {
entry:
  %m4 = alloca <2 x i8>, align 2
  %v5 = trunc i32 %a2 to i8
  %v6 = insertelement <2 x i8> undef, i8 %v5, i32 0
  %v7 = trunc i32 %a2 to i8
  %v8 = insertelement <2 x i8> %v6, i8 %v7, i32 1
  store <2 x i8> %v8, ptr %m4, align 2
  %v9 = load <2 x i8>, ptr %m4, align 2
  %v10 = extractelement <2 x i8> %v9, i32 0
  %v11 = sext i8 %v10 to i32
  %v12 = mul i32 17, 31
  %v13 = add i32 %v12, %v11
  %v14 = extractelement <2 x i8> %v9, i32 1
  %v15 = zext i8 %v14 to i32
  %v16 = mul i32 %v13, 31
  %v17 = add i32 %v16, %v15
  %v18 = mul i32 %v17, 31
  %v19 = add i32 %v18, %a2
  %v20 = extractvalue { <4 x i16>, i32 } %a3, 0
  %v21 = extractelement <4 x i16> %v20, i32 0
  %v22 = zext i16 %v21 to i32
  %v23 = mul i32 %v19, 31
  %v24 = add i32 %v23, %v22
  %v25 = extractelement <4 x i16> %v20, i32 1
  %v26 = zext i16 %v25 to i32
  %v27 = mul i32 %v24, 31
  %v28 = add i32 %v27, %v26
  %v29 = extractelement <4 x i16> %v20, i32 2
  %v30 = zext i16 %v29 to i32
  %v31 = mul i32 %v28, 31
  %v32 = add i32 %v31, %v30
  %v33 = extractelement <4 x i16> %v20, i32 3
  %v34 = zext i16 %v33 to i32
  %v35 = mul i32 %v32, 31
  %v36 = add i32 %v35, %v34
  %v37 = extractvalue { <4 x i16>, i32 } %a3, 1
  %v38 = mul i32 %v36, 31
  %v39 = add i32 %v38, %v37
  %v40 = insertelement <2 x i90> <i90 99, i90 0>, i90 -9223372036854775808, i64 1
  ret <2 x i90> %v40
}

define i32 @test(i32 %a41, i32 %a42) {
entry:
  %m49 = alloca [2 x i64], align 8
  %m64 = alloca [4 x i16], align 2
  %m84 = alloca i32, align 4
  %m86 = alloca i16, align 2
  %m138 = alloca [3 x i32], align 4
  %v47 = trunc i32 %a42 to i8
  %v48 = srem i8 %v47, 3
  switch i8 %v48, label %arm44 [ i8 -1, label %arm45 i8 1, label %arm46 i8 2, label %arm45 ]
arm44:
  call void @llvm.memset.p0.i32(ptr %m49, i8 127, i32 16, i1 false)
  %v50 = insertelement <4 x i32> undef, i32 1, i32 0
  %v51 = insertelement <4 x i32> %v50, i32 %a42, i32 1
  %v52 = insertelement <4 x i32> %v51, i32 %a41, i32 2
  %v53 = insertelement <4 x i32> %v52, i32 %a42, i64 3
  br label %join43
arm45:
  %v54 = insertelement <4 x i32> poison, i32 %a42, i32 0
  %v55 = insertelement <4 x i32> %v54, i32 %a42, i64 1
  %v56 = insertelement <4 x i32> %v55, i32 %a41, i64 2
  %v57 = insertelement <4 x i32> %v56, i32 %a42, i64 3
  br label %join43
arm46:
  %v58 = insertelement <4 x i32> undef, i32 %a42, i32 0
  %v59 = insertelement <4 x i32> %v58, i32 %a42, i64 1
  %v60 = insertelement <4 x i32> %v59, i32 %a42, i64 2
  %v61 = insertelement <4 x i32> %v60, i32 %a42, i64 3
  br label %join43
join43:
  %v62 = phi <4 x i32> [ %v53, %arm44 ], [ %v57, %arm45 ], [ %v61, %arm46 ]
  %v63 = phi i32 [ 17, %arm44 ], [ 17, %arm45 ], [ 17, %arm46 ]
  call void @llvm.lifetime.start.p0(ptr %m64)
  call void @llvm.memcpy.p0.p0.i32(ptr %m64, ptr @initial65, i32 8, i1 false)
  %v66 = zext i32 %a42 to i125
  %v67 = mul i125 %v66, 6953421587494897379
  %v68 = mul i125 %v67, %v67
  %v69 = insertelement <3 x i125> <i125 141, i125 5665725591706550956, i125 1>, i125 %v68, i32 0
  %v70 = lshr <3 x i125> <i125 1, i125 -3379573475873309285, i125 -1>, %v69
  %v71 = icmp ult <3 x i125> %v69, splat (i125 125)
  %v72 = select <3 x i1> %v71, <3 x i125> %v70, <3 x i125> <i125 1, i125 -3379573475873309285, i125 -1>
  %v73 = sext i32 %a42 to i33
  %v74 = mul i33 %v73, -1437431093
  %v75 = urem i33 %v74, 3
  %v76 = sext i32 %a42 to i33
  %v77 = mul i33 %v76, 2295318449
  %v78 = insertelement <1 x i33> undef, i33 %v77, i32 0
  br label %loop79
loop79:
  %v81 = phi i33 [ 0, %join43 ], [ %loop79.count, %latch80 ]
  %v82 = phi <1 x i33> [ %v78, %join43 ], [ %loop79.value, %latch80 ]
  %v83 = phi i32 [ %v63, %join43 ], [ %loop79.hash, %latch80 ]
  %v85 = trunc i32 %a41 to i8
  call void @llvm.memset.p0.i32(ptr %m84, i8 %v85, i32 4, i1 false)
  call void @llvm.memset.p0.i32(ptr %m86, i8 -1, i32 2, i1 false)
  %v87 = sext i32 %a42 to i128
  %v88 = zext i33 %v81 to i128
  %v89 = icmp ult i128 %v87, %v88
  %v90 = select i1 %v89, ptr %m86, ptr %m86
  %v91 = insertelement <1 x i33> <i33 1031042369>, i33 745845779, i32 0
  %v92 = trunc i33 %v81 to i32
  %v93 = mul i32 %v83, 31
  %v94 = add i32 %v93, %v92
  %v95 = lshr i33 %v81, 32
  %v96 = trunc i33 %v95 to i32
  %v97 = mul i32 %v94, 31
  %v98 = add i32 %v97, %v96
  %v99 = extractelement <1 x i33> %v82, i32 0
  %v100 = trunc i33 %v99 to i32
  %v101 = mul i32 %v98, 31
  %v102 = add i32 %v101, %v100
  %v103 = lshr i33 %v99, 32
  %v104 = trunc i33 %v103 to i32
  %v105 = mul i32 %v102, 31
  %v106 = add i32 %v105, %v104
  br label %latch80
latch80:
  %v107 = icmp eq i1 -1, 0
  %loop79.value = select i1 %v107, <1 x i33> %v91, <1 x i33> %v82
  %loop79.hash = add i32 %v106, 1
  %loop79.count = add nuw i33 %v81, 1
  %v108 = icmp ult i33 %v81, %v75
  br i1 %v108, label %loop79, label %loop79.end
loop79.end:
  %v109 = zext i32 %a41 to i64
  %v110 = and i64 %v109, 3
  %v111 = getelementptr inbounds [4 x i16], ptr %m64, i32 0, i64 %v110
  %v112 = load i16, ptr %v111, align 2
  %v113 = sext i16 %v112 to i32
  %v114 = mul i32 %v113, -1740115817
  %v115 = urem i32 %v114, 3
  %v116 = trunc i16 %v112 to i4
  br label %loop117
loop117:
  %v119 = phi i32 [ 0, %loop79.end ], [ %loop117.count, %latch118 ]
  %v120 = phi i4 [ %v116, %loop79.end ], [ %loop117.value, %latch118 ]
  %v121 = phi i32 [ %v106, %loop79.end ], [ %loop117.hash, %latch118 ]
  %v122 = zext i4 %v120 to i16
  %v123 = mul i16 %v122, -8431
  store i16 %v123, ptr %m86, align 2
  %v124 = uitofp i4 %v120 to float
  %v125 = or i4 %v120, 1
  %v126 = uitofp i4 %v125 to float
  %v127 = fsub float %v124, %v126
  %v128 = fneg float %v127
  %v129 = sext i4 %v120 to i8
  %v130 = urem i8 %v129, 3
  %v131 = zext i4 %v120 to i8
  br label %loop132
loop132:
  %v134 = phi i8 [ 0, %loop117 ], [ %loop132.count, %latch133 ]
  %v135 = phi i8 [ %v131, %loop117 ], [ %loop132.value, %latch133 ]
  %v136 = phi i32 [ %v121, %loop117 ], [ %loop132.hash, %latch133 ]
  %v137 = phi ptr [ %m64, %loop117 ], [ %loop132.pointer, %latch133 ]
  call void @llvm.memset.p0.i32(ptr %m138, i8 %v135, i32 12, i1 false)
  br label %latch133
latch133:
  %v139 = sext i8 %v134 to i86
  %v140 = mul i86 %v139, -5368919953306148931
  %v141 = mul i86 %v140, %v140
  %v142 = sext i16 %v112 to i86
  %v143 = icmp slt i86 %v141, %v142
  %loop132.value = select i1 %v143, i8 %v134, i8 %v135
  %loop132.hash = add i32 %v136, 1
  %loop132.count = add nuw i8 %v134, 1
  %loop132.pointer = getelementptr inbounds i8, ptr %v137, i32 2
  %v144 = icmp ult i8 %v134, %v130
  br i1 %v144, label %loop132, label %loop132.end
loop132.end:
  %v145 = mul i32 %v136, 31
  %v146 = add i32 %v145, %v119
  %v147 = zext i4 %v120 to i32
  %v148 = mul i32 %v146, 31
  %v149 = add i32 %v148, %v147
  %v150 = bitcast float %v128 to i32
  %v151 = mul i32 %v149, 31
  %v152 = add i32 %v151, %v150
  br label %latch118
latch118:
  %v153 = icmp sge i32 %v119, %a41
  %v154 = trunc i8 %v135 to i4
  %loop117.value = select i1 %v153, i4 %v120, i4 %v154
  %loop117.hash = add i32 %v152, 1
  %loop117.count = add nuw i32 %v119, 1
  %v155 = icmp ult i32 %v119, %v115
  br i1 %v155, label %loop117, label %loop117.end
loop117.end:
  %v156 = zext i8 %v135 to i16
  %v157 = shl i16 %v112, %v156
  %v158 = icmp ult i16 %v156, 16
  %v159 = select i1 %v158, i16 %v157, i16 %v112
  %v160 = load [4 x i16], ptr %m64, align 2
  %v161 = extractvalue [4 x i16] %v160, 0
  %v162 = sext i16 %v161 to i32
  %v163 = mul i32 %v152, 31
  %v164 = add i32 %v163, %v162
  %v165 = extractvalue [4 x i16] %v160, 1
  %v166 = sext i16 %v165 to i32
  %v167 = mul i32 %v164, 31
  %v168 = add i32 %v167, %v166
  %v169 = extractvalue [4 x i16] %v160, 2
  %v170 = zext i16 %v169 to i32
  %v171 = mul i32 %v168, 31
  %v172 = add i32 %v171, %v170
  %v173 = extractvalue [4 x i16] %v160, 3
  %v174 = zext i16 %v173 to i32
  %v175 = mul i32 %v172, 31
  %v176 = add i32 %v175, %v174
  %v177 = load i32, ptr %m84, align 4
  %v178 = mul i32 %v176, 31
  %v179 = add i32 %v178, %v177
  %v180 = load i16, ptr %m86, align 2
  %v181 = zext i16 %v180 to i32
  %v182 = mul i32 %v179, 31
  %v183 = add i32 %v182, %v181
  %v184 = load [3 x i32], ptr %m138, align 4
  %v185 = extractvalue [3 x i32] %v184, 0
  %v186 = mul i32 %v183, 31
  %v187 = add i32 %v186, %v185
  %v188 = extractvalue [3 x i32] %v184, 1
  %v189 = mul i32 %v187, 31
  %v190 = add i32 %v189, %v188
  %v191 = extractvalue [3 x i32] %v184, 2
  %v192 = mul i32 %v190, 31
  %v193 = add i32 %v192, %v191
  %v194 = mul i32 %v193, 31
  %v195 = add i32 %v194, %a41
  %v196 = mul i32 %v195, 31
  %v197 = add i32 %v196, %a42
  %v198 = extractelement <4 x i32> %v62, i32 0
  %v199 = mul i32 %v197, 31
  %v200 = add i32 %v199, %v198
  %v201 = extractelement <4 x i32> %v62, i32 1
  %v202 = mul i32 %v200, 31
  %v203 = add i32 %v202, %v201
  %v204 = extractelement <4 x i32> %v62, i32 2
  %v205 = mul i32 %v203, 31
  %v206 = add i32 %v205, %v204
  %v207 = extractelement <4 x i32> %v62, i32 3
  %v208 = mul i32 %v206, 31
  %v209 = add i32 %v208, %v207
  %v210 = extractelement <3 x i125> %v72, i32 0
  %v211 = trunc i125 %v210 to i32
  %v212 = mul i32 %v209, 31
  %v213 = add i32 %v212, %v211
  %v214 = lshr i125 %v210, 32
  %v215 = trunc i125 %v214 to i32
  %v216 = mul i32 %v213, 31
  %v217 = add i32 %v216, %v215
  %v218 = lshr i125 %v210, 64
  %v219 = trunc i125 %v218 to i32
  %v220 = mul i32 %v217, 31
  %v221 = add i32 %v220, %v219
  %v222 = lshr i125 %v210, 96
  %v223 = trunc i125 %v222 to i32
  %v224 = mul i32 %v221, 31
  %v225 = add i32 %v224, %v223
  %v226 = extractelement <3 x i125> %v72, i32 1
  %v227 = trunc i125 %v226 to i32
  %v228 = mul i32 %v225, 31
  %v229 = add i32 %v228, %v227
  %v230 = lshr i125 %v226, 32
  %v231 = trunc i125 %v230 to i32
  %v232 = mul i32 %v229, 31
  %v233 = add i32 %v232, %v231
  %v234 = lshr i125 %v226, 64
  %v235 = trunc i125 %v234 to i32
  %v236 = mul i32 %v233, 31
  %v237 = add i32 %v236, %v235
  %v238 = lshr i125 %v226, 96
  %v239 = trunc i125 %v238 to i32
  %v240 = mul i32 %v237, 31
  %v241 = add i32 %v240, %v239
  %v242 = extractelement <3 x i125> %v72, i32 2
  %v243 = trunc i125 %v242 to i32
  %v244 = mul i32 %v241, 31
  %v245 = add i32 %v244, %v243
  %v246 = lshr i125 %v242, 32
  %v247 = trunc i125 %v246 to i32
  %v248 = mul i32 %v245, 31
  %v249 = add i32 %v248, %v247
  %v250 = lshr i125 %v242, 64
  %v251 = trunc i125 %v250 to i32
  %v252 = mul i32 %v249, 31
  %v253 = add i32 %v252, %v251
  %v254 = lshr i125 %v242, 96
  %v255 = trunc i125 %v254 to i32
  %v256 = mul i32 %v253, 31
  %v257 = add i32 %v256, %v255
  %v258 = mul i32 %v257, 31
  %v259 = add i32 %v258, %v119
  %v260 = zext i16 %v159 to i32
  %v261 = mul i32 %v259, 31
  %v262 = add i32 %v261, %v260
  ret i32 %v262
}
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"dx.nativelowprec", i32 1}
