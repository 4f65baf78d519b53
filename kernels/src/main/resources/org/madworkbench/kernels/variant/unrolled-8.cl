// One work-item measures each block, with the loops over rows and over columns both unrolled by 8.
// An FPGA gets 64 copies of the loop body, while a processor only gets fewer branches.
#define UNROLL 8
#include "moments.cl"
#include "two-pass.cl"
#include "item-per-block.cl"
