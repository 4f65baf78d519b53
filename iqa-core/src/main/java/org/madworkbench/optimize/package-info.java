/** Writes the smallest good file for each image of a folder, and remembers what it wrote. */
package org.madworkbench.optimize;
