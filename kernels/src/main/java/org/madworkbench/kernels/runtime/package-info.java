/**
 * Thin wrappers over JOCL. Start at {@link org.madworkbench.kernels.runtime.Devices}; every failure
 * is a {@link org.madworkbench.kernels.runtime.DeviceException}.
 */
package org.madworkbench.kernels.runtime;
