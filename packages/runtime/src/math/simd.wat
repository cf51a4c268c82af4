;; Products of one vector with many rows, in WebAssembly's SIMD. `npm run refresh` writes the bytes to simd-bytes.ts.
;; Addresses and widths are in bytes. A row is padded with zeros to a multiple of 16 numbers, and there is at least one row.
(module
  (import "host" "memory" (memory 0))

  ;; Rows of signed bytes, and a vector of 16-bit integers. Each result is a 32-bit integer. The rows lie in blocks of 16, and
  ;; a block has each row's first two numbers, then each row's next two, and so on. So a pair of zeros can be passed over.
  (func (export "bytes") (param $row i32) (param $rows i32) (param $width i32) (param $vector i32) (param $out i32)
    (local $end i32) (local $at i32) (local $pair v128) (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (loop $next_block
      (local.set $end (i32.add (local.get $row) (i32.shl (local.get $width) (i32.const 4))))
      (local.set $at (local.get $vector))
      (local.set $d (local.tee $c (local.tee $b (local.tee $a (v128.const i32x4 0 0 0 0)))))
      (loop $next_pair
        (if (i32.load (local.get $at))
          (then
            (local.set $pair (v128.load32_splat (local.get $at)))
            (local.set $a (i32x4.add (local.get $a)
              (i32x4.dot_i16x8_s (v128.load8x8_s (local.get $row)) (local.get $pair))))
            (local.set $b (i32x4.add (local.get $b)
              (i32x4.dot_i16x8_s (v128.load8x8_s offset=8 (local.get $row)) (local.get $pair))))
            (local.set $c (i32x4.add (local.get $c)
              (i32x4.dot_i16x8_s (v128.load8x8_s offset=16 (local.get $row)) (local.get $pair))))
            (local.set $d (i32x4.add (local.get $d)
              (i32x4.dot_i16x8_s (v128.load8x8_s offset=24 (local.get $row)) (local.get $pair))))))
        (local.set $at (i32.add (local.get $at) (i32.const 4)))
        (br_if $next_pair (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 32))) (local.get $end))))
      (v128.store (local.get $out) (local.get $a))
      (v128.store offset=16 (local.get $out) (local.get $b))
      (v128.store offset=32 (local.get $out) (local.get $c))
      (v128.store offset=48 (local.get $out) (local.get $d))
      (local.set $out (i32.add (local.get $out) (i32.const 64)))
      (br_if $next_block (i32.gt_s (local.tee $rows (i32.sub (local.get $rows) (i32.const 16))) (i32.const 0)))))

  ;; Rows, vector and results of 32-bit floats. Four sums run side by side, so that no addition waits for the last.
  (func (export "floats") (param $row i32) (param $rows i32) (param $width i32) (param $vector i32) (param $out i32)
    (local $end i32) (local $at i32) (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (loop $next_row
      (local.set $end (i32.add (local.get $row) (local.get $width)))
      (local.set $at (local.get $vector))
      (local.set $d (local.tee $c (local.tee $b (local.tee $a (v128.const i32x4 0 0 0 0)))))
      (loop $next_16
        (local.set $a (f32x4.add (local.get $a) (f32x4.mul (v128.load (local.get $row)) (v128.load (local.get $at)))))
        (local.set $b (f32x4.add (local.get $b)
          (f32x4.mul (v128.load offset=16 (local.get $row)) (v128.load offset=16 (local.get $at)))))
        (local.set $c (f32x4.add (local.get $c)
          (f32x4.mul (v128.load offset=32 (local.get $row)) (v128.load offset=32 (local.get $at)))))
        (local.set $d (f32x4.add (local.get $d)
          (f32x4.mul (v128.load offset=48 (local.get $row)) (v128.load offset=48 (local.get $at)))))
        (local.set $at (i32.add (local.get $at) (i32.const 64)))
        (br_if $next_16 (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 64))) (local.get $end))))
      (local.set $a (f32x4.add (f32x4.add (local.get $a) (local.get $b)) (f32x4.add (local.get $c) (local.get $d))))
      (f32.store (local.get $out) (f32.add
        (f32.add (f32x4.extract_lane 0 (local.get $a)) (f32x4.extract_lane 1 (local.get $a)))
        (f32.add (f32x4.extract_lane 2 (local.get $a)) (f32x4.extract_lane 3 (local.get $a)))))
      (local.set $out (i32.add (local.get $out) (i32.const 4)))
      (br_if $next_row (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))))
