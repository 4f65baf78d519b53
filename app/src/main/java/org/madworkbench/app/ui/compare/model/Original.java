package org.madworkbench.app.ui.compare.model;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;

/** The reference, decoded. Make it off the event thread. */
public final class Original {
  private final Source.Content content;
  private final Rendition overWhite;
  private final Map<Rgb, Rendition> overOthers = new ConcurrentHashMap<>();

  Original(Source.Content content) {
    this.content = content;
    overWhite = Rendition.of(content.picture(), Rgb.WHITE);
  }

  public Source source() {
    return content.source();
  }

  public Picture picture() {
    return content.picture();
  }

  /** The size of its file, or 0 if it never was one. */
  public long bytes() {
    return content.bytes();
  }

  long pixels() {
    return (long) picture().width() * picture().height();
  }

  /** Over white it is ready; any other background is work for another thread. */
  Rendition over(Rgb background) {
    return background.equals(Rgb.WHITE)
        ? overWhite
        : overOthers.computeIfAbsent(background, colour -> Rendition.of(picture(), colour));
  }
}
