#include "factor.cl"

kernel void scale(global float *values, int count, float plus) {
  int i = get_global_id(0);
  if (i < count) values[i] = times_factor(values[i]) + plus;
}
