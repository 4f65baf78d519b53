// Small forward DFTs, in place and in natural order. The radix is always a constant, so that every
// loop unrolls and `v` stays in registers.
//
// The host defines ROOTS: for each n up to MAX_RADIX, the MAX_RADIX values exp(-2 pi i k / n).

#define MAX_RADIX 16

constant real2 UNIT_ROOTS[(MAX_RADIX + 1) * MAX_RADIX] = {ROOTS};
#define ROOT(k, n) UNIT_ROOTS[(n) * MAX_RADIX + (k) % (n)]

INLINE void dft2(complex_lanes* v) {
  complex_lanes first = v[0];
  v[0] = plus(first, v[1]);
  v[1] = minus(first, v[1]);
}

INLINE void dft4(complex_lanes* v) {
  complex_lanes even_sum = plus(v[0], v[2]), even_difference = minus(v[0], v[2]);
  complex_lanes odd_sum = plus(v[1], v[3]), odd_difference = times_minus_i(minus(v[1], v[3]));
  v[0] = plus(even_sum, odd_sum);
  v[1] = plus(even_difference, odd_difference);
  v[2] = minus(even_sum, odd_sum);
  v[3] = minus(even_difference, odd_difference);
}

// Any odd radix. Inputs j and -j meet a cosine as their sum and a sine as their difference, and
// outputs k and -k share both products.
INLINE void dft_odd(complex_lanes* v, const int radix) {
  complex_lanes first = v[0], sums[MAX_RADIX / 2], differences[MAX_RADIX / 2];
#pragma unroll
  for (int j = 1; j < MAX_RADIX / 2; j++) {
    if (2 * j > radix) continue;
    sums[j] = plus(v[j], v[radix - j]);
    differences[j] = minus(v[j], v[radix - j]);
    v[0] = plus(v[0], sums[j]);
  }
#pragma unroll
  for (int k = 1; k < MAX_RADIX / 2; k++) {
    if (2 * k > radix) continue;
    complex_lanes cosines = first, sines;
#pragma unroll
    for (int j = 1; j < MAX_RADIX / 2; j++) {
      if (2 * j > radix) continue;
      real2 root = ROOT(j * k, radix);
      cosines = complex_of(cosines.x + sums[j].x * root.x, cosines.y + sums[j].y * root.x);
      sines = j == 1 ? complex_of(differences[j].x * root.y, differences[j].y * root.y)
                     : complex_of(sines.x + differences[j].x * root.y,
                                  sines.y + differences[j].y * root.y);
    }
    v[k] = minus(cosines, times_minus_i(sines));
    v[radix - k] = plus(cosines, times_minus_i(sines));
  }
}

INLINE void dft_simple(complex_lanes* v, const int radix) {
  if (radix == 2) {
    dft2(v);
  } else if (radix == 4) {
    dft4(v);
  } else {
    dft_odd(v, radix);
  }
}

// Radix outer * inner, each at most 5. Factors with no common divisor need no twiddles between
// them (Good and Thomas); the others do (Cooley and Tukey).
INLINE void dft_composite(complex_lanes* v, const int outer, const int inner) {
  const int radix = outer * inner;
  const bool coprime = outer % inner != 0;
  complex_lanes grid[5][5];
#pragma unroll
  for (int j = 0; j < 5; j++) {
    if (j >= inner) continue;
#pragma unroll
    for (int i = 0; i < 5; i++) {
      if (i < outer) grid[j][i] = v[(inner * i + (coprime ? outer : 1) * j) % radix];
    }
    dft_simple(grid[j], outer);
  }
#pragma unroll
  for (int k = 0; k < 5; k++) {
    if (k >= outer) continue;
    complex_lanes across[5];
#pragma unroll
    for (int j = 0; j < 5; j++) {
      if (j >= inner) continue;
      across[j] = coprime || j * k == 0 ? grid[j][k]
                  : 4 * j * k == radix  ? times_minus_i(grid[j][k])
                                        : times(grid[j][k], ROOT(j * k, radix));
    }
    dft_simple(across, inner);
#pragma unroll
    for (int j = 0; j < 5; j++) {
      if (j < inner) v[k + outer * j] = across[coprime ? (k + outer * j) % inner : j];
    }
  }
}

INLINE void dft(complex_lanes* v, const int radix) {
  if (radix == 6 || radix == 8 || radix == 10) {
    dft_composite(v, radix / 2, 2);
  } else if (radix == 9 || radix == 12 || radix == 15) {
    dft_composite(v, radix / 3, 3);
  } else if (radix == 16) {
    dft_composite(v, 4, 4);
  } else {
    dft_simple(v, radix);
  }
}
