/**
 * What a local metric needs to work on an image one tile at a time, in single precision and with no
 * plane of the image's size.
 *
 * <p>Java 17 turns a loop into vector instructions only if its body is short, about five inputs and
 * one output, and uses the same index on every array. So a plane is an array of rows, a neighbour
 * to the left or right is read from a shifted copy of its row, and formulas are cut into short
 * loops.
 */
package org.madworkbench.tile;
