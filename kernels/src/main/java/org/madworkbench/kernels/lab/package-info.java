/**
 * Experiments on a device, shared by {@code iqa bench}, {@code iqa tune} and the Kernels tab. Each
 * checks a result before it times it, and ends soon after its thread is interrupted.
 */
package org.madworkbench.kernels.lab;
