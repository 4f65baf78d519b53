import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Builds the checkout in the current folder for {@code iqa.cmd}, unless its sources have been built
 * before. It prints the name of the jar in {@code target/launcher}, or {@code failed}.
 */
final class Checkout {
  /** As in {@code iqa}. Nothing else is read or copied. */
  private static final List<String> SOURCES =
      List.of(
          "pom.xml",
          ".mvn",
          "README.md",
          "docs",
          "licenses/README.md",
          "sample-images",
          "iqa-core/pom.xml",
          "iqa-core/src/main",
          "kernels/pom.xml",
          "kernels/src/main",
          "app/pom.xml",
          "app/src/main");

  private static final Path BUILDS = Path.of("target", "launcher").toAbsolutePath();
  private static final int KEPT_BUILDS = 3;

  public static void main(String[] args) throws InterruptedException {
    try {
      Path jar = jarForSourcesIn(Path.of("."));
      System.out.println((Files.exists(jar) ? jar : buildAlone(jar)).getFileName());
    } catch (IOException e) {
      String cause = e.getClass() == IOException.class ? e.getMessage() : e.toString();
      System.err.println("iqa: cannot build MAD Workbench: " + cause);
      System.out.println("failed");
    }
  }

  /** A build is named after its sources, so one that is running is never replaced. */
  private static Path jarForSourcesIn(Path root) throws IOException {
    CRC32 checksum = new CRC32();
    for (Path file : sourcesIn(root)) {
      checksum.update(file.toString().getBytes(UTF_8));
      checksum.update(Files.readAllBytes(root.resolve(file)));
    }
    return BUILDS.resolve("mad-workbench-" + checksum.getValue() + ".jar");
  }

  private static List<Path> sourcesIn(Path root) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String source : SOURCES) {
      try (Stream<Path> found = Files.walk(root.resolve(source))) {
        found.filter(Files::isRegularFile).map(root::relativize).sorted().forEach(files::add);
      }
    }
    return files;
  }

  private static Path buildAlone(Path jar) throws IOException, InterruptedException {
    Files.createDirectories(BUILDS);
    try (FileChannel lock = FileChannel.open(BUILDS.resolve("lock"), CREATE, WRITE)) {
      if (lock.tryLock() == null) {
        System.err.println("iqa: waiting for another iqa to finish building");
        lock.lock();
      }
      return Files.exists(jar) ? jar : build();
    }
  }

  /** Builds a copy, out of the way of the developer's own Maven. */
  private static Path build() throws IOException, InterruptedException {
    System.err.println("iqa: building MAD Workbench; the first build also downloads its libraries");
    Path work = BUILDS.resolve("work");
    delete(work);
    for (Path file : sourcesIn(Path.of("."))) {
      Files.createDirectories(work.resolve(file).getParent());
      Files.copy(file, work.resolve(file));
    }
    Path jar = jarForSourcesIn(work);
    File log = BUILDS.resolve("build.log").toFile();
    Process maven =
        new ProcessBuilder("cmd", "/c", "mvn -B -ntp -Dmaven.test.skip -DjarOnly package")
            .directory(work.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log)
            .start();
    maven.getOutputStream().close();
    Path built = work.resolve("app/target/mad-workbench.jar");
    if (maven.waitFor() != 0 || !Files.exists(built)) {
      throw new IOException("Maven is missing or has failed; see " + log);
    }
    if (!Files.exists(jar)) {
      Files.move(built, jar);
    }
    delete(work);
    // Windows deletes no jar that is in use.
    Stream.of(BUILDS.toFile().listFiles((folder, name) -> name.endsWith(".jar")))
        .sorted(Comparator.comparingLong(File::lastModified).reversed())
        .skip(KEPT_BUILDS)
        .forEach(File::delete);
    return jar;
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }
}
