/**
 * MAD in Java, arranged so that the compiler turns it into vector instructions with no flag.
 *
 * <p>A transform of one line cannot be vectorised by plain loops, but the same transform of many
 * lines side by side can: each step is then one short loop over the lanes.
 *
 * <pre>{@code
 * image rows -- lanes are x, transform along y --+
 *                                                | transpose
 * Spectrum  <-- lanes are ky, transform along x -+
 *    | times a filter, transform back along x ---+
 *                                                | transpose every fourth x
 * TileSums  <-- lanes are tiles, back along y ---+
 * }</pre>
 */
package org.madworkbench.vector;
