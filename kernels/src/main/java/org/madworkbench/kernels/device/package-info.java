/**
 * What any metric needs to keep its work on an OpenCL device: one context, uploads, scratch memory,
 * sums, and programs fitted to the device. Each metric has a package and a program of its own.
 */
package org.madworkbench.kernels.device;
