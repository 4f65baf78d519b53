/** Conditions that fail a build, and their results for a build server. */
package org.madworkbench.gate;
