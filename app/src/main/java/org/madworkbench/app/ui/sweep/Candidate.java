package org.madworkbench.app.ui.sweep;

import org.madworkbench.sweep.Codec;

/** The original as one codec saves it at one quality. */
record Candidate(String fileName, Codec codec, int quality, byte[] content) {}
