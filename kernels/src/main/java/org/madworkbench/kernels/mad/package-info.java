/** MAD with all its work on an OpenCL device. docs/architecture.md draws its planes. */
package org.madworkbench.kernels.mad;
