/** SSIMULACRA 2.1 (Jon Sneyers, Cloudinary, 2023) in Java. docs/metrics.md has its conventions. */
package org.madworkbench.ssimulacra2;
