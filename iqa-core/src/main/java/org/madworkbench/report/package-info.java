/** A page that shows scores and the worst pairs to somebody who lacks the program. */
package org.madworkbench.report;
