// A single work-item loops over every block. An FPGA compiler turns that loop into a deep pipeline,
// but a CPU gives it one core and a GPU one lane.
#include "moments.cl"
#include "two-pass.cl"
#include "task.cl"
