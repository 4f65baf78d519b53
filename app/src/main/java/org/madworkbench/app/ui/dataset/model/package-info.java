/** What the Dataset tab shows, apart from how it is drawn. */
package org.madworkbench.app.ui.dataset.model;
