// Every kernel of the opencl engine, for one precision.

#include "transform.cl"
#include "totals.cl"
#include "grid.cl"
#include "pixels.cl"
#include "tiles.cl"
#include "appearance.cl"
#include "detection.cl"
