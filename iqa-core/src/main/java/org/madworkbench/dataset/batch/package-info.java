/** Scores many pairs into a score file, on every core and without losing a row. */
package org.madworkbench.dataset.batch;
