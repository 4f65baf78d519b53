package org.madworkbench.image;

import java.io.IOException;

/** Why a file cannot be used, as a phrase that {@link Pictures} puts after the file's name. */
final class Refusal extends IOException {
  private static final long serialVersionUID = 1L;

  Refusal(String reason) {
    super(reason);
  }

  static Refusal cutOff() {
    return new Refusal("the file is cut off: it ends before the image does");
  }

  static Refusal damaged(String how) {
    return new Refusal("the file is damaged: " + how);
  }

  static Refusal unsupported(String what) {
    return new Refusal(what + " is not supported: save the image as PNG");
  }

  static Refusal highDynamicRange(String evidence) {
    return new Refusal(
        "HDR images have no defined score (" + evidence + "): tone-map it to sRGB first");
  }
}
