// Every kernel of MAD, for one precision.

#include "transform.cl"
#include "/org/madworkbench/kernels/device/totals.cl"
#include "grid.cl"
#include "pixels.cl"
#include "tiles.cl"
#include "appearance.cl"
#include "detection.cl"
