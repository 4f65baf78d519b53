package org.madworkbench.app.ui.compare.model;

import java.util.List;

/** A photograph and its damaged copies, which the build packs from {@code sample-images}. */
public record Sample(String title, String description, String reference, List<String> distorted) {
  public static final List<Sample> ALL =
      List.of(
          new Sample(
              "Coffee",
              "JPEG against WebP",
              "coffee.png",
              List.of("coffee-q10.jpg", "coffee-q30.jpg", "coffee-q30.webp", "coffee-q75.jpg")),
          new Sample(
              "Chelsea",
              "Fur, and lost colour",
              "chelsea.png",
              List.of("chelsea-q20.jpg", "chelsea-q50.webp", "chelsea-gray.png")),
          new Sample(
              "Camera",
              "Blocking in a smooth sky",
              "camera.png",
              List.of("camera-q10.jpg", "camera-q30.jpg")));

  public void openIn(Session session) {
    session.open(
        new Source.Bundled(reference), distorted.stream().map(Source.Bundled::new).toList());
  }
}
