// Sums over a launch. Each group takes CHUNK items and leaves one pair of floats for the host,
// which adds them in a fixed order, so equal inputs give equal scores.

#define FOR_EACH_ITEM(item, count)                     \
  for (int item = (int)get_group_id(0) * CHUNK + THREAD; \
       item < min(count, ((int)get_group_id(0) + 1) * CHUNK); item += THREADS)

// Sums two quantities over the group. Every thread must call it.
INLINE void leave_totals(lanes first, lanes second, local float2* shared, global float2* totals) {
  float firsts[LANES], seconds[LANES];
  STORE(TO_FLOATS(first), firsts);
  STORE(TO_FLOATS(second), seconds);
  float2 own = 0;
  for (int lane = 0; lane < LANES; lane++) own += (float2)(firsts[lane], seconds[lane]);
  shared[THREAD] = own;
  for (int gap = THREADS / 2; gap > 0; gap /= 2) {
    SYNC(CLK_LOCAL_MEM_FENCE);
    if (THREAD < gap) shared[THREAD] = own += shared[THREAD + gap];
  }
  if (THREAD == 0) totals[get_group_id(1) * get_num_groups(0) + get_group_id(0)] = own;
}
