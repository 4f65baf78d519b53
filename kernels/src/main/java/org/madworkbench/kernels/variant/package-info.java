/**
 * The block-statistics kernels. {@link org.madworkbench.kernels.variant.Variants} lists them, and a
 * {@link org.madworkbench.kernels.variant.VariantRunner} runs one on a {@link
 * org.madworkbench.kernels.variant.Batch} of subbands.
 */
package org.madworkbench.kernels.variant;
