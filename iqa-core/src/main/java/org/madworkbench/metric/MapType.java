package org.madworkbench.metric;

/**
 * One of the ways in which a metric shows where an image is damaged. Higher values are worse.
 *
 * @param name in file names and settings
 * @param label in prose
 * @param offset how many pixels right and down a value must move to lie over what it measures
 */
public record MapType(String name, String label, String description, int offset) {}
