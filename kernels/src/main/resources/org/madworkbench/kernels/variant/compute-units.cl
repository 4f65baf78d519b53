// The blocks are divided among four replicas of the multi-threaded kernel, each on its own queue.
// An FPGA builds the replicas as separate hardware, whereas a CPU or GPU was already using all of
// its cores.
#include "moments.cl"
#include "two-pass.cl"

#ifdef INTELFPGA_CL
__attribute__((num_compute_units(REPLICAS)))
#endif
#include "item-per-block.cl"
