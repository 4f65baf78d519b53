// A reader, a statistics kernel and a writer pass pixels and results along channels, with no stop
// flag. The arrival of data drives the middle kernel, whose loop no longer waits for a decision. It
// uses the arithmetic of the variant called unrolled.
#include "moments.cl"
#include "channels.cl"
#include "streams.cl"
#include "data-driven.cl"
