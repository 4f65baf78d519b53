/** Finds the pairs to score: in a manifest, or in two folders. */
package org.madworkbench.dataset.pairs;
