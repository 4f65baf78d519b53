package org.madworkbench.io;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;

/** Keeps a replacement from being open to people whom the file that it replaces was closed to. */
final class FileAccess {
  private FileAccess() {}

  static void createPrivate(Path file) throws IOException {
    if (isPosix(file)) {
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    } else {
      Files.createFile(file);
    }
  }

  /** Copies the group, permissions and owner, as far as this user and this disk allow. */
  static void copy(Path from, Path to) throws IOException {
    if (!isPosix(from)) {
      return;
    }
    PosixFileAttributes wanted = Files.readAttributes(from, PosixFileAttributes.class);
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    Set<PosixFilePermission> permissions = new HashSet<>(wanted.permissions());
    try {
      if (!view.readAttributes().group().equals(wanted.group())) {
        view.setGroup(wanted.group());
      }
    } catch (FileSystemException notAMember) {
      permissions.removeAll(Set.of(GROUP_READ, GROUP_WRITE, GROUP_EXECUTE));
    }
    try {
      view.setPermissions(permissions);
      view.setOwner(wanted.owner());
    } catch (FileSystemException expected) {
      // Only root may give a file away, and some disks keep no permissions.
    }
  }

  private static boolean isPosix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
