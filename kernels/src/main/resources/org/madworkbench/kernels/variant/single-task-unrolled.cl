// A single work-item loops over every block, with the loops inside a block unrolled by 4. That
// widens an FPGA's pipeline, and elsewhere only saves loop overhead on the one core or lane in use.
#define UNROLL 4
#include "moments.cl"
#include "two-pass.cl"
#include "task.cl"
