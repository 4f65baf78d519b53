package org.madworkbench.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;

/** Turns the JDK's file exceptions, whose message is often the bare path, into a line for users. */
public final class FileErrors {
  private FileErrors() {}

  public static InputException cannotRead(Path file, IOException failure) {
    return new InputException(file + ": " + cause(failure), failure);
  }

  public static OutputException cannotWrite(Path file, IOException failure) {
    return new OutputException("cannot write " + file + ": " + cause(failure), failure);
  }

  static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof NotDirectoryException) {
      return "not a folder";
    }
    if (failure instanceof FileAlreadyExistsException exists) {
      return "the file " + exists.getFile() + " is in the way";
    }
    String reason =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
  }
}
