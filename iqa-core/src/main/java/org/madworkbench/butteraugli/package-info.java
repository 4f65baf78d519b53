/**
 * Butteraugli (Jyrki Alakuijala and others, Google), as libjxl has it, in Java.
 *
 * <pre>
 * each image:   linear RGB -> Cones -> Bands (ten bands, and their activity) -> Masking
 * the pair:     Errors and LineErrors over the bands, scaled by the reference's mask -> Distances
 * the result:   distances at full and half size, blended and pooled -> ButteraugliScores
 * </pre>
 */
package org.madworkbench.butteraugli;
