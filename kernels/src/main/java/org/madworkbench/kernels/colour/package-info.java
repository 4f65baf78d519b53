/**
 * SSIMULACRA2 and Butteraugli on an OpenCL device, in single precision. Each has a program of its
 * own, and both read one upload of a pair.
 */
package org.madworkbench.kernels.colour;
