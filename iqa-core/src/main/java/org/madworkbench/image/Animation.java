package org.madworkbench.image;

import java.util.function.UnaryOperator;

/**
 * An animation, kept as its file so that only the frame in use takes memory.
 *
 * @param name stands for the file in messages
 * @param finish what is done to each frame after decoding
 */
record Animation(
    AnimationDecoder decoder, byte[] file, String name, UnaryOperator<Picture> finish) {
  Animation over(Rgb background) {
    return new Animation(decoder, file, name, frame -> finish.apply(frame).over(background));
  }
}
