/** How well scores agree with people's ratings. */
package org.madworkbench.dataset.agreement;
