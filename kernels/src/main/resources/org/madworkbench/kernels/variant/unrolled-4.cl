// One work-item measures each block, with the loops over rows and over columns both unrolled by 4.
// That saves loop overhead and lets loads overlap, but each add still waits for the one before.
#define UNROLL 4
#include "moments.cl"
#include "two-pass.cl"
#include "item-per-block.cl"
