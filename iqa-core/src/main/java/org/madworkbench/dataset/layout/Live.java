package org.madworkbench.dataset.layout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Sheets;
import org.madworkbench.io.InputException;
import org.madworkbench.table.Numbers;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Sources;

/** LIVE release 2. Its MATLAB arrays have one slot for each image, folder after folder. */
final class Live implements Layout {
  private record Folder(String type, int images) {}

  private static final List<Folder> FOLDERS =
      List.of(
          new Folder("jp2k", 227),
          new Folder("jpeg", 233),
          new Folder("wn", 174),
          new Folder("gblur", 174),
          new Folder("fastfading", 174));
  private static final int SLOTS = FOLDERS.stream().mapToInt(Folder::images).sum();

  @Override
  public String description() {
    return "LIVE has dmos.mat";
  }

  @Override
  public Optional<Ratings> read(DatasetFolder folder) {
    return folder
        .named("dmos\\.mat")
        .map(file -> ratings(folder, "LIVE", file, "dmos"))
        .or(
            () ->
                folder
                    .named("dmos_realigned\\.mat")
                    .map(file -> ratings(folder, "LIVE (realigned)", file, "dmos_new")));
  }

  private static Ratings ratings(DatasetFolder folder, String name, Path file, String variable) {
    List<Double> ratings = numbers(file, variable);
    List<Double> undistorted = numbers(file, "orgs");
    List<String> references =
        folder.named("refnames_all\\.mat").map(Live::names).orElseGet(() -> fromInfoFiles(folder));
    List<Rated> images = new ArrayList<>();
    int slot = 0;
    for (Folder part : FOLDERS) {
      for (int number = 1; number <= part.images(); number++, slot++) {
        if (undistorted.get(slot) == 0) {
          images.add(
              new Rated(
                  "refimgs/" + references.get(slot),
                  part.type() + "/img" + number + ".bmp",
                  part.type(),
                  "",
                  Numbers.precise(ratings.get(slot))));
        }
      }
    }
    return new Ratings(name, Scale.HIGHER_IS_WORSE, images);
  }

  /** Each folder's {@code info.txt} has lines of reference, image and strength, in no order. */
  private static List<String> fromInfoFiles(DatasetFolder folder) {
    List<String> references = new ArrayList<>();
    for (Folder part : FOLDERS) {
      Map<String, String> byImage = new HashMap<>();
      folder.endingIn(part.type() + "/info.txt").stream()
          .flatMap(info -> Sheets.text(folder.resolve(info)).lines())
          .map(line -> line.strip().split("\\s+", -1))
          .filter(words -> words.length >= 2)
          .forEach(words -> byImage.put(Names.fold(words[1]), words[0]));
      for (int number = 1; number <= part.images(); number++) {
        references.add(byImage.getOrDefault("img" + number + ".bmp", "(not named in info.txt)"));
      }
    }
    return references;
  }

  private static List<Double> numbers(Path file, String variable) {
    return slots(file, variable, mat -> mat.getMatrix(variable)::getDouble);
  }

  private static List<String> names(Path file) {
    String variable = "refnames_all";
    return slots(file, variable, mat -> slot -> mat.getCell(variable).getChar(slot).getString());
  }

  private static <T> List<T> slots(
      Path file, String variable, Function<MatFile, IntFunction<T>> values) {
    try (MatFile mat = Mat5.newReader(Sources.wrap(Files.readAllBytes(file))).readMat()) {
      if (mat.getArray(variable).getNumElements() == SLOTS) {
        return IntStream.range(0, SLOTS).mapToObj(values.apply(mat)).toList();
      }
    } catch (IOException | RuntimeException e) {
      throw new InputException(file + ": damaged, or not a MATLAB file with " + variable, e);
    }
    throw new InputException(
        file + ": " + variable + " does not have the " + SLOTS + " entries of LIVE release 2");
  }
}
