/** The Dataset tab: score many pairs, find the worst, and check a metric against ratings. */
package org.madworkbench.app.ui.dataset;
