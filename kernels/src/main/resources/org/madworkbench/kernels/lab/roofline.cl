// The two limits of a roofline: a kernel that only moves memory, and one that only computes.
// REAL is the device's widest vector of floats. CHAINS and ROUNDS come from Roofline.java.

kernel void copy(global const float4 *restrict from, global float4 *restrict to) {
  to[get_global_id(0)] = from[get_global_id(0)];
}

// Each chain waits for its own last result, so it takes several to keep a core's units busy.
// The factor is an argument and the sum is stored, so that the compiler can leave nothing out.
kernel void multiply_add(global REAL *sums, float factor) {
  REAL start = sums[get_global_id(0)];
  REAL chain[CHAINS];
#pragma unroll
  for (int i = 0; i < CHAINS; i++) chain[i] = start + (float)i;
#pragma unroll 16
  for (int round = 0; round < ROUNDS; round++) {
#pragma unroll
    for (int i = 0; i < CHAINS; i++) chain[i] = chain[i] * factor + factor;
  }
  REAL sum = 0;
#pragma unroll
  for (int i = 0; i < CHAINS; i++) sum += chain[i];
  sums[get_global_id(0)] = sum;
}
