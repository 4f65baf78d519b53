/**
 * SSIMULACRA2 and Butteraugli on an OpenCL device, in single precision. Each has a program of its
 * own, and both read the pair from {@link org.madworkbench.kernels.device.ColourUploads}.
 */
package org.madworkbench.kernels.colour;
