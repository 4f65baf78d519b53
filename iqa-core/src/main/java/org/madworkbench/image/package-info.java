/**
 * From files to pixels. {@code Formats} picks a {@code Decoder}, which has a library or an outside
 * program unpack the samples and guards against that one's faults. {@code Stored} then applies the
 * rules of depth, colour and orientation, the same for every format, and gives a {@link
 * org.madworkbench.image.Picture}.
 */
package org.madworkbench.image;
