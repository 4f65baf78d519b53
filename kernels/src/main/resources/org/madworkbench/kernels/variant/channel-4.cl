// The pipeline of channel-3 carries the reference's and the distorted image's subband side by side
// in each packet. Every transfer and instruction then serves two images. It uses the arithmetic of
// the variant called unrolled.
#define VECTOR 2
#include "moments.cl"
#include "channels.cl"
#include "streams.cl"
#include "data-driven.cl"
