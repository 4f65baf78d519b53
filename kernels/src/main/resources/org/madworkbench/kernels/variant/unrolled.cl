// One work-item measures each block, and the inner loop is fully unrolled into a partial sum for
// each row. That cuts one chain of 256 dependent adds into 16 chains that can run at once.
#include "moments.cl"
#include "row-sums.cl"
#include "item-per-block.cl"
