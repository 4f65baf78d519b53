// One work-item measures each block, in two passes over global memory: the mean, then the moments.
// Blocks overlap, so every pixel is read 32 times.
#include "moments.cl"
#include "two-pass.cl"
#include "item-per-block.cl"
