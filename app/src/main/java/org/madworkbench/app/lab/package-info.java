/**
 * What {@code iqa bench} and the Kernels tab share beyond {@code kernels.lab}: running a user's
 * kernel in a process of its own, and results as JSON.
 */
package org.madworkbench.app.lab;
