package org.madworkbench.sweep;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.image.Picture;
import org.madworkbench.image.PngWriting;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.score.Reference;

/**
 * The smallest file of an image that meets a goal and that a site can serve.
 *
 * @param note why it is not simply the smallest candidate, or else empty
 */
public record WebCopy(Encoded file, String note) {
  /**
   * Finds it without plotting curves. Transparency, wide colour and credits survive, and location
   * data does not. If no candidate meets the goal and browsers cannot show the original, it is a
   * PNG.
   *
   * @param original the file that the reference was decoded from
   * @param codecs those that do not suit the image are left out
   */
  public static WebCopy of(
      Reference reference, EncodedImage original, List<Codec> codecs, Goal goal) {
    Picture picture = reference.picture();
    Optional<Encoded> kept = Encoded.copyOf(original);
    if (picture.isAnimated()) {
      return kept.map(copy -> new WebCopy(copy, "original kept: it is an animation"))
          .orElseGet(
              () ->
                  new WebCopy(
                      new Encoded(
                          Codecs.PNG,
                          Codec.HIGHEST_QUALITY,
                          PngWriting.animation(picture, original.credits()),
                          Duration.ZERO),
                      "converted to an animated PNG, since browsers cannot show the original"));
    }
    Encoder encoder = new Encoder(picture, Optional.empty(), original.credits());
    SmallestFile search = new SmallestFile(reference, encoder, goal, trial -> {});
    kept.ifPresent(search::offer);
    search.search(codecs.stream().filter(codec -> encoder.objection(codec).isEmpty()).toList());
    if (search.best().isEmpty()) {
      return new WebCopy(
          encoder.encode(Codecs.PNG, Codec.HIGHEST_QUALITY),
          "converted to PNG, since browsers cannot show the original and no chosen codec will do");
    }
    Encoded best = search.best().get();
    boolean tiny = SmallestFile.isTiny(picture);
    if (best.isOriginal()) {
      return new WebCopy(
          best, "original kept: nothing smaller " + (tiny ? "is lossless" : "meets the target"));
    }
    return new WebCopy(
        best, tiny ? "kept lossless: a side is under " + MadEngine.MINIMUM_SIDE + " pixels" : "");
  }
}
