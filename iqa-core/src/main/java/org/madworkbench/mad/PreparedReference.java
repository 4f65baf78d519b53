package org.madworkbench.mad;

import org.madworkbench.image.Luma;

/** A reference image, analysed once. Safe to use from several threads until it is closed. */
public interface PreparedReference extends AutoCloseable {
  MadResult score(Luma distorted, Detail detail);

  @Override
  void close();
}
