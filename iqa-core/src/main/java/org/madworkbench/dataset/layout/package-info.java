/** Recognises public rated datasets from their own files. */
package org.madworkbench.dataset.layout;
