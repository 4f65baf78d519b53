/** Score files: written row by row without loss, reopened, and merged. */
package org.madworkbench.dataset.scorefile;
