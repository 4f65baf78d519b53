/** Reads tables as people save them: CSV with any usual separator, JSON and Excel workbooks. */
package org.madworkbench.dataset.sheet;
